#include "contacts.hpp"

#include "mass.hpp"
#include "stage/grid.hpp"

#include <algorithm>
#include <limits>

namespace ant::physics {

namespace {

using stage::Convex;
using stage::Manifold;

/// Gaps up to this are given to the solver, which lets them close but no further.
double margin_for(const Party& a, const Party& b) {
  return stage::solid_margin + a.swing + b.swing;
}

std::uint64_t slots_of(const Party& a, const Party& b) {
  return std::uint64_t{a.slot} << 32U | b.slot;
}

void describe_bodies(Contact& contact, const Party& a, const Party& b) {
  contact.a = a.number;
  contact.b = b.number;
  // A character that is steered into a wall must still fall, and jump, along it.
  const bool on_wall = (a.upright || b.upright) && std::abs(contact.normal_y) < ground_normal;
  contact.friction = on_wall ? 0 : a.grip * b.grip;
  contact.bounce = std::max(a.bounce, b.bounce);
}

Contact::Row row_for(Vec2 lever_a, Vec2 lever_b, Vec2 direction) {
  return {static_cast<float>(cross(lever_a, direction)),
          static_cast<float>(cross(lever_b, direction))};
}

/// Points are matched by where they are. The edges that make them swap as a resting box rocks, and
/// a stack that lost an impulse each time would never be still.
void inherit_impulses(Contact& contact, const Contact& before) {
  constexpr float same_direction = 0.9F;
  if (contact.normal_x * before.normal_x + contact.normal_y * before.normal_y < same_direction) {
    return;
  }
  const auto distance = [&](int now, int then) {
    const Contact::Row& p = contact.points[now].normal;
    const Contact::Row& q = before.points[then].normal;
    return std::min(std::abs(p.arm_a - q.arm_a), std::abs(p.arm_b - q.arm_b));
  };
  const int last = contact.count - 1;
  const int last_before = before.count - 1;
  const bool crossed =
      distance(0, last_before) + distance(last, 0) < distance(0, 0) + distance(last, last_before);
  if (last == last_before) {
    for (int at = 0; at <= last; ++at) {
      contact.points[at].normal.impulse = before.points[crossed ? last - at : at].normal.impulse;
    }
  } else if (distance(last, last_before) < distance(0, 0)) {
    contact.points[last].normal.impulse = before.points[last_before].normal.impulse;
  } else {
    contact.points[0].normal.impulse = before.points[0].normal.impulse;
  }
  contact.tangent.impulse = before.tangent.impulse;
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
  if (a.bound->kind == stage::BoundKind::Grid && b.bound->kind == stage::BoundKind::Grid) {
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
  if (!is_convex(bound)) {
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
  if (manifold.count > 0 && !only_brush(met, of_b, manifold, a.drift - b.drift) &&
      !on_seam(*b.bound, of_b, manifold, manifold.normal) &&
      !on_seam(a.bound->moved(shift), met, manifold, -manifold.normal)) {
    ease_corners(met, of_b, manifold, a.drift - b.drift);
    const bool at_corner = (of_a.corners.size() == 1 || of_b.corners.size() == 1) &&
                           manifold.points[0].feature == Manifold::at_corner;
    if (b.driven) {
      obstacles_.add({contacts_->size(), a.number, manifold.normal, b.travel, at_corner}, of_b);
    } else if (a.driven) {
      obstacles_.add({contacts_->size(), b.number, -manifold.normal, a.travel, at_corner}, of_a);
    }
    record(a, b, std::uint64_t{of_a.index} << 32U | of_b.index, manifold, shift);
  }
}

void ContactMaker::record(const Party& a, const Party& b, std::uint64_t pieces,
                          const Manifold& manifold, Vec2 shift) {
  Contact& contact = contacts_->emplace_back();
  contact.key = {slots_of(a, b), pieces};
  contact.normal_x = static_cast<float>(manifold.normal.x);
  contact.normal_y = static_cast<float>(manifold.normal.y);
  contact.count = manifold.count;
  describe_bodies(contact, a, b);

  double least_gap = std::numeric_limits<double>::infinity();
  for (int at = 0; at < manifold.count; ++at) {
    const Manifold::Point& found = manifold.points[at];
    // Each lever reaches its own body's surface, so that a wheel rolls at its true radius.
    const Vec2 half_gap = manifold.normal * (found.gap / 2);
    const Vec2 lever_a = found.position + half_gap - shift - a.centre;
    const Vec2 lever_b = found.position - half_gap - b.centre;
    contact.points[at] = {row_for(lever_a, lever_b, manifold.normal),
                          static_cast<float>(found.gap - dot(shift, manifold.normal))};
    if (found.gap < least_gap) {
      least_gap = found.gap;
      contact.tangent = row_for(lever_a, lever_b, perpendicular(manifold.normal));
    }
  }

  while (!previous_.empty() && previous_.front().key < contact.key) {
    previous_ = previous_.subspan(1);
  }
  if (!previous_.empty() && previous_.front().key == contact.key) {
    inherit_impulses(contact, previous_.front());
  }
}

} // namespace ant::physics
