#include "rig.hpp"

#include "compiler/compile.hpp"
#include "input/event.hpp"
#include "stage/generator.hpp"
#include "stdlib/builtins.hpp"

namespace ant::testing {
namespace {

stdlib::RunOptions with_console(stdlib::RunOptions options, FakeConsole& console) {
  options.io.console = &console;
  options.machine.jit = vm::JitMode::Off;
  return options;
}

constexpr std::string_view preamble = R"(
PROPERTY hp, note$
DIM SHARED t(4) AS TARGET, total, log$
DIM SHARED kept AS TIMELINE
TEMPLATE shot = CIRCLE(3), tag = "shot"
FOR i = 0 TO 4
  TARGET t(i) = BOX(20, 14), x = RND * 90, y = RND * 60, tag = "big"
NEXT
SCENE hop (who AS TARGET, far)
  TWEEN who, y += far FOR 5.5 TICKS EASE "outQuad" YOYO
  total += far
END SCENE
SCENE show
  DRAW t(0), "R30 Q10,0,10,10 L35" FOR 17 TICKS
  WITH TWEEN t(1), color = "teal", heading += 40 FOR 9 TICKS LOOP 2
  EMIT "note", RANDOM(1, 9)
  PLAY hop(t(2), 7)
END SCENE
kept = hop(t(3), 3)
ON COLLIDE "shot", "big" WHILE OTHER.hp < 50
  OTHER.hp += CONTACT.depth
  WAIT 2 TICKS THEN DESPAWN SELF
END ON
ON SEPARATE t(0), ANY
  total += 1
END ON
ON "note", n
  WAIT n TICKS
  log$ = RIGHT$(log$ + STR$(n), 40)
END ON
ON KEY "space"
  START Fly(SPAWN(shot), RND * 90)
END ON
ON TICK WHILE KEY("left")
  t(4).x -= 1
END ON
TEMPLATE puff = EMITTER(), rate = 90, lifetime = 0.2, limit = 2
ON STATE ANY, "on"
  TWEEN SELF, scale = 2 FOR 9 TICKS THEN SELF.state = "off"
END ON
SUB Fly (s AS TARGET, row)
  s.y = row: s.vx = 200
  WAIT 25 TICKS
  DESPAWN s
END SUB
)";

/// `{0}` is the index of a target, and `{1}` a small number.
constexpr std::string_view statements[] = {
    "TWEEN t({0}), x = RND * 90, alpha = RND FOR {1} TICKS EASE \"inOutSine\"",
    "DRAW t({0}), \"R{1} D4 L{1} U4\" SPEED 90 THEN t({0}).note$ = log$ THEN total += 2",
    "t({0}).vx = RND * 60 - 30",
    "t({0}).y = {1}",
    "STOP t({0})",
    "t({0}).state = \"on\"",
    "BURST SPAWN(puff), {1}: total += PARTICLES",
    "CAMERA.follow = t({0}): CAMERA.smoothing = 0.{1}: SHAKE 3, {1} TICKS: total += MOUSE.x",
    "WAIT {1} TICKS",
    "WAIT FOR hopping({0})",
    "WAIT UNTIL TICK MOD {1} = 0",
    "EMIT \"note\", {1}",
    "EMIT \"note\", 1: WAIT FOR \"note\"",
    "PLAY show",
    "PLAY show SPEED 1.{1}: WAIT FOR kept",
    "SEEK show, {1} TICKS: PLAY show",
    "FINISH show",
    "PLAY kept LOOP 2",
    "kept = hop(t({0}), {1})",
    "PLAY hop(t({0}), {1})",
    "START Fly(SPAWN(shot), {1} * 5)",
    "PAUSE STAGE: WAIT {1} TICKS: PLAY STAGE",
    "FOR EACH e IN \"shot\": total += 1: WAIT: NEXT",
    "DESPAWN t({0}): TARGET t({0}) = CIRCLE({1}), x = 40, tag = \"big\"",
    "REDIM PRESERVE list(RANDOM(1, 300)): list(1) += {1}: total += list(1)",
};

} // namespace

bytecode::Module compiled(std::string source) {
  parser::Context context;
  lexer::Diagnostics diagnostics;
  const parser::Block tree =
      parser::parse(context, context.sources.add("test.bas", std::move(source)), diagnostics);
  const auto declarations = stdlib::all_declarations();
  const auto properties = stdlib::all_properties();
  auto module = compiler::compile(context, tree, {declarations, properties}, {}, diagnostics);
  if (!module) {
    throw std::invalid_argument(lexer::render(diagnostics, context.sources));
  }
  return std::move(*module);
}

stdlib::Arrival FakeConsole::read_line(std::string& line, Patience /*patience*/) {
  if (lines.empty()) {
    return stdlib::Arrival::Ended;
  }
  line = lines.front();
  lines.pop_front();
  return stdlib::Arrival::Ready;
}

Rig::Rig(const std::string& source, stdlib::RunOptions options)
    : run(with_console(std::move(options), console)) {
  run.load(compiled(source));
}

stdlib::Status Rig::run_to(std::int64_t tick) {
  stdlib::Status status = run.step();
  while (status == stdlib::Status::Running && run.tick() < tick) {
    status = run.step();
  }
  return status;
}

void feed_keys(stdlib::Run& run, std::uint64_t seed) {
  stage::Generator dice(seed + static_cast<std::uint64_t>(run.tick()));
  for (const std::string_view name : {"space", "left"}) {
    const input::Button button = input::find_button(name).value_or(input::Button());
    if (dice.between(0, 3) == 0) {
      run.feed(input::Event::down(button));
      run.feed(input::Event::up(button));
    }
  }
}

std::string random_program(std::uint64_t seed) {
  stage::Generator dice(seed);
  std::string text(preamble);
  text += "FUNCTION hopping (i) AS TARGET\n  hopping = t(i)\nEND FUNCTION\n";
  for (std::int64_t script = dice.between(1, 4); script > 0; --script) {
    text += fmt::format("START S{0}\nSUB S{0}\nDO\n", script);
    for (std::int64_t line = dice.between(2, 9); line > 0; --line) {
      const auto choice = dice.between(0, std::size(statements) - 1);
      const std::int64_t target = dice.between(0, 4);
      text += fmt::format(fmt::runtime(statements[choice]), target, dice.between(1, 12)) + "\n";
    }
    text += "WAIT\nLOOP\nEND SUB\n";
  }
  return text;
}

} // namespace ant::testing
