#include "table.hpp"

namespace ant::testing {

using namespace std::chrono_literals;
using net::Arrival;

std::optional<Arrival> Socket::receive() {
  if (inbox.empty() || inbox.begin()->first > table_.now) {
    return std::nullopt;
  }
  return std::move(inbox.extract(inbox.begin()).mapped());
}

void Socket::send(net::Peer peer, std::string_view packet, net::Delivery delivery) {
  const bool is_lost = static_cast<double>(table_.dice() % 1000) < 1000 * table_.loss;
  net::Time time = table_.now + table_.delay + table_.delay * (table_.dice() % 20) / 100;
  if (delivery == net::Delivery::Sure) {
    time = last_sure_[peer] = std::max(last_sure_[peer], is_lost ? time + 1s : time);
  } else if (is_lost) {
    return;
  }
  table_.sitters[peer]->socket.inbox.emplace(
      time, Arrival{Arrival::Kind::Packet, place_, std::string(packet)});
}

void Socket::close(net::Peer peer) {
  table_.sitters[peer]->socket.inbox.emplace(table_.now + 2 * table_.delay,
                                             Arrival{Arrival::Kind::Lost, place_});
}

std::string Socket::random_bytes(std::size_t count) {
  return fmt::format("{:0{}}", table_.dice(), count);
}

std::string Socket::prove(std::string_view password, std::string_view salt,
                          std::string_view nonce) {
  return fmt::format("{} {} {}", password, salt, nonce);
}

Sitter& Table::seat(net::Terms terms) {
  const auto place = static_cast<net::Peer>(sitters.size());
  Sitter& sitter = *sitters.emplace_back(std::make_unique<Sitter>(*this, place));
  sitter.rules.clock = [this, &sitter, start = now] {
    return start +
           std::chrono::duration_cast<net::Clock::duration>((now - start) * sitter.clock_speed);
  };
  if (place == 0) {
    sitter.session = net::host_session(sitter.socket, std::move(terms));
  } else {
    sitter.session = net::guest_session(sitter.socket, std::move(terms), now);
    sitter.socket.inbox.emplace(now, Arrival{Arrival::Kind::Connected, 0});
    sitters[0]->socket.inbox.emplace(now, Arrival{Arrival::Kind::Connected, place});
  }
  return sitter;
}

void Table::pass(int milliseconds) {
  for (int count = 0; count < milliseconds; ++count) {
    now += 1ms;
    for (const std::unique_ptr<Sitter>& sitter : sitters) {
      if (!sitter->frozen) {
        attend(*sitter);
      }
    }
  }
}

void Table::attend(Sitter& sitter) {
  net::Session& session = *sitter.session;
  if (!sitter.match && session.started()) {
    stdlib::RunOptions options{.last_tick = last_tick_};
    options.io.console = &sitter.console;
    options.machine.jit = vm::JitMode::Off;
    sitter.match = std::make_unique<net::Match>(session, options, compiled(source_), sitter.rules);
  }
  if (sitter.match && sitter.status == stdlib::Status::Running) {
    sitter.status = sitter.match->advance(net::Pace::RealTime);
    sitter.match->confirmed().io().flush();
    if (sitter.status != stdlib::Status::Running) {
      session.leave();
    }
  } else {
    session.poll(sitter.rules.clock());
    session.flush(sitter.rules.clock());
  }
}

} // namespace ant::testing
