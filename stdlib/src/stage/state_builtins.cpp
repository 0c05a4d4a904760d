// States, as scripts meet them.
#include "builtin_tables.hpp"
#include "run/simulation.hpp"
#include "state/state.hpp"

namespace ant::stdlib {
namespace {

template <const stage::Topic& TheTopic> void on_change(Simulation& run, vm::Text a, vm::Text name) {
  run.scheduler.agenda.handlers.listen(
      run.stage.registry(), TheTopic,
      {{Pattern::Part::Self, a.utf8()}, {Pattern::Part::Name, name.utf8()}});
}

void after_set(Simulation& run, TargetId target) {
  run.system<state::States>().take_effect(run.stage, target);
  // A script that leaves the state that it belongs to goes no further.
  const bool has_left = run.stage.has_ended(run.stage.scope());
  run.scheduler.notice_changes();
  if (has_left) {
    run.scheduler.end_if_over();
  }
}

constexpr std::string_view state_topic = "States";

constexpr vm::Builtin state_table[] = {
    changes<on_change<state::topics::enter>>(
        "ON STATE(a AS SELECTOR, name$)", state_topic,
        "Runs when a target's state becomes that name. SELF is the target. The handler, and the "
        "steps and scripts that it starts, end when the state is left.",
        "TARGET lamp = CIRCLE(9), state = \"blinking\"\nON STATE lamp, \"blinking\"\n"
        "  TWEEN SELF, alpha = 0 FOR 0.2 YOYO LOOP\nEND ON\nWAIT 1\nlamp.state = \"steady\""),
    changes<on_change<state::topics::leave>>(
        "ON LEAVE(a AS SELECTOR, name$)", state_topic,
        "Runs when a target's state stops being that name, before the next state's ON STATE.",
        "TARGET door = BOX(9, 40), state = \"shut\"\nON LEAVE door, \"shut\"\n"
        "  PRINT \"now \"; SELF.state\nEND ON\nWAIT 1\ndoor.state = \"open\""),
    waits<after_set>("SUB @AFTER_SET.STATE(t AS TARGET)"),
};

} // namespace

BuiltinTable state_builtins() {
  return state_table;
}

} // namespace ant::stdlib
