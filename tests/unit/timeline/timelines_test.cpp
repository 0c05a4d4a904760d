// What the language cannot reach: faulty files in bulk, freeing, scopes and trails.
#include "base/error.hpp"
#include "random_scene.hpp"
#include "testing.hpp"
#include "timeline/json.hpp"

#include <algorithm>
#include <cmath>

namespace ant::timeline::testing {
namespace {

std::string refusal_of(std::string_view text) {
  const Scene scene;
  try {
    from_json(scene.stage, text, "f");
  } catch (const RuntimeError& error) {
    return error.what();
  }
  return "accepted";
}

LayoutPtr layout_of(std::initializer_list<Step> steps) {
  Builder builder;
  for (const Step& step : steps) {
    builder.add(step);
    builder.then();
  }
  return builder.finish();
}

Act slide(Scene& scene, Time length) {
  const tween::Change change{prop::y, tween::Mode::To, 8.0};
  return {scene.targets[0], tween::tween(scene.stage, {&change, 1}), length};
}

std::vector<std::uint64_t> calls_of(Scene& scene) {
  std::vector<std::uint64_t> tokens;
  scene.timelines().for_each_call([&](std::uint64_t token) { tokens.push_back(token); });
  std::sort(tokens.begin(), tokens.end());
  return tokens;
}

TEST_CASE("a faulty file is refused with the place and the cause") {
  const std::pair<const char*, const char*> cases[] = {
      {"", "f: line 1: "},
      {"[\n{\"at\": 0,}\n]", "f: line 2: "},
      {"[\"\xff\"]", "f: line 1: "},
      {"[1e999]", "f: number overflow"},
      {"3", "f: $: expected an object"},
      {R"({"version": 2, "steps": []})", "f: $.version: version 2 needs a newer"},
      {R"({"format": "lottie", "steps": []})", "f: $.format: expected"},
      {R"({"step": []})", R"(f: $.step: unknown key; did you mean "steps"?)"},
      {"[[]]", "f: $[0]: expected an object, not an array"},
      {"[{}]", R"(f: $[0]: "action" is missing)"},
      {R"([{"action": "twen"}])", R"(f: $[0].action: unknown action "twen"; did you mean "tween")"},
      {R"([{"action": "wait", "duration": -1}])", "f: $[0].duration: expected a number of seconds"},
      {R"([{"action": "wait", "duration": 1e30}, {"action": "wait", "duration": 1}])",
       "f: $[1]: a timeline can last at most"},
      {R"([{"action": "mark", "name": "a", "NAME": "b"}])",
       "f: $[0].name: this key is given twice"},
      {R"([{"action": "set", "target": "nobody", "to": {"x": 1}}])", "f: $[0].target: no target"},
      {R"([{"action": "set", "target": "t0", "to": {"x": "far"}}])", "f: $[0].to.x: x takes a"},
      {R"([{"action": "set", "target": "t0", "to": {"color": "reed"}}])", "f: $[0].to.color: "},
      {R"([{"action": "tween", "target": "t0", "to": {"x": 1}}])", R"(f: $[0]: "duration" is)"},
      {R"([{"action": "tween", "to": {"x": 1}, "duraton": 1}])",
       R"(f: $[0].duraton: unknown key; did you mean "duration"?)"},
      {R"([{"action": "tween", "to": {"text": "a"}}])", "f: $[0].to.text: only numbers and"},
      {R"([{"action": "tween", "from": {"x": 1}}])", "f: $[0].from.x: a property in"},
      {R"([{"action": "tween", "ease": "outQaud"}])", "f: $[0].ease: "},
      {R"([{"action": "draw", "path": "R1 Z"}])", "f: $[0].path: "},
      {R"([{"action": "play", "steps": [], "loop": 2}])", "f: $[0]: cannot loop something"},
      {R"([{"action": "play", "steps": [], "loop": 1.5}])", "f: $[0].loop: expected a whole"},
      {R"([{"action": "play", "steps": [], "speed": 0}])", "f: $[0].speed: expected a speed"},
  };
  for (const auto& [text, start] : cases) {
    CAPTURE(text);
    CHECK(refusal_of(text).substr(0, std::string_view(start).size()) == start);
  }
}

TEST_CASE("nesting and size are limited") {
  std::string deep;
  for (int level = 0; level < 5000; ++level) {
    deep += R"([{"action": "play", "steps": )";
  }
  deep += "[]";
  for (int level = 0; level < 5000; ++level) {
    deep += "}]";
  }
  CHECK(refusal_of(deep).ends_with("nested at most 200 deep"));

  const auto double_often = [] {
    LayoutPtr layout = layout_of({Gap{1}});
    for (int level = 0; level < 40; ++level) {
      layout = layout_of({Nest{layout}, Nest{layout}});
    }
  };
  CHECK_THROWS_AS(double_often(), RuntimeError);
}

TEST_CASE("collection frees only what can no longer matter, and its calls with it") {
  Scene scene;
  Timelines& timelines = scene.timelines();
  const auto with_call = [&](std::uint64_t token) {
    return timelines.create(layout_of({slide(scene, 4 * one_tick), Call{token}}));
  };
  const TimelineId rooted = with_call(1);
  timelines.play(scene.stage, with_call(2));
  timelines.seek(scene.stage, with_call(3), 0);
  const TimelineId nested = with_call(4);
  timelines.play_chain(scene.stage, layout_of({Nest{timelines.layout(nested)}}));
  with_call(5);

  timelines.collect(scene.stage, {&rooted, 1});
  CHECK(calls_of(scene) == std::vector<std::uint64_t>{1, 2, 3, 4});
  scene.stage.despawn(scene.targets[0]);
  for (int tick = 0; tick < 5; ++tick) {
    scene.stage.step();
  }
  timelines.collect(scene.stage, {&rooted, 1});
  CHECK(calls_of(scene) == std::vector<std::uint64_t>{1});
}

TEST_CASE("ending a scope stops what was started in it, and nothing else") {
  Scene scene;
  const stage::ScopeId scope = scene.stage.open_scope();
  scene.stage.set_scope(scope);
  scene.timelines().play_step(scene.stage, slide(scene, 4 * one_tick));
  scene.stage.step();
  scene.timelines().play_chain(scene.stage, layout_of({Gap{one_tick}, Emit{}}));
  scene.stage.end_scope(scope);
  scene.stage.step();
  CHECK(scene.stage.registry().number(scene.targets[0].slot, prop::y) == 2);
  CHECK(scene.take_events().size() == 1);
}

TEST_CASE("FINISH leaves out sounds") {
  Scene scene;
  const TimelineId id = scene.timelines().create(layout_of({Gap{1}, Call{1, true}, Call{2}}));
  scene.timelines().finish(scene.stage, id);
  REQUIRE(scene.stage.bus().events().size() == 1);
  CHECK(scene.stage.bus().events()[0].token == 2);
}

TEST_CASE("a trail follows the path however fast it is travelled, and skips jumps") {
  const Time length = GENERATE(Time{0}, one_tick / 3, 7 * one_tick);
  Scene scene;
  const TargetId pen = scene.targets[0];
  scene.stage.set(pen, prop::pen, stage::SharedText("red"));
  const motion::Route route = scene.stage.system<motion::Motion>().follow("R10 BD50 D10 L5", false);
  scene.timelines().play_step(scene.stage, {pen, route.action, length});
  while (scene.stage.active()) {
    scene.stage.step();
  }
  double drawn = 0;
  for (std::uint64_t number = 0; number < scene.stage.backdrop().end(); ++number) {
    const stage::Stroke& stroke = scene.stage.backdrop()[number];
    drawn += std::hypot(stroke.x1 - stroke.x0, stroke.y1 - stroke.y0);
  }
  CHECK(std::abs(drawn - 25) < 1e-4);
}

} // namespace
} // namespace ant::timeline::testing
