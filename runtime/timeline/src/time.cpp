#include "timeline/time.hpp"

#include "base/error.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ant::timeline {

namespace {

constexpr auto units_per_tick = static_cast<double>(one_tick);

Time from_units(double given, double units_each) {
  if (!std::isfinite(given)) {
    fail(ErrorCode::IllegalFunctionCall, "a time must be a finite number");
  }
  constexpr auto limit = static_cast<double>(max_time);
  return std::llrint(std::clamp(given * units_each, -limit, limit));
}

} // namespace

Time from_ticks(double ticks) {
  return from_units(ticks, units_per_tick);
}

Time from_seconds(double seconds, int rate) {
  return from_units(seconds, units_per_tick * rate);
}

Speed speed_from(double factor) {
  if (std::isnan(factor) || std::abs(factor) > 1e6) {
    fail(ErrorCode::IllegalFunctionCall,
         "a timeline's speed can be at most a million times normal, not {}", factor);
  }
  return from_ticks(factor);
}

double to_seconds(Time time, int rate) {
  return time >= forever ? std::numeric_limits<double>::infinity()
                         : static_cast<double>(time) / (units_per_tick * rate);
}

double to_factor(Speed speed) {
  return static_cast<double>(speed) / units_per_tick;
}

} // namespace ant::timeline
