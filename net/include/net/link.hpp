// The ordered stream of messages between two peers.
//
// Waiting for a lost packet to be sent again would hold up every input behind it for more than a
// round trip. So each byte goes once by sure delivery, and the latest bytes that have no receipt
// yet are repeated in every packet besides. A loss then costs only the time to the next packet.
#pragma once

#include "net/messages.hpp"
#include "net/transport.hpp"

#include <map>

namespace ant::net {

class Link {
public:
  /// A message from the peer that is longer than `longest_message` breaks the link.
  Link(Peer peer, std::size_t longest_message, Time now)
      : peer_(peer), longest_message_(longest_message), heard_at_(now) {}

  void post(const Message& message);
  /// Sends whatever is due. Call it often: it also shows the peer that we are still here.
  void flush(Transport& transport, Time now);
  /// Whether the peer has had all that was posted.
  [[nodiscard]] bool delivered() const { return receipted_ == posted(); }

  /// Takes any bytes, and drops them unless they are a packet that fits the stream.
  void take(std::string_view packet, Time now);
  std::optional<Message> next();
  /// The stream held something that is no message, so nothing after it can be trusted.
  [[nodiscard]] bool broken() const { return broken_; }

  [[nodiscard]] Peer peer() const { return peer_; }
  [[nodiscard]] Time heard_at() const { return heard_at_; }

private:
  [[nodiscard]] std::uint64_t posted() const { return outgoing_start_ + outgoing_.size(); }
  void send(Transport& transport, std::uint64_t from, Delivery delivery) const;
  void join(std::uint64_t offset, std::string_view bytes);

  Peer peer_;
  std::size_t longest_message_;

  // The numbers count bytes from the start of a stream.
  std::string outgoing_;
  std::uint64_t outgoing_start_ = 0;
  std::uint64_t sent_ = 0;
  std::uint64_t receipted_ = 0;
  std::uint64_t rover_ = 0; ///< Goes round the older bytes that have no receipt, repeating them.
  bool owes_receipt_ = false;
  Time sent_at_;

  std::string incoming_;
  std::size_t consumed_ = 0; ///< Of `incoming_`.
  std::uint64_t received_ = 0;
  std::map<std::uint64_t, std::string> early_; ///< Pieces that lie beyond a gap.
  Time heard_at_;
  bool broken_ = false;
};

} // namespace ant::net
