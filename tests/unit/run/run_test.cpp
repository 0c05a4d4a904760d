#include "rig.hpp"
#include "scratch_folder.hpp"
#include "testing.hpp"

#include "base/file.hpp"
#include "input/event.hpp"
#include "stage/stage.hpp"

#include <rapidcheck.h>

using namespace ant;
using namespace ant::testing;
using stdlib::Run;
using stdlib::RunOptions;
using stdlib::Status;

namespace {

constexpr std::int64_t last_tick = 120;

const RunOptions rewinding{.rewind_budget = stdlib::default_rewind_budget, .interactive = true};

/// Steps with keys up to `until`, and gives the hash at each tick on the way.
std::vector<std::uint64_t> play(Run& run, std::uint64_t seed, std::int64_t until) {
  std::vector<std::uint64_t> hashes;
  while (run.tick() < until) {
    feed_keys(run, seed);
    if (run.step() != Status::Running) {
      throw std::runtime_error(run.failure().message + " in\n" + random_program(seed));
    }
    hashes.push_back(run.hash());
  }
  return hashes;
}

std::uint64_t any_seed() {
  return *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
}

std::int64_t tick_below(std::int64_t limit) {
  return *rc::gen::resize(100, rc::gen::inRange<std::int64_t>(0, limit));
}

const std::string quiz = R"(
TARGET ball = CIRCLE(4), vx = 60
INPUT n
started = TIMER
ON KEY "space"
  ball.y += n + RND
END ON
WAIT 20 TICKS
PRINT n; ball.y; started
END
)";

/// Records the quiz with one key press, and gives its output.
std::string record_quiz(const std::string& path) {
  Rig rig(quiz, {.record_file = path});
  rig.console.lines = {"7"};
  rig.run_to(9);
  rig.run.feed(input::Event::down(input::find_button("space").value_or(input::Button())));
  CHECK(rig.run_to(99) == Status::Ended);
  rig.run.finish();
  return rig.console.output;
}

} // namespace

TEST_CASE("a copy goes on as the original does, and outlives it") {
  REQUIRE(rc::check([] {
    const std::uint64_t seed = any_seed();
    FakeConsole console;
    auto original = std::make_unique<Run>(RunOptions{.io = {&console}, .interactive = true});
    original->load(compiled(random_program(seed)));
    original->step();
    play(*original, seed, tick_below(last_tick));
    Run copy(*original);
    const auto expected = play(*original, seed, last_tick);
    original.reset();
    RC_ASSERT(play(copy, seed, last_tick) == expected);
  }));
}

TEST_CASE("after a rewind, every tick is as it was") {
  REQUIRE(rc::check([] {
    const std::uint64_t seed = any_seed();
    Rig rig(random_program(seed), rewinding);
    rig.run.step();
    std::vector<std::uint64_t> hashes{rig.run.hash()};
    const auto later = play(rig.run, seed, last_tick);
    hashes.append_range(later);
    for (int round = 0; round < 2; ++round) {
      const std::int64_t tick = tick_below(last_tick);
      RC_ASSERT(rig.run.rewind(last_tick - tick) == last_tick - tick);
      RC_ASSERT(rig.run.hash() == hashes[tick]);
      RC_ASSERT(play(rig.run, seed, last_tick) ==
                std::vector(hashes.begin() + tick + 1, hashes.end()));
    }
  }));
}

TEST_CASE("a rewind prints nothing again, and reuses what was typed") {
  Rig rig("WAIT: INPUT n: DO: PRINT n + TICK;: WAIT: LOOP", rewinding);
  rig.console.lines = {"100"};
  rig.run_to(5);
  rig.console.output.clear();
  CHECK(rig.run.rewind(2) == 2);
  rig.run.step();
  CHECK(rig.console.output == " 104 ");
  CHECK(rig.run.rewind(1000) == 4);
}

TEST_CASE("snapshots keep to their budget, and still reach back") {
  const std::string source =
      "DIM a(20000): DO: FOR i = 0 TO 20000 STEP 500: a(i) += 1: NEXT: WAIT: LOOP";
  Rig rig(source, {.rewind_budget = 2 << 20, .interactive = true});
  rig.run_to(700);
  const std::uint64_t hash = rig.run.hash();
  rig.run_to(3000);
  CHECK(rig.run.rewind(2300) == 2300);
  CHECK(rig.run.hash() == hash);
  // Ten snapshots, as far apart as they may be, cannot span this.
  rig.run_to(40000);
  const std::int64_t reached = rig.run.rewind(40000);
  CHECK(reached > 1800);
  CHECK(reached < 20000);
}

TEST_CASE("a key that was let go does not stick after a rewind") {
  Rig rig("DO: PRINT KEY(\"left\");: WAIT: LOOP", rewinding);
  const input::Button left = input::find_button("left").value_or(input::Button());
  rig.run.step();
  rig.run.feed(input::Event::down(left));
  rig.run_to(5);
  rig.run.feed(input::Event::up(left));
  rig.run_to(10);
  rig.run.rewind(7);
  rig.console.output.clear();
  rig.run.step();
  CHECK(rig.console.output == " 0 ");
}

