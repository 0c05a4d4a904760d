#include "stage/stage.hpp"
#include "table.hpp"
#include "testing.hpp"

#include <cmath>
#include <future>

namespace ant::testing {
namespace {

using namespace std::chrono_literals;
using input::Event;
using stdlib::Status;

input::Button key(std::string_view name) {
  return input::find_button(name).value(); // NOLINT(*optional-access)
}

input::Replay replay(const std::string& entries) {
  return input::parse_replay("antbasic-replay 1\n" + entries, "replay", stdlib::source_names);
}

const std::string ticking = "TARGET dot = POINT()\nON TICK\nEND ON\n";

TEST_CASE("messages survive the wire, and damaged ones are refused or still in range") {
  const net::Message samples[] = {
      net::Challenge{std::string(net::salt_size, 's'), std::string(net::proof_size, 'n')},
      net::Hello{"1.0", UINT64_MAX, 0, "proof"},
      net::Refusal{"no"},
      net::Seat{3, 4, 7},
      net::Start{},
      net::Frame{1, {Event::down(key("a"), 1), Event::pointer(0.1, -3, 1)}, true, -4},
      net::Told{stdlib::Source::FileRead, {std::string("\0\xff", 2), ErrorCode::DiskFull}, 9},
      net::Confirm{0},
      net::Divergence{12, 2},
      net::Bye{}};
  for (const net::Message& sample : samples) {
    const std::string bytes = net::encode(sample);
    CHECK((net::decode_message(bytes) == sample));
    for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
      std::string damaged = bytes;
      damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ (1U << bit % 8));
      for (const std::string& text : {damaged, bytes.substr(0, bit / 8)}) {
        const std::optional<net::Message> message = net::decode_message(text);
        CHECK((!message || net::decode_message(net::encode(*message)) == message));
      }
    }
  }
  const net::Message invalid[] = {net::Refusal{"\x1b[2J"},
                                  net::Seat{2, 2},
                                  net::Frame{1, {Event::down(input::Button{255}, 1)}},
                                  net::Frame{1, {Event::down(key("a"), 0)}},
                                  net::Frame{0, {Event::leave(0)}},
                                  net::Frame{0, {Event::pointer(NAN, 0)}},
                                  net::Frame{0, std::vector<Event>(net::most_events_a_frame + 1)}};
  for (const net::Message& message : invalid) {
    CHECK_FALSE(net::decode_message(net::encode(message)));
  }
  CHECK_FALSE(net::decode_segment(net::encode(net::Segment{0, 0, std::string(2000, 'x')})));
}

TEST_CASE("what is predicted and what is confirmed are what an offline run gives") {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const std::string source = random_program(seed);
    Table table(source, 600);
    table.loss = 0.1;
    std::string entries;
    for (int tick = 0; tick < 600; tick += 41) {
      entries += fmt::format("{} down space\n{} up space\n", tick, tick + 2);
    }
    Sitter& host = table.seat();
    Sitter& guest = table.seat();
    host.rules.replay = guest.rules.replay = replay(entries);
    table.pass(14'000);

    Rig offline(source, {.last_tick = 600});
    for (std::int64_t tick = 0; tick <= 600; ++tick) {
      for (input::Player player = 0; player < 2; ++player) {
        if (tick % 41 == 0 || tick % 41 == 2) {
          offline.run.feed((tick % 41 == 0 ? Event::down : Event::up)(key("space"), player));
        }
      }
      offline.run.step();
    }
    for (const Sitter* sitter : {&host, &guest}) {
      CHECK(sitter->status == Status::Finished);
      CHECK(sitter->session->closed());
      CHECK(sitter->match->confirmed().hash() == offline.run.hash());
      CHECK(sitter->console.output == offline.console.output);
      CHECK(sitter->match->counts().rollbacks > 20);
      CHECK(sitter->match->counts().checked > 4);
      CHECK(sitter->match->counts().inexact == 0);
    }
  }
}

TEST_CASE("a mispredicted tick cannot print, fail, end or hang the game") {
  for (const char* deed : {"PRINT \"lost\"", "ERROR 5", "END 3", "DO: n += 1: LOOP", "INPUT a"}) {
    // Until the guest's key arrives, the host predicts that it has not been pressed.
    Table table(ticking + fmt::format("WAIT 31 TICKS\nIF NOT KEY(\"x\", 2) THEN {}\n"
                                      "PRINT \"saved\"",
                                      deed),
                90);
    table.delay = 100ms;
    Sitter& host = table.seat();
    table.seat().rules.replay = replay("30 down x");
    // Time must pass in a step that never ends, which is seen by how often it reads the clock.
    host.rules.clock = [&, last = table.now, readings = 0]() mutable {
      readings = std::exchange(last, table.now) == table.now ? readings + 1 : 0;
      return readings > 20 ? table.now += 600ms : table.now;
    };
    while (!host.match) {
      table.pass(1);
    }
    std::future<void> game = std::async(std::launch::async, [&] { table.pass(4000); });
    while (game.wait_for(1ms) != std::future_status::ready) {
      host.match->nudge();
    }
    CHECK(host.match->counts().rollbacks > 0);
    for (const auto& sitter : table.sitters) {
      CHECK(sitter->status == Status::Finished);
      CHECK(sitter->console.output == "saved\n");
    }
  }
}

