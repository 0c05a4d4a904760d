// Most ticks of most timelines cross no boundary: the same few steps just move on. A cruise lists
// those steps, so that such a tick searches for nothing and touches little memory.
#include "playback.hpp"

#include "stage/stage.hpp"

#include <cmath>

namespace ant::timeline {

namespace {

/// The first time after `now` at which the root clock meets anything.
Time next_boundary(const Playback& playback, Time now) {
  const Score& score = *playback.score;
  Time next = score.clocks[0].pass;
  const auto edge = std::partition_point(score.edges.begin(), score.edges.end(),
                                         [now](const Edge& one) { return one.time <= now; });
  if (edge != score.edges.end()) {
    next = std::min(next, edge->time);
  }
  if (playback.next_arrival < size_of(score.arrivals)) {
    next = std::min(next, score.arrivals[playback.next_arrival].due);
  }
  for (const Range range : {score.clocks[0].cues, score.clocks[0].loops}) {
    if (const std::span<const Cue> cues = score.cues_after(range, now); !cues.empty()) {
      next = std::min(next, cues.front().time);
    }
  }
  return next;
}

} // namespace

void Cruise::plan(const stage::Stage& stage, const Playback& playback) {
  const Score& score = *playback.score;
  const InPass place = locate(playback.time, score.clocks[0].pass, playback.repeat);
  const Time pass_start = playback.time - place.time;
  const Time until = std::min(pass_start + next_boundary(playback, place.time), playback.end);
  if (is_backward(place.pass, playback.repeat) || playback.speed <= 0 ||
      playback.time + playback.speed >= until) {
    return;
  }

  movers_.clear();
  traces_ = false;
  for (const Index track : playback.changing) {
    const TrackState& state = playback.tracks[track];
    if (state.shown == none || playback.leaves[state.shown].lost ||
        playback.tickets[score.tracks[track].subject] == none) {
      // Only a loop can get to another of its steps without a boundary.
      if (score.clocks.size() > 1) {
        return;
      }
      continue;
    }
    const Leaf& leaf = score.leaves[state.shown];
    const ScoreStep& step = score.steps[leaf.step];
    if (state.showing != Showing::Running || step.clock != 0 ||
        stage.registry().info(leaf.channel.property).access != PropertyAccess::Plain) {
      return;
    }
    traces_ = traces_ || score.tracks[track].traces;
    movers_.push_back({leaf.channel, playback.leaves[state.shown].start, &step,
                       &playback.action_of(leaf.step), score.subjects[step.subject].target.slot,
                       leaf.channel_number, track});
  }
  pass_start_ = pass_start;
  until_ = until;
}

bool Cruise::move(stage::Registry& registry, Playback& playback) const {
  const Time to = playback.time + playback.speed;
  const ScoreStep* step = nullptr;
  Progress progress;
  for (const Mover& mover : movers_) {
    if (traces_ && registry.number(mover.slot, prop::pen) != no_color) {
      return false;
    }
    if (mover.step != step) {
      step = mover.step;
      progress = step->progress_after(to - pass_start_ - step->start);
    }
    const double value =
        channel_value(*mover.action, mover.channel, mover.channel_number, mover.start, progress);
    if (!std::isfinite(value)) {
      return false;
    }
    registry.store(mover.slot, mover.channel.property, value);
    playback.tracks[mover.track].seen = value;
  }
  playback.time = to;
  return true;
}

} // namespace ant::timeline
