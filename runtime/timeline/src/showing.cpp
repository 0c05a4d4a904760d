// Taking hold of properties, and writing what a timeline shows.
#include "engine.hpp"

#include "base/error.hpp"

#include <cmath>
#include <numeric>

namespace ant::timeline {

namespace {

/// Going back into the gap before a step restores what that step found there, which is not what
/// the step before it left if something else wrote the property in between.
Index leaf_to_restore(const Playback& playback, Index track, const Sample& sample) {
  const Index next = sample.leaf + 1;
  const bool restores = sample.past_end && next < playback.tracks[track].unread &&
                        playback.score->leaves[next].previous == sample.entry &&
                        !playback.leaves[next].lost;
  return restores ? next : none;
}

void stir_subjects(const Playback& playback, Tickets& tickets) {
  for (Index subject = 0; tickets.any_watched() && subject < size_of(playback.tickets); ++subject) {
    if (playback.tickets[subject] != none) {
      tickets.stir(playback.score->subjects[subject].target);
    }
  }
}

/// Adds the tracks with an edge between two times of one pass to those that are changing.
void list_tracks_between(Playback& playback, Tickets& tickets, Time from, Time to) {
  const Score& score = *playback.score;
  const auto passed = [&](const Edge& edge) { return edge.time <= std::min(from, to); };
  for (auto edge = std::partition_point(score.edges.begin(), score.edges.end(), passed);
       edge != score.edges.end() && edge->time <= std::max(from, to); ++edge) {
    if (!std::exchange(playback.tracks[edge->track].listed, true)) {
      playback.changing.push_back(edge->track);
    }
    if (const Index subject = score.tracks[edge->track].subject;
        playback.tickets[subject] != none) {
      tickets.stir(score.subjects[subject].target);
    }
  }
}

} // namespace

void Engine::arrive(stage::Stage& stage, Playback& playback, Index end, Time share) {
  const Score& score = *playback.score;
  while (playback.next_arrival < end) {
    const Arrival& arrival = score.arrivals[playback.next_arrival++];
    const Leaf& leaf = score.leaves[arrival.leaf];
    const Index ticket = playback.tickets[score.tracks[leaf.track].subject];
    if (ticket == none || playback.leaves[arrival.leaf].lost) {
      continue;
    }
    const stage::Slot slot = tickets[ticket].target.slot;
    evict(stage, slot, leaf.channel.property, ticket, share);
    playback.read_starts(stage, arrival.leaf);
    if (arrival.holds) {
      stage.registry().set_holder(slot, leaf.channel.property, holder_for(ticket));
      playback.tracks[leaf.track].shown = arrival.leaf;
      playback.tracks[leaf.track].showing = Showing::Running;
    }
  }
}

void Engine::travel(stage::Stage& stage, Playback& playback, Time to, Travel how, Time share) {
  const Score& score = *playback.score;
  playback.cruise.stop();
  Index reached = playback.next_arrival;
  while (reached < size_of(score.arrivals) && score.arrivals[reached].due <= to) {
    ++reached;
  }
  arrive(stage, playback, reached, share);

  const Time from = std::exchange(playback.time, to);
  const Moment before = playback.moment_at(from);
  const Moment after = playback.moment_at(to);
  const bool same_pass = before.passes == after.passes;
  if (how == Travel::Seek) {
    stir_subjects(playback, tickets);
    show_all(stage, playback, after);
    return;
  }
  if (same_pass && !before.over && !after.over) {
    list_tracks_between(playback, tickets, before.time, after.time);
  } else {
    stir_subjects(playback, tickets);
    playback.changing.resize(score.tracks.size());
    std::ranges::iota(playback.changing, 0U);
  }

  const Writing writing =
      same_pass && after.time < before.time ? Writing::Restoring : Writing::Changes;
  for (const Index track : playback.changing) {
    show(stage, playback, track, after, writing, share);
    if (score.tracks[track].traces && playback.tickets[score.tracks[track].subject] != none) {
      draw_trail(stage, playback, track, from, to);
    }
  }
  std::erase_if(playback.changing, [&](Index track) { return !playback.tracks[track].listed; });
}

void Engine::show(stage::Stage& stage, Playback& playback, Index track, Moment moment,
                  Writing writing, Time share) {
  const Track& own = playback.score->tracks[track];
  TrackState& state = playback.tracks[track];
  const Index ticket = playback.tickets[own.subject];
  const Sample sample = playback.sample(track, moment);
  state.listed = sample.changing;
  if (ticket == none || sample.leaf >= state.unread || playback.leaves[sample.leaf].lost) {
    state.shown = none;
    let_go(stage, playback, track);
    return;
  }

  // What has not changed is not written again, so that scripts and velocity can use the property.
  const bool running = sample.showing == Showing::Running;
  const bool same = sample.leaf == state.shown && sample.showing == state.showing &&
                    sample.passes == state.passes && sample.elapsed == state.elapsed;
  if (same && !running && (writing != Writing::Everything || sample.showing == Showing::Before)) {
    return;
  }
  state.shown = sample.leaf;
  state.showing = sample.showing;
  state.passes = sample.passes;
  state.elapsed = sample.elapsed;

  stage::Registry& registry = stage.registry();
  const stage::Slot slot = playback.score->subjects[own.subject].target.slot;
  const stage::Holder holder = registry.holder(slot, own.property);
  if (holder != holder_for(ticket) && ticket_for(holder) != none) {
    evict(stage, slot, own.property, ticket, share);
  }
  if (running && holder != holder_for(ticket)) {
    registry.set_holder(slot, own.property, holder_for(ticket));
  } else if (!running && (holder != stage::no_holder || share != 0)) {
    stage.release(slot, own.property);
  }

  const Index restored =
      writing != Writing::Changes ? leaf_to_restore(playback, track, sample) : none;
  write(stage, playback, sample.leaf,
        restored != none ? playback.leaves[restored].start : playback.value_of(sample));
}

void Engine::write(stage::Stage& stage, Playback& playback, Index leaf, double value) {
  const Index track = playback.score->leaves[leaf].track;
  const Track& own = playback.score->tracks[track];
  const stage::Slot slot = playback.score->subjects[own.subject].target.slot;
  const PropertyInfo& info = stage.registry().info(own.property);
  playback.tracks[track].seen = value;
  if (is_numeric(info.type) && info.access == PropertyAccess::Plain && std::isfinite(value)) {
    stage.registry().store(slot, own.property, value);
    return;
  }
  try {
    if (!std::isfinite(value)) {
      fail(ErrorCode::Overflow, "a step has taken {} beyond the largest number", info.name);
    }
    stage.write(slot, own.property,
                is_numeric(info.type) ? stage::Value(value) : playback.decode(value));
  } catch (const RuntimeError&) {
    // Otherwise a program that goes on would meet the same error in every tick.
    lose(stage, playback, leaf, playback.time);
    throw;
  }
  playback.tracks[track].seen = playback.observe(stage, track);
}

void Engine::evict(stage::Stage& stage, stage::Slot slot, PropertyId property, Index claimant,
                   Time share) {
  const Index ticket = ticket_for(stage.registry().holder(slot, property));
  if (ticket == none || ticket == claimant) {
    return;
  }
  const Ticket holder = tickets[ticket];
  if (holder.is_row) {
    batches_.show(stage, holder, property, share);
    batches_.drop_property(stage, tickets, ticket, property);
    return;
  }

  Playback& playback = timelines[holder.owner];
  const Score& score = *playback.score;
  playback.cruise.stop();
  const Index track = score.track_of(holder.place, property);
  Time at = playback.advances() && playback.advanced != stage.tick() ? playback.time_after(share)
                                                                     : playback.time;
  if (playback.next_arrival < size_of(score.arrivals)) {
    at = std::min(at, score.arrivals[playback.next_arrival].due - 1);
  }
  // A step that took hold at this same instant has nothing to show yet.
  const ScoreStep& step = score.steps[score.leaves[playback.tracks[track].shown].step];
  if (step.length == 0 || step.root_start < at) {
    const bool listed = playback.tracks[track].listed;
    show(stage, playback, track, playback.moment_at(at), Writing::Changes, share);
    playback.tracks[track].listed = listed;
  }
  if (stage.registry().holder(slot, property) == holder_for(ticket)) {
    lose(stage, playback, playback.tracks[track].shown, std::max(at, playback.time));
  }
}

} // namespace ant::timeline
