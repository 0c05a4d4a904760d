// When the JIT runs, and how its code takes over from the interpreter.
//
// The interpreter reports in every so many jumps. Once a program has run for a while, a short burst
// of consecutive jumps shows what is hot; a second thread loads the plug-in and compiles that, and
// the step at its entry is then pointed at the result.
#pragma once

#include "constancy.hpp"
#include "core.hpp"
#include "hot_code.hpp"

#include <atomic>
#include <thread>

namespace ant::vm {

Helpers helpers_for(Core& owner, const void* const* callables);

class Tiering {
public:
  explicit Tiering(Core& core) : core_(core), hot_(core.program), constancy_(core.program) {}
  ~Tiering();
  Tiering(const Tiering&) = delete;
  Tiering& operator=(const Tiering&) = delete;

  void before_loading(const bytecode::Module& module, const bytecode::Extent& known);
  void after_loading(FunctionId first);
  void after_restoring();
  /// The machine's owner has given a scalar global a value.
  void after_writing(std::uint32_t global);

  /// The cursor is at a jump's target or at a call. Returns the fuel until the next report.
  std::int64_t sample();

  enum class Exit : std::uint8_t {
    Returned, ///< The cursor is past the call.
    GaveUp,   ///< The interpreter must run the step at the cursor itself.
    Stopped,  ///< A builtin has ended the script.
  };
  /// Runs the native code that starts at the cursor.
  Exit enter();

private:
  void submit(std::vector<Unit> units);
  void compile();
  void finish_job();
  [[nodiscard]] bool still_hold(const Facts& facts) const;
  void note_lost_bet(Bet bet);
  void discard();

  Core& core_;
  HotCode hot_;
  Constancy constancy_;
  std::vector<StepIndex> trace_;
  std::int64_t pause_ = 0; ///< Fuel between bursts: more while they find nothing new.
  std::int64_t rest_ = 0;  ///< What is left of it.
  bool available_ = true;
  Bets bets_;
  int lost_bets_ = 0;

  // While `job_` is set and `done_` is not, these belong to the worker.
  std::unique_ptr<Jit> jit_;
  std::optional<Request> job_;
  std::vector<CompiledUnit> compiled_;
  std::atomic<bool> done_ = false;
  std::thread worker_;

  std::vector<NativeEntry> entries_;   ///< By step.
  std::vector<const void*> callables_; ///< Native code holds its address.
  Facts assumed_;
};

} // namespace ant::vm
