// The local player's input, from a replay and then from the window, cut into frames.
#pragma once

#include "input/replay.hpp"

#include <deque>

namespace ant::net {

class LocalInput {
public:
  /// A replay of one player is the local player's, whatever their seat. Of a replay of several,
  /// only the seat's own input is taken.
  LocalInput(input::Player player, const std::optional<input::Replay>& replay);

  /// It is ignored while the replay has input left.
  void feed(input::Event event);
  /// Whether the replay has anything for that tick or a later one.
  [[nodiscard]] bool replays(std::int64_t tick) const { return tick <= replayed_until_; }
  /// Call it for each tick in turn.
  std::vector<input::Event> take(std::int64_t tick);

private:
  input::Player player_;
  std::deque<input::TimedEvent> queue_;
  std::int64_t replayed_until_ = -1;
  std::int64_t next_tick_ = 0;
};

} // namespace ant::net
