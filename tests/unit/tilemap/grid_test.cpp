// Random maps against brute force, and the cost of large ones.
#include "base/hasher.hpp"
#include "base/path.hpp"
#include "collision/collision.hpp"
#include "dice.hpp"
#include "path/routes.hpp"
#include "testing.hpp"
#include "tilemap/tilemaps.hpp"

#include <queue>

using namespace ant;
using namespace ant::stage;
using tilemap::CellAddress;
using tilemap::Tilemaps;

namespace {

struct World {
  World(int across, int down, Size tile) : columns(across), rows(down), cell(tile) {
    stage.add<collision::Collision>();
    stage.add<path::Routes>();
    stage.add<Tilemaps>(
        tilemap::BodyRules{[](Stage&, TargetId) {}, [](const Registry&, Slot) { return false; }});
    map = stage.system<Tilemaps>().create(stage, tilemap::blank_map(columns, rows, {cell}));
  }

  void set(int column, int row, int tile) {
    stage.system<Tilemaps>().set_tile(stage, map, {column, row}, {}, tile);
  }
  void scatter(Dice& dice, int count) {
    for (; count > 0; --count) {
      set(static_cast<int>(dice.below(columns)), static_cast<int>(dice.below(rows)),
          dice.one_in(4) ? 0 : 1);
    }
  }
  [[nodiscard]] bool free(int column, int row) const {
    return column >= 0 && column < columns && row >= 0 && row < rows &&
           stage.system<Tilemaps>().tile(stage, map, CellAddress{column, row}, {}) == 0;
  }
  [[nodiscard]] Vec2 middle(int column, int row) const {
    return {(column + 0.5) * cell.width, (row + 0.5) * cell.height};
  }
  [[nodiscard]] std::uint64_t hash() const {
    Hasher hasher;
    stage.hash(hasher);
    return hasher.digest();
  }

  /// Dijkstra's distances to every cell, which are negative where there is no way.
  [[nodiscard]] std::vector<double> distances_from(int start, bool diagonals) const {
    std::vector<double> distances(static_cast<std::size_t>(columns) * rows, -1);
    std::priority_queue<std::pair<double, int>> queue;
    for (queue.emplace(0, start); !queue.empty();) {
      const auto [negated, at] = queue.top();
      queue.pop();
      const int x = at % columns;
      const int y = at / columns;
      if (distances[at] >= 0 || !free(x, y)) {
        continue;
      }
      distances[at] = 0 - negated;
      for (int step = 0; step < 9; ++step) {
        const int dx = step % 3 - 1;
        const int dy = step / 3 - 1;
        if ((diagonals || dx * dy == 0) && free(x + dx, y) && free(x, y + dy)) {
          queue.emplace(negated - length({dx * cell.width, dy * cell.height}),
                        at + dy * columns + dx);
        }
      }
    }
    return distances;
  }

  int columns;
  int rows;
  Size cell;
  Stage stage;
  TargetId map;
};

} // namespace

TEST_CASE("a grid meets just what its cells would, as boxes") {
  Dice dice(1);
  int overlaps = 0;
  for (int round = 0; round < 30; ++round) {
    World world(14, 11, {10, 7});
    world.scatter(dice, round * 6);
    world.stage.set(world.map, prop::heading, round % 2 * dice.between(0, 360));
    world.stage.set(world.map, prop::scalex, round % 3 == 0 ? -1.5 : 1);
    const Affine to_world = world.stage.system<Tilemaps>().cells_to_world(world.stage, world.map);
    const Bound grid = Bounds(world.stage.registry()).of(world.map.slot);
    for (int probe = 0; probe < 40; ++probe) {
      const Vec2 centre = to_world.apply({dice.between(-1, 15), dice.between(-1, 12)});
      const Vec2 across = dice.within(8);
      const Bound body = dice.one_in(2) ? Bound::circle(centre, length(across))
                                        : Bound{centre, across, perpendicular(across) / 2, nullptr,
                                                BoundKind::Box};
      const Vec2 travel = dice.within(60);
      bool expected = false;
      double first = 1;
      for (int at = 0; at < world.columns * world.rows; ++at) {
        const int row = at / world.columns;
        if (!world.free(at % world.columns, row)) {
          const Bound box{to_world.apply({at % world.columns + 0.5, row + 0.5}),
                          to_world.apply_to_offset({0.5, 0}), to_world.apply_to_offset({0, 0.5}),
                          nullptr, BoundKind::Box};
          expected = expected || overlap(body, box);
          first = std::min(first, first_impact(body, travel, box).value_or(Impact{1}).time);
        }
      }
      REQUIRE(overlap(body, grid) == expected);
      if (expected) {
        const Contact contact = contact_between(body, grid);
        REQUIRE_FALSE(overlap(body.moved(contact.normal * (contact.depth + 1e-5)), grid));
        ++overlaps;
      } else {
        REQUIRE(std::abs(first_impact(body, travel, grid).value_or(Impact{1}).time - first) < 1e-6);
      }
    }
  }
  CHECK(overlaps > 300);
}

