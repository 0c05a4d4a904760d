// Timeline time: whole numbers, so that no error builds up.
#pragma once

#include <cstdint>

namespace ant::timeline {

/// In 1/705600 of a tick, which divides by every whole number up to 10 and by common frame rates.
using Time = std::int64_t;
inline constexpr Time one_tick = 705600;

/// The longest finite time, about 6 years at 60 ticks a second. Up to here a double is exact.
inline constexpr Time max_time = Time{1} << 53U;
/// The duration of something endless.
inline constexpr Time forever = Time{1} << 61U;

/// Time that passes in one tick: one_tick is normal speed.
using Speed = std::int64_t;

/// These round to the nearest unit. They fail for what is not finite, and clamp to +-max_time.
Time from_ticks(double ticks);
Time from_seconds(double seconds, int rate);
/// Fails beyond a million times normal speed.
Speed speed_from(double factor);

/// Infinity for `forever`.
double to_seconds(Time time, int rate);
double to_factor(Speed speed);

/// LOOP, YOYO and ONWARD.
struct Repeat {
  static constexpr std::int64_t endless = INT64_MAX;

  std::int64_t passes = 1; ///< At least 1. YOYO without LOOP is 2.
  bool yoyo = false;
  bool onward = false;

  friend bool operator==(const Repeat&, const Repeat&) = default;
};

} // namespace ant::timeline
