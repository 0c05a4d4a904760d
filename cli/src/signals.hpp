// Ctrl-C, requests to terminate, --timeout and --max-memory. They stop the run in an orderly way,
// so that its output, its files and its recording are kept and the terminal is restored.
#pragma once

#include <cstdint>

namespace ant::stdlib {
class Run;
}

namespace ant::cli::signals {

/// Call it before any file is opened. With no run to stop, or a run that does not stop when asked
/// twice, the process just exits.
void install();
void start_timeout(double seconds);
/// Watches for what a run cannot notice by itself: that the process as a whole takes too much
/// memory, or that one piece of work or one wait is too long to let a signal through. The REPL has
/// a session to lose, so there one Ctrl-C never ends the process.
void start_watchman(std::uint64_t max_memory, bool is_repl);

/// Directs signals to a run for as long as it lives.
class Target {
public:
  explicit Target(stdlib::Run& run);
  ~Target();
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;
};

/// The exit status that the last signal calls for, such as 130 for Ctrl-C; 0 if none has come.
int pending_status();
/// Forgets a Ctrl-C that has been dealt with, and says whether there was one.
bool take_interrupt();

} // namespace ant::cli::signals
