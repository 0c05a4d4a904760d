// One run of a program: its stage, its scripts and its share of the outside world.
//
//   Run run(options);
//   run.load(std::move(module));
//   while (run.step() == Status::Running) {}
//   run.finish();
//
// A run reads no clock and starts no thread. Its owner sets the pace by calling step().
#pragma once

#include "base/property.hpp"
#include "stdlib/io.hpp"
#include "vm/machine.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ant::stage {
class Assets;
class Stage;
} // namespace ant::stage
namespace ant::audio {
class Output;
}
namespace ant::input {
struct Event;
}

namespace ant::stdlib {

struct RunOptions {
  vm::Options machine;
  /// Its `seed` seeds the stage too, unless a replay names one. The run itself ends a blocked INPUT
  /// after interrupt() or abort().
  IoOptions io;
  /// Must outlive the run. Without it, a sprite is an error.
  stage::Assets* assets = nullptr;
  /// Must outlive the run. Without it, nothing is heard and no sound file is read.
  audio::Output* sound = nullptr;
  /// The run ends after this tick at the latest.
  std::optional<std::int64_t> last_tick;

  // Paths, each empty if it is not wanted.
  std::string record_file;
  std::string replay_file;
  std::string trace_file;

  /// What PLAYERS gives, unless a replay has more.
  std::size_t players = 1;
  /// In a network game it is asked before the outside world is. Must outlive the run.
  Journal* shared_answers = nullptr;

  /// The bytes that snapshots may take. With 0 none is taken, and REWIND is an error.
  std::size_t rewind_budget = 0;
  /// Someone is there to press keys or type more code, so the run never ends for lack of work.
  bool interactive = false;
  /// Called on the run's thread while INPUT blocks, and after nudge(). It may read the stage.
  std::function<void()> while_busy;

  /// Builtins beyond the standard ones, which must outlive the run. They find `owner` through
  /// Run::owner_of.
  std::vector<const vm::Builtin*> more_builtins;
  void* owner = nullptr;
};

inline constexpr std::size_t default_rewind_budget = std::size_t{128} << 20U;

enum class Status : std::uint8_t {
  Running,     ///< There is more to do.
  Finished,    ///< The main program is over and nothing more can happen, or `last_tick` has run.
  Stalled,     ///< The main program waits for something that can never happen; see failure().
  Ended,       ///< By END; see exit_code().
  Failed,      ///< By an error, a limit or a diverged replay; see failure().
  Interrupted, ///< By interrupt(); failure() says where.
};

/// The properties of the stage and of every system on it, for the compiler.
std::vector<PropertyInfo> all_properties();

class RunState;
/// The whole of one run between two steps.
struct RunSnapshot;

class Run {
public:
  /// Throws a RuntimeError if the replay is faulty or a file cannot be opened.
  explicit Run(RunOptions options);
  /// An independent copy, between steps. It prints to the same console and follows the same
  /// replay, but records and traces nothing, and cannot be rewound to before the copy.
  Run(const Run& other);
  Run& operator=(const Run&) = delete;
  ~Run();

  /// Loads the program, or the REPL's latest piece, as the main program. The next step() starts it
  /// in the current tick. Throws bytecode::InvalidModule, and has then changed nothing.
  void load(bytecode::Module&& module);
  void load(const bytecode::Module& module);

  /// Runs React of the current tick if code has just been loaded, and otherwise the next tick.
  /// Any status leaves the run usable: an error ends its own script and the main program, and the
  /// scripts that were due go first at the next step.
  Status step();
  /// Closes files, the recording and the trace. Throws a RuntimeError if anything was lost.
  void finish();

  /// The tick that ran last.
  [[nodiscard]] std::int64_t tick() const;
  /// Whether the code that was loaded last has ended. The REPL prompts again once it has.
  [[nodiscard]] bool main_finished() const;
  /// Whether nothing will change without input, so that there is nothing new to draw.
  [[nodiscard]] bool idle() const;
  [[nodiscard]] int exit_code() const;
  /// Its `calls` are empty if no script was at fault, as when a replay's hash differs.
  [[nodiscard]] const vm::Failure& failure() const;

  /// Whether a replay has input left.
  [[nodiscard]] bool replaying() const;

  /// Changes RunOptions::interactive. A run that was Finished or Stalled can then go on.
  void set_interactive(bool interactive);
  /// The stage adds the seconds that each of its phases takes to `times`, unless that is null.
  void time_phases(std::array<double, 5>* times);

  /// Input for the next tick. It is ignored while a replay has input left.
  void feed(const input::Event& event);

  // These four may be called from any thread or a signal handler. The step under way, or else the
  // next one, stops soon.
  void interrupt();
  /// As an error that ON ERROR cannot trap. The text must stay until step() has returned.
  void abort(const char* reason);
  /// Stops nothing: a running script only calls RunOptions::while_busy.
  void nudge();
  [[nodiscard]] bool stop_requested() const;

  /// Covers the stage and the module's variables. Between steps.
  [[nodiscard]] std::uint64_t hash() const;
  /// How often a hash is worth its cost: 1, unless the state is very large.
  [[nodiscard]] std::int64_t ticks_between_hashes() const;

  /// Goes back that many ticks, or as far as the snapshots reach, and returns how far it went.
  std::int64_t rewind(std::int64_t ticks);

  /// Makes a copy into one that may run on guesses: it prints nothing, changes no file, and takes
  /// every answer from `guesses`, which must outlive it.
  void make_tentative(Journal& guesses);
  /// Puts a copy in the state that its original is in now, between ticks.
  void reset_to(const Run& original);

  /// Between steps. It shares what is unchanged with `previous`, which may be null.
  [[nodiscard]] std::shared_ptr<const RunSnapshot> snapshot(const RunSnapshot* previous) const;
  /// Takes one of this run's own snapshots, in any order. It is for a run that keeps no inputs: one
  /// with no replay, recording or `rewind_budget`.
  void restore(const RunSnapshot& snapshot);

  /// For a run that has not stepped yet: plays the inputs that `earlier` has had, which needs a
  /// `rewind_budget`, and prints nothing until it has reached the same tick. Call step() as usual,
  /// without a pause while catching_up().
  void follow(const Run& earlier);
  [[nodiscard]] bool catching_up() const;

  /// Stays at one address, through rewinds too.
  [[nodiscard]] const stage::Stage& stage() const;
  [[nodiscard]] const bytecode::Module& module() const;
  [[nodiscard]] Io& io();
  /// For changes from outside, which no recording holds.
  [[nodiscard]] stage::Stage& writable_stage();
  [[nodiscard]] vm::Machine& machine();
  /// Whether a tick is under way. It may be called from a signal handler.
  [[nodiscard]] bool in_tick() const;
  static void* owner_of(vm::Machine& machine);

private:
  std::unique_ptr<RunState> state_;
};

} // namespace ant::stdlib
