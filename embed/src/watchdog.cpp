#include "watchdog.hpp"

#include "host/background_thread.hpp"

#include <algorithm>

namespace ant::embed {

Watchdog::Watchdog(stdlib::Run& run, double seconds)
    : run_(run), limit_(std::chrono::duration_cast<Clock::duration>(
                     std::chrono::duration<double>(std::clamp(seconds, 0.001, 1e9)))),
      reason_(fmt::format("the time limit of {} s for a step was reached", seconds)),
      thread_(host::start_background_thread([this] { watch(); })) {}

Watchdog::~Watchdog() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  stop_.notify_one();
  thread_.join();
}

std::optional<Watchdog::Clock::time_point>
Watchdog::set_deadline(std::optional<Clock::time_point> deadline) {
  const std::lock_guard lock(mutex_);
  return std::exchange(deadline_, deadline);
}

stdlib::Status Watchdog::step() {
  set_deadline(Clock::now() + limit_);
  const stdlib::Status status = run_.step();
  if (set_deadline(std::nullopt) || !run_.stop_requested()) {
    return status;
  }
  // The step ended before it noticed. The next one does nothing but fail, which uses the abort up.
  const stdlib::Status late = run_.step();
  return status == stdlib::Status::Ended ? status : late;
}

/// It never sleeps for longer than the limit, so a step need not wake it.
void Watchdog::watch() {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    if (deadline_ && Clock::now() >= *deadline_) {
      deadline_.reset();
      run_.abort(reason_.c_str());
    }
    stop_.wait_until(lock, deadline_.value_or(Clock::now() + limit_));
  }
}

} // namespace ant::embed
