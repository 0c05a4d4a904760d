// The solid part of a tilemap: the shape that collision, physics and routes all work with.
//
// A target of ShapeKind::Grid has one in its ShapeDetail. What the tiles look like is not here.
#pragma once

#include "stage/cells.hpp"
#include "stage/convex.hpp"

namespace ant::stage {

/// What a tile puts in its cell. Values from Shaped on also number the shapes.
enum class Fill : std::uint32_t { Unsaid, Clear, Whole, Shaped };

/// Convex polygons with their corners clockwise, in pixels from the top left of a cell.
using CellShape = std::vector<std::vector<Vec2>>;

/// What each tile is to whatever meets it.
struct Fills {
  std::vector<Fill> by_number;   ///< Tiles past its end are Unsaid.
  std::vector<CellShape> shapes; ///< Eight to a shape, by flips_of().
  int reach = 0;                 ///< The most cells by which a shape overhangs its own.

  [[nodiscard]] const CellShape& shape(Fill fill, Tile tile) const {
    return shapes[(static_cast<std::size_t>(fill) - static_cast<std::size_t>(Fill::Shaped)) * 8 +
                  flips_of(tile)];
  }
};

/// One layer of a grid.
struct Plane {
  Cells cells;
  Vec2 offset;               ///< In the grid's pixels.
  Fill unsaid = Fill::Whole; ///< What its Unsaid tiles are.
};

struct Grid {
  int columns = 0;
  int rows = 0;
  Size cell; ///< In the grid's own pixels, which start at its top left.
  std::vector<Plane> planes;
  std::shared_ptr<const Fills> fills;

  [[nodiscard]] Size size() const { return {columns * cell.width, rows * cell.height}; }
  /// Never Unsaid.
  [[nodiscard]] Fill fill(const Plane& plane, Tile tile) const {
    const std::uint32_t number = number_of(tile);
    const Fill own = number < fills->by_number.size() ? fills->by_number[number] : Fill::Unsaid;
    return number == 0 ? Fill::Clear : own == Fill::Unsaid ? plane.unsaid : own;
  }
  /// Whether any solid tile stands in a cell, which must be inside. A plane with an offset blocks
  /// every cell that its tiles cover any of.
  [[nodiscard]] bool blocks(int column, int row) const;
  /// Whether a point in the grid's pixels is in or on something solid.
  [[nodiscard]] bool covers(Vec2 point) const;
};

/// on_seam(), for a grid.
bool on_grid_seam(const Bound& bound, const Convex& piece, const Manifold& manifold, Vec2 outward);
/// Whether a manifold has only met a joint between the pieces of a grid: a corner or a side that
/// lies flush with, or under, the surface. `outward` is its normal, pointing away from `piece`.
/// False for any other kind of bound.
inline bool on_seam(const Bound& bound, const Convex& piece, const Manifold& manifold,
                    Vec2 outward) {
  return bound.kind == BoundKind::Grid && on_grid_seam(bound, piece, manifold, outward);
}

} // namespace ant::stage
