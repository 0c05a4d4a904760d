// The pieces of a grid near a region, and the joints between them.
//
// Whole cells are given as the largest rectangles that they make, which overlap one another. A
// floor or a wall is then one piece however many tiles it has, and has no joints to catch on.
#include "stage/grid.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ant::stage {

namespace {

/// Rectangles are followed this many cells past the region, so that the sides where they are cut
/// off are further away than any true way out.
constexpr int window_margin = 2;

/// The cells of a plane that an area in the grid's pixels touches, and `margin` more all round.
CellRange range_of(const Grid& grid, const Plane& plane, const Extent& area, int margin) {
  const Vec2 low = area.low - plane.offset;
  const Vec2 high = area.high - plane.offset;
  return plane.cells.range(low.x / grid.cell.width - margin, low.y / grid.cell.height - margin,
                           high.x / grid.cell.width + margin, high.y / grid.cell.height + margin);
}

Vec2 corner_of(const Grid& grid, const Plane& plane, int column, int row) {
  return plane.offset + Vec2{column * grid.cell.width, row * grid.cell.height};
}

std::array<Vec2, 4> corners_of(const Extent& box) {
  return {{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}};
}

bool encloses(std::span<const Vec2> polygon, Vec2 point) {
  Vec2 from = polygon.back();
  return std::all_of(polygon.begin(), polygon.end(), [&](Vec2 to) {
    const Vec2 start = std::exchange(from, to);
    return cross(to - start, point - start) >= 0;
  });
}

std::uint32_t index_from(std::initializer_list<int> parts) {
  std::uint32_t index = 0;
  for (const int part : parts) {
    index = (index ^ static_cast<std::uint32_t>(part)) * 0x9e3779b1U;
    index ^= index >> 15U;
  }
  return index;
}

/// Calls `visit(range)` for each rectangle of cells that pass `is_whole(column, row)` which cannot
/// be made larger within the window. It asks about each cell once.
template <typename Test, typename Visit>
void for_each_largest_rectangle(const CellRange& window, Test is_whole, Visit visit) {
  struct Column {
    int height = 0;      ///< Of the whole cells that end in this row.
    int gaps_before = 0; ///< In the next row, to the left of this column.
    // The stack of rectangles that are still open, tallest last, lies in these two.
    int open_left = 0;
    int open_height = 0;
  };
  const int count = window.columns();
  std::vector<Column> columns(count + 1);
  const auto look_at = [&](int row) {
    for (int at = 0; at < count; ++at) {
      const bool whole = row < window.bottom && is_whole(window.left + at, row);
      columns[at + 1].gaps_before = columns[at].gaps_before + (whole ? 0 : 1);
    }
  };
  look_at(window.top);
  for (int below = window.top + 1; below <= window.bottom; ++below) {
    for (int at = 0; at < count; ++at) {
      const bool whole = columns[at + 1].gaps_before == columns[at].gaps_before;
      columns[at].height = whole ? columns[at].height + 1 : 0;
    }
    look_at(below);
    int open = 0;
    for (int at = 0; at <= count; ++at) {
      const int height = columns[at].height;
      int left = at;
      for (; open > 0 && columns[open - 1].open_height >= height; --open) {
        const Column& ended = columns[open - 1];
        left = ended.open_left;
        if (ended.open_height > height && columns[at].gaps_before > columns[left].gaps_before) {
          visit(CellRange{window.left + left, below - ended.open_height, window.left + at, below});
        }
      }
      columns[open].open_left = left;
      columns[open++].open_height = height;
    }
  }
}

/// Calls `add(corners, offset, index)` for the pieces of a plane that meet an area.
template <typename Add>
void for_each_piece(const Grid& grid, int plane_number, const Extent& area, Add add) {
  const Plane& plane = grid.planes[plane_number];
  const CellRange window = range_of(grid, plane, area, std::max(window_margin, grid.fills->reach));
  if (window.empty()) {
    return;
  }
  const auto add_shape = [&](const CellShape& shape, int column, int row) {
    const Vec2 corner = corner_of(grid, plane, column, row);
    for (int part = 0; part < std::ssize(shape); ++part) {
      if (extent_of(shape[part]).meets({area.low - corner, area.high - corner})) {
        add(shape[part], corner, index_from({plane_number, column, row, part}));
      }
    }
  };
  const auto is_whole = [&](int column, int row) {
    const Tile tile = plane.cells.at(column, row);
    const Fill fill = grid.fill(plane, tile);
    if (fill >= Fill::Shaped) {
      add_shape(grid.fills->shape(fill, tile), column, row);
    }
    return fill == Fill::Whole;
  };
  for_each_largest_rectangle(window, is_whole, [&](const CellRange& cells) {
    const Extent box{corner_of(grid, plane, cells.left, cells.top),
                     corner_of(grid, plane, cells.right, cells.bottom)};
    // A side that was cut off moves with the region, and must not change the index.
    const auto side = [](int at, int edge) { return at == edge ? -1 : at; };
    if (box.meets(area)) {
      add(corners_of(box), Vec2(),
          index_from({plane_number, side(cells.left, window.left), side(cells.top, window.top),
                      side(cells.right, window.right), side(cells.bottom, window.bottom)}));
    }
  });
}

} // namespace

