#include "net/transport.hpp"

#include "base/plugin.hpp"

namespace ant::net {

std::unique_ptr<Transport> open_transport(const Endpoint& endpoint) {
  return std::unique_ptr<Transport>(load_plugin<TransportPlugin>("transport")(endpoint));
}

} // namespace ant::net
