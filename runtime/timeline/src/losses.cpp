// What happens to steps when their properties are taken, or their targets stopped or despawned.
#include "engine.hpp"

namespace ant::timeline {

namespace {

/// Whether a part of a chain has been cancelled, or has lost all its properties.
bool is_dead(const Playback& playback, const Part& part, Time at) {
  bool any_lost = false;
  for (Index step = part.steps.end; step-- > part.steps.first;) {
    if (playback.leaves_left[step] == 0) {
      any_lost = true;
    } else if (playback.score->steps[step].root_end > at) {
      return false;
    }
  }
  return any_lost;
}

} // namespace

void Engine::let_go(stage::Stage& stage, const Playback& playback, Index track) {
  const Track& own = playback.score->tracks[track];
  const Index ticket = playback.tickets[own.subject];
  const stage::Slot slot = playback.score->subjects[own.subject].target.slot;
  if (ticket != none && stage.registry().holder(slot, own.property) == holder_for(ticket)) {
    stage.release(slot, own.property);
  }
}

void Engine::take_from(stage::Stage& stage, Index ticket, PropertyId property) {
  if (tickets[ticket].is_row) {
    batches_.drop_property(stage, tickets, ticket, property);
    return;
  }
  Playback& playback = timelines[tickets[ticket].owner];
  const Index track = playback.score->track_of(tickets[ticket].place, property);
  lose(stage, playback, playback.tracks[track].shown, playback.time);
}

void Engine::lose(stage::Stage& stage, Playback& playback, Index leaf, Time at) {
  const Leaf& own = playback.score->leaves[leaf];
  playback.cruise.stop();
  let_go(stage, playback, own.track);
  if (std::exchange(playback.leaves[leaf].lost, true) || playback.leaves_left[own.step] == 0) {
    return;
  }
  if (--playback.leaves_left[own.step] == 0) {
    cancel(stage, playback, own.step);
    cut_chain(stage, playback, playback.score->steps[own.step].part, at);
  }
}

void Engine::cancel(stage::Stage& stage, Playback& playback, Index step) {
  const Score& score = *playback.score;
  const ScoreStep& own = score.steps[step];
  playback.cruise.stop();
  playback.leaves_left[step] = 0;
  for (Index at = own.leaves.first; at < own.leaves.end; ++at) {
    if (const Index leaf = score.step_leaves[at]; leaf != none) {
      playback.leaves[leaf].lost = true;
      if (playback.tracks[score.leaves[leaf].track].shown == leaf) {
        let_go(stage, playback, score.leaves[leaf].track);
      }
    }
  }
  if (playback.tickets[own.subject] != none) {
    tickets.stir(score.subjects[own.subject].target);
  }
}

void Engine::cut_chain(stage::Stage& stage, Playback& playback, Index part, Time at) {
  const Score& score = *playback.score;
  if (!playback.is_chain || !is_dead(playback, score.parts[part], at)) {
    return;
  }
  playback.cutoff = std::min(playback.cutoff, at);

  // The chain now lasts as long as the parts that are still running.
  Time end = at;
  for (const Part& other : score.parts) {
    if (other.start > playback.cutoff) {
      for (Index step = other.steps.first; step < other.steps.end; ++step) {
        cancel(stage, playback, step);
      }
    } else if ((other.end < forever || score.layout->endless) && !is_dead(playback, other, at)) {
      end = std::max(end, other.end);
    }
  }
  playback.end = std::min(playback.end, end);
  if (playback.end <= playback.time) {
    for (Index step = 0; step < size_of(score.steps); ++step) {
      if (score.steps[step].root_end > playback.time) {
        cancel(stage, playback, step);
      }
    }
  }
}

void Engine::cancel_pending(stage::Stage& stage, Playback& playback, Index subject) {
  const Score& score = *playback.score;
  const Range steps = score.subjects[subject].steps;
  std::vector<Index> parts;
  for (Index at = steps.first; at < steps.end; ++at) {
    const Index step = score.subject_steps[at];
    if (playback.is_pending(step)) {
      cancel(stage, playback, step);
      if (parts.empty() || parts.back() != score.steps[step].part) {
        parts.push_back(score.steps[step].part);
      }
    }
  }
  for (const Index part : parts) {
    cut_chain(stage, playback, part, playback.time);
  }
}

void Engine::drop_subject(stage::Stage& stage, Index timeline, Index subject) {
  Playback& playback = timelines[timeline];
  const Score& score = *playback.score;
  playback.cruise.stop();
  cancel_pending(stage, playback, subject);

  const Subject& own = score.subjects[subject];
  for (Index at = own.clocks.first; at < own.clocks.end; ++at) {
    if (score.subject_clocks[at] == 0) {
      retire(stage, timeline, PlayState::Stopped);
      return;
    }
    const Range steps = score.clocks[score.subject_clocks[at]].steps;
    bool any_pending = false;
    for (Index step = steps.first; step < steps.end; ++step) {
      any_pending = any_pending || playback.is_pending(step);
      cancel(stage, playback, step);
    }
    if (any_pending) {
      cut_chain(stage, playback, score.steps[steps.first].part, playback.time);
    }
  }
  for (Index track = own.tracks.first; track < own.tracks.end; ++track) {
    let_go(stage, playback, track);
  }
  if (playback.tickets[subject] != none) {
    tickets.remove(std::exchange(playback.tickets[subject], none));
  }
}

void Engine::cancel_steps_on(stage::Stage& stage, TargetId target) {
  for (Index index = tickets.first(target); index != none;) {
    const Ticket ticket = tickets[index];
    if (ticket.is_row) {
      batches_.remove(stage, tickets, index);
    } else {
      Playback& playback = timelines[ticket.owner];
      cancel_pending(stage, playback, ticket.place);
      if (playback.is_chain && playback.time >= playback.end) {
        retire(stage, ticket.owner, PlayState::Ended);
      }
    }
    index = ticket.next;
  }
}

void Engine::forget(stage::Stage& stage, TargetId despawned) {
  for (Index index = tickets.first(despawned); index != none; index = tickets.first(despawned)) {
    if (tickets[index].is_row) {
      batches_.remove(stage, tickets, index);
    } else {
      drop_subject(stage, tickets[index].owner, tickets[index].place);
    }
  }
}

void Engine::join_scope(stage::ScopeId scope, const Place& place) {
  by_scope_.resize(std::max<std::size_t>(by_scope_.size(), scope.slot + 1));
  std::vector<Place>& places = by_scope_[scope.slot];
  // Stale places go before the list would grow, and leave it half empty, so each costs a constant.
  if (places.size() == places.capacity()) {
    std::erase_if(places, [this](const Place& old) { return !is_current(old); });
    places.reserve(2 * places.size());
  }
  places.push_back(place);
}

void Engine::end_scope(stage::Stage& stage, stage::ScopeId scope) {
  if (scope.slot >= by_scope_.size()) {
    return;
  }
  for (const Place& place : std::exchange(by_scope_[scope.slot], {})) {
    if (is_current(place)) {
      retire(stage, place.id.slot, PlayState::Stopped);
    }
  }
}

bool Engine::busy(TargetId target) const {
  for (Index index = tickets.first(target); index != none; index = tickets[index].next) {
    if (tickets[index].is_row) {
      return true;
    }
    const Playback& playback = timelines[tickets[index].owner];
    const Range steps = playback.score->subjects[tickets[index].place].steps;
    // The last laid out is the likeliest to be pending.
    for (Index at = steps.end; at-- > steps.first;) {
      if (playback.is_pending(playback.score->subject_steps[at])) {
        return true;
      }
    }
  }
  return false;
}

} // namespace ant::timeline
