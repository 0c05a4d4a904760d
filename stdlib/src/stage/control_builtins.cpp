// Keys, the mouse and pads, as scripts meet them.
#include "input/input.hpp"
#include "stage/records.hpp"

namespace ant::stdlib {
namespace {

using input::Input;

template <bool (Input::*Read)(std::string_view, input::Player) const>
bool button(Simulation& run, vm::Text name) {
  return (run.system<Input>().*Read)(name.utf8(), 0);
}

double axis(Simulation& run, vm::Text name) {
  return run.system<Input>().axis(name.utf8());
}

template <double Vec2::*Axis> double mouse(Simulation& run) {
  return run.system<Input>().pointer(run.stage).*Axis;
}

template <typename... Texts> void action(Simulation& run, vm::Text name, Texts... buttons) {
  const std::string given[] = {buttons.utf8()...};
  std::vector<std::string_view> members{given[0]};
  std::copy_if(given + 1, std::end(given), std::back_inserter(members),
               [](const std::string& member) { return !member.empty(); });
  run.system<Input>().define_action(name.utf8(), members);
}

void wait_for_key(Simulation& run, vm::Text name) {
  run.system<Input>().check_name(name.utf8());
  run.scheduler.wait_for_key(input::event_name(name.utf8()));
}

/// Whether a name that is not known now may yet become an action's.
bool may_define_actions(const bytecode::Module& module) {
  return module.open ||
         std::any_of(module.imports.begin(), module.imports.end(),
                     [](const bytecode::Import& import) { return import.name == "ACTION"; });
}

void on_key(Simulation& run, vm::Text name) {
  if (!run.scheduler.agenda.handlers.pattern(0).reader &&
      !may_define_actions(run.machine.module())) {
    run.system<Input>().check_name(name.utf8());
  }
  Handlers& handlers = run.scheduler.agenda.handlers;
  handlers.latest().normal_name = input::event_name;
  handlers.listen(run.stage.registry(), input::topics::key,
                  {{Pattern::Part::Name, input::event_name(name.utf8())}});
}

template <const stage::Topic& TheTopic> void on_pointer(Simulation& run, vm::Text a) {
  run.scheduler.agenda.handlers.listen(run.stage.registry(), TheTopic,
                                       {{Pattern::Part::Self, a.utf8()}});
}

using vm::Text;

constexpr std::string_view topic = "Keys, mouse and pads";

constexpr vm::Builtin table[] = {
    reads<button<&Input::held>>(
        "FUNCTION KEY(name$) AS INTEGER", topic,
        "True while a key, a button such as \"mouse:left\" or \"pad:a\", or an ACTION is held.",
        "TARGET ship = BOX(20, 8), x = 320, y = 300\nFOR i = 1 TO 60\n"
        "  IF KEY(\"left\") THEN ship.x -= 3\n  WAIT\nNEXT"),
    reads<button<&Input::pressed>>("FUNCTION PRESSED(name$) AS INTEGER", topic,
                                   "True in the one tick in which it goes down.",
                                   "IF PRESSED(\"space\") THEN PRINT \"fire\""),
    reads<button<&Input::released>>("FUNCTION RELEASED(name$) AS INTEGER", topic,
                                    "True in the one tick in which it comes up.",
                                    "IF RELEASED(\"space\") THEN PRINT \"let go\""),
    reads<axis>("FUNCTION AXIS(name$)", topic,
                "The position of a stick, such as \"pad:x\" or \"pad:y\", from -1 to 1.",
                "TARGET ship = BOX(20, 8)\nship.vx = 200 * AXIS(\"pad:x\")"),
    reads<mouse<&Vec2::x>>("FUNCTION MOUSE.X()", topic, "How far across the world the pointer is.",
                           "TARGET bat = BOX(60, 8), x = MOUSE.x, y = 340"),
    reads<mouse<&Vec2::y>>("FUNCTION MOUSE.Y()", topic, "How far down the world the pointer is.",
                           "TARGET bat = BOX(8, 60), x = 20, y = MOUSE.y"),
    changes<action<Text, Text, Text, Text, Text, Text, Text, Text>>(
        R"(SUB ACTION(name$, a$, b$ = "", c$ = "", d$ = "", e$ = "", f$ = "", g$ = "", h$ = ""))",
        topic,
        "Names a set of up to eight keys, buttons and other actions, to use wherever a key can be.",
        "ACTION \"jump\", \"space\", \"pad:a\"\nON KEY \"jump\"\n  PRINT \"hop\"\nEND ON"),
    waits<wait_for_key>("SUB @WAIT_FOR_KEY(name$)"),
    changes<on_key>("ON KEY(name$)", topic,
                    "Runs when a key, a button or an ACTION goes down. \"any\" is any of them.",
                    "ON KEY \"escape\"\n  END\nEND ON"),
    changes<on_pointer<input::topics::click>>(
        "ON CLICK(a AS SELECTOR)", topic,
        "Runs for the topmost visible target under the pointer that has such a handler. It is "
        "SELF.",
        "TARGET bubble = CIRCLE(30), x = 320, y = 180\nON CLICK bubble\n  DESPAWN SELF\nEND ON"),
    changes<on_pointer<input::topics::hover>>("ON HOVER(a AS SELECTOR)", topic,
                                              "Runs when the pointer comes over a target.",
                                              "TARGET b = BOX(80, 30), tag = \"button\"\nON HOVER "
                                              "\"button\"\n  SELF.scale = 1.1\nEND ON"),
    changes<on_pointer<input::topics::unhover>>("ON UNHOVER(a AS SELECTOR)", topic,
                                                "Runs when the pointer leaves a target.",
                                                "TARGET b = BOX(80, 30), tag = \"button\"\nON "
                                                "UNHOVER \"button\"\n  SELF.scale = 1\nEND ON"),
};

} // namespace

BuiltinTable control_builtins() {
  return table;
}

} // namespace ant::stdlib
