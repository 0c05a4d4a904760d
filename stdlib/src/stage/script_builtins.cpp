// Waiting, starting scripts, events, and describing handlers to the scheduler.
#include "builtin_tables.hpp"
#include "stage/arguments.hpp"

namespace ant::stdlib {
namespace {

void wait_tick(Simulation& run) {
  run.scheduler.wait_one_tick();
}

void wait_time(Simulation& run, timeline::Time time) {
  run.scheduler.wait_ticks(std::max<std::int64_t>(1, nearest_tick(time)));
}

template <typename Id> void wait_for(Simulation& run, Id subject) {
  run.scheduler.wait_for(subject);
}

void wait_for_event(Simulation& run, vm::Text name) {
  run.scheduler.wait_for(stage::topics::emit, name.utf8());
}

void wait_until(Simulation& run, bool restless, bool again) {
  run.scheduler.wait_for_condition(restless, again);
}

void start_with(Simulation& run, vm::CallId call, TargetId owner) {
  run.scheduler.start(call, owner);
}

void start(Simulation& run, vm::CallId call) {
  run.scheduler.start(call, {});
}

template <typename... Value> void emit(Simulation& run, vm::Text name, Value... value) {
  run.scheduler.notice_changes();
  run.stage.bus().raise(
      {.name = stage::SharedText(name.utf8()), .value = stage::Value(stage_value(value)...)});
}

constexpr std::string_view value_names[] = {"nothing", "a number", "a string", "a target"};

/// An event without a value gives 0, "" or NOTHING.
template <typename T> T event_value(Simulation& run) {
  const stage::Value& value = run.scheduler.agenda.value;
  if (const T* held = std::get_if<T>(&value)) {
    return *held;
  }
  if (!std::holds_alternative<std::monostate>(value)) {
    fail(ErrorCode::TypeMismatch, "type mismatch: the event's value is {}, but this takes {}",
         value_names[value.index()], value_names[stage::Value(T()).index()]);
  }
  return {};
}

vm::String event_text(Simulation& run) {
  return vm::string_from_utf8(run.machine.heap(), event_value<stage::SharedText>(run).view());
}

TargetId self(Simulation& run) {
  return run.scheduler.occasion().self;
}

TargetId other(Simulation& run) {
  return run.scheduler.occasion().other;
}

Handlers& handlers(Simulation& run) {
  return run.scheduler.agenda.handlers;
}

void handler(Simulation& run, std::int64_t number, vm::CallId body) {
  handlers(run).begin(run.machine, number, body);
}

void handler_guard(Simulation& run, vm::CallId condition) {
  handlers(run).latest().guard = condition;
}

void handler_read(Simulation& run, std::int64_t index, vm::CallId reader) {
  handlers(run).pattern(index).reader = reader;
}

void handler_any(Simulation& run, std::int64_t index) {
  handlers(run).pattern(index).any = true;
}

template <typename T> void handler_answer(Simulation& run, T value) {
  run.scheduler.answer(stage_value(value));
}

void on_event(Simulation& run, vm::Text name) {
  handlers(run).listen(run.stage.registry(), stage::topics::emit,
                       {{Pattern::Part::Name, name.utf8()}});
}

void on_tick(Simulation& run) {
  handlers(run).listen(run.stage.registry(), tick_topic, {});
}

constexpr std::string_view script_topic = "Scripts and events";

constexpr vm::Builtin script_table[] = {
    waits<wait_tick>("SUB @WAIT()"),
    waits<wait_time>("SUB @WAIT(d AS DURATION)"),
    waits<wait_for<TargetId>>("SUB @WAIT_FOR(t AS TARGET)"),
    waits<wait_for<TimelineId>>("SUB @WAIT_FOR(tl AS TIMELINE)"),
    waits<wait_for_event>("SUB @WAIT_FOR(event$)"),
    waits<wait_until>("SUB @WAIT_UNTIL(restless%, again%)"),
    changes<start>("SUB @START(script AS CALL)"),
    changes<start_with>("SUB @START(script AS CALL, owner AS TARGET)"),

    changes<emit<>>("SUB EMIT(event$)", script_topic,
                    "Raises an event, perhaps with a number, a string or a target. Its handlers "
                    "run later in the same tick, once this script has ended or waited.",
                    "ON \"scored\", points\n  PRINT points\nEND ON\nEMIT \"scored\", 10"),
    changes<emit<double>>("SUB EMIT(event$, value)"),
    changes<emit<vm::Text>>("SUB EMIT(event$, value$)"),
    changes<emit<TargetId>>("SUB EMIT(event$, value AS TARGET)"),
    reads<event_value<double>>("FUNCTION @EVENT_NUMBER()"),
    reads<event_text>("FUNCTION @EVENT_TEXT$()"),
    reads<event_value<TargetId>>("FUNCTION @EVENT_TARGET() AS TARGET"),

    reads<self>("FUNCTION SELF() AS TARGET", script_topic,
                "The target that matched a handler's first argument. The SUBs, scripts and steps "
                "that the handler sets going see it too. Elsewhere it is NOTHING.",
                "TARGET bell = CIRCLE(20)\nON CLICK bell\n  SELF.color = \"gold\"\nEND ON"),
    reads<other>("FUNCTION OTHER() AS TARGET", script_topic,
                 "The target that matched a handler's second argument.",
                 "TARGET bat = CIRCLE(9)\nTARGET moth = CIRCLE(2), tag = \"prey\"\n"
                 "ON COLLIDE bat, \"prey\"\n  DESPAWN OTHER\nEND ON"),

    changes<handler>("SUB @HANDLER(number%, body AS CALL)"),
    changes<handler_guard>("SUB @HANDLER_GUARD(condition AS CALL)"),
    changes<handler_read>("SUB @HANDLER_READ(index%, reader AS CALL)"),
    changes<handler_any>("SUB @HANDLER_ANY(index%)"),
    changes<handler_answer<TargetId>>("SUB @HANDLER_ANSWER(t AS TARGET)"),
    changes<handler_answer<vm::Text>>("SUB @HANDLER_ANSWER(text$)"),
    changes<on_event>("ON @EVENT(event$)"),
    changes<on_tick>("ON TICK()", script_topic,
                     "Runs in every tick from tick 1, after the tick's events and before the "
                     "scripts that wake.",
                     "ON TICK\n  PRINT TICK\n  IF TICK = 3 THEN END\nEND ON"),
};

} // namespace

BuiltinTable script_builtins() {
  return script_table;
}

} // namespace ant::stdlib
