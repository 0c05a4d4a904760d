#include "net/ledger.hpp"

#include <algorithm>
#include <utility>

namespace ant::net {

void Ledger::add(Frame frame) {
  Column& column = columns_[frame.player];
  if (frame.left) {
    frame.events = {input::Event::leave(frame.player)};
    frame.more = false;
    frame.lead.reset();
  }
  if (!frame.events.empty()) {
    earliest_news_ = std::min(earliest_news_.value_or(column.end), column.end);
  }
  ++column.end;
  column.left = frame.left;
  column.lead = frame.lead;
  column.frames.push_back(std::move(frame));
}

bool Ledger::is_complete(std::int64_t tick) const {
  return std::all_of(columns_.begin(), columns_.end(),
                     [&](const Column& column) { return column.left || column.end > tick; });
}

std::vector<input::Event> Ledger::events(std::int64_t tick) const {
  std::vector<input::Event> all;
  for (const Column& column : columns_) {
    if (tick < column.end) {
      const std::vector<input::Event>& events = column.frames[tick - next_tick_].events;
      all.append_range(events);
    }
  }
  return all;
}

Ledger::Outlook Ledger::settle() {
  Outlook outlook;
  for (Column& column : columns_) {
    if (!column.frames.empty()) {
      outlook.more = outlook.more || column.frames.front().more;
      outlook.watched = outlook.watched || column.frames.front().lead;
      column.frames.pop_front();
    }
  }
  ++next_tick_;
  return outlook;
}

std::optional<std::int64_t> Ledger::take_earliest_news() {
  return std::exchange(earliest_news_, std::nullopt);
}

} // namespace ant::net
