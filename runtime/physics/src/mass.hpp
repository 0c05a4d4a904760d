// How a body's mass is spread: evenly over its bound.
#pragma once

#include "stage/bound.hpp"

namespace ant::physics {

struct Spread {
  Vec2 centre;        ///< Of mass, in the world.
  double inertia = 0; ///< About that centre, for a mass of 1.
};

Spread spread_of(const stage::Bound& bound);

/// Whether it is one piece.
inline bool is_convex(const stage::Bound& bound) {
  using stage::BoundKind;
  return bound.kind == BoundKind::Circle || bound.kind == BoundKind::Ellipse ||
         bound.kind == BoundKind::Box ||
         (bound.kind == BoundKind::Polygon && bound.polygon->parts.size() == 1);
}

/// Half the bound's thickness, the way in which that is least.
inline double half_thickness(const stage::Bound& bound) {
  return std::sqrt(std::min(dot(bound.across, bound.across), dot(bound.down, bound.down)));
}

/// No part of the bound is further than this from its centre.
inline double outer_radius(const stage::Bound& bound) {
  return bound.kind == stage::BoundKind::Circle
             ? bound.radius()
             : std::sqrt(dot(bound.across, bound.across) + dot(bound.down, bound.down));
}

} // namespace ant::physics
