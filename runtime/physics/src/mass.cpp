#include "mass.hpp"

namespace ant::physics {

namespace {

/// Sums the triangles from the bound's centre to each edge of each part.
Spread spread_of_polygon(const stage::Bound& bound) {
  double area = 0;
  Vec2 moment;
  double second_moment = 0;
  for (const stage::ConvexPart& part : bound.polygon->parts) {
    Vec2 from = bound.across * part.corners.back().x + bound.down * part.corners.back().y;
    for (const Vec2 corner : part.corners) {
      const Vec2 to = bound.across * corner.x + bound.down * corner.y;
      const double triangle = cross(from, to) / 2;
      area += triangle;
      moment += (from + to) * (triangle / 3);
      second_moment += (dot(from, from) + dot(from, to) + dot(to, to)) * (triangle / 6);
      from = to;
    }
  }
  if (area == 0) {
    return {bound.centre};
  }
  const Vec2 offset = moment / area;
  return {bound.centre + offset, second_moment / area - dot(offset, offset)};
}

} // namespace

Spread spread_of(const stage::Bound& bound) {
  if (bound.kind == stage::BoundKind::Polygon) {
    return spread_of_polygon(bound);
  }
  const double squares = dot(bound.across, bound.across) + dot(bound.down, bound.down);
  return {bound.centre, squares / (bound.kind == stage::BoundKind::Box ? 3 : 4)};
}

} // namespace ant::physics
