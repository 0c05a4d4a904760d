// Passes the player's input to a run, and keeps the two in agreement when the run goes back in
// time: a key that was down at the earlier tick may be up by now.
#pragma once

#include "input/event.hpp"
#include "stdlib/run.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace ant::cli {

class WindowInput {
public:
  void feed(const input::Event& event, stdlib::Run& run) {
    run.feed(event);
    waiting_ = true;
    std::erase_if(latest_, [&](const input::Event& other) { return same_control(event, other); });
    // The wheel has no position to remember, only turns.
    if (event.kind != Kind::Axis || event.axis != input::Axis::Wheel) {
      latest_.push_back(event);
    }
  }

  /// The run has been rewound or replaced.
  void mark_stale() { stale_ = true; }

  /// Whether the next tick has input.
  [[nodiscard]] bool is_waiting() const { return waiting_; }

  /// The run ignores whatever it knows already.
  void before_tick(stdlib::Run& run) {
    waiting_ = false;
    if (std::exchange(stale_, false)) {
      for (const input::Event& event : latest_) {
        run.feed(event);
      }
    }
  }

private:
  using Kind = input::Event::Kind;

  static bool same_control(const input::Event& a, const input::Event& b) {
    const auto family = [](Kind kind) { return kind == Kind::Up ? Kind::Down : kind; };
    return family(a.kind) == family(b.kind) && a.player == b.player && a.button == b.button &&
           a.axis == b.axis;
  }

  std::vector<input::Event> latest_; ///< One for each control that has been used.
  bool waiting_ = false;
  bool stale_ = false;
};

} // namespace ant::cli
