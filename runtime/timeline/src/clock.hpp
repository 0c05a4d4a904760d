// The arithmetic of speeds and passes, all in whole numbers.
#pragma once

#include "base/easing.hpp"
#include "timeline/time.hpp"

#include <algorithm>

namespace ant::timeline {

__extension__ using Wide = __int128;

/// How far something at `speed` gets in `time`, rounded down. Neither is negative.
inline Time time_covered(Time time, Speed speed) {
  return speed == one_tick
             ? time
             : static_cast<Time>(std::min<Wide>(Wide{time} * speed / one_tick, forever));
}

/// The inverse: the first time at which time_covered() is at least `distance`.
inline Time time_to_reach(Time distance, Speed speed) {
  return speed == one_tick || distance >= forever
             ? distance
             : static_cast<Time>(
                   std::min<Wide>((Wide{distance} * one_tick + speed - 1) / speed, forever));
}

/// A point in something that repeats.
struct InPass {
  std::int64_t pass = 0;
  Time time = 0; ///< Within the pass; it counts down in a backward one.
};

inline bool is_backward(std::int64_t pass, const Repeat& repeat) {
  return repeat.yoyo && pass % 2 == 1;
}

/// `elapsed` is from 0 to the end of the last pass. A boundary belongs to the later pass.
inline InPass locate(Time elapsed, Time length, const Repeat& repeat) {
  if (repeat.passes == 1 || elapsed < length) {
    return {0, elapsed};
  }
  const std::int64_t pass = std::min(elapsed / length, repeat.passes - 1);
  const Time time = elapsed - pass * length;
  return {pass, is_backward(pass, repeat) ? length - time : time};
}

/// The eased progress at a time within a pass.
inline double progress_at(Time time, Time length, const Easing& easing) {
  return time >= length ? 1 : easing(static_cast<double>(time) / static_cast<double>(length));
}

/// How many passes of an ONWARD loop lie behind. With YOYO each pair ends where it began.
inline std::int64_t laps_before(std::int64_t pass, const Repeat& repeat) {
  return repeat.onward && !repeat.yoyo ? pass : 0;
}

/// Calls `visit(pass, after, until)` for each pass that the elapsed times (`after`, `until`] touch,
/// with the part of them that lies in it. `after` is -1 where that includes the pass's start.
/// Times are not mirrored for a backward pass.
template <typename Visit>
void for_each_pass(Time after, Time until, Time length, const Repeat& repeat, Visit visit) {
  if (repeat.passes == 1 || until < length) {
    visit(0, after, until);
    return;
  }
  const std::int64_t last = std::min(until / length, repeat.passes - 1);
  for (std::int64_t pass = std::max<Time>(after, 0) / length; pass <= last; ++pass) {
    const Time start = pass * length;
    visit(pass, std::max<Time>(after - start, -1), std::min(until - start, length));
  }
}

} // namespace ant::timeline
