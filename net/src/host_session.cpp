// The host's side of the protocol: who gets a seat, and passing frames on.
#include "connection.hpp"
#include "net/session.hpp"

#include <algorithm>

namespace ant::net {
namespace {

/// A full frame fits.
constexpr std::size_t longest_guest_message = 16384;

/// Takes as long wherever the difference lies.
bool equal_secrets(std::string_view a, std::string_view b) {
  unsigned difference = a.size() == b.size() ? 0 : 1;
  for (std::size_t at = 0; at < std::min(a.size(), b.size()); ++at) {
    difference |= static_cast<unsigned char>(a[at] ^ b[at]);
  }
  return difference == 0;
}

class HostSession final : public Session {
public:
  HostSession(Transport& transport, Terms terms) : transport_(transport), terms_(std::move(terms)) {
    seat_ = {0, terms_.players, terms_.seed.value_or(0)};
    ledger_ = Ledger(terms_.players);
    if (!terms_.password.empty()) {
      salt_ = transport_.random_bytes(salt_size);
    }
  }

  void poll(Time now) override {
    take_arrivals(transport_, [&](const Arrival& arrival) { take(arrival, now); });
    for (auto at = guests_.begin(); at != guests_.end();) {
      Guest& guest = at->second;
      const bool loiters = !guest.was_seated && now - guest.came_at > time_to_join;
      if (guest.expelled || loiters || guest.is_spent(now, terms_.patience)) {
        transport_.close(at->first);
        unseat(guest);
        at = guests_.erase(at);
      } else {
        ++at;
      }
    }
  }

  void flush(Time now) override {
    for (auto& [peer, guest] : guests_) {
      guest.link.flush(transport_, now);
    }
    transport_.flush();
  }

  void submit(Frame frame) override { publish(std::move(frame)); }

  std::optional<Ruling> take_ruling() override {
    return ledger_.is_complete(ledger_.next_tick()) ? std::optional(Ruling()) : std::nullopt;
  }

  [[nodiscard]] bool has_followers() const override { return seated() > 0; }
  void tell(const Told& told) override { broadcast(told); }
  void confirm(std::optional<std::uint64_t> hash) override { broadcast(Confirm{hash}); }

  void leave() override {
    leaving_ = true;
    for (auto& [peer, guest] : guests_) {
      guest.say_bye();
      guest.expelled = guest.expelled || !guest.was_seated;
    }
  }

  [[nodiscard]] bool closed() const override { return guests_.empty(); }

private:
  struct Guest : Connection {
    Time came_at;
    std::string nonce;
    input::Player player = 0; ///< 0 while it has no seat.
    bool was_seated = false;
    bool expelled = false; ///< It has said something out of turn.
  };

  void take(const Arrival& arrival, Time now) {
    auto found = guests_.find(arrival.peer);
    if (found != guests_.end() && arrival.kind != Arrival::Kind::Packet) {
      unseat(found->second);
      guests_.erase(found);
    } else if (found != guests_.end()) {
      Guest& guest = found->second;
      guest.link.take(arrival.bytes, now);
      while (std::optional<Message> message = guest.link.next()) {
        guest.expelled = guest.expelled || !obey(guest, *message);
      }
    }
    if (arrival.kind == Arrival::Kind::Connected) {
      Guest guest{{Link(arrival.peer, longest_guest_message, now)},
                  now,
                  transport_.random_bytes(proof_size)};
      guest.expelled = leaving_;
      guest.post(Challenge{salt_, guest.nonce});
      guests_.emplace(arrival.peer, std::move(guest));
    }
  }

