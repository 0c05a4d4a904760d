// The target whose input is all that a host or a guest hears from the network. It opens no socket.
//
// The first byte chooses the role and the terms. Each record after it is a byte for what happens
// and to which of two peers, a length, and that many bytes.
#include "targets.hpp"
#include "trial.hpp"

#include "net/match.hpp"
#include "stdlib/console.hpp"

#include <deque>

namespace ant::fuzz {
namespace {

using namespace net;

class Wire final : public Transport {
public:
  std::optional<Arrival> receive() override {
    if (arrivals_.empty()) {
      return std::nullopt;
    }
    Arrival first = std::move(arrivals_.front());
    arrivals_.pop_front();
    return first;
  }
  void send(Peer /*peer*/, std::string_view packet, Delivery /*delivery*/) override {
    expect(packet.size() <= max_packet_size && decode_segment(packet), "our own packets are good");
  }
  void flush() override {}
  void close(Peer /*peer*/) override {}
  std::string random_bytes(std::size_t count) override { return std::string(count, 'r'); }
  std::string prove(std::string_view /*password*/, std::string_view salt,
                    std::string_view /*nonce*/) override {
    expect(salt.size() == salt_size, "a salt has its size");
    return random_bytes(proof_size);
  }

  void connect(Peer peer) {
    offsets_[peer] = 0;
    add(Arrival::Kind::Connected, peer);
  }
  void add(Arrival::Kind kind, Peer peer, std::string_view bytes = {}) {
    arrivals_.push_back({kind, peer, std::string(bytes)});
  }
  /// At its right place in the stream. It must be shorter than 128 bytes.
  void add_message(Peer peer, std::string_view bytes) {
    if (const std::optional<Message> message = decode_message(bytes)) {
      expect(decode_message(encode(*message)) == message, "a message reads back");
    }
    const std::string piece = static_cast<char>(bytes.size()) + std::string(bytes);
    add(Arrival::Kind::Packet, peer, encode(Segment{0, offsets_[peer], piece}));
    offsets_[peer] += piece.size();
  }

private:
  std::deque<Arrival> arrivals_;
  std::array<std::uint64_t, 2> offsets_{};
};

/// A good message of some kind, in which each pair of bytes changes one: where, and to what.
std::string patched_message(std::size_t kind, input::Player player, std::string_view patches) {
  const std::string secret(proof_size, 'r');
  const Message samples[] = {
      Challenge{secret.substr(0, salt_size), secret},
      Hello{"1", 7, std::nullopt, secret},
      Seat{1, 2, 5},
      Start(),
      Frame{player, {}, true, 1},
      Frame{player, {input::Event::down(input::Button{1}), input::Event::pointer(9, 9)}},
      Told{stdlib::Source::Timer, {"12.5"}, 1},
      Confirm(),
      Confirm{1},
      Divergence{0, player},
      Refusal{"no"},
      Bye(),
  };
  std::string bytes = encode(samples[kind]);
  for (; patches.size() >= 2 && !bytes.empty(); patches.remove_prefix(2)) {
    bytes[static_cast<unsigned char>(patches[0]) % bytes.size()] = patches[1];
  }
  return bytes;
}

struct Silence final : stdlib::Console {
  void write(std::string_view /*text*/) override {}
};

} // namespace

void packets(std::string_view input) {
  static const bytecode::Module program = must_compile(R"(
    TARGET hero = CIRCLE(9)
    ON TICK
      FOR p = 1 TO PLAYERS: hero.x += KEY("left", p) + AXIS("pad:x", p): NEXT
      IF TICK MOD 2 = 0 THEN PRINT TIMER
    END ON
    ON CLICK hero: hero.y = MOUSE.y: END ON)");
  const auto next_byte = [&input] {
    const unsigned byte = input.empty() ? 0 : static_cast<unsigned char>(input[0]);
    input.remove_prefix(input.empty() ? 0 : 1);
    return byte;
  };
  const unsigned role = next_byte();
  const bool hosts = (role & 1U) != 0;
  const Terms terms{.version = "1",
                    .program = 7,
                    .password = (role & 2U) != 0 ? "secret" : "",
                    .players = (role & 4U) != 0 ? 3U : 2U};
  Time now;
  Wire wire;
  Silence console;
  const auto session = hosts ? host_session(wire, terms) : guest_session(wire, terms, now);
  std::optional<Match> match;
  while (!input.empty()) {
    const unsigned what = next_byte();
    const Peer peer = what >> 7U;
    const unsigned length = next_byte() % 128;
    const std::string_view bytes = input.substr(0, length);
    input.remove_prefix(bytes.size());
    switch (what % 16) {
    case 0: wire.connect(peer); break;
    case 1: wire.add(Arrival::Kind::Lost, peer); break;
    case 2: wire.add(Arrival::Kind::Packet, peer, bytes); break;
    case 3: wire.add_message(peer, bytes); break;
    default:
      wire.add_message(peer, patched_message(what % 16 - 4, input::Player(peer + hosts), bytes));
    }
    now += std::chrono::milliseconds((what & 64U) != 0 ? 900 : 12);
    if (!match) {
      session->poll(now);
      session->flush(now);
    } else if (match->advance((role & 8U) != 0 ? Pace::RealTime : Pace::Flat) !=
               stdlib::Status::Running) {
      break;
    }
    if (!match && session->started()) {
      match.emplace(*session, stdlib::RunOptions{.io = {.console = &console}, .last_tick = 30},
                    bytecode::Module(program), MatchOptions{.clock = [&now] { return now; }});
    }
  }
  session->leave();
  session->flush(now);
}

} // namespace ant::fuzz
