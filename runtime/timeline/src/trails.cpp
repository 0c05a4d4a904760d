// Finds the stretches of each step that a tick has covered, for the actions that leave a trail.
#include "playback.hpp"

#include "stage/stage.hpp"

namespace ant::timeline {

namespace {

class Tracer {
public:
  Tracer(stage::Stage& stage, const Playback& playback)
      : stage_(stage), playback_(playback), score_(*playback.score) {}

  /// Calls `visit(pass, low, high)` for the stretch of each pass between two elapsed times.
  template <typename Visit>
  void for_each_stretch(Time from, Time to, Time length, const Repeat& repeat, Visit visit) {
    if (repeat.passes > 1 && (to - from) / length > passes_left_) {
      from = to - passes_left_ * length;
    }
    for_each_pass(from, to, length, repeat, [&](std::int64_t pass, Time low, Time high) {
      passes_left_ = std::max<std::int64_t>(passes_left_ - 1, 0);
      if (is_backward(pass, repeat)) {
        visit(pass, length - high, length - std::max<Time>(low, 0));
      } else {
        visit(pass, low, high);
      }
    });
  }

  /// `from` is -1 to include what has no length and starts at 0.
  void trace_lane(Range lane, Time from, Time to) {
    const Index first = score_.entry_at(lane, from);
    for (Index index = first == none ? lane.first : first;
         index < lane.end && score_.thresholds[index] <= to; ++index) {
      const Entry& entry = score_.entries[index];
      const Time until = index + 1 < lane.end ? std::min(to, score_.thresholds[index + 1]) : to;
      if (entry.lane.empty()) {
        trace_leaf(score_.leaves[entry.leaf], score_.local(entry.clock, {from}).time,
                   score_.local(entry.clock, {until}).time);
        continue;
      }
      const Clock& clock = score_.clocks[entry.clock];
      for_each_stretch(
          score_.elapsed(entry.clock, {from}).time, score_.elapsed(entry.clock, {until}).time,
          clock.pass, clock.repeat,
          [&](std::int64_t, Time low, Time high) { trace_lane(entry.lane, low, high); });
    }
  }

private:
  void trace_leaf(const Leaf& leaf, Time from, Time to) {
    const ScoreStep& step = score_.steps[leaf.step];
    if (!step.action->traces() || from == to || from - step.start >= step.total) {
      return;
    }
    std::vector<double> starts;
    for (Index at = step.leaves.first; at < step.leaves.end; ++at) {
      const Index other = score_.step_leaves[at];
      const bool kept = other != none && !playback_.leaves[other].lost;
      // Without both x and y, the target is not on the path.
      if (!kept && starts.size() < 2) {
        return;
      }
      starts.push_back(kept ? playback_.leaves[other].start : 0);
    }
    const TargetId target = score_.subjects[step.subject].target;
    for_each_stretch(
        std::max<Time>(from - step.start, 0), std::min(to - step.start, step.total), step.length,
        step.repeat, [&](std::int64_t pass, Time low, Time high) {
          playback_.action_of(leaf.step).trace(
              stage_, target, starts, low <= 0 ? 0 : progress_at(low, step.length, step.easing),
              progress_at(high, step.length, step.easing), laps_before(pass, step.repeat));
        });
  }

  stage::Stage& stage_;
  const Playback& playback_;
  const Score& score_;
  /// However fast a loop goes, a tick draws only about this many of its passes.
  std::int64_t passes_left_ = 4096;
};

} // namespace

void draw_trail(stage::Stage& stage, const Playback& playback, Index track, Time from, Time to) {
  const Track& own = playback.score->tracks[track];
  const TargetId target = playback.score->subjects[own.subject].target;
  if (stage.registry().number(target.slot, prop::pen) == no_color) {
    return;
  }
  Tracer tracer(stage, playback);
  tracer.for_each_stretch(
      std::min(from, to), std::max(from, to), playback.layout->duration(), playback.repeat,
      [&](std::int64_t, Time low, Time high) { tracer.trace_lane(own.lane, low, high); });
}

} // namespace ant::timeline
