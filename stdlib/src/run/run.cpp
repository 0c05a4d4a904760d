#include "stdlib/run.hpp"

#include "run/run_state.hpp"

namespace ant::stdlib {

Run::Run(RunOptions options) : state_(std::make_unique<RunState>(std::move(options))) {}
Run::Run(const Run& other) : state_(std::make_unique<RunState>(*other.state_)) {}
Run::~Run() = default;

void Run::load(bytecode::Module&& module) {
  state_->begin_main(state_->machine.load(std::move(module)));
}

void Run::load(const bytecode::Module& module) {
  state_->begin_main(state_->machine.load(module));
}

Status Run::step() {
  return state_->step();
}

void Run::finish() {
  state_->finish();
}

std::int64_t Run::tick() const {
  return state_->stage.tick();
}

bool Run::main_finished() const {
  return state_->main_finished();
}

bool Run::idle() const {
  return state_->idle();
}

int Run::exit_code() const {
  return state_->exit_code;
}

const vm::Failure& Run::failure() const {
  return state_->failure;
}

bool Run::replaying() const {
  return state_->tape.has_more();
}

void Run::set_interactive(bool interactive) {
  state_->options.interactive = interactive;
}

void Run::time_phases(stage::PhaseTimes* times) {
  state_->phase_times = times;
}

void Run::feed(const input::Event& event) {
  state_->feed(event);
}

void Run::interrupt() {
  state_->interrupted = true;
  nudge();
}

void Run::abort(const char* reason) {
  state_->abort_reason = reason;
  nudge();
}

void Run::nudge() {
  state_->machine.attention() = true;
}

bool Run::stop_requested() const {
  return state_->stop_requested();
}

std::uint64_t Run::hash() const {
  return state_->hash();
}

std::int64_t Run::ticks_between_hashes() const {
  return state_->ticks_between_hashes();
}

std::int64_t Run::rewind(std::int64_t ticks) {
  const std::int64_t from = tick();
  try {
    state_->rewind(ticks);
  } catch (const Halt&) {
    // These ticks ran well before, so it was asked to stop. The next step reports that.
  }
  return from - tick();
}

void Run::make_tentative(Journal& guesses) {
  state_->make_tentative(guesses);
}

void Run::reset_to(const Run& original) {
  state_->reset_to(*original.state_);
}

std::shared_ptr<const RunSnapshot> Run::snapshot(const RunSnapshot* previous) const {
  return state_->snapshot(previous);
}

void Run::restore(const RunSnapshot& snapshot) {
  state_->restore(snapshot);
}

void Run::follow(const Run& earlier) {
  state_->follow(*earlier.state_);
}

bool Run::catching_up() const {
  return state_->tape.repeating();
}

const stage::Stage& Run::stage() const {
  return state_->stage;
}

const bytecode::Module& Run::module() const {
  return state_->machine.module();
}

Io& Run::io() {
  return state_->io;
}

stage::Stage& Run::writable_stage() {
  return state_->stage;
}

vm::Machine& Run::machine() {
  return state_->machine;
}

bool Run::in_tick() const {
  return state_->in_tick();
}

void* Run::owner_of(vm::Machine& machine) {
  return static_cast<RunState&>(Simulation::of(machine)).options.owner;
}

} // namespace ant::stdlib
