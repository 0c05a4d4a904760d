#include "signals.hpp"

#include "base/temporaries.hpp"
#include "options.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstring>
#include <ctime>
#include <optional>

// qemu-user 7 enters a handler with the stack misaligned.
#ifdef __x86_64__
#define ANT_HANDLER [[gnu::force_align_arg_pointer]]
#else
#define ANT_HANDLER
#endif

namespace ant::cli::signals {
namespace {

/// How long a run has to stop before a repeated signal ends the process.
constexpr int grace_seconds = 2;

/// The watchman looks at the process each time the main thread has worked for this long.
constexpr long round_nanoseconds = 10'000'000;
/// How many rounds a run has to stop in, if the signal is not repeated.
constexpr int grace_rounds = 100;
/// A process that is blocked does no work, so once a signal has come it also has rounds by the
/// wall clock. They are counted, not timed, so that one that is only starved has longer.
constexpr long vigil_nanoseconds = 100'000'000;
constexpr int vigils_for_output = 10;
constexpr int vigils_to_stop = 30;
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
std::optional<timer_t> vigil_timer;
int vigils;

int status_for(int signal) {
  return signal == 0 ? 0 : signal == SIGALRM ? exit_failed : 128 + signal;
}

void write_error(const char* text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text, std::strlen(text));
}

/// Opens /dev/null under that number.
void nullify(int stream, int access) {
  if (const int null = open("/dev/null", access); null >= 0 && null != stream) {
    dup2(null, stream);
    close(null);
  }
}

/// Output that nobody takes is dropped from now on. A write that waits starts again, and succeeds.
void drop_stalled_output() {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    pollfd output{stream, POLLOUT, 0};
    if (poll(&output, 1, 0) == 0) {
      nullify(stream, O_WRONLY);
    }
  }
}

[[noreturn]] void exit_now(int status) {
  remove_all_temporaries();
  _exit(status);
}

[[noreturn]] void exit_for(const Reason& reason) {
  drop_stalled_output();
  write_error("antbasic: error: ");
  write_error(reason.data());
  write_error("\n");
  exit_now(exit_failed);
}

[[noreturn]] void exit_for(int signal) {
  if (signal == SIGALRM) {
    exit_for(timeout_reason);
  }
  exit_now(status_for(signal));
}

bool may_end_process(int signal) {
  return signal != SIGINT || !waits_for_second_interrupt;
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

ANT_HANDLER void on_round(int /*signal*/) {
  const int saved_errno = errno;
  const int signal = pending;
  rounds_pending = signal == 0 ? 0 : rounds_pending + 1;
  if (rounds_pending > grace_rounds && may_end_process(signal)) {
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

ANT_HANDLER void on_vigil(int /*signal*/) {
  const int saved_errno = errno;
  if (++vigils >= vigils_to_stop) {
    exit_for(pending);
  }
  if (vigils >= vigils_for_output) {
    drop_stalled_output();
  }
  errno = saved_errno;
}

void repeat(timer_t timer, long nanoseconds) {
  const itimerspec rounds{{0, nanoseconds}, {0, nanoseconds}};
  timer_settime(timer, 0, &rounds, nullptr);
}

ANT_HANDLER void on_signal(int signal) {
  const std::time_t now = std::time(nullptr);
  if (pending.exchange(signal) == 0) {
    pending_since = now;
  }
  stdlib::Run* run = target;
  if (run == nullptr || now - pending_since >= grace_seconds) {
    exit_for(signal);
  }
  if (vigil_timer && may_end_process(signal)) {
    repeat(*vigil_timer, vigil_nanoseconds);
  }
  if (signal == SIGALRM) {
    run->abort(timeout_reason.data());
  } else {
    run->interrupt();
  }
}

void handle(int signal, void (*handler)(int) = on_signal) {
  struct sigaction action{};
  // Under nohup the signal is meant to stay ignored.
  if (signal == SIGHUP && sigaction(signal, nullptr, &action) == 0 &&
      action.sa_handler == SIG_IGN) {
    return;
  }
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

std::optional<timer_t> make_timer(clockid_t clock, int signal, void (*handler)(int)) {
  handle(signal, handler);
  sigevent event{};
  event.sigev_notify = SIGEV_SIGNAL;
  event.sigev_signo = signal;
  timer_t timer{};
  return timer_create(clock, &event, &timer) == 0 ? std::optional(timer) : std::nullopt;
}

} // namespace

void install() {
  // The first file to be opened would take a closed stream's number, and receive its output.
  // Writing to what stands in for it fails, as it should.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) {
      nullify(stream, O_RDONLY);
    }
  }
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
  const itimerval timer{{}, {microseconds / million, microseconds % million}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void start_watchman(std::uint64_t max_memory, bool is_repl) {
  fmt::format_to_n(memory_reason.data(), memory_reason.size() - 1,
                   "out of memory: the limit is {} MiB (see --max-memory)", max_memory >> 20U);
  stop_above = max_memory + own_memory;
  exit_above = stop_above + stop_above / 2;
  page_bytes = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  waits_for_second_interrupt = is_repl;
  vigil_timer = make_timer(CLOCK_MONOTONIC, SIGRTMIN, on_vigil);
  // By the thread's own clock, a process that waits is never woken.
  if (const auto timer = make_timer(CLOCK_THREAD_CPUTIME_ID, SIGVTALRM, on_round)) {
    repeat(*timer, round_nanoseconds);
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
