// What the code of a scene or a chain calls to lay out its timeline.
//
//   @LAYOUT_BEGIN ... @LAYOUT_END or @LAYOUT_PLAY     a timeline
//   @LAYOUT_AFTER, _WITH, _AT, _THEN                  where the next steps go
//   @STEP_NAME                                        the step for the command NAME
//   @CALL_NAME                                        the same, for one that stays a call
//   @DRAFT_KIND, @CHANGE_*, @CLAUSE_*                 a step in several parts, which @DRAFT_ADD
//                                                     lays out, or @DRAFT_RUN plays by itself
#include "builtin_tables.hpp"
#include "motion/motion.hpp"
#include "stage/arguments.hpp"

#include <cmath>

namespace ant::stdlib {
namespace {

using timeline::Time;
using timeline::Timelines;
using Kind = Draft::Kind;

/// A layout that is still open after its script has stopped was left by an error, or by a wait.
void leave_layouts(Simulation& run, vm::ScriptId script) {
  if (run.workshop.layouts.empty()) {
    return;
  }
  run.workshop.layouts.clear();
  std::vector<vm::CallFrame> calls = run.machine.calls(script);
  if (std::any_of(calls.begin(), calls.end(),
                  [](const vm::CallFrame& call) { return call.function.starts_with("SCENE "); })) {
    run.machine.kill(script);
    throw Halt{vm::Failure{ErrorCode::Fatal, "a script cannot wait while it lays out a scene",
                           std::move(calls)}};
  }
}

void layout_begin(Simulation& run) {
  if (run.workshop.layouts.size() > timeline::max_nesting) {
    run.workshop.layouts.clear();
    fail(ErrorCode::OutOfStackSpace,
         "scenes are laid out inside one another more than {} deep; to repeat a scene, PLAY it "
         "with LOOP",
         timeline::max_nesting);
  }
  run.workshop.layouts.emplace_back();
  run.scheduler.on_layout_left = [&run](vm::ScriptId script) { leave_layouts(run, script); };
}

timeline::Builder& builder(Simulation& run) {
  if (run.workshop.layouts.empty()) {
    fail(ErrorCode::IllegalFunctionCall, "a script cannot wait while it lays out a chain");
  }
  return run.workshop.layouts.back();
}

timeline::LayoutPtr close_layout(Simulation& run) {
  timeline::Builder innermost = std::move(builder(run));
  run.workshop.layouts.pop_back();
  return innermost.finish();
}

TimelineId layout_end(Simulation& run) {
  return run.system<Timelines>().create(close_layout(run));
}

void layout_play(Simulation& run) {
  run.system<Timelines>().play_chain(run.stage, close_layout(run));
}

void layout_owner(Simulation& run, TargetId owner) {
  builder(run).set_owner(owner);
}

template <void (timeline::Builder::*Move)()> void place(Simulation& run) {
  (builder(run).*Move)();
}

void layout_at(Simulation& run, Time at) {
  builder(run).begin_at(bounded(at));
}

void step_wait(Simulation& run, Time length) {
  builder(run).add(timeline::Gap{bounded(length)});
}

void step_call(Simulation& run, vm::CallId call) {
  builder(run).add(timeline::Call{run.scheduler.defer(call)});
}

void step_sound(Simulation& run, vm::CallId call) {
  const auto* before = std::get_if<timeline::Call>(builder(run).step_before());
  builder(run).add(
      timeline::Call{run.scheduler.defer(call, before != nullptr && before->sound), true});
}

template <typename... Value> void step_emit(Simulation& run, vm::Text name, Value... value) {
  builder(run).add(
      timeline::Emit{stage::SharedText(name.utf8()), stage::Value(stage_value(value)...)});
}

void step_mark(Simulation& run, vm::Text name) {
  builder(run).add(timeline::Mark{name.utf8()});
}

// ---- Drafts ----

template <Kind TheKind> void draft_on(Simulation& run, TargetId target) {
  run.workshop.draft = {.kind = TheKind, .target = target};
  run.workshop.easing.clear();
  run.workshop.changes.clear();
}

void draft_draw(Simulation& run, TargetId target, vm::Text path) {
  draft_on<Kind::Draw>(run, target);
  run.workshop.path.clear();
  path.append_utf8_to(run.workshop.path);
}

void draft_play(Simulation& run, TimelineId timeline) {
  run.workshop.draft = {.kind = Kind::Play, .timeline = timeline};
}

template <tween::Mode TheMode, typename T> void change(Simulation& run, PropertyId property, T to) {
  run.workshop.changes.push_back({run.checked(property), TheMode, stage_value(to)});
}

template <typename T> void change_from(Simulation& run, PropertyId property, T from, T to) {
  run.workshop.changes.push_back(
      {run.checked(property), tween::Mode::FromTo, stage_value(to), stage_value(from)});
}

void clause_for(Simulation& run, Time length) {
  run.workshop.draft.length = bounded(length);
}

void clause_speed(Simulation& run, double speed) {
  if (!(speed > 0) || !std::isfinite(speed)) {
    fail(ErrorCode::IllegalFunctionCall, "SPEED must be above zero, not {}", speed);
  }
  run.workshop.draft.speed = speed;
}

void clause_ease(Simulation& run, vm::Text name) {
  name.append_utf8_to(run.workshop.easing);
}

void clause_loop(Simulation& run, std::int64_t passes) {
  if (passes < 1) {
    fail(ErrorCode::IllegalFunctionCall, "LOOP needs at least one pass, not {}", passes);
  }
  run.workshop.draft.passes = passes;
}

void clause_endless(Simulation& run) {
  run.workshop.draft.passes = timeline::Repeat::endless;
}

template <bool Draft::* Flag> void clause(Simulation& run) {
  run.workshop.draft.*Flag = true;
}

timeline::Repeat repeat_of(const Draft& draft) {
  return {draft.passes.value_or(draft.yoyo ? 2 : 1), draft.yoyo, draft.onward};
}

Vec2 position_of(const stage::Registry& registry, TargetId target) {
  return registry.exists(target) ? registry.position(target.slot) : Vec2();
}

timeline::Act act_of(Simulation& run) {
  const Workshop& workshop = run.workshop;
  const Draft& draft = workshop.draft;
  timeline::Act act{draft.target, {}, draft.length.value_or(0), workshop.easing, repeat_of(draft)};
  if (draft.kind == Kind::Draw) {
    motion::Route route = run.system<motion::Motion>().follow(
        workshop.path, draft.facing, position_of(run.stage.registry(), draft.target));
    act.action = std::move(route.action);
    if (!draft.length) {
      act.length = timeline::from_seconds(
          route.length / draft.speed.value_or(motion::default_speed), run.stage.settings().rate);
    }
  } else if (draft.kind == Kind::Tween) {
    act.action = tween::tween(run.stage, workshop.changes);
  } else if (draft.kind == Kind::Set && workshop.changes.size() == 1) {
    act.action = tween::assign(run.stage, workshop.changes.front());
  } else {
    fail(ErrorCode::Fatal, "no step has been drafted");
  }
  return act;
}

/// The slowest speed that there is stands for any slower.
timeline::Speed speed_of(const Draft& draft) {
  return std::max<timeline::Speed>(1, timeline::speed_from(draft.speed.value_or(1)));
}

void draft_add(Simulation& run) {
  const Draft& draft = run.workshop.draft;
  if (draft.kind == Kind::Play) {
    builder(run).add(timeline::Nest{run.system<Timelines>().layout(draft.timeline), speed_of(draft),
                                    repeat_of(draft)});
  } else {
    builder(run).add(act_of(run));
  }
}

void draft_run(Simulation& run) {
  const Draft& draft = run.workshop.draft;
  if (draft.kind != Kind::Play) {
    run.system<Timelines>().play_step(run.stage, act_of(run));
    return;
  }
  timeline::Clauses clauses;
  if (draft.speed) {
    clauses.speed = speed_of(draft);
  }
  if (draft.passes || draft.yoyo) {
    clauses.repeat = repeat_of(draft);
  }
  run.system<Timelines>().play(run.stage, draft.timeline, clauses);
}

using timeline::Builder;
using tween::Mode;

constexpr vm::Builtin layout_table[] = {
    changes<layout_begin>("SUB @LAYOUT_BEGIN()"),
    changes<layout_end>("FUNCTION @LAYOUT_END() AS TIMELINE"),
    changes<layout_play>("SUB @LAYOUT_PLAY()"),
    changes<layout_owner>("SUB @LAYOUT_OWNER(t AS TARGET)"),
    changes<place<&Builder::begin_after>>("SUB @LAYOUT_AFTER()"),
    changes<place<&Builder::begin_with>>("SUB @LAYOUT_WITH()"),
    changes<place<&Builder::then>>("SUB @LAYOUT_THEN()"),
    changes<layout_at>("SUB @LAYOUT_AT(d AS DURATION)"),

    changes<step_wait>("SUB @STEP_WAIT(d AS DURATION)"),
    changes<step_call>("SUB @STEP_CALL(script AS CALL)"),
    changes<step_sound>("SUB @CALL_SOUND(script AS CALL)"),
    changes<step_sound>("SUB @CALL_BEEP(script AS CALL)"),
    changes<step_sound>("SUB @CALL_PLAY(script AS CALL)"),
    changes<step_sound>("SUB @CALL_CUE(script AS CALL)"),
    changes<step_emit<>>("SUB @STEP_EMIT(event$)"),
    changes<step_emit<double>>("SUB @STEP_EMIT(event$, value)"),
    changes<step_emit<vm::Text>>("SUB @STEP_EMIT(event$, value$)"),
    changes<step_emit<TargetId>>("SUB @STEP_EMIT(event$, value AS TARGET)"),
    changes<step_mark>("SUB @STEP_MARK(name$)"),

    changes<draft_draw>("SUB @DRAFT_DRAW(t AS TARGET, path AS PATH)"),
    changes<draft_on<Kind::Tween>>("SUB @DRAFT_TWEEN(t AS TARGET)"),
    changes<draft_on<Kind::Set>>("SUB @DRAFT_SET(t AS TARGET)"),
    changes<draft_play>("SUB @DRAFT_PLAY(tl AS TIMELINE)"),
    changes<draft_add>("SUB @DRAFT_ADD()"),
    changes<draft_run>("SUB @DRAFT_RUN()"),

    changes<change<Mode::To, double>>("SUB @CHANGE_TO(p AS PROPERTY, value)"),
    changes<change<Mode::To, vm::Text>>("SUB @CHANGE_TO(p AS PROPERTY, value$)"),
    changes<change<Mode::To, TargetId>>("SUB @CHANGE_TO(p AS PROPERTY, value AS TARGET)"),
    changes<change<Mode::By, double>>("SUB @CHANGE_BY(p AS PROPERTY, amount)"),
    changes<change_from<double>>("SUB @CHANGE_FROM_TO(p AS PROPERTY, first, last)"),
    changes<change_from<vm::Text>>("SUB @CHANGE_FROM_TO(p AS PROPERTY, first$, last$)"),

    changes<clause_for>("SUB @CLAUSE_FOR(d AS DURATION)"),
    changes<clause_speed>("SUB @CLAUSE_SPEED(speed)"),
    changes<clause_ease>("SUB @CLAUSE_EASE(name AS EASING)"),
    changes<clause_endless>("SUB @CLAUSE_LOOP()"),
    changes<clause_loop>("SUB @CLAUSE_LOOP(passes%)"),
    changes<clause<&Draft::yoyo>>("SUB @CLAUSE_YOYO()"),
    changes<clause<&Draft::onward>>("SUB @CLAUSE_ONWARD()"),
    changes<clause<&Draft::facing>>("SUB @CLAUSE_FACING()"),
};

} // namespace

BuiltinTable layout_builtins() {
  return layout_table;
}

} // namespace ant::stdlib
