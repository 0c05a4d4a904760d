// Keeps every target's box, and finds the pairs of boxes that meet.
//
// Targets that have stood still for a while are put to rest in a tree, and cost nothing until
// something comes near. Only pairs with a target that is awake are found. Which targets rest, and
// the order of the pairs, must never reach the simulation.
#pragma once

#include "forecast.hpp"
#include "tree.hpp"

#include <memory>

namespace ant::collision {

class BroadPhase {
public:
  void grow_to(stage::Slot slots) { places_.resize(slots); }

  /// Adds, moves or wakes a target.
  void put(const Proxy& proxy) {
    Place& place = places_[proxy.slot];
    if (place.index >= resting) {
      make_awake(proxy.slot);
    }
    awake_[place.index] = proxy;
    place.moved_in = round_;
    ++moved_;
  }
  /// Quicker than put(), for many targets that are awake: `move(find)` calls `find(slot)` for each
  /// one's box, and changes it. That gives null, and counts for nothing, for any other target.
  template <typename Move> void move_awake(Move move) {
    std::size_t moved = 0;
    move([&moved, places = places_.data(), awake = awake_.data(),
          round = round_](stage::Slot slot) -> Proxy* {
      if (places[slot].index >= resting) {
        return nullptr;
      }
      places[slot].moved_in = round;
      ++moved;
      return &awake[places[slot].index];
    });
    moved_ += moved;
  }
  /// Accepts a target that is not there.
  void remove(stage::Slot slot);
  [[nodiscard]] bool is_resting(stage::Slot slot) const { return places_[slot].index == resting; }

  /// Whether so much has moved in this round that the tree costs more than it saves.
  [[nodiscard]] bool should_wake_all() const {
    return resting_count_ > 0 && 3 * moved_ > resting_count_;
  }
  void wake_all();

  /// Replaces `pairs`.
  void find_pairs(Forecast& forecast, std::vector<Pair>& pairs) const;
  /// Whether sweeping still targets has by now cost as much as putting them to rest would.
  [[nodiscard]] bool should_settle() const;
  /// Puts to rest all that have not moved in this round.
  void settle();
  void end_round();

  [[nodiscard]] std::size_t footprint() const {
    return places_.size() * sizeof(Place) + awake_.size() * sizeof(Proxy);
  }

private:
  static constexpr std::uint32_t resting = UINT32_MAX - 1;
  static constexpr std::uint32_t absent = UINT32_MAX;

  struct Place {
    std::uint32_t index = absent; ///< In awake_; or `resting`, or `absent`.
    std::uint32_t moved_in = 0;   ///< A round.
  };

  [[nodiscard]] std::size_t worth_resting() const;
  void make_awake(stage::Slot slot);
  void leave_tree(stage::Slot slot);
  [[nodiscard]] std::vector<Proxy> resting_proxies() const;

  std::vector<Place> places_;
  std::vector<Proxy> awake_;
  std::shared_ptr<const Tree> tree_; ///< Also holds targets that have left it since it was built.
  std::size_t resting_count_ = 0;
  std::uint32_t round_ = 1;
  std::size_t moved_ = 0;  ///< In this round.
  std::size_t wasted_ = 0; ///< Sweeps of still targets since the tree was built.
};

} // namespace ant::collision
