// The replay format, and the state of input from tick to tick.
#include "base/file.hpp"
#include "input/input.hpp"
#include "input/replay.hpp"
#include "scratch_folder.hpp"
#include "stage/stage.hpp"
#include "testing.hpp"

using namespace ant;
using namespace ant::input;

namespace {

constexpr std::string_view sources[] = {"timer", "read"};

Button button(std::string_view name) {
  const std::optional<Button> found = find_button(name);
  REQUIRE(found);
  return found.value_or(Button());
}

Replay parse(std::string_view text) {
  return parse_replay(text, "run.replay", sources);
}

std::string fault_in(const std::string& text) {
  try {
    parse(text);
  } catch (const ReplayError& error) {
    return error.what();
  }
  return "";
}

} // namespace

TEST_CASE("every name finds its own button or axis") {
  for (const std::string_view name : button_names()) {
    CHECK(name_of(button(name)) == name);
  }
  for (const std::string_view name : axis_names()) {
    CHECK(name_of(find_axis(name).value_or(Axis())) == name);
  }
  CHECK(event_name("Left Shift") == "shift");
  CHECK(event_name("Return") == "enter");
  CHECK_FALSE(find_button(""));
}

TEST_CASE("a replay reads the same however it was saved") {
  const Replay clean =
      parse("antbasic-replay 1\nseed 42\n3 down space\n4 mouse 1.5 -2\n4 up quote\n");
  CHECK(clean.seed == 42U);
  CHECK(clean.events == std::vector<TimedEvent>{{3, Event::down(button("space"))},
                                                {4, Event::pointer(1.5, -2)},
                                                {4, Event::up(button("quote"))}});
  for (const char* text :
       {"\xef\xbb\xbf"
        "antbasic-replay 1\r\nseed 42\r\n3 down space\r\n4 mouse 1.5 -2\r\n4 up quote",
        "antbasic-replay 1\rseed 42\r3 down space\r4 mouse 1.5 -2\r4 up quote\r\x1a",
        "# Jump.\n\nANTBASIC-REPLAY 1\n  Seed 42 ' why not\nREM go\n3\tDOWN \"Space\" # now\n"
        "4 mouse +1.5 -2 player 1\n4 up '\n\n"}) {
    CHECK(parse(text).events == clean.events);
    CHECK(parse(text).seed == clean.seed);
  }
}

TEST_CASE("a faulty replay gets its place and the cause") {
  CHECK(fault_in("").starts_with("run.replay:1:1: error: the file is empty"));
  CHECK(fault_in("3 down a").starts_with("run.replay:1:1: error: this is not a replay"));
  CHECK(fault_in("antbasic-replay 2").contains("needs a newer AntBASIC"));
  const std::pair<const char*, const char*> faults[] = {
      {"3 down spcae",
       "2:8: error: expected the name of a key or button, not \"spcae\"; did you mean \"space\"?"},
      {"3 dwon a", "2:3: error: expected an input"},
      {"3 mouse 1", "2:10: error: expected the pointer's y, but the line ends"},
      {"3 mouse nan 1", "2:9: error: expected the pointer's x"},
      {"-1 down a", "2:1: error: expected a tick number"},
      {"5 down a\r\n4 up a", "3:1: error: tick 4 comes after tick 5"},
      {"3 down a b", "2:10: error: expected the end of the line"},
      {"3 down a player 9", "2:17: error: expected a player"},
      {"3 axis pad:x 2", "2:14: error: expected a number from -1 to 1"},
      {"3 down a\nseed 1", "3:1: error: this must come before the first tick"},
      {"3 hash 12", "2:8: error: expected a hash"},
      {"3 read \"a\\q\"", "2:10: error: a backslash"},
      {"3 read \"a", "2:8: error: the text has no closing quote"}};
  for (const auto& [line, expected] : faults) {
    const std::string fault = fault_in(std::string("antbasic-replay 1\n") + line);
    INFO(fault);
    CHECK(fault.starts_with(std::string("run.replay:") + expected));
  }
}

TEST_CASE("a recording reads back whole, cut short or rewound") {
  const ScratchFolder folder;
  const std::string path = folder / "run.replay";
  std::string every_byte;
  for (int byte = 0; byte < 256; ++byte) {
    every_byte += static_cast<char>(byte);
  }
  const std::vector<TimedEvent> events{{1, Event::pointer(0.1, 1e-7, 2)},
                                       {1, Event::moved(Axis::PadY, -1.0 / 3)}};
  Recorder recorder(path, UINT64_MAX, sources);
  recorder.add(RecordedAnswer{0, 1, every_byte});
  recorder.add(RecordedAnswer{0, 1, "é \" # gone", ErrorCode::FileNotFound});
  recorder.add(events[0]);
  recorder.add(events[1]);
  recorder.add(RecordedAnswer{1, 0, "5"});
  recorder.add(RecordedAnswer{1, 0, "5"});
  recorder.add(Checkpoint{1, 7});
  recorder.add(Checkpoint{2, 8});
  recorder.flush();

  const std::string text = read_file(path);
  const Replay whole = parse(text);
  CHECK((whole.seed == UINT64_MAX && whole.simulation == simulation_version && !whole.end));
  CHECK(whole.events == events);
  CHECK(whole.answers == std::vector<RecordedAnswer>{{0, 1, every_byte},
                                                     {0, 1, "é \" # gone", ErrorCode::FileNotFound},
                                                     {1, 0, "5", std::nullopt, 2}});
  CHECK(parse(text.substr(0, text.size() - 5)).checkpoints == std::vector<Checkpoint>{{1, 7}});

  recorder.rewind(1);
  recorder.add(Checkpoint{2, 9});
  recorder.finish(2);
  const Replay rewound = load_replay(path, sources);
  CHECK(rewound.checkpoints == std::vector<Checkpoint>{{1, 7}, {2, 9}});
  CHECK(rewound.end == 2);
}

TEST_CASE("each player has their own buttons, and the pointer maps into the world") {
  stage::Stage stage;
  Input& input = stage.add<Input>();
  input.feed(Event::down(button("a"), 1));
  input.feed(Event::pointer(30, 50));
  struct Lens final : stage::SystemOf<Lens> {
    void adjust_view(const stage::Stage& /*stage*/, Affine& view) const override {
      view = {2, 0, 10, 0, 2, 10};
    }
  };
  stage.add<Lens>();
  stage.step();
  CHECK((input.held("a", 1) && !input.held("a", 0)));
  CHECK(input.pointer(stage) == Vec2{10, 20});

  const stage::Stage snapshot = stage;
  stage.step();
  CHECK_FALSE(input.pressed("a", 1));
  CHECK(snapshot.system<Input>().pressed("a", 1));
}
