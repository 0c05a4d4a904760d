#include "contacts.hpp"

#include "mass.hpp"

#include <algorithm>

namespace ant::physics {

namespace {

using stage::Convex;
using stage::Manifold;

/// A corner that sticks out by less than this many pixels is no obstacle. Resting bodies sink in a
/// little, and would otherwise catch on the next tile of a level floor.
constexpr double lip = 0.25;

/// Gaps up to this are given to the solver, which lets them close but no further.
double margin_for(const Party& a, const Party& b) {
  return stage::solid_margin + a.swing + b.swing;
}

std::pair<double, double> shadow_of(const Convex& polygon, Vec2 axis) {
  const auto [low, high] =
      std::minmax_element(polygon.corners.begin(), polygon.corners.end(),
                          [&](Vec2 p, Vec2 q) { return dot(p - q, axis) < 0; });
  return {dot(*low, axis), dot(*high, axis)};
}

/// Whether the pieces only brush corners as they slide past.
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
  if (manifold.count == 2 &&
      std::abs(dot(manifold.points[0].position - manifold.points[1].position, across)) > lip) {
    return false;
  }
  const auto [low_a, high_a] = shadow_of(a, across);
  const auto [low_b, high_b] = shadow_of(b, across);
  return std::min(high_a - low_b, high_b - low_a) < lip;
}

std::uint64_t slots_of(const Party& a, const Party& b) {
  return std::uint64_t{a.slot} << 32U | b.slot;
}

void describe_bodies(Contact& contact, const Party& a, const Party& b) {
  contact.a = a.number;
  contact.b = b.number;
  contact.friction = a.grip * b.grip;
  contact.bounce = std::max(a.bounce, b.bounce);
}

Contact::Row row_for(Vec2 lever_a, Vec2 lever_b, Vec2 direction) {
  return {static_cast<float>(cross(lever_a, direction)),
          static_cast<float>(cross(lever_b, direction))};
}

} // namespace

void ContactMaker::begin(std::span<const Contact> previous, std::vector<Contact>& contacts) {
  previous_ = previous;
  contacts_ = &contacts;
  contacts.clear();
  whole_used_ = 0;
}

void ContactMaker::add(Party& a, Party& b) {
  if (a.calm && b.calm && reuse(a, b)) {
    return;
  }
  if (a.bound->kind == stage::BoundKind::Circle && b.bound->kind == stage::BoundKind::Circle) {
    add_circles(a, b);
    return;
  }
  if (a.piece != nullptr && b.piece != nullptr) {
    add_pieces(a, *a.piece, b, *b.piece);
    return;
  }
  std::optional<stage::Pieces> room_a;
  std::optional<stage::Pieces> room_b;
  const std::span<const Convex> pieces_of_b = pieces_of(b, a, room_b);
  for (const Convex& of_a : pieces_of(a, b, room_a)) {
    for (const Convex& of_b : pieces_of_b) {
      add_pieces(a, of_a, b, of_b);
    }
  }
}

std::span<const Convex> ContactMaker::pieces_of(Party& party, const Party& other,
                                                std::optional<stage::Pieces>& room) {
  const stage::Bound& bound = *party.bound;
  if (bound.kind == stage::BoundKind::Polygon && bound.polygon->parts.size() != 1) {
    const stage::Extent reach = other.bound->extent().swept(other.travel - party.travel);
    const stage::Pieces& pieces = room.emplace(bound, reach.grown(margin_for(party, other)));
    return {pieces.begin(), pieces.end()};
  }
  if (party.piece == nullptr) {
    whole_.resize(std::max(whole_.size(), whole_used_ + 1));
    const stage::Pieces& pieces = whole_[whole_used_++].emplace(bound, bound.extent());
    party.piece = pieces.begin() == pieces.end() ? nullptr : pieces.begin();
  }
  return {party.piece, party.piece != nullptr ? 1U : 0U};
}

