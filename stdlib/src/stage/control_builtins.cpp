// Keys, the mouse and pads, as scripts meet them.
#include "builtin_tables.hpp"
#include "input/input.hpp"
#include "run/simulation.hpp"

namespace ant::stdlib {
namespace {

using input::Input;

std::uint8_t checked_number(std::int64_t player) {
  if (player < 1 || player > static_cast<std::int64_t>(input::max_players)) {
    fail(ErrorCode::IllegalFunctionCall,
         "players are numbered from 1 to {}, so there is no player {}", input::max_players, player);
  }
  return static_cast<std::uint8_t>(player);
}

// A builtin that may name a player has two forms, so `Number` is one type or none.

/// For reading a device: the first player, if none is named.
template <typename... Number> input::Player whose(Number... player) {
  return ((checked_number(player) - 1) + ... + 0);
}

/// For awaiting an event: 0, which is anyone, if none is named.
template <typename... Number> std::uint8_t only(Number... player) {
  return (checked_number(player) + ... + 0);
}

template <bool (Input::*Read)(std::string_view, input::Player) const, typename... Number>
bool button(Simulation& run, vm::Text name, Number... player) {
  return (run.system<Input>().*Read)(name.utf8(), whose(player...));
}

template <typename... Number> double axis(Simulation& run, vm::Text name, Number... player) {
  return run.system<Input>().axis(name.utf8(), whose(player...));
}

template <double Vec2::* Axis, typename... Number> double mouse(Simulation& run, Number... player) {
  return run.system<Input>().pointer(run.stage, whose(player...)).*Axis;
}

std::int64_t players(Simulation& run) {
  return static_cast<std::int64_t>(run.system<Input>().players());
}

bool player_present(Simulation& run, std::int64_t player) {
  return run.system<Input>().playing(whose(player));
}

std::int64_t acting_player(Simulation& run) {
  return run.scheduler.occasion().player;
}

template <typename... Texts> void action(Simulation& run, vm::Text name, Texts... buttons) {
  const std::string given[] = {buttons.utf8()...};
  std::vector<std::string_view> members{given[0]};
  std::copy_if(given + 1, std::end(given), std::back_inserter(members),
               [](const std::string& member) { return !member.empty(); });
  run.system<Input>().define_action(name.utf8(), members);
}

template <typename... Number> void wait_for_key(Simulation& run, vm::Text name, Number... player) {
  run.system<Input>().check_name(name.utf8());
  run.scheduler.wait_for_key(input::event_name(name.utf8()), only(player...));
}

/// Whether a name that is not known now may yet become an action's.
bool may_define_actions(const bytecode::Module& module) {
  return module.open ||
         std::any_of(module.imports.begin(), module.imports.end(),
                     [](const bytecode::Import& import) { return import.name == "ACTION"; });
}

template <typename... Number> void on_key(Simulation& run, vm::Text name, Number... player) {
  if (!run.scheduler.agenda.handlers.pattern(0).reader &&
      !may_define_actions(run.machine.module())) {
    run.system<Input>().check_name(name.utf8());
  }
  Handlers& handlers = run.scheduler.agenda.handlers;
  handlers.latest().player = only(player...);
  handlers.latest().normal_name = input::event_name;
  handlers.listen(run.stage.registry(), input::topics::key,
                  {{Pattern::Part::Name, input::event_name(name.utf8())}});
}

template <const stage::Topic& TheTopic, typename... Number>
void on_pointer(Simulation& run, vm::Text a, Number... player) {
  run.scheduler.agenda.handlers.latest().player = only(player...);
  run.scheduler.agenda.handlers.listen(run.stage.registry(), TheTopic,
                                       {{Pattern::Part::Self, a.utf8()}});
}

using vm::Text;
using Who = std::int64_t;

constexpr std::string_view control_topic = "Keys, mouse and pads";

constexpr vm::Builtin control_table[] = {
    reads<button<&Input::held>>(
        "FUNCTION KEY(name$) AS INTEGER", control_topic,
        "True while a key, a button such as \"mouse:left\" or \"pad:a\", or an ACTION is held.",
        "TARGET ship = BOX(20, 8), x = 320, y = 300\nFOR i = 1 TO 60\n"
        "  IF KEY(\"left\") THEN ship.x -= 3\n  WAIT\nNEXT"),
    reads<button<&Input::held, Who>>("FUNCTION KEY(name$, player%) AS INTEGER"),
    reads<button<&Input::pressed>>("FUNCTION PRESSED(name$) AS INTEGER", control_topic,
                                   "True in the one tick in which it goes down.",
                                   "IF PRESSED(\"space\") THEN PRINT \"fire\""),
    reads<button<&Input::pressed, Who>>("FUNCTION PRESSED(name$, player%) AS INTEGER"),
    reads<button<&Input::released>>("FUNCTION RELEASED(name$) AS INTEGER", control_topic,
                                    "True in the one tick in which it comes up.",
                                    "IF RELEASED(\"space\") THEN PRINT \"let go\""),
    reads<button<&Input::released, Who>>("FUNCTION RELEASED(name$, player%) AS INTEGER"),
    reads<axis<>>("FUNCTION AXIS(name$)", control_topic,
                  "The position of a stick, such as \"pad:x\" or \"pad:y\", from -1 to 1.",
                  "TARGET ship = BOX(20, 8)\nship.vx = 200 * AXIS(\"pad:x\")"),
    reads<axis<Who>>("FUNCTION AXIS(name$, player%)"),
    reads<mouse<&Vec2::x>>("FUNCTION MOUSE.X()", control_topic,
                           "How far across the world the pointer is.",
                           "TARGET bat = BOX(60, 8), x = MOUSE.x, y = 340"),
    reads<mouse<&Vec2::x, Who>>("FUNCTION MOUSE.X(player%)"),
    reads<mouse<&Vec2::y>>("FUNCTION MOUSE.Y()", control_topic,
                           "How far down the world the pointer is.",
                           "TARGET bat = BOX(8, 60), x = 20, y = MOUSE.y"),
    reads<mouse<&Vec2::y, Who>>("FUNCTION MOUSE.Y(player%)"),
    reads<players>("FUNCTION PLAYERS() AS INTEGER", control_topic,
                   "How many players the game began with: 1, unless --players or a replay says "
                   "more. KEY and its kin read player 1 unless they name another.",
                   "FOR p = 1 TO PLAYERS\n  IF KEY(\"space\", p) THEN PRINT p\nNEXT"),
    reads<player_present>(
        "FUNCTION PLAYING(player%) AS INTEGER", control_topic,
        "True if there is such a player, who has not left. One who leaves a network "
        "game raises the event \"player:left\", with their number.",
        "IF NOT PLAYING(2) THEN PRINT \"The computer takes the second bat.\""),
    reads<acting_player>("FUNCTION PLAYER() AS INTEGER", control_topic,
                         "Whose key, click or hover started this handler, or ended this script's "
                         "WAIT FOR KEY. Elsewhere it is 0.",
                         "ON KEY \"space\"\n  PRINT \"Player\"; PLAYER; \"fires\"\nEND ON"),
    changes<action<Text, Text, Text, Text, Text, Text, Text, Text>>(
        R"(SUB ACTION(name$, a$, b$ = "", c$ = "", d$ = "", e$ = "", f$ = "", g$ = "", h$ = ""))",
        control_topic,
        "Names a set of up to eight keys, buttons and other actions, to use wherever a key can be.",
        "ACTION \"jump\", \"space\", \"pad:a\"\nON KEY \"jump\"\n  PRINT \"hop\"\nEND ON"),
    waits<wait_for_key<>>("SUB @WAIT_FOR_KEY(name$)"),
    waits<wait_for_key<Who>>("SUB @WAIT_FOR_KEY(name$, player%)"),
    changes<on_key<>>("ON KEY(name$)", control_topic,
                      "Runs when a key, a button or an ACTION goes down. \"any\" is any of them.",
                      "ON KEY \"escape\"\n  END\nEND ON"),
    changes<on_key<Who>>("ON KEY(name$, player%)"),
    changes<on_pointer<input::topics::click>>(
        "ON CLICK(a AS SELECTOR)", control_topic,
        "Runs for the topmost visible target under the pointer that has such a handler. It is "
        "SELF.",
        "TARGET bubble = CIRCLE(30), x = 320, y = 180\nON CLICK bubble\n  DESPAWN SELF\nEND ON"),
    changes<on_pointer<input::topics::click, Who>>("ON CLICK(a AS SELECTOR, player%)"),
    changes<on_pointer<input::topics::hover>>("ON HOVER(a AS SELECTOR)", control_topic,
                                              "Runs when the pointer comes over a target.",
                                              "TARGET b = BOX(80, 30), tag = \"button\"\nON HOVER "
                                              "\"button\"\n  SELF.scale = 1.1\nEND ON"),
    changes<on_pointer<input::topics::hover, Who>>("ON HOVER(a AS SELECTOR, player%)"),
    changes<on_pointer<input::topics::unhover>>("ON UNHOVER(a AS SELECTOR)", control_topic,
                                                "Runs when the pointer leaves a target.",
                                                "TARGET b = BOX(80, 30), tag = \"button\"\nON "
                                                "UNHOVER \"button\"\n  SELF.scale = 1\nEND ON"),
    changes<on_pointer<input::topics::unhover, Who>>("ON UNHOVER(a AS SELECTOR, player%)"),
};

} // namespace

BuiltinTable control_builtins() {
  return control_table;
}

} // namespace ant::stdlib
