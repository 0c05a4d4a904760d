#include "terrain.hpp"

#include <algorithm>
#include <bit>

namespace ant::path {

using stage::Cells;
using stage::Grid;
using stage::Plane;

void Terrain::View::set(int line, int place, bool blocked) {
  std::uint64_t& word = bits[line * words + place / 64];
  const std::uint64_t bit = std::uint64_t{1} << (place % 64);
  word = blocked ? word | bit : word & ~bit;
}

int Terrain::View::scan(int line, int from) const {
  const std::uint64_t* const own = &bits[line * words];
  const std::uint64_t* const before = own - words;
  const std::uint64_t* const after = own + words;
  std::uint64_t ahead = ~std::uint64_t{1} << (from % 64);
  std::uint64_t carry_before = 0;
  std::uint64_t carry_after = 0;
  for (int at = from / 64;; ++at) {
    const std::uint64_t stops = own[at] | ((before[at] << 1U | carry_before) & ~before[at]) |
                                ((after[at] << 1U | carry_after) & ~after[at]);
    if ((stops & ahead) != 0) {
      return at * 64 + std::countr_zero(stops & ahead);
    }
    ahead = ~std::uint64_t{0};
    carry_before = before[at] >> 63U;
    carry_after = after[at] >> 63U;
  }
}

Cell Terrain::seen_from(std::size_t view, Cell cell) const {
  switch (view) {
  case 0: return {cell.y + 1, cell.x + 1};
  case 1: return {cell.y + 1, grid_.columns - cell.x};
  case 2: return {cell.x + 1, cell.y + 1};
  default: return {cell.x + 1, grid_.rows - cell.y};
  }
}

std::optional<Cell> Terrain::jump(Cell from, Cell step, Cell goal) const {
  const std::size_t view = (step.y != 0 ? 2 : 0) + (step.x + step.y < 0 ? 1 : 0);
  const auto [line, start] = seen_from(view, from);
  const auto [goal_line, goal_place] = seen_from(view, goal);
  const int end = views_[view].scan(line, start);
  if (goal_line == line && goal_place > start && goal_place <= end) {
    return goal;
  }
  if (views_[view].test(line, end)) {
    return std::nullopt;
  }
  return from + Cell{step.x * (end - start), step.y * (end - start)};
}

void Terrain::set(Cell cell, bool blocked) {
  for (std::size_t view = 0; view < views_.size(); ++view) {
    const auto [line, place] = seen_from(view, cell);
    views_[view].set(line, place, blocked);
  }
}

/// Becomes like `grid`, but with no tiles.
void Terrain::clear(const Grid& grid) {
  grid_ = grid;
  for (Plane& plane : grid_.planes) {
    plane.cells = Cells(grid.columns, grid.rows);
  }
  for (std::size_t view = 0; view < views_.size(); ++view) {
    views_[view].words = ((view < 2 ? grid.columns : grid.rows) + 2 + 63) / 64;
    views_[view].bits.assign(views_[view].words * ((view < 2 ? grid.rows : grid.columns) + 2), 0);
  }
  for (int x = -1; x <= grid.columns; ++x) {
    set({x, -1}, true);
    set({x, grid.rows}, true);
  }
  for (int y = 0; y < grid.rows; ++y) {
    set({-1, y}, true);
    set({grid.columns, y}, true);
  }
}

/// Whether the two differ in nothing but their tiles.
bool Terrain::is_alike(const Grid& grid) const {
  return grid.columns == grid_.columns && grid.rows == grid_.rows && grid.fills == grid_.fills &&
         std::ranges::equal(grid.planes, grid_.planes, [](const Plane& a, const Plane& b) {
           return a.offset == b.offset && a.unsaid == b.unsaid;
         });
}

void Terrain::follow(const Grid& grid) {
  if (!is_alike(grid)) {
    clear(grid);
  }
  const auto refresh = [&](const Plane& plane, int left, int top) {
    const double x = left + plane.offset.x / grid.cell.width;
    const double y = top + plane.offset.y / grid.cell.height;
    const stage::CellRange range = plane.cells.range(x, y, std::ceil(x) + Cells::chunk_side - 1,
                                                     std::ceil(y) + Cells::chunk_side - 1);
    for (Cell cell{0, range.top}; cell.y < range.bottom; ++cell.y) {
      for (cell.x = range.left; cell.x < range.right; ++cell.x) {
        if (const bool now = grid.blocks(cell.x, cell.y); now != blocked(cell)) {
          set(cell, now);
        }
      }
    }
  };
  for (std::size_t at = 0; at < grid.planes.size(); ++at) {
    const Plane& plane = grid.planes[at];
    for (int top = 0; top < grid.rows; top += Cells::chunk_side) {
      for (int left = 0; left < grid.columns; left += Cells::chunk_side) {
        if (plane.cells.chunk_at(left, top) != grid_.planes[at].cells.chunk_at(left, top)) {
          refresh(plane, left, top);
        }
      }
    }
  }
  grid_ = grid;
}

} // namespace ant::path
