// What the command line says of a network game.
#pragma once

#include "net/transport.hpp"

namespace ant::cli {

struct NetworkOptions {
  std::optional<std::uint16_t> host_port;
  std::string bind_address;
  std::optional<net::Endpoint> join;
  std::optional<std::string> password;
  std::optional<int> input_delay;
  double peer_timeout = 5; ///< Seconds.

  [[nodiscard]] bool any() const { return host_port || join; }
};

} // namespace ant::cli
