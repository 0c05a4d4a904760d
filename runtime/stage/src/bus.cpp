#include "stage/bus.hpp"

#include "base/error.hpp"

namespace ant::stage {

void Bus::raise(Event event) {
  if (events_.size() >= max_events_per_tick) {
    fail(ErrorCode::Fatal, "more than {} events in one tick", max_events_per_tick);
  }
  events_.push_back(std::move(event));
}

} // namespace ant::stage
