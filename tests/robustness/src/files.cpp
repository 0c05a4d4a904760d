// Targets whose input is a file that a program or an option names.
#include "targets.hpp"
#include "trial.hpp"

#include "base/file.hpp"
#include "input/replay.hpp"
#include "stdlib/journal.hpp"
#include "tilemap/map_file.hpp"

namespace ant::fuzz {

void replay(std::string_view input) {
  try {
    input::parse_replay(input, "fuzz.replay", stdlib::source_names);
  } catch (const input::ReplayError&) {
    return;
  }
  // A recording's answers reach each of the parsers that read from the outside world.
  static const bytecode::Module program =
      must_compile(read_file(ANT_SOURCE_DIR "/tests/robustness/asks.bas"));
  run_briefly(program, {.files = {{"fuzz.replay", input}}, .replay_file = "fuzz.replay"});
}

void timeline(std::string_view input) {
  static const bytecode::Module program = must_compile(R"(
    PROPERTY hp, label$, owner AS TARGET
    TARGET hero = CIRCLE(5), pen = "red"
    TARGET a = BOX(9, 9)
    TARGET b = POINT(), parent = a
    tl = TIMELINE("fuzz.json")
    SEEK tl, 0.7: SEEK tl, 1000: SEEK tl, 0.1
    PLAY tl
    WAIT 3 TICKS
    tl.speed = -2: WAIT
    tl.speed = 40: WAIT 3 TICKS
    SAVE tl, "again.json"
    PRINT "saved"
    again = TIMELINE("again.json")
    PRINT "loaded"
    DESPAWN a
    FINISH tl
    END)");
  const Result result = run_briefly(program, {.files = {{"fuzz.json", input}}});
  expect(!result.repeatable || result.output != "saved\n", "a saved timeline loads");
}

// The map ends at the first zero byte, and what follows is every tileset and template that it
// names.
void tilemap(std::string_view input) {
  const std::string_view map = input.substr(0, input.find('\0'));
  const std::string_view other = input.substr(std::min(map.size() + 1, input.size()));
  Trial trial{.files = {{"map", map}}};
  try {
    const tilemap::MapFile file = tilemap::read_map("map", map, [&](const std::string& path) {
      trial.files.emplace_back(path, other);
      return std::string(other);
    });
    expect(file.main_layer < file.layers.size(), "a map has a main layer");
  } catch (const RuntimeError&) {
    return;
  }
  static const bytecode::Module program = must_compile(R"(
    STAGE gravity = 900
    TARGET map = TILEMAP("map")
    TARGET ball = CIRCLE(6), x = 24, y = 8, vx = 300, body = "dynamic"
    TARGET goal = POINT(), x = 56, y = 40
    ON COLLIDE ball, map: PRINT CONTACT.depth: END ON
    WAIT 4 TICKS
    PRINT TILECLASS$(map, TILE(map, 1, 1)); SOLID(map, 0, 0); ROUTE$(map, ball, goal)
    TILE(map, 0, 0) = 2
    WAIT: END)");
  run_briefly(program, trial);
}

} // namespace ant::fuzz
