// The arguments of builtins, as the stage takes them.
#pragma once

#include "run/simulation.hpp"

#include <algorithm>

namespace ant::stdlib {

inline stage::Value stage_value(double number) {
  return number;
}
inline stage::Value stage_value(vm::Text text) {
  return stage::SharedText(text.utf8());
}
inline stage::Value stage_value(TargetId target) {
  return target;
}

/// A DURATION argument, which damaged bytecode can make any number.
inline timeline::Time bounded(timeline::Time time) {
  return std::clamp(time, -timeline::max_time, timeline::max_time);
}

inline std::int64_t nearest_tick(timeline::Time time) {
  return (bounded(time) + timeline::one_tick / 2) / timeline::one_tick;
}

} // namespace ant::stdlib
