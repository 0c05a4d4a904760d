#include "path/routes.hpp"

#include "base/path.hpp"
#include "search.hpp"

#include <algorithm>
#include <list>

namespace ant::path {

struct Routes::Memory {
  const Terrain& terrain_of(TargetId map, const stage::Grid& grid) {
    constexpr std::size_t most_kept = 8;
    const auto found = std::ranges::find(terrains, map, &std::pair<TargetId, Terrain>::first);
    if (found != terrains.end()) {
      terrains.splice(terrains.begin(), terrains, found);
    } else {
      terrains.emplace_front(map, Terrain());
      terrains.resize(std::min(terrains.size(), most_kept));
    }
    terrains.front().second.follow(grid);
    return terrains.front().second;
  }

  std::list<std::pair<TargetId, Terrain>> terrains; ///< The last to be used is first.
  Search search;
};

namespace {

/// Where a way should join or leave a leg, so as not to double back to the middle of its own cell.
Vec2 nearest_on_leg(Vec2 point, Vec2 middle, Vec2 toward) {
  const Vec2 leg = toward - middle;
  return middle + leg * std::clamp(dot(point - middle, leg) / dot(leg, leg), 0.0, 1.0);
}

/// All in cells, with fractions.
std::vector<Vec2> corners_of(const std::vector<Cell>& turns, Vec2 from, Vec2 to, bool diagonals) {
  if (turns.size() == 1) {
    return {from, diagonals ? from : Vec2{to.x, from.y}, to};
  }
  std::vector<Vec2> corners{from};
  for (const Cell cell : turns) {
    corners.push_back({cell.x + 0.5, cell.y + 0.5});
  }
  // Without diagonals, even the moves within the two end cells keep to the axes.
  const auto join = [&](Vec2 end, Vec2 middle, Vec2 toward) {
    const Vec2 near = nearest_on_leg(end, middle, toward);
    const Vec2 level = middle.y == toward.y ? Vec2{end.x, middle.y} : Vec2{middle.x, end.y};
    return diagonals ? near : level;
  };
  const Vec2 first = join(from, corners[1], corners[2]);
  corners.back() = join(to, corners.back(), corners.end()[-2]);
  corners[1] = first;
  corners.push_back(to);
  return corners;
}

} // namespace

std::string Routes::find(const stage::Stage& stage, TargetId map, const Journey& journey) {
  const stage::Registry& registry = stage.registry();
  const stage::Slot slot = stage.slot_of(map);
  if (registry.shape(slot) != stage::ShapeKind::Grid) {
    fail(ErrorCode::TypeMismatch, "a route needs a tilemap, and the first target is not one");
  }
  const stage::Grid& grid = *registry.detail(slot).grid;
  const Affine to_world = stage::Bounds(registry).of_shape(slot).from_box(
      {static_cast<double>(grid.columns), static_cast<double>(grid.rows)});
  if (!std::isnormal(to_world.determinant()) || !std::isnormal(journey.axes.determinant())) {
    return "";
  }
  if (!memory_) {
    memory_ = std::make_shared<Memory>();
  }
  const Terrain& terrain = memory_->terrain_of(map, grid);
  const auto free_cell = [&](Vec2 point) -> std::optional<Cell> {
    // A point on the line between two cells is in the later, whatever rounding has done to it.
    point += Vec2{1e-9, 1e-9};
    if (!(point.x >= 0 && point.x < grid.columns && point.y >= 0 && point.y < grid.rows)) {
      return std::nullopt;
    }
    const Cell cell{static_cast<int>(point.x), static_cast<int>(point.y)};
    return terrain.blocked(cell) ? std::nullopt : std::optional(cell);
  };
  const Vec2 from = to_world.inverse().apply(journey.from);
  const Vec2 to = to_world.inverse().apply(journey.to);
  const std::optional<Cell> start = free_cell(from);
  const std::optional<Cell> goal = free_cell(to);
  const std::vector<Cell> turns =
      start && goal ? memory_->search.find(terrain, *start, *goal, journey.diagonals)
                    : std::vector<Cell>();
  if (turns.empty()) {
    return "";
  }

  const Affine to_axes = journey.axes.inverse() * to_world;
  const std::vector<Vec2> corners = corners_of(turns, from, to, journey.diagonals);
  const std::string standing = path_move({});
  std::string text;
  for (std::size_t at = 1; at < corners.size(); ++at) {
    const std::string move = path_move(to_axes.apply_to_offset(corners[at] - corners[at - 1]));
    if (move != standing) {
      text += (text.empty() ? "" : " ") + move;
    }
  }
  return text.empty() ? standing : text;
}

} // namespace ant::path
