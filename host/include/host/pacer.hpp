// Says when each tick is due, so that a run keeps real time whatever the screen's refresh rate.
#pragma once

#include <chrono>
#include <cstdint>

namespace ant::host {

class Pacer {
public:
  using Clock = std::chrono::steady_clock;

  /// A run that falls further behind than this slows down, and does not race to catch up.
  static constexpr std::chrono::milliseconds max_lag{250};

  /// Counts a tick that was due, and has been run. A new rate applies from here.
  void count_tick(int rate, Clock::time_point now) {
    if (rate != rate_ || now - next_tick() > max_lag) {
      start_ = now - next_tick() > max_lag ? now : next_tick();
      ticks_ = 0;
      rate_ = rate;
    }
    ++ticks_;
  }

  /// Worked out from the start each time, so rounding does not add up.
  [[nodiscard]] Clock::time_point next_tick() const {
    using std::chrono::nanoseconds;
    using std::chrono::seconds;
    return start_ + seconds(ticks_ / rate_) + nanoseconds(seconds(ticks_ % rate_)) / rate_;
  }

  /// The next tick is due now, and none is owed.
  void restart(Clock::time_point now) {
    start_ = now;
    ticks_ = 0;
  }

private:
  Clock::time_point start_;
  std::int64_t ticks_ = 0;
  int rate_ = 1;
};

} // namespace ant::host