TEST_CASE("a recording plays back with no keyboard and no clock") {
  const ScratchFolder folder;
  const std::string file = folder / "file";
  const std::string output = record_quiz(file);
  Rig playback(quiz, {.replay_file = file});
  CHECK(playback.run_to(99) == Status::Ended);
  CHECK(playback.console.output == output);
}

TEST_CASE("playback names the first tick that diverges") {
  const ScratchFolder folder;
  const std::string file = folder / "file";
  record_quiz(file);
  const auto failure = [&](std::string_view from, std::string_view to) {
    std::string changed = quiz;
    Rig playback(changed.replace(changed.find(from), from.size(), to), {.replay_file = file});
    CHECK(playback.run_to(99) == Status::Failed);
    return playback.run.failure().message;
  };
  CHECK(failure("n + RND", "n - RND").contains("diverged at tick 10"));
  CHECK(failure("WAIT 20", "WAIT 4 TICKS: n = TIMER: WAIT 16").contains("diverged at tick 4"));
  CHECK(failure("WAIT 20", "WAIT 15").contains("diverged at tick 15"));
}

TEST_CASE("a recording is whole after every tick, and forgets what was rewound") {
  const ScratchFolder folder;
  const std::string file = folder / "file";
  const std::uint64_t seed = 5;
  RunOptions options = rewinding;
  options.record_file = file;
  Rig rig(random_program(seed), options);
  rig.run.step();
  play(rig.run, seed, 90);
  rig.run.rewind(47);
  play(rig.run, seed + 1, 70);

  Rig playback(random_program(seed), {.replay_file = file});
  CHECK(playback.run_to(999) == Status::Finished);
  CHECK(playback.run.tick() == 70);
  CHECK(playback.run.hash() == rig.run.hash());
}

TEST_CASE("a recording of another simulation version plays unchecked, and says so") {
  const ScratchFolder folder;
  const std::string file = folder / "file";
  write_file(file, "antbasic-replay 1\nsimulation 9999\n2 hash 0000000000000000\n3 end\n");
  Rig playback("DO: WAIT: LOOP", {.replay_file = file});
  CHECK(playback.run_to(99) == Status::Finished);
  CHECK(playback.console.reports.size() == 1);
}

TEST_CASE("new code follows an earlier run's inputs to the same tick, in silence") {
  const auto source = [](int step) {
    return fmt::format("INPUT n\nON KEY \"space\"\nn += {}\nEND ON\nDO: PRINT n;: WAIT: LOOP",
                       step);
  };
  Rig earlier(source(1), rewinding);
  earlier.console.lines = {"40"};
  earlier.run_to(3);
  earlier.run.feed(input::Event::down(input::find_button("space").value_or(input::Button())));
  earlier.run_to(8);

  Rig later(source(5), rewinding);
  later.run.follow(earlier.run);
  while (later.run.catching_up()) {
    REQUIRE(later.run.step() == Status::Running);
  }
  CHECK(later.run.tick() == 8);
  later.run.step();
  CHECK(later.console.output == " 45 ");
}

TEST_CASE("a trace has a line of JSON for each tick") {
  const ScratchFolder folder;
  const std::string file = folder / "file";
  Rig rig("TARGET a = POINT(), vx = 60, tag = CHR$(34)\nEMIT \"go\", 2",
          {.last_tick = 1, .trace_file = file});
  CHECK(rig.run_to(9) == Status::Finished);
  rig.run.finish();
  CHECK(read_file(file) ==
        R"({"tick":0,"events":[{"event":"emit","name":"go","value":2}],"targets":[)"
        R"({"id":1,"x":0,"y":0,"vx":60,"tag":"\"","name":"a","collides":false}]})"
        "\n"
        R"({"tick":1,"events":[],"targets":[)"
        R"({"id":1,"x":1,"y":0,"vx":60,"tag":"\"","name":"a","collides":false}]})"
        "\n");
}

TEST_CASE("an interrupt ends the main program and leaves the rest running") {
  Rig rig("START Beat: WAIT 100\nSUB Beat: DO: PRINT TICK;: WAIT: LOOP: END SUB");
  rig.run_to(1);
  rig.run.interrupt();
  CHECK(rig.run.step() == Status::Interrupted);
  CHECK(rig.run.main_finished());
  CHECK(rig.run_to(2) == Status::Running);
  rig.run.finish();
  CHECK(rig.console.output == " 0  1  2 ");
}

TEST_CASE("a long game's stage stays the same size") {
  Rig rig(R"(
TEMPLATE spark = CIRCLE(1)
SCENE fade (t AS TARGET)
  TWEEN t, alpha = 0 FOR 3 TICKS
  DESPAWN t
END SCENE
ON TICK
  s = SPAWN(spark)
  PLAY fade(s)
END ON
)");
  const auto largest_until = [&](std::int64_t tick) {
    std::size_t largest = 0;
    while (rig.run.tick() < tick && rig.run.step() == Status::Running) {
      largest = std::max(largest, rig.run.stage().footprint());
    }
    return largest;
  };
  const std::size_t early = largest_until(5000);
  CHECK(largest_until(30000) < early * 3 / 2);
  CHECK(rig.run.tick() == 30000);
}
