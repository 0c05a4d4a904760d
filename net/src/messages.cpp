#include "net/messages.hpp"

#include "net/transport.hpp"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace ant::net {
namespace {

using input::Event;
using protozero::pbf_reader;
using protozero::pbf_wire_type;
using protozero::pbf_writer;

constexpr std::size_t longest_text = 400;
constexpr double largest_coordinate = 1e9;
constexpr std::uint64_t largest_count = std::uint64_t{1} << 53U;

struct Malformed {};

void require(bool holds) {
  if (!holds) {
    throw Malformed();
  }
}

// ---- Each record's fields, numbered from 1 in this order. New ones go at the end. ----

template <typename Visit> void fields(Segment& s, Visit visit) {
  visit(s.received, s.offset, s.bytes);
}
template <typename Visit> void fields(Event& e, Visit visit) {
  visit(e.kind, e.button, e.axis, e.x, e.y, e.player);
}
template <typename Visit> void fields(Challenge& m, Visit visit) {
  visit(m.salt, m.nonce);
}
template <typename Visit> void fields(Hello& m, Visit visit) {
  visit(m.version, m.program, m.seed, m.proof);
}
template <typename Visit> void fields(Refusal& m, Visit visit) {
  visit(m.reason);
}
template <typename Visit> void fields(Seat& m, Visit visit) {
  visit(m.player, m.players, m.seed);
}
template <typename Visit> void fields(Start& /*m*/, Visit visit) {
  visit();
}
template <typename Visit> void fields(Frame& m, Visit visit) {
  visit(m.player, m.events, m.more, m.lead, m.left);
}
template <typename Visit> void fields(Told& m, Visit visit) {
  visit(m.source, m.answer.text, m.answer.error, m.repeats);
}
template <typename Visit> void fields(Confirm& m, Visit visit) {
  visit(m.hash);
}
template <typename Visit> void fields(Divergence& m, Visit visit) {
  visit(m.tick, m.player);
}
template <typename Visit> void fields(Bye& /*m*/, Visit visit) {
  visit();
}

// ---- What each must hold ----

bool is_printable(std::string_view text) {
  return text.size() <= longest_text &&
         std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

bool is_valid(const auto& /*record*/) {
  return true;
}
bool is_valid(const Segment& s) {
  return s.offset <= largest_count;
}
bool is_valid(const Event& e) {
  const bool is_stick = e.kind == Event::Kind::Axis && e.axis != input::Axis::Wheel;
  return e.kind < Event::Kind::Leave &&
         static_cast<std::size_t>(e.button) < input::button_names().size() &&
         static_cast<std::size_t>(e.axis) < input::axis_count &&
         std::fabs(e.x) <= (is_stick ? 1 : largest_coordinate) &&
         std::fabs(e.y) <= largest_coordinate;
}
bool is_valid(const Challenge& m) {
  return (m.salt.empty() || m.salt.size() == salt_size) && m.nonce.size() == proof_size;
}
bool is_valid(const Hello& m) {
  return is_printable(m.version) && m.version.size() <= longest_text / 4;
}
bool is_valid(const Refusal& m) {
  return is_printable(m.reason);
}
bool is_valid(const Seat& m) {
  return m.player > 0 && m.player < m.players && m.players <= most_seats;
}
bool is_valid(const Frame& m) {
  return m.player < most_seats && std::all_of(
                                      m.events.begin(), m.events.end(),
                                      [&](const Event& event) { return event.player == m.player; });
}
bool is_valid(const Told& m) {
  return static_cast<std::size_t>(m.source) < std::size(stdlib::source_names) &&
         m.answer.error != ErrorCode::Fatal;
}
bool is_valid(const Divergence& m) {
  return m.tick >= 0 && m.player < most_seats;
}

// ---- Writing ----

template <typename T> constexpr bool is_text = std::is_convertible_v<T, std::string_view>;

template <typename Record> std::string write_record(Record record);

template <typename T> void write_value(pbf_writer& out, std::uint32_t tag, const T& value) {
  if constexpr (is_text<T>) {
    out.add_bytes(tag, value.data(), value.size());
  } else if constexpr (std::is_same_v<T, double>) {
    out.add_double(tag, value);
  } else if constexpr (std::is_signed_v<T>) {
    out.add_sint64(tag, value);
  } else {
    out.add_uint64(tag, static_cast<std::uint64_t>(value));
  }
}

/// A field that is as a new record has it is left out.
template <typename T> void write_field(pbf_writer& out, std::uint32_t tag, const T& value) {
  if (value != T()) {
    write_value(out, tag, value);
  }
}
/// -0 differs from 0 in a hash.
void write_field(pbf_writer& out, std::uint32_t tag, double value) {
  if (std::bit_cast<std::uint64_t>(value) != 0) {
    write_value(out, tag, value);
  }
}
template <typename T>
void write_field(pbf_writer& out, std::uint32_t tag, const std::optional<T>& value) {
  if (value) {
    write_value(out, tag, *value);
  }
}
void write_field(pbf_writer& out, std::uint32_t tag, const std::vector<Event>& events) {
  for (const Event& event : events) {
    out.add_message(tag, write_record(event));
  }
}

template <typename Record> std::string write_record(Record record) {
  std::string bytes;
  pbf_writer out(bytes);
  fields(record, [&](const auto&... values) {
    [[maybe_unused]] std::uint32_t tag = 0;
    (write_field(out, ++tag, values), ...);
  });
  return bytes;
}

// ---- Reading ----

template <typename Record> Record read_record(std::string_view bytes);

std::string_view read_bytes(pbf_reader& in) {
  require(in.wire_type() == pbf_wire_type::length_delimited);
  const protozero::data_view view = in.get_view();
  return {view.data(), view.size()};
}

template <typename T> void read_field(pbf_reader& in, T& value) {
  if constexpr (is_text<T>) {
    value = read_bytes(in);
  } else if constexpr (std::is_same_v<T, double>) {
    require(in.wire_type() == pbf_wire_type::fixed64);
    value = in.get_double();
  } else {
    require(in.wire_type() == pbf_wire_type::varint);
    const auto wide =
        std::is_signed_v<T> ? static_cast<std::uint64_t>(in.get_sint64()) : in.get_uint64();
    value = static_cast<T>(wide);
    require(static_cast<std::uint64_t>(value) == wide);
  }
}
template <typename T> void read_field(pbf_reader& in, std::optional<T>& value) {
  read_field(in, value.emplace());
}
void read_field(pbf_reader& in, std::vector<Event>& events) {
  require(events.size() < most_events_a_frame);
  events.push_back(read_record<Event>(read_bytes(in)));
}

template <typename Record> Record read_record(std::string_view bytes) {
  Record record;
  for (pbf_reader in(bytes.data(), bytes.size()); in.next();) {
    fields(record, [&in, wanted = in.tag()](auto&... values) {
      [[maybe_unused]] std::uint32_t tag = 0;
      if (!((++tag == wanted && (read_field(in, values), true)) || ...)) {
        in.skip();
      }
    });
  }
  require(is_valid(record));
  return record;
}

template <std::size_t Index = 0> Message read_kind(std::size_t kind, std::string_view bytes) {
  if constexpr (Index == std::variant_size_v<Message>) {
    throw Malformed();
  } else if (kind == Index) {
    return read_record<std::variant_alternative_t<Index, Message>>(bytes);
  } else {
    return read_kind<Index + 1>(kind, bytes);
  }
}

template <typename Read> auto unless_malformed(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Malformed&) {
    return std::nullopt;
  } catch (const protozero::exception&) {
    return std::nullopt;
  }
}

} // namespace

std::string encode(const Message& message) {
  return static_cast<char>(message.index()) +
         std::visit([](const auto& record) { return write_record(record); }, message);
}

std::optional<Message> decode_message(std::string_view bytes) {
  return unless_malformed([&] {
    require(!bytes.empty());
    return read_kind(static_cast<unsigned char>(bytes[0]), bytes.substr(1));
  });
}

std::string encode(const Segment& segment) {
  return write_record(segment);
}

std::optional<Segment> decode_segment(std::string_view packet) {
  return unless_malformed([&] {
    require(packet.size() <= max_packet_size);
    return read_record<Segment>(packet);
  });
}

} // namespace ant::net
