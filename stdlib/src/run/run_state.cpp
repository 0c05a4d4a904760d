#include "run/run_state.hpp"

#include "input/input.hpp"
#include "run/systems.hpp"
#include "stdlib/console.hpp"

namespace ant::stdlib {
namespace {

IoOptions io_options_for(RunInputs& inputs, RunState* run) {
  IoOptions options = inputs.options.io;
  options.seed = inputs.tape.seed();
  options.while_blocked = [run] {
    run->tape.flush();
    run->attend();
    if (run->options.io.while_blocked) {
      run->options.io.while_blocked();
    }
  };
  return options;
}

RunOptions with_room_for_snapshots(RunOptions options) {
  options.rewind_budget = std::min(options.rewind_budget, options.machine.max_memory / 2);
  return options;
}

/// The heap keeps to the limit by itself. Adding up all else takes a walk, so it is done seldom.
void check_memory(const RunState& run) {
  constexpr std::int64_t ticks_between_checks = 32;
  const std::uint64_t limit = run.options.machine.max_memory;
  if (run.stage.tick() % ticks_between_checks == 0 &&
      run.stage.footprint() + run.scheduler.agenda.footprint() + run.machine.heap().extent() >
          limit) {
    fail(ErrorCode::Fatal,
         "out of memory: in tick {}, the stage and the scripts take more than the limit of {} MiB "
         "(see --max-memory)",
         run.stage.tick(), limit >> 20U);
  }
}

} // namespace

RunState::RunState(RunOptions chosen)
    : RunInputs{with_room_for_snapshots(std::move(chosen))},
      Simulation(tape.assets(), options.machine, io_options_for(*this, this),
                 options.more_builtins),
      history_(options.rewind_budget - options.rewind_budget / 4) {
  sound = options.sound;
  stage.generator() = stage::Generator(tape.seed().value_or(0));
  system<input::Input>().set_players(tape.players());
  io.set_journal(tape.in_use() ? &tape : nullptr);
  if (!options.trace_file.empty()) {
    trace_ = std::make_unique<Trace>(options.trace_file);
    scheduler.observer = [this](const stage::Event& event) { trace_->add_event(stage, event); };
  }
}

RunState::RunState(const RunState& other)
    : RunInputs(other), Simulation(other, io_options_for(*this, this)),
      history_(options.rewind_budget - options.rewind_budget / 4), started_(other.started_),
      reacting_(other.reacting_), really_down_(other.really_down_) {
  io.set_journal(tape.in_use() ? &tape : nullptr);
  history_.pin();
}

void RunState::stop_if_asked() const {
  if (interrupted) {
    fail(ErrorCode::Fatal, "{}", interrupted_message);
  }
  if (const char* reason = abort_reason) {
    fail(ErrorCode::Fatal, "{}", reason);
  }
}

void RunState::attend() {
  machine.attention() = false;
  stop_if_asked();
  if (options.while_busy) {
    options.while_busy();
  }
}

void RunState::end(int status) {
  exit_code = status;
  ending_ = true;
  scheduler.halt();
}

void RunState::request_rewind(std::int64_t ticks) {
  // A recording holds only the past that was kept, in which a REWIND had nowhere to go.
  if (tape.repeating() || tape.recording_goes_on()) {
    return;
  }
  if (options.shared_answers != nullptr) {
    fail(ErrorCode::FeatureUnavailable, "REWIND cannot take a network game back");
  }
  if (!history_.enabled()) {
    fail(ErrorCode::FeatureUnavailable, "REWIND works only in the REPL and in a window");
  }
  if (ticks > 0 && stage.tick() > 0) {
    if (history_.empty()) {
      fail(ErrorCode::OutOfMemory, "the run is too large to keep snapshots of in {} MiB",
           options.rewind_budget >> 20U);
    }
    rewind_request_ = ticks;
    scheduler.halt();
  }
}

void RunState::begin_main(vm::ScriptId script) {
  scheduler.join_main(script);
  history_.pin();
  reacting_ = true;
}

void RunState::feed(const input::Event& event) {
  if (event.kind == input::Event::Kind::Down || event.kind == input::Event::Kind::Up) {
    really_down_[static_cast<std::size_t>(event.button)] = event.kind == input::Event::Kind::Down;
  }
  tape.feed(event);
}

// ---- A step ----

Status RunState::step() {
  try {
    cut_short_ = false;
    stop_if_asked();
    cut_short_ = true;
    work();
    cut_short_ = false;
    const Status status = outlook();
    if (status != Status::Running || options.interactive) {
      io.flush();
    }
    return status;
  } catch (Halt& halt) {
    return give_up(std::move(halt.failure).value_or(vm::Failure()));
  } catch (const RuntimeError& error) {
    return give_up({error.code(), error.what()});
  } catch (const std::bad_alloc&) {
    return give_up({ErrorCode::Fatal, "out of memory"});
  }
}

void RunState::work() {
  if (!std::exchange(started_, true)) {
    // Input at tick 0 is there for the main program to read, and its events follow that.
    take_input();
    system<input::Input>().run(stage, stage::Turn::Input);
  } else if (!reacting_) {
    history_.offer(stage, scheduler.agenda, machine, io);
    advance();
  }
  try {
    scheduler.react();
  } catch (const Halt& halt) {
    if (halt.failure) {
      throw;
    }
    history_.pin();
    if (rewind_request_ != 0) {
      rewind(std::exchange(rewind_request_, 0));
      return;
    }
    end_tick();
    tape.check_ending();
    return;
  }
  reacting_ = false;
  declare_interests(stage, scheduler);
  end_tick();
  check_memory(*this);
}

void RunState::take_input() {
  for (const input::TimedEvent& timed : tape.begin_tick(stage.tick() + (reacting_ ? 0 : 1))) {
    system<input::Input>().feed(timed.event);
  }
  update_muting();
}

void RunState::advance() {
  take_input();
  reacting_ = true;
  stage.step(phase_times);
  scheduler.begin_tick();
}

void RunState::end_tick() {
  stage.close_tick();
  io.end_tick();
  if (tape.take_overflow()) {
    history_.clear();
  }
  if (trace_ && tape.repeating()) {
    trace_->abandon_tick();
  } else if (trace_) {
    trace_->end_tick(stage);
    traced_tick_ = stage.tick();
  }
  if (tape.in_use()) {
    tape.end_tick([&] { return hash(); }, [&] { return ticks_between_hashes(); });
  }
  if (!tape.will_repeat()) {
    tape.stop_repeating();
    update_muting();
  }
}

std::int64_t RunState::ticks_between_hashes() const {
  constexpr std::size_t hashed_bytes_a_tick = std::size_t{8} << 20U;
  const std::size_t bytes = stage.footprint() + machine.heap().extent();
  return 1 + static_cast<std::int64_t>(bytes / hashed_bytes_a_tick);
}

void RunState::update_muting() {
  const Muting unrepeated = tape.plays_recording() ? Muting::Files : Muting::None;
  const Muting wanted = tape.repeating() || tentative_ ? Muting::All : unrepeated;
  if (std::exchange(muting_, wanted) != wanted) {
    io.set_muting(wanted);
  }
}

bool RunState::idle() const {
  return !reacting_ && !scheduler.has_plans() && !stage.active() && !stage.ambient() &&
         !tape.has_more() && !tape.has_pending() && !tape.will_repeat() &&
         !scheduler.agenda.waiting.any_restless();
}

Status RunState::outlook() {
  if (std::exchange(ending_, false)) {
    return Status::Ended;
  }
  if (options.last_tick && stage.tick() >= *options.last_tick) {
    return Status::Finished;
  }
  if (options.interactive) {
    return Status::Running;
  }
  if (tape.recording_ends()) {
    return Status::Finished;
  }
  if (scheduler.has_plans() || tape.has_more() || tape.has_pending() || tape.will_repeat() ||
      stage.active()) {
    return Status::Running;
  }
  if ((options.last_tick || !main_finished()) && stage.ambient()) {
    return Status::Running;
  }
  if (main_finished()) {
    return Status::Finished;
  }
  if (options.last_tick || scheduler.agenda.waiting.any_restless()) {
    return Status::Running;
  }
  failure = {ErrorCode::Fatal,
             fmt::format("the program waits here, but nothing more can happen after tick {}{}",
                         stage.tick(), stage.paused() ? ", as the stage is paused" : ""),
             machine.calls(scheduler.agenda.main)};
  return Status::Stalled;
}

Status RunState::give_up(vm::Failure cause) {
  failure = std::move(cause);
  const bool by_request = stop_requested();
  if (by_request && failure.calls.empty()) {
    failure.calls = machine.calls(scheduler.agenda.main);
  }
  cut_short_ = cut_short_ && by_request;
  abort_reason = nullptr;
  ending_ = false;
  machine.kill(scheduler.agenda.main);
  workshop.layouts.clear();
  history_.pin();
  tape.stop_repeating();
  update_muting();
  try {
    io.flush();
  } catch (const RuntimeError&) {
    // The first failure is the one to report, and finish() meets this one again.
  }
  return interrupted.exchange(false) ? Status::Interrupted : Status::Failed;
}

void RunState::finish() {
  std::exception_ptr lost;
  const auto attempt = [&](const auto& closing) {
    try {
      closing();
    } catch (const RuntimeError&) {
      lost = lost ? lost : std::current_exception();
    }
  };
  attempt([&] { io.finish(); });
  if ((!started_ || !failure.message.empty()) && tape.withdraw_recording() &&
      options.io.console != nullptr) {
    options.io.console->report(
        fmt::format("the run ended early, so {} is as it was", options.record_file));
  }
  attempt([&] { tape.finish(!cut_short_); });
  attempt([&] {
    if (const std::unique_ptr<Trace> trace = std::move(trace_)) {
      scheduler.observer = nullptr;
      if (started_ && reacting_ && traced_tick_ != stage.tick()) {
        trace->end_tick(stage);
      }
      trace->finish();
    }
  });
  if (lost) {
    std::rethrow_exception(lost);
  }
}

// ---- Going back ----

void RunState::restore(const stage::Stage& its_stage, const Agenda& agenda,
                       const vm::Snapshot& scripts, const IoState& its_io) {
  stage = its_stage;
  scheduler.agenda = agenda;
  machine.restore(scripts);
  io.flush();
  io.restore(its_io);
  bind_properties_again();
  reacting_ = false;
}

void RunState::make_tentative(Journal& guesses) {
  tentative_ = true;
  options.interactive = true;
  io.set_journal(&guesses);
  update_muting();
}

void RunState::reset_to(const RunState& original) {
  restore(original.stage, original.scheduler.agenda, *original.machine.snapshot(),
          *original.io.snapshot());
}

struct RunSnapshot {
  Moment moment;
  bool started;
  bool reacting;
};

std::shared_ptr<const RunSnapshot> RunState::snapshot(const RunSnapshot* previous) const {
  const vm::Snapshot* earlier = previous != nullptr ? previous->moment.machine.get() : nullptr;
  return std::shared_ptr<const RunSnapshot>(new RunSnapshot{
      {stage, scheduler.agenda, machine.snapshot(earlier), io.snapshot()}, started_, reacting_});
}

void RunState::restore(const RunSnapshot& snapshot) {
  const Moment& moment = snapshot.moment;
  restore(moment.stage, moment.agenda, *moment.machine, *moment.io);
  started_ = snapshot.started;
  reacting_ = snapshot.reacting;
}

void RunState::rewind(std::int64_t ticks) {
  const std::int64_t from = stage.tick();
  if (ticks <= 0 || history_.empty()) {
    return;
  }
  const Moment& moment = history_.cut_back_to(from - ticks);
  const std::int64_t to = std::max(from - ticks, moment.stage.tick());
  restore(moment.stage, moment.agenda, *moment.machine, *moment.io);
  tape.go_back(stage.tick(), to);
  if (trace_) {
    trace_->abandon_tick();
  }
  while (stage.tick() < to) {
    work();
  }
  tape.stop_repeating();
  update_muting();
  release_stale_buttons();
  if (machine.module().open) {
    // An earlier line that was waiting then goes on in the background.
    scheduler.agenda.main = {};
  }
}

/// A key that was down at the time may have been let go since, and will send no event again.
void RunState::release_stale_buttons() {
  for (const std::string_view name : input::button_names()) {
    const std::optional<input::Button> button = input::find_button(name);
    if (button && !really_down_[static_cast<std::size_t>(*button)] &&
        system<input::Input>().held(name)) {
      tape.feed(input::Event::up(*button));
    }
  }
}

void RunState::follow(const RunState& earlier) {
  tape.follow(earlier.tape);
  stage.generator() = stage::Generator(tape.seed().value_or(0));
  really_down_ = earlier.really_down_;
  io.set_journal(&tape);
}

} // namespace ant::stdlib
