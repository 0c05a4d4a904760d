// Calls a function at steady intervals, on a thread of its own, for as long as it lives.
#pragma once

#include "host/background_thread.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace ant::cli {

class Heartbeat {
public:
  template <typename Beat>
  Heartbeat(std::chrono::milliseconds interval, Beat beat)
      : thread_(host::start_background_thread([this, interval, beat] {
          std::unique_lock lock(mutex_);
          while (!stop_.wait_for(lock, interval, [this] { return stopping_; })) {
            beat();
          }
        })) {}

  ~Heartbeat() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
    }
    stop_.notify_one();
    thread_.join();
  }

  Heartbeat(const Heartbeat&) = delete;
  Heartbeat& operator=(const Heartbeat&) = delete;

private:
  std::mutex mutex_;
  std::condition_variable stop_;
  bool stopping_ = false;
  std::thread thread_;
};

} // namespace ant::cli
