// React: the one queue of events and scripts, and everything that decides which script runs next.
//
// The queue is worked through in rounds. The first has the tick's events, ON TICK and the scripts
// that wake. Whatever a round raises or starts goes on the bus, in order, and is the next round.
#pragma once

#include "run/handlers.hpp"
#include "run/waiting.hpp"
#include "stage/selector.hpp"
#include "stage/stage.hpp"

namespace ant::timeline {
class Timelines;
}

namespace ant::stdlib {

/// What a handler knows of its event. The scripts and calls that it starts know it too.
struct Occasion {
  TargetId self;
  TargetId other;
  stage::Contact contact;
  vm::CallId cause;        ///< What the script itself runs.
  std::uint8_t player = 0; ///< Whose input it was, from 1; or 0.
};

using DeferredId = Handle<struct DeferredTag>;

/// A step's call, until no timeline holds it any more.
struct Deferred {
  vm::CallId call;
  Occasion occasion;
  stage::ScopeId scope;
  bool follows_sound = false; ///< Its tones queue behind those of the step before it.
};

/// The scheduler's share of a snapshot.
struct Agenda {
  Waiting waiting;
  Handlers handlers;
  stage::Pool<DeferredId, Deferred> deferred;
  std::size_t deferred_kept = 0;   ///< How many the last collection left.
  std::vector<Occasion> occasions; ///< By a script's slot.
  std::uint64_t births = 0;
  vm::ScriptId main;

  // The queue, which an error can leave part done.
  std::vector<stage::Event> round;
  std::size_t next_event = 0;
  Scripts due; ///< Come after the round's events.
  std::size_t next_due = 0;
  Scripts group; ///< The handlers of the event being delivered, then the scripts that await it.
  std::size_t next_in_group = 0;
  Scripts joiners;    ///< Stand behind events on the bus, which name them by index.
  stage::Value value; ///< Of the event being delivered.

  /// One press raises several key events. A wait that begins among them is for a later press.
  bool amid_press = false;
  std::vector<std::pair<std::string, Script>> after_press;
  std::int64_t paused_at = -1;
  vm::ScriptId pauser;
  bool eventful = false; ///< Something besides a failed WAIT UNTIL has happened in this tick.

  [[nodiscard]] std::size_t footprint() const;
};

inline constexpr std::string_view interrupted_message = "interrupted";

/// Ends React early. The queue keeps its place.
struct Halt {
  std::optional<vm::Failure> failure; ///< Unset if a script asked for the halt.
};

class Scheduler {
public:
  Scheduler(stage::Stage& stage, vm::Machine& machine) : stage_(stage), machine_(machine) {}

  Agenda agenda;
  /// Is told of each event that is delivered, if set.
  std::function<void(const stage::Event&)> observer;
  /// Set while a timeline is being laid out, and then called if the script waits or ends.
  std::function<void(vm::ScriptId)> on_layout_left;

  // For the run.

  /// Puts a newly loaded main program at the back of the queue.
  void join_main(vm::ScriptId id);
  /// Fills the queue, after Stage::step().
  void begin_tick();
  /// Works through the queue. Throws Halt, or a RuntimeError that is no script's fault.
  void react();
  /// Whether any script or handler is sure to run in a later tick.
  [[nodiscard]] bool has_plans() const;
  /// Forgets what readers have given, as after the run has been put back to an earlier state.
  void forget_readings() { readings_.clear(); }

  // For builtins, about the running script.

  void wait_one_tick() {
    if (stage_.paused()) {
      wait_ticks(1);
      return;
    }
    agenda.waiting.for_next_tick(current_);
    pass_on();
  }
  void wait_ticks(std::int64_t ticks);
  /// Any key ends it early.
  void doze(std::int64_t ticks);
  /// `again` says that the script has done nothing since it last waited for this condition.
  void wait_for_condition(bool restless, bool again);
  void wait_for(TargetId target);
  void wait_for(TimelineId timeline);
  void wait_for(const stage::Topic& topic, std::string_view name);
  /// `player` is from 1, or 0 for any.
  void wait_for_key(std::string name, std::uint8_t player);

  /// Takes over the call. The new script ends with `owner`, unless that is NOTHING.
  void start(vm::CallId call, TargetId owner);
  /// Takes over the call, and gives the token of a timeline::Call.
  std::uint64_t defer(vm::CallId call, bool follows_sound = false);
  /// Call after whatever may have ended steps or targets.
  void notice_changes();
  /// Ends the running script if its target or its scope has gone. Only for builtins that may wait.
  bool end_if_over();
  /// The same, if its target has gone.
  void end_if_orphaned();
  void set_paused(bool paused);
  /// Ends the running script, and React with it.
  void halt();

  [[nodiscard]] const Occasion& occasion() const;
  /// What a header's reader gives.
  void answer(stage::Value value) { answer_ = std::move(value); }

  /// What an argument of a header stands for now, or something wider. Between scripts.
  stage::Selector selector(const Pattern& pattern);

private:
  timeline::Timelines& timelines();
  [[nodiscard]] bool is_over(const Script& script) const {
    return (script.owner && !stage_.registry().exists(script.owner)) ||
           stage_.has_ended(script.scope);
  }
  Script create(vm::CallId call, const Occasion& occasion, stage::ScopeId scope = {});
  Script adopt(vm::ScriptId id, const Occasion& occasion);
  void join(const Script& script);
  Script suspend();

  /// Suspends the running script, which is in a list already. While the scripts that are due are
  /// being run, the next takes over without a return to react().
  void pass_on() {
    if (running_due_ && agenda.next_due < agenda.due.size() && !on_layout_left) {
      const Script& next = agenda.due[agenda.next_due];
      if (!is_over(next) && machine_.switch_to(next.id)) {
        ++agenda.next_due;
        make_current(next);
        return;
      }
    }
    machine_.suspend();
  }
  void make_current(const Script& script) {
    current_ = script;
    stage_.set_scope(script.scope);
    ++runs_;
  }

  inline void run(const Script& script);
  void run_all(Scripts& scripts, std::size_t& next);
  void after(const Script& script, vm::Outcome outcome);
  bool next_round();
  [[noreturn]] void abandon_cascade();
  void take_changes(Scripts& woken);
  void tidy();

  // In delivery.cpp.
  void deliver(const stage::Event& event);
  void follow_press(const stage::Event& key, Scripts& woken);
  void deliver_tick(const stage::Event& event);
  [[nodiscard]] bool is_dropped(const stage::Event& event) const;
  void gather_handlers(const stage::Event& event);
  std::optional<Occasion> match(const Handler& handler, const stage::Event& event);
  bool fits(const Pattern& pattern, TargetId target);
  bool fits_name(const Handler& handler, const Pattern& pattern, std::string_view name);
  const stage::Value& read(vm::CallId reader);
  vm::Slot evaluate(vm::CallId call, const Occasion& occasion);

  stage::Stage& stage_;
  vm::Machine& machine_;
  Script current_;
  bool halted_ = false;
  bool running_due_ = false;
  std::size_t runs_ = 0; ///< In this tick, less those that only tested a condition again.
  std::size_t rounds_ = 0;
  std::size_t raised_ = 0;
  vm::CallId last_call_; ///< The latest handler or step that was started.
  stage::Value answer_;
  /// What readers have given since a script last ran, which is all that can change it.
  std::vector<std::pair<vm::CallId, stage::Value>> readings_;
  std::size_t readings_at_ = 0;
};

} // namespace ant::stdlib
