// `run --profile`: where a run's CPU time goes, by phase and by line.
//
// A timer on the thread's CPU clock interrupts the run, and each signal counts against the phase
// and the line that are running. So waiting costs nothing, and neither does the JIT's thread.
#pragma once

#include "report.hpp"
#include "stage/system.hpp"
#include "stdlib/run.hpp"

#include <csignal>
#include <ctime>

namespace ant::cli {

class Profiler {
public:
  /// Samples the calling thread from now on. The run must have vm::Options::marks_lines set and its
  /// program loaded, and must outlive this.
  explicit Profiler(stdlib::Run& run);
  ~Profiler();
  Profiler(const Profiler&) = delete;
  Profiler& operator=(const Profiler&) = delete;

  /// Stops sampling, and gives the tables.
  std::string finish(const FileFinder& find_file);

private:
  struct Line {
    bytecode::Position position;
    std::uint64_t samples = 0;
  };

  static void on_signal(int signal, siginfo_t* info, void* context);
  void sample();
  void stop();

  stdlib::Run& run_;
  /// Every line that has code, in order, so that the handler need not allocate.
  std::vector<Line> lines_;
  /// By stage::Phase, and then all that lies between ticks.
  std::array<std::uint64_t, stage::phase_count + 1> phases_{};
  double started_ = 0; ///< CPU time, in milliseconds.
  timer_t timer_{};
  bool sampling_ = false;
};

} // namespace ant::cli
