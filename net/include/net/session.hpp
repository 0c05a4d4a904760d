// The protocol, from the handshake to the last goodbye. It knows no program, socket or clock.
//
// Guests talk only to the host, who passes every frame on, so all agree on each player's frames and
// on the tick at which one left. The host runs each tick first, and its ruling tells the guests
// what the outside world answered and what state the tick must end in.
#pragma once

#include "net/ledger.hpp"
#include "net/transport.hpp"

#include <functional>

namespace ant::net {

struct Terms {
  std::string version; ///< Printable ASCII.
  std::uint64_t program = 0;
  std::optional<std::uint64_t> seed;
  std::string password;
  std::size_t players = 2; ///< Only the host's counts.
  /// How long a peer may be silent.
  Clock::duration patience = std::chrono::seconds(5);
  /// If set, gets a line for the user whenever someone comes or is turned away.
  std::function<void(std::string_view)> report;
};

/// What is known of a tick before it is run.
struct Ruling {
  std::vector<Told> told;
  std::optional<std::uint64_t> hash;
  /// The host has run the tick, so it asks for nothing besides `told`.
  bool is_final = false;
};

class Session {
public:
  virtual ~Session() = default;

  /// Takes in all that has arrived, and gives up on peers that have been silent for too long.
  virtual void poll(Time now) = 0;
  /// Sends whatever is due.
  virtual void flush(Time now) = 0;

  /// Whether every seat has been taken. The rest of this class is for after that.
  [[nodiscard]] bool started() const { return started_; }
  /// Why this guest will get no seat; or empty.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }

  [[nodiscard]] const Seat& seat() const { return seat_; }
  [[nodiscard]] Ledger& ledger() { return ledger_; }

  /// The local player's next frame.
  virtual void submit(Frame frame) = 0;
  /// For the ledger's next tick, if that can be run now.
  virtual std::optional<Ruling> take_ruling() = 0;
  /// Whether others await our rulings.
  [[nodiscard]] virtual bool has_followers() const { return false; }
  /// Passes on what the outside world answered in the tick that has just been run.
  virtual void tell(const Told& /*told*/) {}
  /// That tick is over.
  virtual void confirm(std::optional<std::uint64_t> /*hash*/) {}

  /// Our state after that tick is not the host's. It ends the game for everyone.
  void diverge(std::int64_t tick) { spread({tick, seat_.player}); }
  [[nodiscard]] const std::optional<Divergence>& divergence() const { return divergence_; }

  /// Says goodbye. Go on calling poll() and flush() until closed().
  virtual void leave() = 0;
  [[nodiscard]] virtual bool closed() const = 0;

protected:
  virtual void spread(const Divergence& divergence) = 0;

  Seat seat_;
  Ledger ledger_;
  bool started_ = false;
  std::string refusal_;
  std::optional<Divergence> divergence_;
};

/// The transport must outlive the session.
std::unique_ptr<Session> host_session(Transport& transport, Terms terms);
std::unique_ptr<Session> guest_session(Transport& transport, Terms terms, Time now);

} // namespace ant::net
