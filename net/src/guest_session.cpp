// A guest's side of the protocol. Guests cannot reach each other, so one whose host has gone sees
// everyone else leave, and plays on alone.
#include "connection.hpp"
#include "net/session.hpp"

#include <algorithm>

namespace ant::net {
namespace {

constexpr std::size_t longest_host_message = most_told_bytes + 1024;
/// Of all the rulings that have yet to be used.
constexpr std::size_t most_held_bytes = 16 * most_told_bytes;

class GuestSession final : public Session {
public:
  GuestSession(Transport& transport, Terms terms, Time now)
      : transport_(transport), terms_(std::move(terms)), began_at_(now) {}

  void poll(Time now) override {
    take_arrivals(transport_, [&](const Arrival& arrival) { take(arrival, now); });
    const bool has_seat = seat_.player != 0;
    if (!alone_ && !has_seat &&
        now - began_at_ > std::max<Clock::duration>(time_to_join, terms_.patience)) {
      lose_host("there is no answer; is a game being hosted there, and is its UDP port open?");
      hang_up();
    } else if (host_ && host_->is_spent(now, terms_.patience)) {
      lose_host("the host has stopped answering");
      hang_up();
    }
  }

  void flush(Time now) override {
    if (host_) {
      // The host waits for this, in case one of its last ticks turns out to differ.
      if (alone_ && rulings_.empty() && !is_ruled_tick_under_way_) {
        host_->say_bye();
      }
      host_->link.flush(transport_, now);
    }
    transport_.flush();
  }

  void submit(Frame frame) override {
    if (host_ && !alone_) {
      host_->post(frame);
    }
    ledger_.add(std::move(frame));
  }

  std::optional<Ruling> take_ruling() override {
    if (!rulings_.empty()) {
      Ruling ruling = std::move(rulings_.front());
      rulings_.pop_front();
      for (const Told& told : ruling.told) {
        held_bytes_ -= told.cost();
      }
      is_ruled_tick_under_way_ = true;
      return ruling;
    }
    // A host that met an error has sent the answers that led to it, and no Confirm.
    if (alone_ && ledger_.is_complete(ledger_.next_tick())) {
      return std::exchange(draft_, {});
    }
    return std::nullopt;
  }

  void confirm(std::optional<std::uint64_t> /*hash*/) override { is_ruled_tick_under_way_ = false; }

  void leave() override {
    if (host_) {
      host_->say_bye();
    }
  }

  [[nodiscard]] bool closed() const override { return !host_; }

private:
  void take(const Arrival& arrival, Time now) {
    if (arrival.kind == Arrival::Kind::Connected && !host_ && !alone_) {
      host_.emplace(Connection{Link(arrival.peer, longest_host_message, now)});
    } else if (!host_ || host_->link.peer() != arrival.peer) {
      return;
    } else if (arrival.kind == Arrival::Kind::Lost) {
      lose_host("the host has closed the connection");
      host_.reset();
    } else if (arrival.kind == Arrival::Kind::Packet) {
      host_->link.take(arrival.bytes, now);
      while (std::optional<Message> message = host_->link.next()) {
        if (!std::visit([&](auto& record) { return obey(*host_, record); }, *message)) {
          lose_host("the host does not keep to the protocol");
          hang_up();
          return;
        }
      }
    }
  }

  // Each of these says whether the message was in its place.

  bool obey(Connection& host, const Challenge& challenge) {
    if (std::exchange(challenged_, true)) {
      return false;
    }
    const bool proves = !challenge.salt.empty() && !terms_.password.empty();
    host.post(
        Hello{terms_.version, terms_.program, terms_.seed,
              proves ? transport_.prove(terms_.password, challenge.salt, challenge.nonce) : ""});
    return true;
  }

  static bool obey(Connection& /*host*/, const Hello& /*hello*/) { return false; }

  bool obey(Connection& /*host*/, const Refusal& refusal) {
    lose_host(refusal.reason.empty() ? "the host has refused" : refusal.reason);
    return !started_;
  }

  bool obey(Connection& /*host*/, const Seat& seat) {
    if (!challenged_ || alone_ || seat_.player != 0) {
      return false;
    }
    seat_ = seat;
    ledger_ = Ledger(seat.players);
    if (terms_.report) {
      terms_.report(fmt::format("joined as player {} of {}", seat.player + 1, seat.players));
    }
    return true;
  }

  bool obey(Connection& /*host*/, const Start& /*start*/) {
    return seat_.player != 0 && !alone_ && !std::exchange(started_, true);
  }

  bool obey(Connection& /*host*/, Frame& frame) {
    const input::Player player = frame.player;
    // The host's game is never ahead of our own frames.
    const bool fits = is_playing() && player < seat_.players && player != seat_.player &&
                      !ledger_.has_left(player) &&
                      ledger_.end_of(player) <= ledger_.end_of(seat_.player) + longest_lead;
    if (fits) {
      ledger_.add(std::move(frame));
    }
    return fits;
  }

  bool obey(Connection& /*host*/, Told& told) {
    if (!is_playing() || held_bytes_ + told.cost() > most_held_bytes) {
      return false;
    }
    held_bytes_ += told.cost();
    draft_.told.push_back(std::move(told));
    return true;
  }

  bool obey(Connection& /*host*/, const Confirm& confirm) {
    if (!is_playing() || !ledger_.is_complete(ruled_)) {
      return false;
    }
    ++ruled_;
    draft_.hash = confirm.hash;
    draft_.is_final = true;
    rulings_.push_back(std::exchange(draft_, {}));
    return true;
  }

  bool obey(Connection& /*host*/, const Divergence& divergence) {
    if (is_playing() && !divergence_) {
      divergence_ = divergence;
    }
    return is_playing();
  }

  bool obey(Connection& host, const Bye& /*bye*/) {
    host.heard_bye = true;
    lose_host("the host has left");
    return true;
  }

  [[nodiscard]] bool is_playing() const { return started_ && !alone_; }

  void spread(const Divergence& divergence) override {
    divergence_ = divergence;
    if (host_) {
      host_->post(divergence);
    }
  }

  void lose_host(std::string_view reason) {
    if (std::exchange(alone_, true)) {
      return;
    }
    if (!started_) {
      refusal_ = reason;
      return;
    }
    for (std::size_t index = 0; index < seat_.players; ++index) {
      const auto player = static_cast<input::Player>(index);
      if (player != seat_.player && !ledger_.has_left(player)) {
        ledger_.add({.player = player, .left = true});
      }
    }
  }

  void hang_up() {
    if (host_) {
      transport_.close(host_->link.peer());
      host_.reset();
    }
  }

  Transport& transport_;
  Terms terms_;
  Time began_at_;
  std::optional<Connection> host_;
  bool challenged_ = false;
  bool alone_ = false; ///< No more will come from the host.

  std::deque<Ruling> rulings_;
  Ruling draft_;
  std::int64_t ruled_ = 0; ///< The tick that `draft_` is for.
  std::size_t held_bytes_ = 0;
  bool is_ruled_tick_under_way_ = false;
};

} // namespace

std::unique_ptr<Session> guest_session(Transport& transport, Terms terms, Time now) {
  return std::make_unique<GuestSession>(transport, std::move(terms), now);
}

} // namespace ant::net
