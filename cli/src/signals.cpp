#include "signals.hpp"

#include "options.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstring>
#include <ctime>

namespace ant::cli::signals {
namespace {

/// How long a run has to stop before a repeated signal ends the process.
constexpr int grace_seconds = 2;

/// The watchman looks at the process each time the main thread has worked for this long.
constexpr long round_nanoseconds = 10'000'000;
/// How many rounds a run has to stop in, if the signal is not repeated.
constexpr int grace_rounds = 100;
/// For what is not the program's: the JIT, the window and the encoders.
constexpr std::uint64_t own_memory = std::uint64_t{128} << 20U;

using Reason = std::array<char, 96>;

// A handler can reach nothing but globals, and signals belong to the process.
std::atomic<stdlib::Run*> target;
std::atomic<int> pending;
std::atomic<std::time_t> pending_since;
Reason timeout_reason;
Reason memory_reason;
std::uint64_t stop_above; ///< Bytes.
std::uint64_t exit_above;
std::uint64_t page_bytes;
bool waits_for_second_interrupt;
int rounds_pending;

int status_for(int signal) {
  return signal == 0 ? 0 : signal == SIGALRM ? exit_failed : 128 + signal;
}

void write_error(const char* text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text, std::strlen(text));
}

[[noreturn]] void exit_for(const Reason& reason) {
  write_error("antbasic: error: ");
  write_error(reason.data());
  write_error("\n");
  _exit(exit_failed);
}

[[noreturn]] void exit_for(int signal) {
  if (signal == SIGALRM) {
    exit_for(timeout_reason);
  }
  _exit(status_for(signal));
}

/// Bytes that are in memory and belong to no file; 0 if the system does not say.
std::uint64_t memory_in_use() {
  std::array<char, 128> text{};
  const int descriptor = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) {
    return 0;
  }
  [[maybe_unused]] const ssize_t count = read(descriptor, text.data(), text.size() - 4);
  close(descriptor);
  std::array<std::uint64_t, 3> pages{}; // Mapped, resident, and resident from files.
  const char* at = text.data();
  for (std::uint64_t& number : pages) {
    at = std::from_chars(at, text.data() + text.size(), number).ptr + 1;
  }
  return (pages[1] - pages[2]) * page_bytes;
}

// qemu-user 7 enters a handler with the stack misaligned.
#ifdef __x86_64__
[[gnu::force_align_arg_pointer]]
#endif
void on_round(int /*signal*/) {
  const int saved_errno = errno;
  const int signal = pending;
  rounds_pending = signal == 0 ? 0 : rounds_pending + 1;
  if (rounds_pending > grace_rounds && !(signal == SIGINT && waits_for_second_interrupt)) {
    exit_for(signal);
  }
  if (const std::uint64_t used = memory_in_use(); used > stop_above) {
    stdlib::Run* run = target;
    if (run == nullptr || used > exit_above) {
      exit_for(memory_reason);
    }
    run->abort(memory_reason.data());
    // A REPL goes on, and must be able to free what it holds.
    stop_above = std::min(used + own_memory / 8, exit_above);
  }
  errno = saved_errno;
}

extern "C" void on_signal(int signal) {
  const std::time_t now = std::time(nullptr);
  if (pending.exchange(signal) == 0) {
    pending_since = now;
  }
  stdlib::Run* run = target;
  if (run == nullptr || now - pending_since >= grace_seconds) {
    exit_for(signal);
  }
  if (signal == SIGALRM) {
    run->abort(timeout_reason.data());
  } else {
    run->interrupt();
  }
}

void handle(int signal, void (*handler)(int) = on_signal) {
  struct sigaction action {};
  // Under nohup the signal is meant to stay ignored.
  if (signal == SIGHUP && sigaction(signal, nullptr, &action) == 0 &&
      action.sa_handler == SIG_IGN) {
    return;
  }
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

} // namespace

void install() {
  // A closed pipe or a file that is too large is then an error that can be reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    handle(signal);
  }
}

void start_timeout(double seconds) {
  fmt::format_to_n(timeout_reason.data(), timeout_reason.size() - 1,
                   "the time limit of {} s was reached (--timeout)", seconds);
  handle(SIGALRM);
  constexpr std::int64_t million = 1'000'000;
  const auto microseconds = static_cast<std::int64_t>(seconds * million);
  const itimerval timer{{grace_seconds + 1, 0}, {microseconds / million, microseconds % million}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void start_watchman(std::uint64_t max_memory, bool is_repl) {
  fmt::format_to_n(memory_reason.data(), memory_reason.size() - 1,
                   "out of memory: the limit is {} MiB (see --max-memory)", max_memory >> 20U);
  stop_above = max_memory + own_memory;
  exit_above = stop_above + stop_above / 2;
  page_bytes = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  waits_for_second_interrupt = is_repl;
  handle(SIGVTALRM, on_round);
  sigevent event{};
  event.sigev_notify = SIGEV_SIGNAL;
  event.sigev_signo = SIGVTALRM;
  timer_t timer{};
  // By the thread's own clock, a process that waits is never woken.
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0) {
    const itimerspec rounds{{0, round_nanoseconds}, {0, round_nanoseconds}};
    timer_settime(timer, 0, &rounds, nullptr);
  }
}

Target::Target(stdlib::Run& run) {
  target = &run;
}

Target::~Target() {
  target = nullptr;
}

int pending_status() {
  return status_for(pending);
}

bool take_interrupt() {
  int expected = SIGINT;
  return pending.compare_exchange_strong(expected, 0);
}

} // namespace ant::cli::signals
