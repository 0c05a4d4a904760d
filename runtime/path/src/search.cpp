#include "search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ant::path {

namespace {

/// A goal that is walled in is found out from its own side within this many nodes, where a search
/// from the start would have to cover the whole map.
constexpr std::size_t nodes_from_goal = 512;

Cell direction_of(Cell offset) {
  return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
}

/// A total order, so that every library's heap gives the same way. Of equals, the newest is first.
constexpr auto comes_later = [](const auto& a, const auto& b) {
  return a.estimate != b.estimate ? a.estimate > b.estimate : a.node < b.node;
};

} // namespace

std::vector<Cell> Search::find(const Terrain& terrain, Cell from, Cell to, bool diagonals) {
  const stage::Grid& grid = terrain.grid();
  terrain_ = &terrain;
  diagonals_ = diagonals;
  straight_ = {grid.cell.width, grid.cell.height};
  // Rounded so that sums of costs are exact, and equal ways tie.
  constexpr double precision = 0x1p20;
  saving_ = diagonals ? std::round((straight_.x + straight_.y - length(straight_)) * precision) /
                            precision
                      : 0;
  numbers_.resize(std::max(numbers_.size(), static_cast<std::size_t>(grid.columns) * grid.rows));

  if (run(to, from, nodes_from_goal) == Outcome::GaveUp) {
    run(from, to, SIZE_MAX);
    std::ranges::reverse(way_);
  }
  std::vector<Cell> turns;
  for (const Cell cell : way_) {
    if (turns.size() > 1 &&
        direction_of(cell - turns.back()) == direction_of(turns.back() - turns.end()[-2])) {
      turns.pop_back();
    }
    turns.push_back(cell);
  }
  return turns;
}

Search::Outcome Search::run(Cell from, Cell to, std::size_t budget) {
  goal_ = to;
  nodes_.assign(1, {});
  queue_.clear();
  way_.clear();
  reach(from, 0, 0);
  Outcome outcome = Outcome::NoWay;
  while (outcome == Outcome::NoWay && !queue_.empty()) {
    std::ranges::pop_heap(queue_, comes_later);
    const std::uint32_t number = queue_.back().node;
    queue_.pop_back();
    if (nodes_[number].cell == to) {
      for (std::uint32_t at = number; at != 0; at = nodes_[at].parent) {
        way_.push_back(nodes_[at].cell);
      }
      outcome = Outcome::Found;
    } else if (nodes_.size() > budget) {
      outcome = Outcome::GaveUp;
    } else if (!std::exchange(nodes_[number].closed, true)) {
      expand(number);
    }
  }
  for (const Node& node : nodes_) {
    number_at(node.cell) = 0;
  }
  return outcome;
}

/// A way takes its diagonal steps, or without those its upright ones, as early as it can. It turns
/// off a straight run only where a wall has kept it from turning sooner.
void Search::expand(std::uint32_t number) {
  const Cell cell = nodes_[number].cell;
  const std::uint32_t parent = nodes_[number].parent;
  if (parent == 0) {
    for (const Cell step : {Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
      follow(number, step);
      if (diagonals_) {
        follow(number, step + Cell{-step.y, step.x});
      }
    }
    return;
  }
  const Cell step = direction_of(cell - nodes_[parent].cell);
  follow(number, step);
  if (step.x != 0 && step.y != 0) {
    follow(number, {step.x, 0});
    follow(number, {0, step.y});
    return;
  }
  for (const Cell side : {Cell{step.y, step.x}, Cell{-step.y, -step.x}}) {
    const bool wall_ended =
        terrain_->blocked(cell + side - step) && !terrain_->blocked(cell + side);
    if (wall_ended || (!diagonals_ && step.y != 0)) {
      follow(number, side);
    }
    if (wall_ended && diagonals_) {
      follow(number, side + step);
    }
  }
}

void Search::follow(std::uint32_t parent, Cell step) {
  const Cell from = nodes_[parent].cell;
  if (const std::optional<Cell> to = jump(from, step)) {
    reach(*to, parent, nodes_[parent].cost + distance(from, *to));
  }
}

std::optional<Cell> Search::jump(Cell from, Cell step) const {
  const Terrain& terrain = *terrain_;
  if (step.y == 0 || (step.x == 0 && diagonals_)) {
    return terrain.jump(from, step, goal_);
  }
  // It goes on until a straight run that branches from it leads somewhere.
  const Cell first = diagonals_ ? Cell{step.x, 0} : Cell{1, 0};
  const Cell second = diagonals_ ? Cell{0, step.y} : Cell{-1, 0};
  for (Cell at = from;;) {
    if (terrain.blocked(at + step) ||
        (diagonals_ && (terrain.blocked(at + first) || terrain.blocked(at + second)))) {
      return std::nullopt;
    }
    at = at + step;
    if (at == goal_ || terrain.jump(at, first, goal_) || terrain.jump(at, second, goal_)) {
      return at;
    }
  }
}

void Search::reach(Cell cell, std::uint32_t parent, double cost) {
  std::uint32_t& number = number_at(cell);
  if (number == 0) {
    nodes_.push_back({cell, parent, false, cost});
    number = static_cast<std::uint32_t>(nodes_.size() - 1);
  } else if (cost < nodes_[number].cost) {
    nodes_[number] = {cell, parent, false, cost};
  } else {
    return;
  }
  queue_.push_back({cost + distance(cell, goal_), number});
  std::ranges::push_heap(queue_, comes_later);
}

/// With nothing in the way.
double Search::distance(Cell a, Cell b) const {
  const int across = std::abs(a.x - b.x);
  const int down = std::abs(a.y - b.y);
  return across * straight_.x + down * straight_.y - std::min(across, down) * saving_;
}

std::uint32_t& Search::number_at(Cell cell) {
  return numbers_[static_cast<std::size_t>(cell.y) * terrain_->grid().columns + cell.x];
}

} // namespace ant::path
