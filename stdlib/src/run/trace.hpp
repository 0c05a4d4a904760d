// --trace: one line of JSON for each tick. docs/replay.md describes it.
#pragma once

#include "base/file.hpp"
#include "stage/stage.hpp"

namespace ant::stdlib {

class Trace {
public:
  explicit Trace(std::string path) : file_(std::move(path)) {}

  void add_event(const stage::Stage& stage, const stage::Event& event);
  void end_tick(const stage::Stage& stage);
  /// Forgets the events of a tick that will not end.
  void abandon_tick() { events_.clear(); }
  void finish();

private:
  AtomicFile file_;
  std::string events_;
  std::string pending_;
};

} // namespace ant::stdlib
