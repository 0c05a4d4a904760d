#include "net/link.hpp"

#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

#include <algorithm>
#include <utility>

namespace ant::net {
namespace {

using namespace std::chrono_literals;

/// Leaves room in a packet for the segment's numbers.
constexpr std::size_t piece_size = max_packet_size - 100;
constexpr std::size_t most_early_pieces = 1024;
/// Of a backlog, only this much is repeated. More is bulk, such as a file, and can wait.
constexpr std::size_t most_repeated_bytes = 32 * piece_size;

// The least time between packets: with news, with something to repeat, and with nothing to say.
constexpr auto news_interval = 4ms;
constexpr auto repeat_interval = 16ms;
constexpr auto idle_interval = 100ms;

} // namespace

void Link::post(const Message& message) {
  const std::string bytes = encode(message);
  protozero::add_varint_to_buffer(&outgoing_, bytes.size());
  outgoing_ += bytes;
}

void Link::send(Transport& transport, std::uint64_t from, Delivery delivery) const {
  const std::string_view piece =
      std::string_view(outgoing_).substr(from - outgoing_start_, piece_size);
  transport.send(peer_, encode(Segment{received_, from, piece}), delivery);
}

void Link::flush(Transport& transport, Time now) {
  const auto lull = !delivered() || owes_receipt_ ? repeat_interval : idle_interval;
  if (now - sent_at_ < (sent_ < posted() ? news_interval : lull)) {
    return;
  }
  const std::uint64_t tail =
      std::max(receipted_, posted() - std::min<std::uint64_t>(posted(), piece_size));
  send(transport, tail, Delivery::Once);
  for (; sent_ < posted(); sent_ = std::min(sent_ + piece_size, posted())) {
    send(transport, sent_, Delivery::Sure);
  }
  if (receipted_ < tail) {
    const bool is_through = rover_ >= std::min(tail, receipted_ + most_repeated_bytes);
    rover_ = is_through ? receipted_ : std::max(rover_, receipted_);
    send(transport, rover_, Delivery::Once);
    rover_ += piece_size;
  }
  if (2 * (receipted_ - outgoing_start_) > outgoing_.size()) {
    outgoing_.erase(0, receipted_ - outgoing_start_);
    outgoing_start_ = receipted_;
  }
  owes_receipt_ = false;
  sent_at_ = now;
}

void Link::take(std::string_view packet, Time now) {
  const std::optional<Segment> segment = decode_segment(packet);
  if (!segment || segment->received > sent_ || broken_) {
    return;
  }
  heard_at_ = now;
  receipted_ = std::max(receipted_, segment->received);
  if (segment->bytes.empty()) {
    return;
  }
  owes_receipt_ = true;
  if (segment->offset > received_) {
    if (early_.size() < most_early_pieces) {
      std::string& piece = early_[segment->offset];
      if (piece.size() < segment->bytes.size()) {
        piece = segment->bytes;
      }
    }
    return;
  }
  incoming_.erase(0, std::exchange(consumed_, 0));
  join(segment->offset, segment->bytes);
  for (; !early_.empty() && early_.begin()->first <= received_; early_.erase(early_.begin())) {
    join(early_.begin()->first, early_.begin()->second);
  }
}

void Link::join(std::uint64_t offset, std::string_view bytes) {
  if (offset + bytes.size() > received_) {
    incoming_ += bytes.substr(received_ - offset);
    received_ = offset + bytes.size();
  }
}

std::optional<Message> Link::next() {
  const char* at = incoming_.data() + consumed_;
  const char* const end = incoming_.data() + incoming_.size();
  if (broken_ || at == end) {
    return std::nullopt;
  }
  std::uint64_t size = 0;
  try {
    size = protozero::decode_varint(&at, end);
  } catch (const protozero::end_of_buffer_exception&) {
    return std::nullopt;
  } catch (const protozero::varint_too_long_exception&) {
    size = UINT64_MAX;
  }
  broken_ = size > longest_message_;
  if (broken_ || size > static_cast<std::size_t>(end - at)) {
    return std::nullopt;
  }
  consumed_ = at + size - incoming_.data();
  std::optional<Message> message = decode_message({at, size});
  broken_ = !message;
  return message;
}

} // namespace ant::net
