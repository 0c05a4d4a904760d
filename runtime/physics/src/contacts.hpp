// Turns pairs of bodies that are near one another into contacts for the solver.
#pragma once

#include "seams.hpp"

#include <deque>

namespace ant::physics {

/// A surface is ground if its normal is this upright, so that it slopes by less than 60 degrees.
inline constexpr float ground_normal = 0.5F;

/// A body at the start of the tick, as its contacts need it.
struct Party {
  const stage::Bound* bound = nullptr;
  Vec2 centre;      ///< Of mass.
  Vec2 travel;      ///< In the tick, if nothing stops it.
  Vec2 drift;       ///< That, without what gravity adds.
  double swing = 0; ///< How far its turning can take any part of it in the tick.
  float grip = 0;   ///< The square root of its friction.
  float bounce = 0;
  bool driven = false;
  bool upright = false;
  bool calm = false; ///< It has hardly moved for a while, nor is it about to.
  stage::Slot slot = 0;
  std::uint32_t number = 0;             ///< The solver's.
  const stage::Convex* piece = nullptr; ///< Made once for all of its contacts, if it has just one.
};

class ContactMaker {
public:
  /// `previous` are the last tick's contacts. They and `contacts` must outlive the calls to add().
  void begin(std::span<const Contact> previous, std::vector<Contact>& contacts);
  /// Pairs must come in order of their slots.
  void add(Party& a, Party& b);
  void finish() { obstacles_.remove_hidden(*contacts_); }

private:
  bool reuse(const Party& a, const Party& b);
  void add_circles(const Party& a, const Party& b);
  void add_pieces(const Party& a, const stage::Convex& of_a, const Party& b,
                  const stage::Convex& of_b);
  /// `shift` is how far from its start `a` was when the manifold was taken.
  void record(const Party& a, const Party& b, std::uint64_t pieces, const stage::Manifold& manifold,
              Vec2 shift);
  std::span<const stage::Convex> pieces_of(Party& party, const Party& other,
                                           std::optional<stage::Pieces>& room);

  std::span<const Contact> previous_;
  std::vector<Contact>* contacts_ = nullptr;
  std::deque<std::optional<stage::Pieces>> whole_; ///< Kept from tick to tick for its memory.
  std::size_t whole_used_ = 0;
  std::vector<Vec2> shifted_;
  Obstacles obstacles_;
};

} // namespace ant::physics
