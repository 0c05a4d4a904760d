// Everything behind a Machine, for the files that implement it and for the JIT.
#pragma once

#include "cursor.hpp"
#include "program.hpp"

#include <exception>
#include <functional>
#include <memory>
#include <vector>

namespace ant::vm {

/// One active call of a script.
struct Frame {
  StepIndex step = 0;
  Offset slots = 0;
  Offset top = 0; ///< The stack just past this frame.
};

/// A script's ON ERROR state. Depths are distances from the start of its stack.
struct Trap {
  std::optional<FunctionId> handler;
  std::uint32_t selector = 0;

  std::shared_ptr<const Failure> active; ///< The error being handled.
  std::uint32_t line_number = 0;
  bool called = false; ///< The handler runs in a frame of its own, above the one that failed.
  Offset handler_depth = 0;
  Offset failed_depth = 0;
  std::optional<ResumePoint> resume_point;
};

struct Script {
  std::uint32_t generation = 0; ///< Odd while it is alive.
  FunctionId function = 0;
  Frame frame; ///< Where it goes on; the step is 0 until it first runs.
  Offset stack = 0;
  std::uint64_t stack_bytes = 0;
  CallId call;
};

/// A function with copies of its arguments: a slot each, and then the records and arrays.
struct BoundCall {
  std::uint32_t generation = 0; ///< Odd while it is alive.
  std::uint32_t owners = 0;
  FunctionId function = 0;
  Offset arguments = 0;
};

/// Entries that are reused under a new generation.
template <typename Entry, typename Id> struct Pool {
  std::vector<Entry> entries;
  std::vector<std::uint32_t> vacant;

  Id add(Entry entry) {
    if (vacant.empty()) {
      vacant.push_back(static_cast<std::uint32_t>(entries.size()));
      entries.emplace_back();
    }
    const std::uint32_t slot = vacant.back();
    vacant.pop_back();
    entry.generation = entries[slot].generation + 1;
    entries[slot] = entry;
    return {slot, entry.generation};
  }
  void remove(Id id) {
    ++entries[id.slot].generation;
    vacant.push_back(id.slot);
  }
  [[nodiscard]] static bool alive(const Entry& entry) { return entry.generation % 2 == 1; }
  [[nodiscard]] bool contains(Id id) const {
    return id.slot < entries.size() && entries[id.slot].generation == id.generation &&
           alive(entries[id.slot]);
  }
  Entry& operator[](Id id) { return entries[id.slot]; }
};

/// With the heap, all that a snapshot holds.
struct State {
  Pool<Script, ScriptId> scripts;
  Pool<BoundCall, CallId> calls;
  std::vector<Trap> traps; ///< By script slot; only as long as ON ERROR has needed.
};

class Tiering;

struct Core {
  Core(Machine& owner, std::span<const Builtin* const> table, const Options& chosen);
  ~Core();

  Machine& machine;
  Heap heap;
  Cursor& cursor;
  Program program;
  State state;
  ScriptId current;
  Failure failure;
  std::exception_ptr pending; ///< Thrown under native code, and held until that has left.
  std::span<const Builtin* const> builtins;
  Options options;
  std::unique_ptr<Tiering> tiering;

  static Core& of(Machine& machine) { return machine.core(); }

  [[nodiscard]] Values values() { return {heap, program.module, program.layouts}; }
  [[nodiscard]] Script& script() { return state.scripts[current]; }
  [[nodiscard]] const Routine& routine_at(StepIndex step) const {
    return program.routines[program.origins[step].function];
  }

  [[nodiscard]] Frame frame() const {
    return {program.index_of(cursor.step), static_cast<Offset>(cursor.slots - heap.base()),
            static_cast<Offset>(cursor.top - heap.base())};
  }
  void go_to(const Frame& frame) {
    cursor.step = &program.steps[frame.step];
    cursor.slots = heap.base() + frame.slots;
    cursor.top = heap.base() + frame.top;
  }
  /// Its step is 0 past the outermost frame.
  [[nodiscard]] Frame caller_of(const Frame& frame) const {
    const Offset top = frame.top - routine_at(frame.step).stack_bytes();
    const Link& link = *heap.at<Link>(top);
    return {static_cast<StepIndex>(link.call / sizeof(Step)), link.frame, top};
  }
  /// A script's innermost frame, whether it is running or waiting.
  [[nodiscard]] Frame frame_of(const Script& script) const {
    return current && &script == &state.scripts.entries[current.slot] ? frame() : script.frame;
  }
};

// interpreter.cpp

/// Lets the host act, if it has asked to. Throws if the host ends the run.
void attend_if_asked(Core& core);
/// Runs from the cursor until the script finishes or is told to stop.
void interpret(Core& core);
/// Sends a step to Tiering::enter.
ANT_HANDLER(native_entry);

// load.cpp

/// Writes the constants that lie at or past an offset.
void write_constants(Core& core, Offset from);

// frames.cpp

/// Makes room for this many more bytes on the running script's stack, which may move.
void grow_stack(Core& core, std::uint64_t bytes);
/// Calls a function from the cursor, which is left at its entry.
void push_frame(Core& core, FunctionId function, const Slot* arguments);
/// Frees what the frames above `top` own, and gives the frame that is then innermost.
Frame unwind(Core& core, Frame frame, Offset top);
std::vector<CallFrame> chain_of_calls(const Core& core, Frame frame, std::size_t& left_out);
/// Whether a by-reference parameter of any script points into these bytes.
bool is_referred_to(const Core& core, Offset start, std::uint64_t bytes);

// calls.cpp

CallId bind_call(Core& core, FunctionId function, const Slot* arguments);
void for_each_argument(const Core& core, const BoundCall& call,
                       const std::function<void(TypeId, Offset)>& visit);

// faults.cpp

/// Throws the error of the step at the cursor, which has found that it cannot go on.
[[noreturn]] void raise_fault(Core& core);

// traps.cpp

Trap& trap_of(Core& core);
/// Sends the cursor to the script's error handler, if it has one that can take core.failure.
bool catch_failure(Core& core);
/// Runs the Raise, OnError or Resume instruction at the cursor, and moves the cursor on.
void run_control(Core& core);
/// As a function that may be handling an error returns.
void leave_error_handler(Core& core);
/// Thrown to end the script with core.failure as it stands.
struct Unhandled {};

} // namespace ant::vm
