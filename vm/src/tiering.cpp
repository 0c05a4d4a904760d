#include "tiering.hpp"

#include "base/plugin.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <utility>

namespace ant::vm {
namespace {

// In jumps and calls, of which the interpreter makes a few hundred in a microsecond.
constexpr std::int64_t warm_up = 300'000;
constexpr std::int64_t shortest_pause = 30'000;
constexpr std::int64_t longest_pause = 4'000'000;
constexpr std::int64_t report_every = 8192;
constexpr std::size_t burst = 3000;
constexpr std::size_t eager_burst = 4;

/// Of the script's stack, from where native code is entered.
constexpr std::ptrdiff_t native_stack = 96 * 1024;

} // namespace

Tiering::~Tiering() {
  if (worker_.joinable()) {
    worker_.join();
  }
}

void Tiering::before_loading(const bytecode::Module& module, const bytecode::Extent& known) {
  if (job_) {
    finish_job();
  }
  const bool replaces = std::any_of(
      module.functions.begin() + static_cast<std::ptrdiff_t>(known.functions),
      module.functions.end(), [](const auto& each) { return each.replaces.has_value(); });
  if (replaces || module.functions.size() > callables_.capacity()) {
    discard();
  }
}

void Tiering::after_loading(FunctionId first) {
  const std::size_t count = core_.program.routines.size();
  if (count > callables_.capacity()) {
    callables_.reserve(2 * count);
  }
  callables_.resize(count);
  trace_.clear();
  if (!entries_.empty() && !constancy_.still_allows(assumed_)) {
    discard();
  }
  if (core_.options.jit == JitMode::Always) {
    core_.program.summarise();
    submit(hot_.all_from(first));
  }
}

void Tiering::after_restoring() {
  if (!still_hold(assumed_)) {
    discard();
  }
}

void Tiering::after_writing(std::uint32_t global) {
  constancy_.unsettle(global);
  if (assumed_.settled.contains(global)) {
    discard();
  }
}

bool Tiering::still_hold(const Facts& facts) const {
  const auto holds = [&](const auto& fact, std::size_t bytes) {
    return std::memcmp(core_.heap.at<std::byte>(core_.program.globals[fact.first]), &fact.second,
                       bytes) == 0;
  };
  return std::all_of(facts.settled.begin(), facts.settled.end(),
                     [&](const auto& fact) { return holds(fact, sizeof(Slot)); }) &&
         std::all_of(facts.settled_arrays.begin(), facts.settled_arrays.end(),
                     [&](const auto& fact) { return holds(fact, offsetof(ArrayHeader, lent)); });
}

void Tiering::discard() {
  if (job_) {
    finish_job();
  }
  if (!entries_.empty()) {
    bind_handlers(core_.program, 0);
  }
  entries_.clear();
  std::fill(callables_.begin(), callables_.end(), nullptr);
  assumed_ = {};
  hot_.forget();
  pause_ = shortest_pause;
}

std::int64_t Tiering::sample() {
  if (core_.options.jit == JitMode::Off || !available_) {
    return report_every;
  }
  if (job_) {
    if (!done_.load(std::memory_order_acquire)) {
      return report_every;
    }
    finish_job();
    rest_ = shortest_pause;
  }
  const bool eager = core_.options.jit == JitMode::Always;
  if (pause_ == 0) {
    pause_ = shortest_pause;
    rest_ = eager ? 0 : warm_up;
  }
  if (rest_ > 0) {
    const std::int64_t fuel = std::min(rest_, report_every);
    rest_ -= fuel;
    return fuel;
  }
  trace_.push_back(core_.frame().step);
  if (trace_.size() >= (eager ? eager_burst : burst)) {
    core_.program.summarise();
    std::vector<Unit> units = hot_.choose(trace_, eager ? 1 : 2);
    trace_.clear();
    pause_ = units.empty() ? std::min(2 * pause_, longest_pause) : shortest_pause;
    rest_ = eager ? pause_ / shortest_pause : pause_;
    submit(std::move(units));
  }
  return 1;
}

void Tiering::submit(std::vector<Unit> units) {
  if (units.empty() || !available_) {
    return;
  }
  hot_.note_fractions(core_.heap, units, bets_);
  job_ = {std::move(units), constancy_.facts(core_.values(), core_.heap), bets_};
  done_ = false;
  if (core_.options.jit == JitMode::Always) {
    compile();
    finish_job();
    return;
  }
  // Signals are for the thread that runs the program.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  worker_ = std::thread([this] { compile(); });
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

void Tiering::compile() {
  try {
    if (!jit_) {
      jit_.reset(load_plugin<MakeJit>("jit")());
    }
    if (jit_) {
      compiled_ = jit_->compile(core_.program, helpers_for(core_, callables_.data()), *job_);
    }
  } catch (const RuntimeError&) {
    // The plug-in is optional, and the interpreter gives the same results.
  }
  done_.store(true, std::memory_order_release);
}

void Tiering::finish_job() {
  if (worker_.joinable()) {
    worker_.join();
  }
  Request job = *std::exchange(job_, std::nullopt);
  const std::vector<CompiledUnit> compiled = std::exchange(compiled_, {});
  available_ = jit_ != nullptr;
  if (compiled.empty() || !still_hold(job.facts)) {
    return;
  }
  assumed_.lent = std::move(job.facts.lent);
  assumed_.settled.merge(job.facts.settled);
  assumed_.settled_arrays.merge(job.facts.settled_arrays);
  Program& program = core_.program;
  entries_.resize(program.steps.size());
  for (std::size_t index = 0; index < compiled.size(); ++index) {
    const Unit& unit = job.units[index];
    const Routine& routine = program.routines[unit.function];
    const StepIndex step = unit.entry ? routine.block_steps[*unit.entry] : routine.entry;
    if (!unit.entry) {
      callables_[unit.function] = compiled[index].callable;
    }
    entries_[step] = compiled[index].entry;
    program.steps[step].handler = native_entry;
  }
}

/// A bet that keeps losing is not made again.
void Tiering::note_lost_bet(Bet bet) {
  constexpr int patience = 20;
  if (++lost_bets_ >= patience) {
    if (bet == Bet::Narrow) {
      bets_.narrow = false;
    } else {
      bets_.fractional.insert(bet_key(core_.program.origins[core_.frame().step].function, bet));
    }
    lost_bets_ = 0;
    discard();
  }
}

Tiering::Exit Tiering::enter() {
  Cursor& cursor = core_.cursor;
  const Frame frame = core_.frame();
  cursor.native_end = cursor.top + std::min(cursor.stack_end - cursor.top, native_stack);
  if (entries_[frame.step](core_.heap.base(), cursor.slots, cursor.top)) {
    core_.go_to(core_.caller_of(frame));
    if (core_.program.module.functions[core_.program.origins[frame.step].function].result) {
      std::memcpy(cursor.slots + cursor.step->a, &cursor.native_result, sizeof(Slot));
    }
    ++cursor.step;
    return Exit::Returned;
  }
  cursor.step = cursor.first_step + cursor.native_step;
  if (core_.pending) {
    std::rethrow_exception(std::exchange(core_.pending, nullptr));
  }
  if (cursor.lost_bet != Bet::None) {
    note_lost_bet(std::exchange(cursor.lost_bet, Bet::None));
  }
  return cursor.stop == Stop::None ? Exit::GaveUp : Exit::Stopped;
}

} // namespace ant::vm
