// Spares most sweeps in a large scene, by guessing where boxes are going.
//
// Each box is stretched along its way for the next few ticks, and the pairs of stretched boxes are
// kept. While a box stays inside its guess, it can only meet those. One that strays is looked up
// each tick, until so many have that a new sweep is cheaper.
#pragma once

#include "sweep.hpp"

namespace ant::collision {

/// It changes only the speed: a new one finds the same pairs.
class Forecast {
public:
  /// Appends, once each, the pairs whose boxes meet and whose roles are partners. It is quick if
  /// most of the proxies keep their places in the list from call to call.
  void find_pairs(std::span<const Proxy> proxies, std::vector<Pair>& pairs);

private:
  struct Corner {
    float left = 0;
    float top = 0;
  };

  bool find_strays(std::span<const Proxy> proxies);
  void guess(std::span<const Proxy> proxies);
  void give_up();
  void follow_guesses(std::span<const Proxy> proxies, std::vector<Pair>& pairs);

  // In all of these, a place in the list stands for the slot.
  std::vector<Proxy> guesses_; ///< Empty while there is no forecast.
  std::vector<Pair> likely_;
  std::vector<Proxy> strays_;
  std::vector<std::uint8_t> strayed_;
  std::vector<Corner> corners_; ///< At the last call.
  std::vector<Pair> spare_;

  Sweep guessed_; ///< Still holds the guesses' bands.
  Sweep sweep_;
  std::size_t lookups_ = 0; ///< Since the guess.
  unsigned calls_served_ = 0;
  unsigned calls_to_wait_ = 1; ///< Before guessing again.
  unsigned patience_ = 1;      ///< Doubles with each guess that fails at once.
};

} // namespace ant::collision
