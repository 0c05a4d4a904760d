// Where timelines are put together while a script lays them out. It is empty between scripts, and
// so no part of a snapshot.
#pragma once

#include "timeline/timelines.hpp"
#include "tween/tween.hpp"

namespace ant::stdlib {

/// A step that has settings or clauses, while they are being given.
struct Draft {
  enum class Kind : std::uint8_t { None, Draw, Tween, Set, Play };

  Kind kind = Kind::None;
  TargetId target;
  TimelineId timeline;
  std::optional<timeline::Time> length;
  std::optional<double> speed;
  std::optional<std::int64_t> passes;
  bool yoyo = false;
  bool onward = false;
  bool facing = false;
};

struct Workshop {
  /// The innermost layout is the last.
  std::vector<timeline::Builder> layouts;

  Draft draft;
  // The draft's other parts keep their memory from step to step.
  std::string path;
  std::string easing;
  std::vector<tween::Change> changes;
};

} // namespace ant::stdlib
