// All that a network game needs of the machine: packets to and from its peers, and the means to
// prove a password. The real one is a plug-in, on ENet and libsodium; tests supply their own.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace ant::net {

using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;

/// A connection. The number may be used again once that is closed or lost.
using Peer = std::uint32_t;

/// Small enough to cross any network in one piece.
inline constexpr std::size_t max_packet_size = 1200;
inline constexpr std::size_t salt_size = 16;
inline constexpr std::size_t proof_size = 32;

struct Arrival {
  enum class Kind : std::uint8_t { Connected, Packet, Lost };

  Kind kind = Kind::Packet;
  Peer peer = 0;
  std::string bytes;
};

enum class Delivery : std::uint8_t {
  Sure, ///< In order, and sent again until it arrives.
  Once, ///< It may be lost, and waits for no other.
};

class Transport {
public:
  virtual ~Transport() = default;

  /// Never blocks.
  virtual std::optional<Arrival> receive() = 0;
  /// Queues a packet for flush().
  virtual void send(Peer peer, std::string_view packet, Delivery delivery) = 0;
  virtual void flush() = 0;
  /// Nothing more arrives from it, not even Lost.
  virtual void close(Peer peer) = 0;

  /// Bytes that nobody can guess.
  virtual std::string random_bytes(std::size_t count) = 0;
  /// `proof_size` bytes that only someone with the password could make, and that do not give it
  /// away. The salt has `salt_size` bytes; the first call with each is slow by design.
  virtual std::string prove(std::string_view password, std::string_view salt,
                            std::string_view nonce) = 0;

  /// For poll(): readable when receive() may have something. -1 for none.
  [[nodiscard]] virtual int descriptor() const { return -1; }
  /// The UDP port that a host listens on.
  [[nodiscard]] virtual std::uint16_t port() const { return 0; }
};

struct Endpoint {
  bool listens = false;
  std::string address;    ///< A name or an IPv4 address. To listen on all, empty.
  std::uint16_t port = 0; ///< To listen on any that is free, 0.
};

/// Listens, or begins to connect and keeps trying. Throws a RuntimeError that gives the reason if
/// it cannot.
std::unique_ptr<Transport> open_transport(const Endpoint& endpoint);

/// The transport plug-in's entry point.
using TransportPlugin = Transport*(const Endpoint& endpoint);

} // namespace ant::net