TEST_CASE("local input shows after the input delay, long before it is confirmed") {
  Table table("TARGET dot = POINT()\nWAIT FOR KEY \"x\"\nPRINT TICK\nSTAGE width = 99");
  table.delay = 150ms;
  Sitter& host = table.seat();
  host.rules.input_delay = 3;
  table.seat();
  table.pass(5000);
  const std::int64_t pressed_in = host.match->shown().tick();
  host.match->feed(Event::down(key("x")));
  while (host.match->shown().stage().settings().width != 99) {
    table.pass(1);
  }
  CHECK(host.match->shown().tick() == pressed_in + 1 + 3);
  CHECK(host.console.output.empty());
  table.pass(1000);
  CHECK(host.console.output == fmt::format(" {} \n", pressed_in + 4));
}

TEST_CASE("clocks that drift are kept together, and no tick is much longer or shorter") {
  Table table(ticking);
  Sitter& host = table.seat();
  Sitter& guest = table.seat();
  guest.clock_speed = 1.01; // Left alone, it would gain 18 ticks.
  table.pass(1000);
  for (int tenth = 0; tenth < 300; ++tenth) {
    const std::int64_t before = guest.match->shown().tick();
    table.pass(100);
    CHECK(std::abs(guest.match->shown().tick() - before - 6) <= 1);
  }
  CHECK(std::abs(guest.match->shown().tick() - host.match->shown().tick()) <= 2);
}

TEST_CASE("the others agree on when a silent player left, and outlast the host too") {
  Table table(ticking + "ON \"player:left\", p\nPRINT p; TICK\nEND ON");
  table.loss = 0.1;
  Sitter& host = table.seat({.players = 3});
  Sitter& second = table.seat();
  table.pass(1500);
  Sitter& third = table.seat();
  table.pass(2000);
  second.frozen = true;
  table.pass(8000);
  CHECK(host.console.output.starts_with(" 2 "));
  CHECK(host.console.output == third.console.output);
  host.frozen = true;
  table.pass(8000);
  CHECK(third.console.output.contains("\n 1 "));
  CHECK(third.status == Status::Running);
}

TEST_CASE("a seat is for the same version, is freed in the lobby, and is not given later") {
  Table table(ticking);
  table.seat({.version = "2", .players = 3});
  const Sitter& old = table.seat({.version = "1"});
  const Sitter& fickle = table.seat({.version = "2"});
  table.pass(500);
  CHECK(old.session->refusal().contains("the version differs: the host has 2, and the guest 1"));
  CHECK(fickle.session->seat().player == 1);
  fickle.session->leave();
  table.pass(500);
  const Sitter& second = table.seat({.version = "2"});
  table.pass(500);
  const Sitter& third = table.seat({.version = "2"});
  table.pass(500);
  const Sitter& late = table.seat({.version = "2"});
  table.pass(500);
  CHECK(second.session->seat().player == 1);
  CHECK(third.match->confirmed().tick() > 0);
  CHECK(late.session->refusal().contains("full"));
}

TEST_CASE("a guest who speaks for another player, or runs far ahead, loses their seat") {
  for (const auto& [player, frames] : {std::pair(0, 1), std::pair(1, 3000)}) {
    Table table(ticking + "ON \"player:left\", p\nPRINT p\nEND ON");
    const Sitter& host = table.seat();
    Sitter& guest = table.seat();
    table.pass(1000);
    for (int count = 0; count < frames; ++count) {
      guest.session->submit({static_cast<input::Player>(player)});
    }
    table.pass(500);
    CHECK_FALSE(host.session->has_followers());
    CHECK(host.status == Status::Running);
  }
}

TEST_CASE("every player meets the same error, and what cannot be shared gives the reason") {
  const std::pair<const char*, const char*> cases[] = {{"a$ = INKEY$", "the terminal"},
                                                       {"INPUT a", "the terminal"},
                                                       {"a$ = ENVIRON$(\"A\")", "the environment"},
                                                       {"REWIND 1", "network game"},
                                                       {"a = TIMER / zero", "division by zero"}};
  for (const auto& [statement, reason] : cases) {
    Table table(ticking + "WAIT 9 TICKS\n" + statement);
    table.seat();
    table.seat();
    table.pass(1500);
    for (const auto& sitter : table.sitters) {
      CHECK(sitter->status == Status::Failed);
      CHECK(sitter->match->confirmed().tick() == 9);
      CHECK(sitter->match->confirmed().failure().message.contains(reason));
      CHECK_FALSE(sitter->session->divergence());
    }
  }
}

} // namespace
} // namespace ant::testing
