#include "stage/convex.hpp"

#include <algorithm>
#include <limits>

namespace ant::stage {

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

bool is_circle(const Convex& piece) {
  return piece.corners.size() == 1;
}

Vec2 corner_after(const Convex& polygon, std::size_t corner) {
  return polygon.corners[corner + 1 == polygon.corners.size() ? 0 : corner + 1];
}

/// How far the nearest corner of `other` lies beyond the line through `point`.
inline double gap_beyond(Vec2 point, Vec2 normal, const Convex& other) {
  double least = infinity;
  for (const Vec2 corner : other.corners) {
    least = std::min(least, dot(corner - point, normal));
  }
  return least;
}

struct Face {
  std::size_t corner = 0;
  Vec2 normal;
  double gap = -infinity;
};

/// The edge of `polygon` that best parts it from the corners of `other`. It stops at the first
/// with a gap above `enough`.
Face parting_face(const Convex& polygon, const Convex& other, double enough) {
  Face best;
  for (std::size_t corner = 0; corner < polygon.corners.size() && best.gap <= enough; ++corner) {
    const Vec2 normal = edge_normal(polygon, corner);
    const double gap = gap_beyond(polygon.corners[corner], normal, other);
    if (gap > best.gap && normal != Vec2()) {
      best = {corner, normal, gap};
    }
  }
  return best;
}

Manifold single_point(const Convex& circle, Vec2 normal, double gap, double margin) {
  const Vec2 position = circle.corners[0] - normal * (circle.radius + gap / 2);
  return {normal, gap, gap <= margin ? 1 : 0, {{{position, gap}}}};
}

Manifold circle_and_point(const Convex& circle, Vec2 point, double radius, double margin) {
  const Vec2 apart = circle.corners[0] - point;
  const double distance = length(apart);
  // With one centre every way out is as good, and up is what a game most likely wants.
  const Vec2 normal = distance > 0 ? apart / distance : Vec2{0, -1};
  return single_point(circle, normal, distance - circle.radius - radius, margin);
}

Manifold circle_and_polygon(const Convex& circle, const Convex& polygon, double margin) {
  const Face face = parting_face(polygon, circle, margin + circle.radius);
  const Vec2 centre = circle.corners[0];
  if (face.gap >= 0 && face.gap <= margin + circle.radius) {
    const Vec2 first = polygon.corners[face.corner];
    const Vec2 second = corner_after(polygon, face.corner);
    const bool before = dot(centre - first, second - first) < 0;
    if (before || dot(centre - second, first - second) < 0) {
      Manifold manifold = circle_and_point(circle, before ? first : second, 0, margin);
      manifold.points[0].feature = Manifold::at_corner;
      return manifold;
    }
  }
  return single_point(circle, face.normal, face.gap - circle.radius, margin);
}

/// The edge that most nearly faces against `normal`: one of the two at the deepest corner.
std::size_t facing_edge(const Convex& polygon, Vec2 normal) {
  const auto corners = polygon.corners;
  std::size_t deepest = 0;
  for (std::size_t corner = 1; corner < corners.size(); ++corner) {
    deepest = dot(corners[corner] - corners[deepest], normal) < 0 ? corner : deepest;
  }
  const std::size_t before = (deepest == 0 ? corners.size() : deepest) - 1;
  return dot(edge_normal(polygon, before), normal) < dot(edge_normal(polygon, deepest), normal)
             ? before
             : deepest;
}

/// Cuts the edge of `other` that faces an edge of `polygon` down to the width of that edge.
Manifold clip_to_face(const Convex& polygon, const Face& face, const Convex& other, double margin) {
  const Vec2 origin = polygon.corners[face.corner];
  const Vec2 along = perpendicular(face.normal);
  const double width = dot(corner_after(polygon, face.corner) - origin, along);
  const std::size_t edge = facing_edge(other, face.normal);
  // In the face's own axes: x runs along it, and y is the gap.
  const auto local = [&](Vec2 point) {
    return Vec2{dot(point - origin, along), dot(point - origin, face.normal)};
  };
  Vec2 first = local(other.corners[edge]);
  Vec2 second = local(corner_after(other, edge));
  const bool beside = std::max(first.x, second.x) < 0 || std::min(first.x, second.x) > width;
  if (beside && face.gap > 0) {
    return {face.normal, face.gap};
  }
  if (!beside && first.x != second.x) {
    const double slope = (second.y - first.y) / (second.x - first.x);
    const auto clipped = [&](Vec2 end) {
      const double x = std::min(std::max(end.x, 0.0), width);
      return Vec2{x, end.y + (x - end.x) * slope};
    };
    first = clipped(first);
    second = clipped(second);
  }

  const auto point_at = [&](Vec2 end, std::uint32_t which) {
    return Manifold::Point{origin + along * end.x + face.normal * (end.y / 2), end.y,
                           static_cast<std::uint32_t>(face.corner << 16U | edge << 1U | which)};
  };
  if (std::max(first.y, second.y) <= margin) {
    return {face.normal, face.gap, 2, {point_at(first, 0), point_at(second, 1)}};
  }
  return {
      face.normal, face.gap, 1, {first.y <= second.y ? point_at(first, 0) : point_at(second, 1)}};
}

Manifold reversed(Manifold manifold) {
  manifold.normal = Vec2() - manifold.normal;
  return manifold;
}

Manifold polygon_and_polygon(const Convex& a, const Convex& b, double margin) {
  const Face of_b = parting_face(b, a, margin);
  if (of_b.gap > margin) {
    return {of_b.normal, of_b.gap};
  }
  const Face of_a = parting_face(a, b, margin);
  if (of_a.gap > margin) {
    return reversed({of_a.normal, of_a.gap});
  }
  // The points of a resting pair should not change sides with every rounding.
  constexpr double preference = 1e-3;
  const bool use_a = of_a.gap > of_b.gap + (margin > 0 ? preference : 0);
  Manifold manifold =
      use_a ? reversed(clip_to_face(a, of_a, b, margin)) : clip_to_face(b, of_b, a, margin);
  manifold.gap = std::max(of_a.gap, of_b.gap);
  for (Manifold::Point& point : manifold.points) {
    point.feature |= use_a ? 1U << 31U : 0;
  }
  return manifold;
}

/// Narrows a passage to when `other`, moving by `direction`, is behind every edge of `polygon`.
void narrow_by_edges(Passage& passage, const Convex& polygon, const Convex& other, Vec2 direction) {
  for (std::size_t corner = 0; corner < polygon.corners.size(); ++corner) {
    const Vec2 normal = edge_normal(polygon, corner);
    const double gap = gap_beyond(polygon.corners[corner], normal, other) + overlap_tolerance;
    const double rate = dot(direction, normal);
    if (rate < 0) {
      passage.first = std::max(passage.first, -gap / rate);
    } else if (rate > 0) {
      passage.last = std::min(passage.last, -gap / rate);
    } else if (gap >= 0 && normal != Vec2()) {
      passage.last = -infinity;
    }
  }
}

/// The circle's centre is a ray, and the other piece is grown by the circle's radius.
Passage passage_of_circle(const Convex& circle, Vec2 direction, const Convex& other) {
  const double radius = circle.radius + other.radius - overlap_tolerance;
  const double speed_squared = dot(direction, direction);
  Passage passage{infinity, -infinity};
  const auto crosses_at = [&](double t) {
    passage = {std::min(passage.first, t), std::max(passage.last, t)};
  };
  for (std::size_t corner = 0; corner < other.corners.size(); ++corner) {
    const Vec2 to_corner = other.corners[corner] - circle.corners[0];
    const double aside = cross(direction, to_corner);
    const double room = radius * std::abs(radius) * speed_squared - aside * aside;
    if (room > 0) {
      crosses_at((dot(direction, to_corner) - std::sqrt(room)) / speed_squared);
      crosses_at((dot(direction, to_corner) + std::sqrt(room)) / speed_squared);
    }
    const Vec2 edge = corner_after(other, corner) - other.corners[corner];
    if (const double slant = cross(direction, edge); slant != 0) {
      const Vec2 to_edge = to_corner + edge_normal(other, corner) * radius;
      if (const double share = cross(to_edge, direction) / slant; share >= 0 && share <= 1) {
        crosses_at(cross(to_edge, edge) / slant);
      }
    }
  }
  return passage;
}

} // namespace

Manifold manifold_between(const Convex& a, const Convex& b, double margin) {
  if (is_circle(a)) {
    return is_circle(b) ? circle_and_point(a, b.corners[0], b.radius, margin)
                        : circle_and_polygon(a, b, margin);
  }
  return is_circle(b) ? reversed(circle_and_polygon(b, a, margin))
                      : polygon_and_polygon(a, b, margin);
}

Passage passage_through(const Convex& a, Vec2 direction, const Convex& b) {
  if (is_circle(a) || is_circle(b)) {
    return is_circle(a) ? passage_of_circle(a, direction, b) : passage_of_circle(b, -direction, a);
  }
  Passage passage{-infinity, infinity};
  narrow_by_edges(passage, b, a, direction);
  narrow_by_edges(passage, a, b, -direction);
  return passage;
}

} // namespace ant::stage
