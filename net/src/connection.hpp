// What a host and a guest both keep of a peer: the link, and how near it is to its end.
#pragma once

#include "net/link.hpp"

#include <utility>

namespace ant::net {

/// How long a peer may take over the handshake.
inline constexpr std::chrono::seconds time_to_join{10};

/// Calls `take` with each arrival, but not with so many that a flood keeps the game from running.
template <typename Take> void take_arrivals(Transport& transport, Take take) {
  constexpr int most = 4096;
  for (int count = 0; count < most; ++count) {
    const std::optional<Arrival> arrival = transport.receive();
    if (!arrival) {
      return;
    }
    take(*arrival);
  }
}

struct Connection {
  void say_bye() {
    if (!std::exchange(said_bye, true)) {
      link.post(Bye());
    }
  }

  void post(const Message& message) {
    if (!said_bye) {
      link.post(message);
    }
  }

  /// Whether there is no more to be said. The last receipt may be lost, so it is not awaited long.
  [[nodiscard]] bool is_spent(Time now, Clock::duration patience) const {
    const bool both_done = said_bye && heard_bye;
    return link.broken() || (both_done && link.delivered()) ||
           now - link.heard_at() > (both_done ? std::chrono::seconds(1) : patience);
  }

  Link link;
  bool said_bye = false;
  bool heard_bye = false;
};

} // namespace ant::net
