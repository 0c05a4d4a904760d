// Starts a thread that takes no signals, so that Ctrl-C always wakes the main one.
#pragma once

#include <csignal>
#include <thread>
#include <utility>

namespace ant::host {

template <typename Work> std::thread start_background_thread(Work work) {
  struct SignalsBlocked {
    sigset_t before{};
    SignalsBlocked() {
      sigset_t all;
      sigfillset(&all);
      pthread_sigmask(SIG_BLOCK, &all, &before);
    }
    ~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &before, nullptr); }
  } const inherited;
  return std::thread(std::move(work));
}

} // namespace ant::host
