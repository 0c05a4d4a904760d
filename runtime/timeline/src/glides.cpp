// A short cut for seeking in long timelines. Most of their tracks are one plain tween after
// another, and a seek spends its time waiting for memory, so those get a compact table.
#include "engine.hpp"

#include <cmath>

namespace ant::timeline {

namespace {

/// Smaller scores stay in the cache anyway, and are made far more often than they are sought.
constexpr std::size_t least_leaves = 16;

bool is_glide(const Score& score, const Leaf& leaf) {
  const ScoreStep& step = score.steps[leaf.step];
  return step.clock == 0 && step.repeat.passes == 1 &&
         leaf.channel.course != stage::Course::Computed &&
         leaf.channel.course != stage::Course::Constant;
}

/// One copy stands for many equal easings, so that it stays in the cache.
const Easing* shared_easing(const Easing& easing, std::vector<const Easing*>& known) {
  for (const Easing* other : known) {
    if (*other == easing) {
      return other;
    }
  }
  constexpr std::size_t most_known = 32;
  if (known.size() < most_known) {
    known.push_back(&easing);
  }
  return &easing;
}

bool start_together(const Score& score, Range a, Range b) {
  const Time* times = score.thresholds.data();
  return std::equal(times + a.first, times + a.end, times + b.first, times + b.end);
}

} // namespace

void add_glides(Score& score) {
  if (score.leaves.size() < least_leaves) {
    return;
  }
  std::vector<const Easing*> easings;
  score.glides.reserve(score.leaves.size());
  for (const Leaf& leaf : score.leaves) {
    const ScoreStep& step = score.steps[leaf.step];
    score.glides.push_back(
        {leaf.channel, step.start, step.length, shared_easing(step.easing, easings)});
  }
  const Track* previous = nullptr;
  for (Track& track : score.tracks) {
    track.glides = std::all_of(score.leaves.begin() + track.leaves.first,
                               score.leaves.begin() + track.leaves.end,
                               [&](const Leaf& leaf) { return is_glide(score, leaf); });
    track.like_previous = previous != nullptr && start_together(score, previous->lane, track.lane);
    previous = &track;
  }
}

void Engine::show_all(stage::Stage& stage, Playback& playback, Moment moment) {
  const Score& score = *playback.score;
  // All the searches come first, so that the processor can overlap them.
  found_.resize(score.tracks.size());
  for (Index track = 0; track < size_of(score.tracks); ++track) {
    const Track& own = score.tracks[track];
    if (own.like_previous) {
      found_[track] = found_[track - 1];
    } else {
      const Index entry = score.entry_at(own.lane, moment.time);
      found_[track] = entry == none ? none : entry - own.lane.first;
    }
    if (own.glides && found_[track] != none) {
      __builtin_prefetch(&score.glides[own.leaves.first + found_[track]]);
      __builtin_prefetch(&playback.leaves[own.leaves.first + found_[track]]);
    }
  }

  playback.changing.clear();
  for (Index track = 0; track < size_of(score.tracks); ++track) {
    if (!score.tracks[track].glides || found_[track] == none ||
        !show_glide(stage.registry(), playback, track, moment)) {
      show(stage, playback, track, moment, Writing::Everything, 0);
    }
    if (playback.tracks[track].listed) {
      playback.changing.push_back(track);
    }
  }
}

inline bool Engine::show_glide(stage::Registry& registry, Playback& playback, Index track,
                               Moment moment) const {
  const Score& score = *playback.score;
  const Track& own = score.tracks[track];
  TrackState& state = playback.tracks[track];
  const Index leaf = own.leaves.first + found_[track];
  const Index ticket = playback.tickets[own.subject];
  const stage::Slot slot = score.subjects[own.subject].target.slot;
  const Glide& glide = score.glides[leaf];
  const Time elapsed = moment.time - glide.start;
  const stage::Holder holder = registry.holder(slot, own.property);
  if (ticket == none || playback.leaves[leaf].lost || moment.over || elapsed == 0 ||
      (holder != stage::no_holder && holder != holder_for(ticket)) ||
      registry.info(own.property).access != PropertyAccess::Plain) {
    return false;
  }

  const stage::Line line = stage::line_of(glide.channel, playback.leaves[leaf].start);
  const bool restores =
      elapsed > glide.length && leaf + 1 < state.unread && !playback.leaves[leaf + 1].lost;
  const double value = restores ? playback.leaves[leaf + 1].start
                                : stage::blend(line.from, line.to,
                                               progress_at(elapsed, glide.length, *glide.easing));
  if (!std::isfinite(value)) {
    return false;
  }

  const bool running = elapsed < glide.length;
  if (running != (holder != stage::no_holder)) {
    registry.set_holder(slot, own.property, running ? holder_for(ticket) : stage::no_holder);
  }
  registry.store(slot, own.property, value);
  state = {.unread = state.unread,
           .shown = leaf,
           .showing = running ? Showing::Running : Showing::Done,
           .listed = running,
           .passes = moment.passes,
           .elapsed = std::min(elapsed, glide.length),
           .seen = value};
  return true;
}

} // namespace ant::timeline
