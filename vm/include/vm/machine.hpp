// Runs scripts. The machine knows nothing of ticks or targets: its owner decides which script runs
// when, and is told why each one stopped.
#pragma once

#include "base/column_view.hpp"
#include "base/error.hpp"
#include "base/handle.hpp"
#include "bytecode/module.hpp"
#include "vm/builtin.hpp"

#include <atomic>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ant {
class Hasher;
}

namespace ant::vm {

/// Slots are dense from 0, so the owner can keep its own facts about scripts in a vector.
using ScriptId = Handle<struct ScriptTag>;

/// What a machine needs from its owner. Any of these may throw a RuntimeError.
class Environment {
public:
  virtual ~Environment() = default;

  /// At load time. Adds the property if the program declares it; fails if there is no such
  /// property of that type.
  virtual PropertyId bind_property(const bytecode::Property& property) = 0;
  /// Must stay at one address for as long as the environment lasts.
  virtual const ColumnView& columns() = 0;
  /// For whatever columns() cannot serve. A STRING result is a new share; a value is borrowed.
  virtual Slot get_property(TargetId target, PropertyId property) = 0;
  virtual void set_property(TargetId target, PropertyId property, Slot value) = 0;

  /// Called from a running script soon after Machine::attention() is set, which it clears. Throw
  /// ErrorCode::Fatal to stop the script.
  virtual void attend() = 0;

  /// Adds a TARGET or TIMELINE variable's value to a state hash, in a form free of slots.
  virtual void hash_handle(Hasher& hasher, bytecode::TypeId type, Slot handle) const = 0;
};

enum class JitMode : std::uint8_t { Auto, Off, Always };

struct Options {
  std::uint64_t max_memory = std::uint64_t{4} << 30U; ///< Bytes of strings, arrays and stacks.
  JitMode jit = JitMode::Auto;
  bool marks_lines = false; ///< For a profile; see Machine::running_line.
};

/// Unless it is Waiting, the script is gone.
enum class Outcome : std::uint8_t { Finished, Waiting, Killed, Failed };

struct CallFrame {
  std::string function;
  bytecode::Position position;
};

struct Failure {
  ErrorCode code = ErrorCode::Fatal;
  std::string message;
  std::vector<CallFrame> calls;   ///< Innermost first; never empty.
  std::size_t calls_left_out = 0; ///< From the middle of a very deep chain.
};

/// Every script and variable at one moment. It shares what is unchanged with the one before it.
struct Snapshot;
struct Core;

class Machine {
public:
  /// The environment and the builtins must outlive the machine.
  Machine(Environment& environment, std::span<const Builtin* const> builtins,
          const Options& options);
  /// An independent copy, between scripts, for an environment that is a copy of the other's.
  Machine(const Machine& other, Environment& environment);
  ~Machine();
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  /// Verifies and loads the part of the module that is new, and returns its entry as a script
  /// that has not run yet. Throws bytecode::InvalidModule, and has then changed nothing.
  /// Move a closed module in; the REPL lends its open one each time.
  ScriptId load(bytecode::Module&& module);
  ScriptId load(const bytecode::Module& module);
  [[nodiscard]] const bytecode::Module& module() const;

  /// A new script that will make a call from Op::Bind. The call stays, to be started again, until
  /// it is released. Fails for a stale handle.
  ScriptId start(CallId call);
  /// A call has one share at first, and one more for each script in it. Stale handles are ignored.
  void release(CallId call);

  /// Runs a script until it ends or waits. Not to be called from a builtin.
  Outcome resume(ScriptId script);
  /// After Finished: what the script's function returned, unless that is a STRING.
  [[nodiscard]] Slot result() const;
  /// After Failed.
  [[nodiscard]] const Failure& failure() const;

  /// The running script, or the null handle.
  [[nodiscard]] ScriptId current() const;
  [[nodiscard]] bool alive(ScriptId script) const;
  /// From a builtin with Effect::Waits: when it returns, resume() gives Waiting.
  void suspend();
  /// Quicker than suspend() and then resume(next), as the last thing that a builtin does. The
  /// outcome of the resume() under way is then that of `next`. Returns false, and does nothing,
  /// unless the running script can go on and `next` is waiting.
  bool switch_to(ScriptId next);
  /// Ends a script, if it is alive. The running one ends when its builtin returns.
  void kill(ScriptId script);
  /// Where a script is now, for an error that its owner raises.
  [[nodiscard]] std::vector<CallFrame> calls(ScriptId script) const;

  /// With Options::marks_lines, the file and line that a script is running; else line 0. It is for
  /// a signal handler that has interrupted the machine's thread.
  [[nodiscard]] bytecode::Position running_line() const;

  /// May be set from any thread or a signal handler; see Environment::attend.
  [[nodiscard]] std::atomic<bool>& attention();

  /// Between scripts. Code loaded after a snapshot stays loaded when it is restored, and its
  /// variables are as new.
  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot(const Snapshot* previous = nullptr) const;
  void restore(const Snapshot& snapshot);
  /// The bytes that a snapshot added to the one before it.
  static std::size_t size_of(const Snapshot& snapshot);

  /// Adds the named module variables.
  void hash(Hasher& hasher) const;
  /// Calls `visit` with every TIMELINE in a variable, frame or bound call: the roots for freeing
  /// timelines. Between scripts. It costs time in proportion to the scripts and those variables.
  void visit_timelines(void (*visit)(void* context, TimelineId), void* context) const;

  [[nodiscard]] Heap& heap() const { return *heap_; }
  [[nodiscard]] Environment& environment() const { return *environment_; }
  [[nodiscard]] Core& core() const { return *core_; }

private:
  Environment* environment_;
  std::unique_ptr<Core> core_;
  Heap* heap_;
};

} // namespace ant::vm