  /// Says whether the message was in its place.
  bool obey(Guest& guest, Message& message) {
    if (std::holds_alternative<Bye>(message)) {
      guest.heard_bye = true;
      guest.say_bye();
      unseat(guest);
      return true;
    }
    if (const auto* hello = std::get_if<Hello>(&message)) {
      // One attempt at the password for each connection.
      const bool is_first = !guest.was_seated && !guest.said_bye;
      if (is_first) {
        greet(guest, *hello);
      }
      return is_first;
    }
    if (!started_ || guest.player == 0) {
      return false;
    }
    if (auto* frame = std::get_if<Frame>(&message)) {
      const bool fits = frame->player == guest.player && !frame->left &&
                        ledger_.end_of(guest.player) < ledger_.next_tick() + longest_lead;
      if (fits) {
        publish(std::move(*frame));
      }
      return fits;
    }
    const auto* divergence = std::get_if<Divergence>(&message);
    if (divergence == nullptr || divergence->tick >= ledger_.next_tick()) {
      return false;
    }
    spread({divergence->tick, guest.player});
    return true;
  }

  /// Empty if there is none. Someone without the password learns nothing of the game.
  std::string objection_to(const Guest& guest, const Hello& hello) {
    if (hello.version != terms_.version) {
      return fmt::format("the version differs: the host has {}, and the guest {}", terms_.version,
                         hello.version);
    }
    if (!salt_.empty() && hello.proof.empty()) {
      return "the game has a password, and none was given with --password";
    }
    if (!salt_.empty() &&
        !equal_secrets(hello.proof, transport_.prove(terms_.password, salt_, guest.nonce))) {
      return "the password is wrong";
    }
    if (hello.program != terms_.program) {
      return "the program differs from the host's";
    }
    if (hello.seed && hello.seed != seat_.seed) {
      return fmt::format("the seed differs: the host has {}, and the guest {}",
                         static_cast<std::int64_t>(seat_.seed),
                         static_cast<std::int64_t>(*hello.seed));
    }
    return started_ ? "the game is full, and has begun" : "";
  }

  void greet(Guest& guest, const Hello& hello) {
    if (const std::string reason = objection_to(guest, hello); !reason.empty()) {
      report(fmt::format("turned a guest away: {}", reason));
      guest.post(Refusal{reason});
      guest.say_bye();
      return;
    }
    input::Player seat = 1;
    while (std::any_of(guests_.begin(), guests_.end(),
                       [&](const auto& entry) { return entry.second.player == seat; })) {
      ++seat;
    }
    guest.player = seat;
    guest.was_seated = true;
    guest.post(Seat{seat, seat_.players, seat_.seed});
    report(fmt::format("player {} has joined", seat + 1));
    if (seated() + 1 == seat_.players) {
      started_ = true;
      broadcast(Start());
    }
  }

  void unseat(Guest& guest) {
    const input::Player player = std::exchange(guest.player, 0);
    if (player != 0 && started_) {
      publish({.player = player, .left = true});
    } else if (player != 0) {
      report(fmt::format("player {} has left, and the seat is free again", player + 1));
    }
  }

  void publish(Frame frame) {
    broadcast(frame, frame.player);
    ledger_.add(std::move(frame));
  }

  void spread(const Divergence& divergence) override {
    if (!divergence_) {
      divergence_ = divergence;
      broadcast(divergence, divergence.player);
    }
  }

  void broadcast(const Message& message, input::Player except = 0) {
    for (auto& [peer, guest] : guests_) {
      if (guest.player != 0 && guest.player != except) {
        guest.post(message);
      }
    }
  }

  [[nodiscard]] std::size_t seated() const {
    return std::count_if(guests_.begin(), guests_.end(),
                         [](const auto& entry) { return entry.second.player != 0; });
  }

  void report(std::string_view line) const {
    if (terms_.report) {
      terms_.report(line);
    }
  }

  Transport& transport_;
  Terms terms_;
  std::string salt_;
  std::map<Peer, Guest> guests_;
  bool leaving_ = false;
};

} // namespace

std::unique_ptr<Session> host_session(Transport& transport, Terms terms) {
  return std::make_unique<HostSession>(transport, std::move(terms));
}

} // namespace ant::net