TEST_CASE("routes are as short as Dijkstra's, and cut no corner") {
  Dice dice(2);
  int found = 0;
  int refused = 0;
  for (int round = 0; round < 12; ++round) {
    // The wide ones have lines of several words, and outlast the search from the goal.
    World world(round < 8 ? 20 : 140, round < 8 ? 70 : 30, {8, round % 3 == 0 ? 5.0 : 8.0});
    const int count = world.columns * world.rows;
    for (int edits = 0; edits < 4; ++edits) {
      world.scatter(dice, round % 4 == 0 ? 5 : count / 7);
      const bool diagonals = (edits + round) % 2 == 0;
      const auto start = static_cast<int>(dice.below(count));
      const Vec2 from = world.middle(start % world.columns, start / world.columns);
      const std::vector<double> distances = world.distances_from(start, diagonals);
      for (int tries = 0; tries < 12; ++tries) {
        const auto goal = static_cast<int>(dice.below(count));
        const Vec2 to = world.middle(goal % world.columns, goal / world.columns);
        const std::string text =
            world.stage.system<path::Routes>().find(world.stage, world.map, {from, to, diagonals});
        REQUIRE(text.empty() == (distances[goal] < 0));
        ++(text.empty() ? refused : found);
        if (text.empty()) {
          continue;
        }
        const Path route(text, Pen{from});
        REQUIRE(std::abs(route.length() - distances[goal]) < 1e-4);
        REQUIRE(route.end().position == to);
        const Bound grid = Bounds(world.stage.registry()).of(world.map.slot);
        for (const PathLine& line : route.lines()) {
          const Bound traveller{
              line.from, {3.99, 0}, {0, world.cell.height / 2 - 0.01}, nullptr, BoundKind::Box};
          REQUIRE_FALSE(first_impact(traveller, line.to - line.from, grid));
        }
      }
    }
  }
  CHECK(found > 200);
  CHECK(refused > 50);
}

TEST_CASE("a snapshot keeps its tiles, and a hash follows them") {
  World world(100, 100, {16, 16});
  const TargetId ball = world.stage.create(Shape::circle(4));
  const std::uint64_t blank = world.hash();
  world.set(0, 0, 1);
  CHECK(world.hash() != blank);
  world.set(0, 0, 0);
  CHECK(world.hash() == blank);

  const auto route = [&] {
    return world.stage.system<path::Routes>().find(world.stage, world.map, {{8, 8}, {88, 8}});
  };
  world.stage.step();
  const Stage snapshot = world.stage;
  for (int pass = 0; pass < 2; ++pass) {
    CHECK(route() == "M+80,0");
    world.set(0, 0, 1);
    CHECK(route().empty());
    world.stage.step();
    REQUIRE(world.stage.bus().events().size() == 1);
    CHECK(world.stage.bus().events().front().b == ball);
    world.stage = snapshot;
    CHECK(world.free(0, 0));
  }
}

TEST_CASE("a large map costs what is on screen, or touched") {
  World world(1000, 1000, {16, 16});
  for (int at = 0; at < 1'000'000; ++at) {
    world.set(at % 1000, at / 1000, 1);
  }
  world.stage.set(world.map, prop::x, -5008.0);
  DrawList list;
  world.stage.draw(list);
  CHECK(list.items.size() == std::size_t{41} * 23);
  world.stage.set(world.map, prop::scale, 0.001);
  world.stage.set(world.map, prop::x, 0.0);
  world.stage.draw(list);
  CHECK(list.items.size() < 400);

  const Stage snapshot = world.stage;
  world.set(500, 500, 0);
  const auto chunk = [&](const Stage& of, int column) {
    return of.registry().detail(world.map.slot).grid->planes[0].cells.chunk_at(column, 500);
  };
  CHECK(chunk(world.stage, 500) != chunk(snapshot, 500));
  CHECK(chunk(world.stage, 540) == chunk(snapshot, 540));
}
