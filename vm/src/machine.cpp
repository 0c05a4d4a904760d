#include "core.hpp"
#include "tiering.hpp"

#include <new>
#include <utility>

namespace ant::vm {
namespace {

constexpr std::size_t max_scripts = std::size_t{1} << 20U;

/// Bytecode holds a call as a plain number, and so can give it away more than once.
BoundCall& bound_call(Core& core, CallId call) {
  if (!core.state.calls.contains(call)) {
    fail(ErrorCode::Fatal, "a call to be started is no longer there");
  }
  return core.state.calls[call];
}

/// Runs the current script from its start or its last wait.
void continue_script(Core& core) {
  const Script& script = core.script();
  core.go_to(script.frame);
  core.cursor.stack_end = core.heap.base() + script.stack + script.stack_bytes;
  if (script.frame.step == 0) {
    const Offset arguments = script.call ? bound_call(core, script.call).arguments : 0;
    push_frame(core, core.program.routines[script.function].current, core.heap.at<Slot>(arguments));
  } else {
    ++core.cursor.step;
  }
  interpret(core);
}

void note_failure(Core& core, ErrorCode code, const char* message) {
  core.failure = {code, message};
  const Frame frame = core.frame();
  if (frame.step != 0) {
    core.failure.calls = chain_of_calls(core, frame, core.failure.calls_left_out);
  } else {
    const bytecode::Function& function = core.program.module.functions[core.script().function];
    core.failure.calls = {{function.name, function.blocks[0].code[0].position}};
  }
}

/// Whether `work` got through without a failure.
template <typename Work> bool attempt(Core& core, Work work) {
  try {
    work();
    return true;
  } catch (const RuntimeError& error) {
    note_failure(core, error.code(), error.what());
  } catch (const std::bad_alloc&) {
    note_failure(core, ErrorCode::Fatal, "out of memory");
  } catch (const Unhandled&) {
  }
  return false;
}

/// After a failure: runs handlers until the script ends or waits, or one cannot take the error.
bool recover(Core& core) {
  bool caught = false;
  const auto handle = [&] {
    // A failure forgets the fuel that was burnt, so a loop through a handler may never run out.
    // This comes first because a handler's frame cannot be unwound until it has set its locals.
    if (core.cursor.stop != Stop::Kill && core.failure.code != ErrorCode::Fatal) {
      attend_if_asked(core);
    }
    caught = core.cursor.stop != Stop::Kill && catch_failure(core);
    if (caught) {
      core.cursor.stop = Stop::None;
      interpret(core);
    }
  };
  while (!attempt(core, handle)) {
  }
  return caught;
}

void remove_script(Core& core, ScriptId id, const Frame& frame) {
  unwind(core, frame, 0);
  const Script& script = core.state.scripts[id];
  if (script.stack_bytes != 0) {
    core.heap.free(script.stack, script.stack_bytes);
  }
  core.machine.release(script.call);
  if (id.slot < core.state.traps.size()) {
    core.state.traps[id.slot] = {};
  }
  core.state.scripts.remove(id);
}

} // namespace

Core::Core(Machine& owner, std::span<const Builtin* const> table, const Options& chosen)
    : machine(owner), heap(chosen.max_memory),
      cursor(*new (&Cursor::before(heap.base())) Cursor{this}), builtins(table), options(chosen),
      tiering(std::make_unique<Tiering>(*this)) {}

Core::~Core() = default;

Machine::Machine(Environment& environment, std::span<const Builtin* const> builtins,
                 const Options& options)
    : environment_(&environment), core_(std::make_unique<Core>(*this, builtins, options)),
      heap_(&core_->heap) {
  write_tiny_strings(*heap_);
  core_->program.marks_lines = options.marks_lines;
}

Machine::Machine(const Machine& other, Environment& environment)
    : Machine(environment, other.core_->builtins, other.core_->options) {
  core_->program = other.core_->program;
  core_->cursor.first_step = core_->program.steps.data();
  bind_handlers(core_->program, 0);
  restore(*other.snapshot());
  core_->tiering->after_loading(0);
}

Machine::~Machine() = default;

const bytecode::Module& Machine::module() const {
  return core_->program.module;
}

ScriptId Machine::start(CallId call) {
  auto& scripts = core_->state.scripts;
  if (scripts.vacant.empty() && scripts.entries.size() >= max_scripts) {
    fail(ErrorCode::OutOfMemory, "too many scripts at once: the limit is {}", max_scripts);
  }
  BoundCall& bound = bound_call(*core_, call);
  ++bound.owners;
  return scripts.add({.function = bound.function, .call = call});
}

Outcome Machine::resume(ScriptId script) {
  Core& core = *core_;
  if (!core.state.scripts.contains(script)) {
    return Outcome::Killed;
  }
  if (core.cursor.columns == nullptr) {
    core.cursor.columns = &environment_->columns();
  }
  core.current = script;
  core.cursor.stop = Stop::None;
  const bool survived = attempt(core, [&] { continue_script(core); }) || recover(core);
  script = std::exchange(core.current, {});
  if (survived && core.cursor.stop == Stop::Suspend) {
    core.state.scripts[script].frame = core.frame();
    return Outcome::Waiting;
  }
  remove_script(core, script, core.frame());
  if (!survived) {
    return Outcome::Failed;
  }
  return core.cursor.stop == Stop::Kill ? Outcome::Killed : Outcome::Finished;
}

Slot Machine::result() const {
  return *heap_->at<Slot>(result_slot);
}

const Failure& Machine::failure() const {
  return core_->failure;
}

ScriptId Machine::current() const {
  return core_->current;
}

bool Machine::alive(ScriptId script) const {
  return core_->state.scripts.contains(script) &&
         !(script == core_->current && core_->cursor.stop == Stop::Kill);
}

void Machine::suspend() {
  if (core_->cursor.stop == Stop::None) {
    core_->cursor.stop = Stop::Suspend;
  }
}

bool Machine::switch_to(ScriptId next) {
  Core& core = *core_;
  Cursor& cursor = core.cursor;
  if (cursor.stop != Stop::None || !core.state.scripts.contains(next) ||
      core.state.scripts[next].frame.step == 0) {
    return false;
  }
  // All is read before anything is written, so that no load waits for a store.
  const Script& woken = core.state.scripts[next];
  const Step* const step = &core.program.steps[woken.frame.step + 1];
  std::byte* const slots = core.heap.base() + woken.frame.slots;
  std::byte* const top = core.heap.base() + woken.frame.top;
  std::byte* const stack_end = core.heap.base() + woken.stack + woken.stack_bytes;
  core.script().frame = core.frame();
  core.current = next;
  cursor.step = step;
  cursor.slots = slots;
  cursor.top = top;
  cursor.stack_end = stack_end;
  cursor.stop = Stop::Switch;
  return true;
}

void Machine::kill(ScriptId script) {
  if (!alive(script)) {
    return;
  }
  if (script == core_->current) {
    core_->cursor.stop = Stop::Kill;
  } else {
    remove_script(*core_, script, core_->state.scripts[script].frame);
  }
}

std::vector<CallFrame> Machine::calls(ScriptId script) const {
  if (!core_->state.scripts.contains(script)) {
    return {};
  }
  const Script& found = core_->state.scripts[script];
  if (script == core_->current || found.frame.step == 0) {
    const bytecode::Function& function = module().functions[found.function];
    return {{function.name, function.blocks[0].code[0].position}};
  }
  std::size_t left_out = 0;
  return chain_of_calls(*core_, found.frame, left_out);
}

bytecode::Position Machine::running_line() const {
  return marked_line(core_->current ? *heap_->at<std::uint64_t>(line_slot) : 0);
}

std::atomic<bool>& Machine::attention() {
  return core_->cursor.attention;
}

Heap& detail::heap_of(Machine& machine) {
  return machine.heap();
}

std::span<const double> detail::numbers_of(Machine& machine, Slot array) {
  const ArrayHeader& header = *machine.heap().at<ArrayHeader>(array.bits);
  return {machine.heap().at<double>(header.data), machine.core().values().element_count(header)};
}

} // namespace ant::vm
