// What peers say to each other, and its form as bytes. Nothing here needs a socket.
//
//   host: Challenge     guest: Hello     host: Refusal, or Seat and later Start
//   then each player's Frames, which the host passes on; and for each tick, once the host has run
//   it, any Told and then Confirm. Either side ends with Bye.
//
// Messages are Protocol Buffers. Challenge, Hello and Refusal keep their fields in every version,
// so that any two versions can tell each other that they differ.
#pragma once

#include "input/event.hpp"
#include "stdlib/journal.hpp"

#include <variant>

namespace ant::net {

inline constexpr int protocol_version = 1;
inline constexpr std::size_t most_seats = 4;
inline constexpr std::size_t most_events_a_frame = 256;
/// Of all that the host is told by the outside world in one tick.
inline constexpr std::size_t most_told_bytes = std::size_t{16} << 20U;

struct Challenge {
  std::string salt; ///< Empty if there is no password.
  std::string nonce;
  friend bool operator==(const Challenge&, const Challenge&) = default;
};

struct Hello {
  std::string version;
  std::uint64_t program = 0;
  std::optional<std::uint64_t> seed; ///< Without one, the guest takes the host's.
  std::string proof;
  friend bool operator==(const Hello&, const Hello&) = default;
};

struct Refusal {
  std::string reason;
  friend bool operator==(const Refusal&, const Refusal&) = default;
};

struct Seat {
  input::Player player = 0;
  std::size_t players = 0;
  std::uint64_t seed = 0;
  friend bool operator==(const Seat&, const Seat&) = default;
};

struct Start {
  friend bool operator==(const Start&, const Start&) = default;
};

/// One player's input for one tick. They come in order, from tick 0.
struct Frame {
  input::Player player = 0;
  std::vector<input::Event> events;
  bool more = false; ///< The player's replay has input left.
  /// How many ticks this is ahead of the others' frames, as they reach this player. Only a player
  /// who keeps real time has one.
  std::optional<std::int32_t> lead;
  /// The player has gone, and this is their last. Only the host says so.
  bool left = false;
  friend bool operator==(const Frame&, const Frame&) = default;
};

/// What the outside world said to the host, and then `repeats` times more.
struct Told {
  stdlib::Source source{};
  stdlib::Answer answer;
  std::uint64_t repeats = 0;

  /// What it counts for against most_told_bytes.
  [[nodiscard]] std::size_t cost() const { return answer.text.size() + 64; }
  friend bool operator==(const Told&, const Told&) = default;
};

/// The host has run the next tick.
struct Confirm {
  std::optional<std::uint64_t> hash; ///< A large state is not hashed at every tick.
  friend bool operator==(const Confirm&, const Confirm&) = default;
};

/// After that tick, this player's state was not the host's.
struct Divergence {
  std::int64_t tick = 0;
  input::Player player = 0;
  friend bool operator==(const Divergence&, const Divergence&) = default;
};

struct Bye {
  friend bool operator==(const Bye&, const Bye&) = default;
};

/// A kind's place here is its number on the wire, so new ones go at the end.
using Message =
    std::variant<Challenge, Hello, Refusal, Seat, Start, Frame, Told, Confirm, Divergence, Bye>;

std::string encode(const Message& message);
/// Takes any bytes. Gives nothing unless they are one message with every field in range, whose
/// version or reason is safe to print.
std::optional<Message> decode_message(std::string_view bytes);

/// A packet: a piece of the stream of messages that goes one way, and a receipt for the other way.
struct Segment {
  std::uint64_t received = 0; ///< How many bytes the sender has had.
  std::uint64_t offset = 0;
  std::string_view bytes;
};

std::string encode(const Segment& segment);
/// Takes any bytes. The result points into them.
std::optional<Segment> decode_segment(std::string_view packet);

} // namespace ant::net