/// Carries the last tick's contacts over, with the gaps that the solver left. Returns whether there
/// were any.
bool ContactMaker::reuse(const Party& a, const Party& b) {
  const std::uint64_t slots = slots_of(a, b);
  const std::size_t count = contacts_->size();
  for (; !previous_.empty() && previous_.front().key.first <= slots;
       previous_ = previous_.subspan(1)) {
    if (previous_.front().key.first == slots) {
      describe_bodies(contacts_->emplace_back(previous_.front()), a, b);
    }
  }
  return contacts_->size() > count;
}

void ContactMaker::add_circles(const Party& a, const Party& b) {
  const Convex of_a{{&a.bound->centre, 1}, a.bound->radius()};
  const Convex of_b{{&b.bound->centre, 1}, b.bound->radius()};
  const Vec2 travel = a.travel - b.travel;
  // In a heap, most circles that are near are not about to touch.
  const double reach = std::abs(travel.x) + std::abs(travel.y) + stage::solid_margin / 2;
  if (circles_overlap(*a.bound, *b.bound, reach)) {
    add_pieces(a, of_a, b, of_b);
  }
}

void ContactMaker::add_pieces(const Party& a, const Convex& of_a, const Party& b,
                              const Convex& of_b) {
  const double margin = margin_for(a, b);
  Manifold manifold = manifold_between(of_a, of_b, margin);
  Vec2 shift;
  Convex met = of_a;
  if (manifold.count == 0) {
    // A fast body's contact is taken where it will arrive. Taken here, it would act as an endless
    // wall, and stop a body that was going to miss.
    const Vec2 travel = a.travel - b.travel;
    if (dot(travel, travel) < stage::solid_margin * stage::solid_margin / 4) {
      return;
    }
    const stage::Passage passage = passage_through(of_a, travel, of_b);
    if (passage.first >= std::min(passage.last, 1.0) || passage.first < 0) {
      return;
    }
    shift = travel * passage.first;
    shifted_.resize(of_a.corners.size());
    std::transform(of_a.corners.begin(), of_a.corners.end(), shifted_.begin(),
                   [&](Vec2 corner) { return corner + shift; });
    met.corners = shifted_;
    manifold = manifold_between(met, of_b, margin);
  }
  if (manifold.count > 0 && !only_brush(met, of_b, manifold, a.drift - b.drift)) {
    record(a, b, std::uint64_t{of_a.index} << 32U | of_b.index, manifold, shift);
  }
}

void ContactMaker::record(const Party& a, const Party& b, std::uint64_t pieces,
                          const Manifold& manifold, Vec2 shift) {
  Contact& contact = contacts_->emplace_back();
  contact.key = {slots_of(a, b), pieces};
  describe_bodies(contact, a, b);
  contact.normal_x = static_cast<float>(manifold.normal.x);
  contact.normal_y = static_cast<float>(manifold.normal.y);
  contact.count = manifold.count;

  while (!previous_.empty() && previous_.front().key < contact.key) {
    previous_ = previous_.subspan(1);
  }
  const Contact* before =
      !previous_.empty() && previous_.front().key == contact.key ? previous_.data() : nullptr;
  for (int at = 0; at < manifold.count; ++at) {
    const Manifold::Point& found = manifold.points[at];
    // Each lever reaches its own body's surface, so that a wheel rolls at its true radius.
    const Vec2 half_gap = manifold.normal * (found.gap / 2);
    const Vec2 lever_a = found.position + half_gap - shift - a.centre;
    const Vec2 lever_b = found.position - half_gap - b.centre;
    Contact::Point& point = contact.points[at];
    point = {row_for(lever_a, lever_b, manifold.normal),
             row_for(lever_a, lever_b, perpendicular(manifold.normal)),
             static_cast<float>(found.gap - dot(shift, manifold.normal)), found.feature};
    for (int old = 0; before != nullptr && old < before->count; ++old) {
      if (before->points[old].feature == found.feature) {
        point.normal.impulse = before->points[old].normal.impulse;
        point.tangent.impulse = before->points[old].tangent.impulse;
      }
    }
  }
}

} // namespace ant::physics
