#include "local_input.hpp"

#include "net/messages.hpp"

namespace ant::net {

using input::Event;

LocalInput::LocalInput(input::Player player, const std::optional<input::Replay>& replay)
    : player_(player) {
  if (!replay) {
    return;
  }
  replayed_until_ = replay->last_tick;
  for (input::TimedEvent timed : replay->events) {
    if ((replay->players == 1 || timed.event.player == player) &&
        timed.event.kind != Event::Kind::Leave) {
      timed.event.player = player;
      queue_.push_back(timed);
    }
  }
}

void LocalInput::feed(Event event) {
  if (replays(next_tick_)) {
    return;
  }
  event.player = player_;
  // A mouse can report many times in a tick, and only where it ends up matters.
  if (event.kind == Event::Kind::Pointer && !queue_.empty() &&
      queue_.back().event.kind == event.kind) {
    queue_.pop_back();
  }
  queue_.push_back({next_tick_, event});
}

std::vector<Event> LocalInput::take(std::int64_t tick) {
  next_tick_ = tick + 1;
  std::vector<Event> events;
  for (; !queue_.empty() && queue_.front().tick <= tick && events.size() < most_events_a_frame;
       queue_.pop_front()) {
    events.push_back(queue_.front().event);
  }
  return events;
}

} // namespace ant::net
