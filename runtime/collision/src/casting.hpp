// Gives each target its roles: the sides of the interests that it matches.
#pragma once

#include "collision/collision.hpp"
#include "proxy.hpp"

namespace ant::collision {

/// The last two bits are for Resolve, and the rest for interests. Past 15, interests share bits,
/// which only lets more pairs through.
inline constexpr Roles solid_roles = 3U << 30U;
inline constexpr Roles watched_roles = ~solid_roles;

class Casting {
public:
  void watch(std::span<const Interest> interests);
  [[nodiscard]] bool has_interests() const { return !interests_.empty(); }
  /// Whether every target is of interest to every other.
  void watch_all(bool all);

  /// Of a live target. They depend on nothing but its identity and its tags.
  [[nodiscard]] Roles roles_of(const stage::Registry& registry, stage::Slot slot) const;

  /// The slots, of the first `slots`, whose roles the interests may have changed since last asked.
  std::vector<stage::Slot> take_recast(stage::Slot slots);

private:
  std::vector<Interest> interests_;
  bool all_ = false;
  bool recast_all_ = false;
  std::vector<stage::Slot> recast_;
};

} // namespace ant::collision
