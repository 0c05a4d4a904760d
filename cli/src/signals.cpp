#include "signals.hpp"

#include "options.hpp"

#include <fmt/core.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <ctime>

namespace ant::cli::signals {
namespace {

/// How long a run has to stop before a repeated signal ends the process.
constexpr int grace_seconds = 2;

// A handler can reach nothing but globals, and signals belong to the process.
std::atomic<stdlib::Run*> target;
std::atomic<int> pending;
std::atomic<std::time_t> pending_since;
std::array<char, 96> timeout_reason;

int status_for(int signal) {
  return signal == 0 ? 0 : signal == SIGALRM ? exit_failed : 128 + signal;
}

void write_error(const char* text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text, std::strlen(text));
}

extern "C" void on_signal(int signal) {
  const std::time_t now = std::time(nullptr);
  if (pending.exchange(signal) == 0) {
    pending_since = now;
  }
  stdlib::Run* run = target;
  if (run == nullptr || now - pending_since >= grace_seconds) {
    if (signal == SIGALRM) {
      write_error("antbasic: error: ");
      write_error(timeout_reason.data());
      write_error("\n");
    }
    _exit(status_for(signal));
  }
  if (signal == SIGALRM) {
    run->abort(timeout_reason.data());
  } else {
    run->interrupt();
  }
}

void handle(int signal) {
  struct sigaction action {};
  // Under nohup the signal is meant to stay ignored.
  if (signal == SIGHUP && sigaction(signal, nullptr, &action) == 0 &&
      action.sa_handler == SIG_IGN) {
    return;
  }
  action.sa_handler = on_signal;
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
