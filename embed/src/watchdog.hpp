// Keeps each step within a time limit. It uses a thread, since signals belong to the host.
#pragma once

#include "stdlib/run.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace ant::embed {

class Watchdog {
public:
  /// The run must outlive this.
  Watchdog(stdlib::Run& run, double seconds);
  ~Watchdog();
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;

  /// Run::step, within the limit.
  stdlib::Status step();

private:
  using Clock = std::chrono::steady_clock;

  /// Returns the deadline that it replaces, which is gone if it has passed.
  std::optional<Clock::time_point> set_deadline(std::optional<Clock::time_point> deadline);
  void watch();

  stdlib::Run& run_;
  const Clock::duration limit_;
  const std::string reason_;
  std::mutex mutex_;
  std::condition_variable stop_;
  bool stopping_ = false;
  std::optional<Clock::time_point> deadline_;
  std::thread thread_;
};

} // namespace ant::embed