bool Grid::blocks(int column, int row) const {
  return std::any_of(planes.begin(), planes.end(), [&](const Plane& plane) {
    if (plane.offset == Vec2()) {
      return fill(plane, plane.cells.at(column, row)) != Fill::Clear;
    }
    constexpr double inset = 1e-6;
    const Vec2 low{column * cell.width, row * cell.height};
    const Extent inside = Extent{low, low + Vec2{cell.width, cell.height}}.grown(-inset);
    const CellRange near = range_of(*this, plane, inside, 0);
    for (int y = near.top; y < near.bottom; ++y) {
      for (int x = near.left; x < near.right; ++x) {
        if (fill(plane, plane.cells.at(x, y)) != Fill::Clear) {
          return true;
        }
      }
    }
    return false;
  });
}

bool Grid::covers(Vec2 point) const {
  for (const Plane& plane : planes) {
    const CellRange near = range_of(*this, plane, {point, point}, fills->reach);
    for (int row = near.top; row < near.bottom; ++row) {
      for (int column = near.left; column < near.right; ++column) {
        const Tile tile = plane.cells.at(column, row);
        const Fill found = fill(plane, tile);
        const Vec2 within = point - corner_of(*this, plane, column, row);
        const auto holds = [within](const auto& part) { return encloses(part, within); };
        if (found >= Fill::Shaped
                ? std::ranges::any_of(fills->shape(found, tile), holds)
                : found == Fill::Whole && holds(corners_of({{}, {cell.width, cell.height}}))) {
          return true;
        }
      }
    }
  }
  return false;
}

void Pieces::add_grid(const Bound& bound, const Extent& region) {
  const Grid& grid = *bound.polygon->grid;
  const Affine to_world = bound.from_box(bound.polygon->size);
  pieces_ = {};
  if (!std::isnormal(to_world.determinant())) {
    return;
  }
  std::array<Vec2, 4> around = corners_of(region.grown(overlap_tolerance));
  const Affine to_grid = to_world.inverse();
  for (Vec2& corner : around) {
    corner = to_grid.apply(corner);
  }

  std::vector<std::size_t> counts;
  const auto add = [&](std::span<const Vec2> corners, Vec2 offset, std::uint32_t index) {
    for (const Vec2 corner : corners) {
      many_corners_.push_back(to_world.apply(corner + offset));
    }
    if (to_world.determinant() < 0) {
      std::reverse(many_corners_.end() - std::ssize(corners), many_corners_.end());
    }
    several_.push_back({.index = index});
    counts.push_back(corners.size());
  };
  for (int plane = 0; plane < std::ssize(grid.planes); ++plane) {
    for_each_piece(grid, plane, extent_of(around), add);
  }
  const Vec2* next = many_corners_.data();
  for (std::size_t at = 0; at < counts.size(); next += counts[at++]) {
    several_[at].corners = {next, counts[at]};
  }
  std::sort(several_.begin(), several_.end(), [](const Convex& a, const Convex& b) {
    return a.index != b.index ? a.index < b.index : a.corners.data() < b.corners.data();
  });
  pieces_ = several_;
}

bool on_grid_seam(const Bound& bound, const Convex& piece, const Manifold& manifold, Vec2 outward) {
  const auto on_piece = [&](const Manifold::Point& point) {
    return point.position - outward * (point.gap / 2);
  };
  const Vec2 first = on_piece(manifold.points[0]);
  const Vec2 last = on_piece(manifold.points[manifold.count - 1]);
  if (std::none_of(piece.corners.begin(), piece.corners.end(), [&](Vec2 corner) {
        return std::min(length(corner - first), length(corner - last)) < solid_margin;
      })) {
    return false;
  }
  // Where a surface really faces outward, nothing solid lies just in front of it on either hand.
  constexpr double step = 1e-3;
  const Vec2 ahead = outward * (step * step);
  const Vec2 aside = perpendicular(outward) * step;
  const Affine to_grid = bound.from_box(bound.polygon->size).inverse();
  const auto is_buried = [&](Vec2 point) {
    const Grid& grid = *bound.polygon->grid;
    return grid.covers(to_grid.apply(point + ahead + aside)) ||
           grid.covers(to_grid.apply(point + ahead - aside));
  };
  return is_buried(first) && is_buried(last) && is_buried((first + last) / 2);
}

} // namespace ant::stage
