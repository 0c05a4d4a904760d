#include "run/scheduler.hpp"

#include "state/state.hpp"
#include "timeline/timelines.hpp"

#include <bit>

namespace ant::stdlib {
namespace {

/// Holds a script's place in the queue.
constexpr stage::Topic join_topic{"join"};

// A cascade is taken to be endless past either of these.
constexpr std::size_t max_rounds = 1'000'000;
constexpr std::size_t max_raised = std::size_t{1} << 21U;
constexpr std::size_t rounds_unattended = 100;

/// Calls are collected when there are this many more than twice the number kept last time.
constexpr std::size_t deferred_slack = 1024;

} // namespace

std::size_t Agenda::footprint() const {
  return sizeof(Agenda) + waiting.footprint() + deferred.slots() * sizeof(Deferred) +
         stage::bytes_in(occasions);
}

timeline::Timelines& Scheduler::timelines() {
  return stage_.system<timeline::Timelines>();
}

Script Scheduler::adopt(vm::ScriptId id, const Occasion& occasion) {
  if (id.slot < agenda.occasions.size()) {
    agenda.occasions[id.slot] = occasion;
  } else {
    agenda.occasions.resize(id.slot + 1, Occasion(occasion));
  }
  Script script{.id = id};
  script.age = ++agenda.births & INT64_MAX;
  return script;
}

Script Scheduler::create(vm::CallId call, const Occasion& occasion, stage::ScopeId scope) {
  Script script = adopt(machine_.start(call), occasion);
  script.scope = scope;
  agenda.occasions[script.id.slot].cause = call;
  return script;
}

void Scheduler::join(const Script& script) {
  stage_.bus().raise({.topic = &join_topic, .token = agenda.joiners.size()});
  agenda.joiners.push_back(script);
}

void Scheduler::join_main(vm::ScriptId id) {
  agenda.main = id;
  join(adopt(id, {}));
}

const Occasion& Scheduler::occasion() const {
  return agenda.occasions[current_.id.slot];
}

// ---- The queue ----

void Scheduler::begin_tick() {
  agenda.eventful = !stage_.bus().empty();
  if (!stage_.paused() && !agenda.handlers.of(tick_topic).empty()) {
    stage_.bus().raise({.topic = &tick_topic});
  }
  agenda.round.swap(stage_.bus().events());
  agenda.waiting.wake_for_tick(stage_.tick(), agenda.due);
  take_changes(agenda.due);
  sort_by_age(agenda.due);
}

void Scheduler::react() {
  runs_ = rounds_ = raised_ = 0;
  readings_.clear();
  last_call_ = {};
  do {
    running_due_ = false;
    run_all(agenda.group, agenda.next_in_group);
    while (agenda.next_event < agenda.round.size()) {
      const stage::Event& event = agenda.round[agenda.next_event++];
      if (event.topic == &join_topic) {
        run(Script(agenda.joiners[event.token]));
      } else if (event.topic == &tick_topic && machine_.module().open) {
        deliver_tick(event);
      } else {
        deliver(event);
      }
    }
    running_due_ = true;
    run_all(agenda.due, agenda.next_due);
  } while (next_round());
  agenda.eventful = agenda.eventful || runs_ != 0;
  tidy();
}

bool Scheduler::next_round() {
  agenda.round.clear();
  agenda.next_event = 0;
  notice_changes();
  // Scripts without loops never look up, so a long cascade of them has to.
  if (rounds_ > rounds_unattended && machine_.attention()) {
    machine_.environment().attend();
  }
  agenda.round.swap(stage_.bus().events());
  raised_ += rounds_ == 0 ? 0 : agenda.round.size();
  if (++rounds_ > max_rounds || raised_ > max_raised) {
    abandon_cascade();
  }
  return !agenda.round.empty();
}

inline void Scheduler::run(const Script& script) {
  if (is_over(script)) {
    machine_.kill(script.id);
    return;
  }
  make_current(script);
  const vm::Outcome outcome = machine_.resume(script.id);
  if (outcome != vm::Outcome::Waiting || on_layout_left) {
    after(current_, outcome);
  }
}

void Scheduler::run_all(Scripts& scripts, std::size_t& next) {
  while (next < scripts.size()) {
    run(scripts[next++]);
  }
  scripts.clear();
  next = 0;
}

void Scheduler::after(const Script& script, vm::Outcome outcome) {
  if (on_layout_left) {
    std::exchange(on_layout_left, nullptr)(script.id);
  }
  if (outcome == vm::Outcome::Failed) {
    throw Halt{machine_.failure()};
  }
  if (std::exchange(halted_, false)) {
    throw Halt{};
  }
}

/// Drops the rest of the queue, and points at a script that is part of the cycle.
void Scheduler::abandon_cascade() {
  vm::Failure failure{ErrorCode::Fatal,
                      fmt::format("events and scripts keep setting each other off in tick {}, so "
                                  "it can never end; put a WAIT in the cycle",
                                  stage_.tick())};
  for (const stage::Event& event : agenda.round) {
    if (event.topic == &join_topic) {
      const vm::ScriptId script = agenda.joiners[event.token].id;
      if (failure.calls.empty()) {
        failure.calls = machine_.calls(script);
      }
      machine_.kill(script);
    }
  }
  if (failure.calls.empty() && last_call_) {
    const vm::ScriptId script = machine_.start(last_call_);
    failure.calls = machine_.calls(script);
    machine_.kill(script);
  }
  agenda.round.clear();
  throw Halt{std::move(failure)};
}

void Scheduler::halt() {
  halted_ = true;
  machine_.kill(current_.id);
}

void Scheduler::take_changes(Scripts& woken) {
  if (!timelines().has_changes()) {
    return;
  }
  const timeline::Changes changes = timelines().take_changes();
  for (const TimelineId timeline : changes.finished) {
    agenda.waiting.wake_for_timeline(timeline, woken);
  }
  for (const TargetId target : changes.idle) {
    agenda.waiting.wake_for_target(target, woken);
  }
}

void Scheduler::notice_changes() {
  stage_.system<state::States>().announce(stage_);
  Scripts woken;
  take_changes(woken);
  sort_by_age(woken);
  for (const Script& script : woken) {
    join(script);
  }
  // A handler that despawns its own target runs on until it waits, and what it starts is free.
  if (stage_.has_ended(stage_.scope())) {
    stage_.set_scope({});
  }
}

bool Scheduler::end_if_over() {
  const bool over = is_over(current_);
  if (over) {
    machine_.kill(current_.id);
  }
  return over;
}

void Scheduler::end_if_orphaned() {
  if (current_.owner && !stage_.registry().exists(current_.owner)) {
    machine_.kill(current_.id);
  }
}

bool Scheduler::has_plans() const {
  const auto lives = [&](const Script& script) {
    return machine_.alive(script.id) && !is_over(script);
  };
  return (!stage_.paused() && !agenda.handlers.of(tick_topic).empty()) ||
         agenda.waiting.any_timed(lives) || (agenda.waiting.any_condition() && agenda.eventful);
}

/// Frees what nothing can reach. When this happens makes no difference to a program.
void Scheduler::tidy() {
  agenda.joiners.clear();
  stage_.set_scope({});
  if (agenda.waiting.wants_sweep()) {
    agenda.waiting.sweep([&](const Script& script) {
      if (is_over(script)) {
        machine_.kill(script.id);
      }
      return !machine_.alive(script.id);
    });
  }
  if (!timelines().wants_collection() &&
      agenda.deferred.size() < 2 * agenda.deferred_kept + deferred_slack) {
    return;
  }
  std::vector<TimelineId> roots;
  machine_.visit_timelines(
      [](void* list, TimelineId id) { static_cast<std::vector<TimelineId>*>(list)->push_back(id); },
      &roots);
  timelines().collect(stage_, roots);
  std::vector<bool> held(agenda.deferred.slots());
  timelines().for_each_call(
      [&](std::uint64_t token) { held[std::bit_cast<DeferredId>(token).slot] = true; });
  for (std::uint32_t slot = 0; slot < held.size(); ++slot) {
    if (!held[slot] && agenda.deferred.used(slot)) {
      machine_.release(agenda.deferred[slot].call);
      agenda.deferred.remove(slot);
    }
  }
  agenda.deferred_kept = agenda.deferred.size();
}

// ---- What scripts ask for ----

void Scheduler::start(vm::CallId call, TargetId owner) {
  notice_changes();
  Script script = create(call, occasion(), stage_.scope());
  machine_.release(call);
  script.owner = owner;
  join(script);
}

std::uint64_t Scheduler::defer(vm::CallId call, bool follows_sound) {
  return std::bit_cast<std::uint64_t>(
      agenda.deferred.add({call, occasion(), stage_.scope(), follows_sound}));
}

/// For a wait that is not timed.
Script Scheduler::suspend() {
  machine_.suspend();
  current_.timed = false;
  return current_;
}

void Scheduler::wait_ticks(std::int64_t ticks) {
  // A loop that was due in the tick of the pause was under way too. It must not slip through.
  const bool caught = stage_.paused() && agenda.paused_at == stage_.tick() && current_.timed &&
                      current_.id != agenda.pauser;
  if (caught) {
    agenda.waiting.frozen_for(ticks, current_);
  } else if (ticks == 1) {
    agenda.waiting.for_next_tick(current_);
  } else {
    agenda.waiting.for_tick(stage_.tick() + ticks, current_);
  }
  pass_on();
}

void Scheduler::doze(std::int64_t ticks) {
  agenda.waiting.for_tick(stage_.tick() + ticks, suspend(), true);
}

void Scheduler::wait_for_condition(bool restless, bool again) {
  runs_ -= again && runs_ != 0 ? 1 : 0;
  agenda.waiting.for_condition(current_, restless);
  pass_on();
}

void Scheduler::wait_for(TargetId target) {
  notice_changes();
  if (!end_if_over() && timelines().busy(target)) {
    timelines().watch(target);
    agenda.waiting.for_target(target, suspend());
  }
}

void Scheduler::wait_for(TimelineId timeline) {
  notice_changes();
  if (!end_if_over() && timelines().under_way(timeline)) {
    agenda.waiting.for_timeline(timeline, suspend());
  }
}

void Scheduler::wait_for(const stage::Topic& topic, std::string_view name) {
  agenda.waiting.for_event(topic, name, suspend());
}

void Scheduler::set_paused(bool paused) {
  if (paused == stage_.paused()) {
    return;
  }
  stage_.set_paused(paused);
  if (paused) {
    agenda.waiting.freeze(stage_.tick());
    agenda.paused_at = stage_.tick();
    agenda.pauser = current_.id;
  } else {
    agenda.waiting.thaw(stage_.tick());
  }
}

} // namespace ant::stdlib
