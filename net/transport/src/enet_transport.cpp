// The transport plug-in: UDP through ENet, and passwords through libsodium.
#include "base/error.hpp"
#include "base/plugin.hpp"
#include "net/transport.hpp"

#include <enet/enet.h>
#include <sodium.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace ant::net {
namespace {

/// More than there are seats, so that a stranger's connection keeps no player out.
constexpr std::size_t most_connections = 64;
constexpr std::size_t most_from_one_address = 16;
constexpr std::size_t most_waiting_bytes = std::size_t{1} << 20U;
/// Marks a connection as ours. One without it is closed unseen.
constexpr enet_uint32 greeting = 0x416e7442;

/// An attempt to connect is begun afresh this often, since ENet's own pauses only grow.
constexpr enet_uint32 attempt_milliseconds = 3000;
/// The session decides when a peer has been silent for too long.
constexpr enet_uint32 never_milliseconds = 3'600'000;
constexpr int most_discards_in_a_row = 256;

// Argon2id.
constexpr unsigned stretch_passes = 2;
constexpr std::size_t stretch_bytes = std::size_t{32} << 20U;
static_assert(salt_size == crypto_pwhash_SALTBYTES && proof_size == crypto_auth_BYTES);

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

class EnetTransport final : public Transport {
public:
  explicit EnetTransport(const Endpoint& endpoint) : connecting_(!endpoint.listens) {
    if (enet_initialize() != 0 || sodium_init() < 0) {
      fail(ErrorCode::Fatal, "cannot start the network");
    }
    address_ = {ENET_HOST_ANY, endpoint.port};
    if (!endpoint.address.empty() &&
        enet_address_set_host(&address_, endpoint.address.c_str()) != 0) {
      fail(ErrorCode::Fatal, "cannot find an IPv4 address for \"{}\"", endpoint.address);
    }
    host_.reset(endpoint.listens ? enet_host_create(&address_, most_connections, 1, 0, 0)
                                 : enet_host_create(nullptr, 1, 1, 0, 0));
    if (!host_) {
      fail(ErrorCode::Fatal, "cannot {} {}:{}: {}", endpoint.listens ? "listen on" : "connect to",
           endpoint.address.empty() ? "0.0.0.0" : endpoint.address, endpoint.port,
           std::strerror(errno));
    }
    // The checksum takes in the connection's random number, so it also drops stray packets.
    host_->checksum = enet_crc32;
    host_->maximumPacketSize = max_packet_size;
    host_->maximumWaitingData = most_waiting_bytes;
    // A guest takes no connections, even once its own has gone.
    host_->duplicatePeers = endpoint.listens ? most_from_one_address : 0;
    if (connecting_) {
      connect();
    }
  }

  EnetTransport(const EnetTransport&) = delete;
  EnetTransport& operator=(const EnetTransport&) = delete;

  /// Spares any peers that are left the wait for a time-out.
  ~EnetTransport() override {
    for (std::size_t peer = 0; peer < host_->peerCount; ++peer) {
      enet_peer_disconnect_now(&host_->peers[peer], 0);
    }
  }

  std::optional<Arrival> receive() override {
    for (int discards = 0; discards < most_discards_in_a_row; ++discards) {
      ENetEvent event{};
      // It reports an oversized datagram as a failure.
      const int result = enet_host_service(host_.get(), &event, 0);
      if (result == 0) {
        break;
      }
      if (std::optional<Arrival> arrival = result > 0 ? translate(event) : std::nullopt) {
        return arrival;
      }
    }
    return std::nullopt;
  }

  void send(Peer peer, std::string_view packet, Delivery delivery) override {
    ENetPacket* made = enet_packet_create(
        packet.data(), packet.size(),
        delivery == Delivery::Sure ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (made != nullptr && enet_peer_send(&host_->peers[peer], 0, made) != 0) {
      enet_packet_destroy(made);
    }
  }

  void flush() override { enet_host_flush(host_.get()); }

  void close(Peer peer) override {
    flush();
    enet_peer_disconnect_now(&host_->peers[peer], 0);
  }

  std::string random_bytes(std::size_t count) override {
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
  }

  std::string prove(std::string_view password, std::string_view salt,
                    std::string_view nonce) override {
    if (salt != salt_ || password != password_) {
      if (salt.size() != salt_size ||
          crypto_pwhash(key_.data(), key_.size(), password.data(), password.size(), bytes_of(salt),
                        stretch_passes, stretch_bytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        fail(ErrorCode::Fatal, "out of memory while checking the password");
      }
      salt_ = salt;
      password_ = password;
    }
    std::array<unsigned char, proof_size> proof{};
    crypto_auth(proof.data(), bytes_of(nonce), nonce.size(), key_.data());
    return {proof.begin(), proof.end()};
  }

  [[nodiscard]] int descriptor() const override { return host_->socket; }
  [[nodiscard]] std::uint16_t port() const override { return host_->address.port; }

private:
  void connect() {
    if (ENetPeer* peer = enet_host_connect(host_.get(), &address_, 1, greeting)) {
      enet_peer_timeout(peer, 0, attempt_milliseconds, attempt_milliseconds);
    }
  }

  std::optional<Arrival> translate(const ENetEvent& event) {
    const auto peer = static_cast<Peer>(event.peer - host_->peers);
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
      Arrival arrival{Arrival::Kind::Packet,
                      peer,
                      {event.packet->data, event.packet->data + event.packet->dataLength}};
      enet_packet_destroy(event.packet);
      return arrival;
    }
    if (event.type == ENET_EVENT_TYPE_DISCONNECT && connecting_) {
      connect();
      return std::nullopt;
    }
    if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
      return Arrival{Arrival::Kind::Lost, peer};
    }
    if (!connecting_ && event.data != greeting) {
      enet_peer_reset(event.peer);
      return std::nullopt;
    }
    connecting_ = false;
    enet_peer_timeout(event.peer, 0, never_milliseconds, never_milliseconds);
    // ENet would drop our small repeats when the delay varies, which is when they are needed.
    enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    return Arrival{Arrival::Kind::Connected, peer};
  }

  bool connecting_;
  ENetAddress address_{};
  std::unique_ptr<ENetHost, void (*)(ENetHost*)> host_{nullptr, enet_host_destroy};

  std::string password_;
  std::string salt_;
  std::array<unsigned char, crypto_auth_KEYBYTES> key_{}; ///< Made from those two.
};

} // namespace
} // namespace ant::net

ANT_PLUGIN_ENTRY ant::net::Transport* antbasic_plugin(const ant::net::Endpoint& endpoint) {
  return new ant::net::EnetTransport(endpoint);
}
