// The C interface, through the shared library.
#include "antbasic.h"
#include "scratch_folder.hpp"
#include "testing.hpp"

#include <array>
#include <atomic>
#include <cfenv>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

namespace {

struct Host {
  explicit Host(AntBasicConfig config = {}) {
    config.user_data = this;
    config.write = [](void* host, const char* text, size_t size) {
      static_cast<Host*>(host)->output.append(text, size);
    };
    basic = antbasic_new(&config);
  }
  ~Host() { antbasic_free(basic); }
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  operator AntBasic*() const { return basic; }

  [[nodiscard]] bool load(std::string_view text) const {
    return antbasic_load(basic, "test.bas", text.data(), text.size());
  }
  AntBasicStatus step(int times = 1) const { // NOLINT(modernize-use-nodiscard)
    while (--times > 0) {
      antbasic_step(basic);
    }
    return antbasic_step(basic);
  }
  /// Loads, and runs tick 0.
  AntBasicStatus start(std::string_view text) const { // NOLINT(modernize-use-nodiscard)
    const bool loaded = load(text);
    INFO(antbasic_error(basic)->report);
    REQUIRE(loaded);
    return step();
  }
  [[nodiscard]] AntBasicValue variable(const char* name) const {
    AntBasicValue value{};
    const bool found = antbasic_get_variable(basic, name, &value);
    INFO(antbasic_error(basic)->message);
    REQUIRE(found);
    return value;
  }
  [[nodiscard]] bool blames(std::string_view text) const {
    UNSCOPED_INFO(antbasic_error(basic)->report);
    return std::string_view(antbasic_error(basic)->report).contains(text);
  }

  std::string output;
  AntBasic* basic;
};

/// Gives 1, 2, 3 and so on, times its argument.
void count_up(AntBasic* basic, const AntBasicValue* arguments, void* calls) {
  antbasic_return(basic, antbasic_number(++*static_cast<int*>(calls) * arguments[0].number));
}

void greet(AntBasic* basic, const AntBasicValue* arguments, void* /*data*/) {
  const std::string text = std::string("héllo ") + arguments[0].string;
  antbasic_return(basic, antbasic_string(text.c_str()));
}

constexpr std::string_view swarm = R"(
FOR i = 1 TO 30
  TARGET t = CIRCLE(9), x = RND * 200, y = RND * 200, vx = RND * 90, tag = "bee"
  TWEEN t, y = RND * 200 FOR 0.3 YOYO LOOP
NEXT
TARGET label = TEXT("bees"): wide = label.width
ON COLLIDE "bee", "bee": hits$ += "x": END ON
DO
  FOR i = 1 TO 2000: total += SIN(i) * RND: NEXT
  IF KEY("a") THEN total = 0
  WAIT
LOOP)";

} // namespace

TEST_CASE("a step says why it stopped") {
  Host host;
  CHECK(host.step() == ANTBASIC_FAILED);
  CHECK(host.blames("no program is loaded"));
  CHECK(host.start("STAGE rate = 30: PRINT 1: WAIT: WAIT FOR KEY \"q\": END 7") ==
        ANTBASIC_RUNNING);
  CHECK(host.output == " 1 \n");
  CHECK(host.step(2) == ANTBASIC_IDLE);
  CHECK_FALSE(antbasic_feed_button(host, 1, "spcae", true));
  CHECK(host.blames("did you mean \"space\""));
  CHECK_FALSE(antbasic_feed_button(host, 0, "q", true));
  CHECK(antbasic_feed_button(host, 1, "Q", true));
  CHECK(host.step(5) == ANTBASIC_ENDED);
  const AntBasicState state = antbasic_state(host);
  CHECK(std::tie(state.tick, state.rate, state.exit_code) == std::tuple(3, 30, 7));
  CHECK_FALSE(host.load("PRINT"));
}

