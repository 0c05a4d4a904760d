// Every player's input, from the first tick that has not been run for good.
#pragma once

#include "net/messages.hpp"

#include <deque>

namespace ant::net {

/// No player's frames may run further ahead of the host's game than this.
inline constexpr std::int64_t longest_lead = 2048;

class Ledger {
public:
  explicit Ledger(std::size_t players = 0) : columns_(players) {}

  /// The tick that is to be settled next.
  [[nodiscard]] std::int64_t next_tick() const { return next_tick_; }
  /// The tick that the player's next frame is for.
  [[nodiscard]] std::int64_t end_of(input::Player player) const { return columns_[player].end; }
  [[nodiscard]] bool has_left(input::Player player) const { return columns_[player].left; }
  /// That of their latest frame.
  [[nodiscard]] std::optional<std::int32_t> lead_of(input::Player player) const {
    return columns_[player].lead;
  }

  /// The player must not have left.
  void add(Frame frame);
  /// Whether every player's frame for the tick is here.
  [[nodiscard]] bool is_complete(std::int64_t tick) const;
  /// Those known so far. A player whose frame is missing is taken to have changed nothing.
  [[nodiscard]] std::vector<input::Event> events(std::int64_t tick) const;
  /// Why the game may have to go on after a tick, though nothing is under way.
  struct Outlook {
    bool more = false;    ///< Someone's replay has input left.
    bool watched = false; ///< Someone keeps real time, and has a window if there is a picture.
  };
  /// Forgets the next tick, which must be complete.
  Outlook settle();

  /// The earliest tick that has gained events since the last call.
  std::optional<std::int64_t> take_earliest_news();

private:
  struct Column {
    std::deque<Frame> frames; ///< The first is for `next_tick_`.
    std::int64_t end = 0;
    bool left = false;
    std::optional<std::int32_t> lead;
  };

  std::vector<Column> columns_;
  std::int64_t next_tick_ = 0;
  std::optional<std::int64_t> earliest_news_;
};

} // namespace ant::net
