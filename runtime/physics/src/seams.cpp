#include "seams.hpp"

#include <algorithm>

namespace ant::physics {

namespace {

using stage::Convex;
using stage::Manifold;

/// A corner that sticks out by less than this many pixels is no obstacle. Resting bodies sink in a
/// little, and would otherwise catch on the next tile of a level floor.
constexpr double lip = 0.25;

std::pair<double, double> shadow_of(const Convex& piece, Vec2 axis) {
  const auto [low, high] =
      std::minmax_element(piece.corners.begin(), piece.corners.end(),
                          [&](Vec2 p, Vec2 q) { return dot(p - q, axis) < 0; });
  return {dot(*low, axis) - piece.radius, dot(*high, axis) + piece.radius};
}

bool is_narrow(const Manifold& manifold) {
  const Vec2 span = manifold.points[0].position - manifold.points[1].position;
  return manifold.count == 1 || std::abs(cross(span, manifold.normal)) <= lip;
}

} // namespace

bool only_brush(const Convex& a, const Convex& b, const Manifold& manifold, Vec2 drift) {
  const Vec2 across = perpendicular(manifold.normal);
  const double closing = -dot(drift, manifold.normal);
  if (a.corners.size() == 1 || b.corners.size() == 1) {
    if (manifold.points[0].feature != Manifold::at_corner || manifold.gap < -lip ||
        closing < lip / 8) {
      return false;
    }
    const double radius = a.radius + b.radius;
    return std::abs(dot(drift, across)) * (radius + manifold.gap) > (radius - lip) * length(drift);
  }
  if (!is_narrow(manifold)) {
    return false;
  }
  const auto [low_a, high_a] = shadow_of(a, across);
  const auto [low_b, high_b] = shadow_of(b, across);
  return std::min(high_a - low_b, high_b - low_a) < lip;
}

void ease_corners(const Convex& a, const Convex& b, Manifold& manifold, Vec2 drift) {
  const auto hindrance = [drift](Vec2 normal, double gap) {
    return -dot(drift, normal) - std::max(gap, 0.0);
  };
  double least = hindrance(manifold.normal, manifold.gap) - lip / 8;
  if (a.corners.size() == 1 || b.corners.size() == 1 || least <= 0 || !is_narrow(manifold)) {
    return;
  }
  const auto try_edges = [&](const Convex& polygon, const Convex& other, double sense) {
    for (std::size_t corner = 0; corner < polygon.corners.size(); ++corner) {
      const Vec2 out = edge_normal(polygon, corner);
      const double gap = shadow_of(other, out).first - dot(polygon.corners[corner], out);
      if (out != Vec2() && gap > -lip && hindrance(out * sense, gap) < least) {
        least = hindrance(out * sense, gap);
        manifold = {out * sense, gap, 1, {{{manifold.points[0].position, gap}}}};
      }
    }
  };
  try_edges(b, a, 1);
  try_edges(a, b, -1);
}

void Obstacles::add(const Meeting& meeting, const Convex& piece) {
  obstacles_.push_back({meeting, corners_.size(), piece.corners.size(), piece.radius,
                        shadow_of(piece, meeting.normal).second});
  corners_.append_range(piece.corners);
}

bool Obstacles::hides(const Obstacle& front, const Obstacle& back) const {
  // Contacts that face the same way share the load.
  constexpr double same_direction = 0.9995;
  const Vec2 normal = front.meeting.normal;
  const Convex piece{{&corners_[back.first_corner], back.corner_count}, back.radius};
  return (dot(normal, back.meeting.normal) < same_direction ||
          (back.meeting.at_corner && !front.meeting.at_corner)) &&
         shadow_of(piece, normal).second +
                 std::max(dot(back.meeting.travel - front.meeting.travel, normal), 0.0) <
             front.surface + lip;
}

void Obstacles::remove_hidden(std::vector<Contact>& contacts) {
  std::sort(obstacles_.begin(), obstacles_.end(), [](const Obstacle& a, const Obstacle& b) {
    return std::pair(a.meeting.mover, a.meeting.contact) <
           std::pair(b.meeting.mover, b.meeting.contact);
  });
  bool any = false;
  for (auto first = obstacles_.begin(); first != obstacles_.end();) {
    const auto end = std::find_if(first, obstacles_.end(), [&](const Obstacle& other) {
      return other.meeting.mover != first->meeting.mover;
    });
    for (auto back = first; back != end; ++back) {
      if (std::any_of(first, end, [&](const Obstacle& front) {
            return contacts[front.meeting.contact].count > 0 && hides(front, *back);
          })) {
        contacts[back->meeting.contact].count = 0;
        any = true;
      }
    }
    first = end;
  }
  if (any) {
    std::erase_if(contacts, [](const Contact& contact) { return contact.count == 0; });
  }
  obstacles_.clear();
  corners_.clear();
}

} // namespace ant::physics
