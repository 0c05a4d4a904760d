// Every bound is made of convex pieces. This is the geometry of two pieces.
#pragma once

#include "stage/bound.hpp"

#include <array>

namespace ant::stage {

/// A circle, which has one corner; or a polygon, which has its corners clockwise and no radius.
struct Convex {
  std::span<const Vec2> corners;
  double radius = 0;
  std::uint32_t index = 0;       ///< Which of its bound's pieces it is.
  const Vec2* normals = nullptr; ///< What edge_normal() gives, if that is already known.
};

/// The pieces of a bound that may reach into a region. An ellipse becomes a polygon of 64 corners.
/// They come in order of index. A grid's may overlap, and are right only within the region.
class Pieces {
public:
  Pieces(const Bound& bound, const Extent& region);
  Pieces(const Pieces&) = delete;
  Pieces& operator=(const Pieces&) = delete;

  [[nodiscard]] const Convex* begin() const { return pieces_.data(); }
  [[nodiscard]] const Convex* end() const { return pieces_.data() + pieces_.size(); }

private:
  void add_ellipse(const Bound& bound);
  void add_polygon(const Bound& bound, const Extent& region);
  void add_grid(const Bound& bound, const Extent& region);

  // Circles and boxes allocate nothing.
  std::array<Vec2, 4> few_corners_;
  std::array<Vec2, 4> few_normals_;
  Convex single_;
  std::vector<Vec2> many_corners_;
  std::vector<Convex> several_;
  std::span<const Convex> pieces_;
};

/// Where two pieces touch, or are about to.
struct Manifold {
  /// The feature of a point at which a circle meets a polygon's corner.
  static constexpr std::uint32_t at_corner = 1;

  struct Point {
    Vec2 position;             ///< Midway between the two surfaces.
    double gap = 0;            ///< Along the normal. Negative where they overlap.
    std::uint32_t feature = 0; ///< Stays the same while the same edges and corners meet.
  };

  Vec2 normal;    ///< The way that moves the first piece out.
  double gap = 0; ///< The least of all.
  int count = 0;  ///< 0 if the gap is wider than the margin.
  std::array<Point, 2> points;
};

Manifold manifold_between(const Convex& a, const Convex& b, double margin);

/// An open interval, which is empty unless first < last.
struct Passage {
  double first = 0;
  double last = 0;
};

/// The values of t for which `a`, moved by t times `direction`, overlaps `b`.
Passage passage_through(const Convex& a, Vec2 direction, const Convex& b);

/// The unit normal out of the edge that starts at a polygon's corner. Zero if it has no length.
inline Vec2 edge_normal(const Convex& polygon, std::size_t corner) {
  if (polygon.normals != nullptr) {
    return polygon.normals[corner];
  }
  const std::size_t next = corner + 1 == polygon.corners.size() ? 0 : corner + 1;
  const Vec2 edge = polygon.corners[next] - polygon.corners[corner];
  const double size = length(edge);
  return size > 0 ? Vec2{edge.y / size, -edge.x / size} : Vec2();
}

} // namespace ant::stage
