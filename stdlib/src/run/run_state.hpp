// A run behind its public face: the order of work in a step, and all that outlasts a rewind.
#pragma once

#include "run/history.hpp"
#include "run/simulation.hpp"
#include "run/tape.hpp"
#include "run/trace.hpp"
#include "stdlib/run.hpp"

#include <atomic>
#include <bitset>

namespace ant::stdlib {

/// Comes before the Simulation, whose stage and seed depend on the tape.
struct RunInputs {
  RunOptions options;
  Tape tape{options};
};

class RunState final : public RunInputs, public Simulation {
public:
  explicit RunState(RunOptions chosen);
  RunState(const RunState& other);

  void begin_main(vm::ScriptId script);
  Status step();
  void finish();
  void feed(const input::Event& event);
  void rewind(std::int64_t ticks);
  void make_tentative(Journal& guesses);
  void reset_to(const RunState& original);
  void follow(const RunState& earlier);
  [[nodiscard]] std::shared_ptr<const RunSnapshot> snapshot(const RunSnapshot* previous) const;
  void restore(const RunSnapshot& snapshot);
  [[nodiscard]] bool in_tick() const { return reacting_; }
  [[nodiscard]] bool idle() const;
  [[nodiscard]] std::int64_t ticks_between_hashes() const;
  [[nodiscard]] bool main_finished() const { return !machine.alive(scheduler.agenda.main); }
  [[nodiscard]] bool stop_requested() const { return interrupted || abort_reason != nullptr; }

  void attend() override;
  void end(int status) override;
  void request_rewind(std::int64_t ticks) override;

  std::atomic<bool> interrupted = false;
  std::atomic<const char*> abort_reason = nullptr;
  stage::PhaseTimes* phase_times = nullptr;
  int exit_code = 0;
  vm::Failure failure;

private:
  void stop_if_asked() const;
  void work();
  void take_input();
  void advance();
  void end_tick();
  void update_muting();
  void restore(const stage::Stage& its_stage, const Agenda& agenda, const vm::Snapshot& scripts,
               const IoState& its_io);
  void release_stale_buttons();
  [[nodiscard]] Status outlook();
  Status give_up(vm::Failure cause);

  History history_;
  std::unique_ptr<Trace> trace_;
  std::int64_t traced_tick_ = -1;
  Muting muting_ = Muting::None;
  bool tentative_ = false;
  bool started_ = false;
  bool reacting_ = false;  ///< React of the current tick has work left.
  bool cut_short_ = false; ///< The last tick stopped at a point that playback would not stop at.
  bool ending_ = false;
  std::int64_t rewind_request_ = 0;
  std::bitset<256> really_down_; ///< Live buttons, by number, whatever the stage remembers.
};

} // namespace ant::stdlib
