// Says when the local player's next tick is due, and keeps their clock with the others'.
//
// No two clocks run alike, and a player who gets ahead has to predict further than the rest. So
// each compares their lead with the others', and runs a little slower or faster until all are
// equal. No tick is skipped or run twice.
#pragma once

#include "net/transport.hpp"

#include <algorithm>

namespace ant::net {

class Tempo {
public:
  /// The most by which a tick is made longer or shorter.
  static constexpr double most_correction = 0.04;

  [[nodiscard]] Time next_tick() const { return next_tick_; }

  /// Counts a tick that was due. `excess` is the ticks by which our lead is above the others'.
  void count_tick(int rate, double excess, Time now) {
    const double length = 1.0 / rate;
    // The others make up half of the difference.
    ahead_ += (excess / 2 * length - ahead_) * std::min(1.0, length / smoothing_seconds);
    const double correction =
        std::clamp(ahead_ / settling_seconds, -most_correction, most_correction);
    next_tick_ = now - next_tick_ > longest_lag ? now : next_tick_;
    next_tick_ += std::chrono::duration_cast<Clock::duration>(
        std::chrono::duration<double>(length * (1 + correction)));
  }

  /// While the game waits for another player, no ticks are owed.
  void hold(Time now) { next_tick_ = std::max(next_tick_, now); }

private:
  static constexpr double smoothing_seconds = 0.25;
  /// Well above a round trip, by which the others' leads are out of date.
  static constexpr double settling_seconds = 1.5;
  /// A player who falls further behind than this does not race to catch up.
  static constexpr std::chrono::milliseconds longest_lag{250};

  Time next_tick_;
  double ahead_ = 0; ///< In seconds, smoothed.
};

} // namespace ant::net