TEST_CASE("errors name their place") {
  Host host;
  CHECK_FALSE(host.load("PRINT 1\nx = \"a\" * 2"));
  CHECK(antbasic_error(host)->line == 2);
  CHECK(host.start("SUB Risk(n)\n  PRINT 1 / n\nEND SUB\nRisk 0") == ANTBASIC_FAILED);
  const AntBasicError error = *antbasic_error(host);
  CHECK(std::tie(error.line, error.code) == std::tuple(2, 11));
  CHECK(std::string(error.message) == "division by zero");
  CHECK(host.blames("called from the main program at test.bas:4"));
  CHECK(host.step() == ANTBASIC_FAILED);
}

TEST_CASE("a host's builtins are checked and called like the rest") {
  Host host({.jit = GENERATE(ANTBASIC_JIT_OFF, ANTBASIC_JIT_ALWAYS)});
  int calls = 0;
  CHECK(antbasic_add_builtin(host, "function Tally(scale=1) as integer", count_up, &calls));
  CHECK(antbasic_add_builtin(host, "FUNCTION GREET$(who$ = \"you\")", greet, nullptr));
  CHECK(antbasic_add_builtin(host, "FUNCTION WRONG%(who$)", greet, nullptr));
  const auto shove = [](AntBasic* basic, const AntBasicValue* arguments, void*) {
    antbasic_set_property(basic, arguments[0].target, "x", arguments[1]);
    if (antbasic_step(basic) == ANTBASIC_FAILED) {
      antbasic_raise(basic, 200, "shoved");
    }
  };
  CHECK(antbasic_add_builtin(host, "SUB SHOVE(t AS TARGET, x)", shove, nullptr));
  const auto explode = [](AntBasic*, const AntBasicValue*, void*) { throw 1; };
  CHECK(antbasic_add_builtin(host, "SUB EXPLODE", explode, nullptr));
  for (const char* bad : {"", "TALLY(x)", "SUB A(x", "SUB LEFT$()", "SUB PRINT", "SUB 1A", "ON B()",
                          "SUB C(x AS TIMELINE)", "SUB D(x = \"a\")", "FUNCTION TALLY(y)"}) {
    INFO(bad);
    CHECK_FALSE(antbasic_add_builtin(host, bad, greet, nullptr));
  }

  CHECK_FALSE(host.load("PRINT TALLY(\"a\")"));
  CHECK_FALSE(host.load("SHOVE NOTHING"));
  CHECK(host.start(R"(
    FOR i = 1 TO 3: PRINT Tally(10);: NEXT
    PRINT TALLY; GREET$; " "; GREET$("мир")
    TARGET t = POINT()
    ON ERROR RESUME NEXT
    SHOVE t, 5
    PRINT ERR; t.x
    x = WRONG%("a")
    PRINT ERR
    EXPLODE)") == ANTBASIC_FAILED);
  CHECK(host.output == " 10  20  30  4 héllo you héllo мир\n 200  5 \n 13 \n");
  CHECK(host.blames("test.bas:10:5: error: EXPLODE failed"));
}

TEST_CASE("bytecode needs the same builtins, and a recording holds their results") {
  const ant::ScratchFolder scratch;
  const std::string file = scratch / "run.replay";
  const auto add = [](AntBasic* basic, int* calls) {
    antbasic_add_builtin(basic, "FUNCTION TALLY(scale)", count_up, calls);
    antbasic_add_builtin(basic, "FUNCTION GREET$(who$)", greet, nullptr);
  };
  int calls = 0;
  Host first({.record_file = file.c_str()});
  add(first, &calls);
  first.start("ON TICK: PRINT TALLY(0.1); GREET$(\"\"); MOUSE.x: END ON");
  antbasic_feed_pointer(first, 1, 12, 34);
  first.step(2);
  CHECK(antbasic_finish(first));
  CHECK(first.output == " .1 héllo  12 \n .2 héllo  12 \n");

  size_t size = 0;
  const auto* bytes = static_cast<const char*>(antbasic_bytecode(first, &size));
  Host bare;
  CHECK_FALSE(bare.load({bytes, size}));
  CHECK(bare.blames("TALLY"));
  CHECK_FALSE(bare.load({bytes, size - 1}));

  Host second({.replay_file = file.c_str()});
  add(second, &calls);
  second.start({bytes, size});
  second.step(2);
  CHECK(calls == 2);
  CHECK(second.output == first.output);
  CHECK(antbasic_hash(second) == antbasic_hash(first));
}

TEST_CASE("a host reads and sets variables") {
  Host host({.jit = GENERATE(ANTBASIC_JIT_OFF, ANTBASIC_JIT_AUTO, ANTBASIC_JIT_ALWAYS)});
  host.start(R"(
    TYPE Cell: marks(1 TO 2) AS INTEGER: owner AS STRING: END TYPE
    DIM board(2, 1 TO 3) AS Cell
    board(2, 1).marks(2) = 7: a = 1.5: a$ = "é": a(3) = 3: old.name = 4: gain = 1
    DO
      WAIT
      sum = 0
      FOR i = 1 TO 20000: sum += gain: NEXT
    LOOP
    ON "show": PRINT board(0, 3).owner; a$: END ON)");
  CHECK(host.variable("Board(2,1).MARKS(2)").integer == 7);
  CHECK(host.variable("a").number == 1.5);
  CHECK(std::string(host.variable("A$").string) == "é");
  CHECK(host.variable("a(3)").number == 3);
  CHECK(host.variable("old.name").number == 4);
  AntBasicValue value;
  for (const char* bad : {"", "b", "board", "board(0, 1)", "board(0, 0).owner", "board(0).owner",
                          "board(0, 1).x", "a(", "a(1, 2)", "a(1)(1)", "gain(1)", "a.b"}) {
    INFO(bad);
    CHECK_FALSE(antbasic_get_variable(host, bad, &value));
  }
  CHECK_FALSE(antbasic_set_variable(host, "a", antbasic_string("1")));
  CHECK_FALSE(antbasic_set_variable(host, "a$", antbasic_string("\xff")));
  CHECK(antbasic_set_variable(host, "board(0, 3).owner", antbasic_string("ann")));
  CHECK(antbasic_set_variable(host, "a$", antbasic_string("e")));
  antbasic_emit(host, "show", nullptr);
  host.step(30);
  CHECK(host.output == "anne\n");

  // The program assigns `gain` only once, which tempts the optimiser and the JIT.
  for (const double gain : {2.0, 0.25, 3.0}) {
    CHECK(antbasic_set_variable(host, "gain", antbasic_number(gain)));
    host.step(10);
    CHECK(host.variable("sum").number == 20000 * gain);
  }
}

TEST_CASE("a value from the host gives way to the program's one assignment") {
  Host host({.jit = ANTBASIC_JIT_ALWAYS});
  host.start(R"(
    DIM SHARED gain, sum
    SUB Add: sum = 0: FOR i = 1 TO 20000: sum += gain: NEXT: END SUB
    WAIT 50 TICKS: gain = 7
    ON TICK: Add: END ON)");
  CHECK(antbasic_set_variable(host, "gain", antbasic_number(3)));
  host.step(60);
  CHECK(host.variable("sum").number == 20000 * 7);
}

TEST_CASE("a host reads and sets targets") {
  Host host;
  host.start(R"(
    PROPERTY hp
    TARGET a = BOX(2, 2), x = 1, tag = "foe"
    TARGET b = POINT(), x = 2
    TARGET c = POINT(), x = 3, tag = "foe", hp = 9
    ON "hit", t AS TARGET: DESPAWN t: END ON)");
  std::array<AntBasicTarget, 3> all{};
  CHECK(antbasic_list_targets(host, "friend", nullptr, 0) == 0);
  CHECK(antbasic_list_targets(host, "foe", all.data(), 1) == 2);
  CHECK(all[1] == 0);
  CHECK(antbasic_list_targets(host, nullptr, all.data(), 3) == 3);
  CHECK(all[2] == antbasic_find_target(host, "c"));
  CHECK(all[2] == host.variable("c").target);
  CHECK(antbasic_set_property(host, all[0], "VX", antbasic_integer(600)));
  CHECK(antbasic_set_property(host, all[0], "color", antbasic_string("red")));
  CHECK_FALSE(antbasic_set_property(host, all[0], "x", antbasic_string("red")));
  host.step();
  std::array<double, 3> xs{};
  CHECK(antbasic_get_numbers(host, all.data(), 3, "x", xs.data()));
  CHECK(xs == std::array{11.0, 2.0, 3.0});
  AntBasicValue value;
  CHECK((antbasic_get_property(host, all[2], "hp", &value) && value.number == 9));
  CHECK((antbasic_get_property(host, all[0], "color", &value) &&
         value.string == std::string("#ff0000")));

  value = antbasic_target(all[0]);
  antbasic_emit(host, "hit", &value);
  host.step(2);
  CHECK_FALSE(antbasic_is_alive(host, all[0]));
  for (const AntBasicTarget gone : {all[0], AntBasicTarget{0}, ~AntBasicTarget{0}}) {
    CHECK_FALSE(antbasic_get_property(host, gone, "x", &value));
  }
  CHECK(antbasic_render(host, 0, 10) == nullptr);
}

TEST_CASE("a host mixes the program's sound") {
  Host host;
  host.start("WAIT 2 TICKS: SOUND 600, 30 TICKS: WAIT 1");
  std::vector<int> crossings;
  for (int tick = 0; tick < 50; ++tick, host.step()) {
    std::array<int16_t, 2 * ANTBASIC_SAMPLE_RATE / 60> samples{};
    REQUIRE(antbasic_mix(host, samples.data(), samples.size() / 2));
    int& count = crossings.emplace_back();
    for (size_t at = 2; at < samples.size(); at += 2) {
      count += (samples.at(at - 2) < 0) != (samples.at(at) < 0) ? 1 : 0;
    }
  }
  CHECK(crossings[1] == 0);
  CHECK(std::abs(crossings[10] - 20) <= 1);
  CHECK(crossings[45] == 0);
}

TEST_CASE("a restored run goes as it went") {
  Host host;
  REQUIRE(host.load(swarm));
  std::vector<AntBasicSnapshot*> snapshots;
  std::vector<uint64_t> hashes;
  const auto step = [&](size_t tick) {
    antbasic_feed_button(host, 1, "a", tick % 7 == 3);
    host.step();
    return antbasic_hash(host);
  };
  for (size_t tick = 0; tick < 40; ++tick) {
    snapshots.push_back(antbasic_snapshot(host));
    hashes.push_back(step(tick));
  }
  antbasic_interrupt(host);
  CHECK(host.step() == ANTBASIC_FAILED);
  for (const size_t from : {25, 0, 39, 4, 25}) {
    REQUIRE(antbasic_restore(host, snapshots[from]));
    for (size_t tick = from; tick < hashes.size(); ++tick) {
      REQUIRE(step(tick) == hashes[tick]);
    }
  }
  Host other;
  other.start(swarm);
  CHECK_FALSE(antbasic_restore(other, snapshots[1]));
  std::for_each(snapshots.begin(), snapshots.end(), antbasic_free_snapshot);
}

TEST_CASE("limits stop a program, and ON ERROR cannot") {
  const AntBasicJit jit = GENERATE(ANTBASIC_JIT_OFF, ANTBASIC_JIT_ALWAYS);
  Host hungry({.jit = jit, .max_memory = 1 << 20});
  CHECK(hungry.start("s$ = \"x\": DO: s$ = s$ + s$: LOOP") == ANTBASIC_FAILED);
  CHECK(hungry.blames("memory"));

  for (const char* endless : {"ON ERROR RESUME NEXT: DO: LOOP", "DO: n += 1: LOOP", "SLEEP 999"}) {
    Host slow({.jit = jit, .max_step_seconds = 0.01});
    CHECK(slow.start(endless) == ANTBASIC_FAILED);
    CHECK(slow.blames("time limit"));
  }
}

TEST_CASE("a program reaches only what the host allows") {
  const ant::ScratchFolder scratch;
  std::filesystem::create_directory(scratch / "home");
  std::ofstream(scratch / "home/part.bas") << "CONST answer = 42";
  std::ofstream(scratch / "private.bas") << "PRINT 1";

  Host closed;
  CHECK_FALSE(closed.load("INCLUDE \"dev\""));
  CHECK(closed.blames("outside the folders"));
  CHECK(closed.start(R"(PRINT ENVIRON$("PATH"); ENVIRON$(1): OPEN "dev" FOR INPUT AS 1)") ==
        ANTBASIC_FAILED);
  CHECK(antbasic_error(closed)->code == 70);
  CHECK(closed.output == "\n");

  Host host({.read_line = [](void* self) { return static_cast<Host*>(self)->output.c_str(); }});
  CHECK(antbasic_allow_folder(host, (scratch / "home").c_str()));
  CHECK_FALSE(host.load("INCLUDE \"../private.bas\""));
  host.start(R"(INCLUDE "part.bas"
    LINE INPUT "echo", typed$
    OPEN "out.txt" FOR OUTPUT AS 1: PRINT #1, typed$; answer)");
  CHECK(antbasic_finish(host));
  std::string line;
  std::getline(std::ifstream(scratch / "home/out.txt"), line);
  CHECK(line == "echo 42 ");
}

TEST_CASE("instances on two threads leave each other and the host alone") {
  const auto play = [](int64_t seed, AntBasicJit jit) {
    const Host host({.seed = seed, .jit = jit, .max_step_seconds = 600});
    const bool ran = host.load(swarm) && host.step(200) == ANTBASIC_RUNNING &&
                     antbasic_render(host, 64, 36) != nullptr;
    return ran ? antbasic_hash(host) : 0;
  };
  const auto handlers = [] {
    std::array<void (*)(int), NSIG> all{};
    for (int signal = 1; signal < SIGSYS; ++signal) {
      struct sigaction action{};
      sigaction(signal, nullptr, &action);
      all.at(signal) = action.sa_handler;
    }
    return all;
  };
  const auto before = handlers();
  const std::array alone{play(1, ANTBASIC_JIT_OFF), play(2, ANTBASIC_JIT_OFF)};
  CHECK(alone[0] != alone[1]);

  std::array<uint64_t, 2> together{};
  int rounding = 0;
  std::thread other([&] {
    std::fesetround(FE_UPWARD);
    together[0] = play(1, ANTBASIC_JIT_ALWAYS);
    rounding = std::fegetround();
  });
  together[1] = play(2, ANTBASIC_JIT_AUTO);
  other.join();
  CHECK(together == alone);
  CHECK(rounding == FE_UPWARD);
  CHECK((handlers() == before));
}

TEST_CASE("another thread can interrupt a step") {
  Host host;
  std::atomic<int> started = 0;
  const auto note = [](AntBasic*, const AntBasicValue*, void* flag) {
    *static_cast<std::atomic<int>*>(flag) = 1;
    static_cast<std::atomic<int>*>(flag)->notify_one();
  };
  antbasic_add_builtin(host, "SUB STARTED", note, &started);
  REQUIRE(host.load("STARTED\nDO: n += 1: LOOP"));
  std::thread other([&] {
    started.wait(0);
    antbasic_interrupt(host);
  });
  CHECK(host.step() == ANTBASIC_FAILED);
  other.join();
  CHECK(host.blames("interrupted"));
}
