// Players at one table: sessions and matches joined by a network in memory, on a clock of its own.
#pragma once

#include "net/match.hpp"
#include "rig.hpp"

#include <map>
#include <random>

namespace ant::testing {

class Table;

/// The host knows each guest by its place at the table, and a guest knows the host as 0.
class Socket final : public net::Transport {
public:
  Socket(Table& table, net::Peer place) : table_(table), place_(place) {}

  std::optional<net::Arrival> receive() override;
  void send(net::Peer peer, std::string_view packet, net::Delivery delivery) override;
  void flush() override {}
  void close(net::Peer peer) override;
  std::string random_bytes(std::size_t count) override;
  std::string prove(std::string_view password, std::string_view salt,
                    std::string_view nonce) override;

  std::multimap<net::Time, net::Arrival> inbox;

private:
  Table& table_;
  net::Peer place_;
  std::map<net::Peer, net::Time> last_sure_;
};

struct Sitter {
  Sitter(Table& table, net::Peer place) : socket(table, place) {}

  Socket socket;
  std::unique_ptr<net::Session> session;
  FakeConsole console;
  std::unique_ptr<net::Match> match; ///< Once the session has started.
  net::MatchOptions rules;
  stdlib::Status status = stdlib::Status::Running;
  double clock_speed = 1;
  bool frozen = false; ///< It neither hears nor says anything.
};

class Table {
public:
  explicit Table(std::string source, std::optional<std::int64_t> last_tick = {})
      : source_(std::move(source)), last_tick_(last_tick) {}

  /// The first is the host.
  Sitter& seat(net::Terms terms = {});
  /// Lets that many milliseconds pass.
  void pass(int milliseconds);

  std::chrono::milliseconds delay{50};
  double loss = 0; ///< A sure packet that is lost comes a second late.

  net::Time now{std::chrono::hours(1)};
  std::minstd_rand dice; // NOLINT(cert-msc*)
  std::vector<std::unique_ptr<Sitter>> sitters;

private:
  void attend(Sitter& sitter);

  std::string source_;
  std::optional<std::int64_t> last_tick_;
};

} // namespace ant::testing
