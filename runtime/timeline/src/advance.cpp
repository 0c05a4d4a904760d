// One tick of every timeline and lone tween.
#include "engine.hpp"

#include <tuple>

namespace ant::timeline {

bool Engine::is_current(const Place& place) const {
  return timelines.contains(place.id) && timelines[place.id.slot].serial == place.serial &&
         timelines[place.id.slot].under_way();
}

/// Chains are freed here, not as they end, when some caller may still be looking at them.
void Engine::sweep() {
  std::erase_if(under_way_, [this](const Place& place) {
    if (is_current(place)) {
      return false;
    }
    if (timelines.contains(place.id) && timelines[place.id.slot].is_chain) {
      timelines.remove(place.id.slot);
    }
    return true;
  });
  swept_size_ = under_way_.size();
}

std::vector<Engine::Claim> Engine::gather_claims() {
  std::vector<Claim> claims;
  for (const Place& place : under_way_) {
    const Playback& playback = timelines[place.id.slot];
    if (!playback.advances() || playback.speed <= 0 ||
        playback.cruise.covers(playback.time, playback.speed)) {
      continue;
    }
    const Score& score = *playback.score;
    const Time until = playback.time_after(one_tick);
    for (Index at = playback.next_arrival;
         at < size_of(score.arrivals) && score.arrivals[at].due <= until; ++at) {
      const Time start = score.steps[score.leaves[score.arrivals[at].leaf].step].root_start;
      claims.push_back({time_to_reach(std::max<Time>(start - playback.time, 0), playback.speed),
                        score.arrivals[at].due > start, place.serial, place.id, at});
    }
  }
  const auto order = [](const Claim& claim) {
    return std::tie(claim.share, claim.passed, claim.serial, claim.arrival);
  };
  std::sort(claims.begin(), claims.end(),
            [&](const Claim& a, const Claim& b) { return order(a) < order(b); });
  return claims;
}

void Engine::start_row(stage::Stage& stage, TicketId row) {
  stage::Registry& registry = stage.registry();
  const stage::Slot slot = tickets[row.slot].target.slot;
  for (std::size_t lane = 0; lane < batches_.lane_count(tickets[row.slot]); ++lane) {
    const PropertyId property = batches_.property(tickets[row.slot], lane);
    evict(stage, slot, property, row.slot, 0);
    batches_.read_start(registry, tickets[row.slot], lane);
    registry.set_holder(slot, property, holder_for(row.slot));
  }
}

void Engine::advance(stage::Stage& stage) {
  sweep();

  // New rows start at the very beginning of the tick, among the timelines that do.
  const std::vector<NewRow> rows = std::exchange(new_rows_, {});
  auto row = rows.begin();
  const auto start_rows_before = [&](std::uint64_t serial) {
    for (; row != rows.end() && row->serial < serial; ++row) {
      if (!tickets.contains(row->ticket)) {
        continue;
      }
      if (batches_.frozen(tickets[row->ticket.slot])) {
        new_rows_.push_back(*row);
      } else {
        start_row(stage, row->ticket);
      }
    }
  };
  for (const Claim& claim : gather_claims()) {
    start_rows_before(claim.share == 0 ? claim.serial : UINT64_MAX);
    arrive(stage, timelines[claim.timeline.slot], claim.arrival + 1, claim.share);
  }
  start_rows_before(UINT64_MAX);

  batches_.advance(stage, tickets);
  for (const Place& place : under_way_) {
    if (timelines[place.id.slot].advances()) {
      advance_timeline(stage, place.id.slot);
    }
  }
}

void Engine::advance_timeline(stage::Stage& stage, Index timeline) {
  Playback& playback = timelines[timeline];
  playback.advanced = stage.tick();
  if (playback.cruise.covers(playback.time, playback.speed) &&
      playback.cruise.move(stage.registry(), playback)) {
    return;
  }
  const Time from = playback.time;
  const Time to = playback.time_after(one_tick);
  travel(stage, playback, to, Travel::Play, one_tick);
  fire_cues(stage, playback, from, to, true);
  if (playback.speed != 0 && (playback.speed < 0 ? to == 0 : to >= playback.end)) {
    retire(stage, timeline, PlayState::Ended);
  } else {
    playback.cruise.plan(stage, playback);
  }
}

bool Engine::active() const {
  return batches_.active() ||
         std::any_of(under_way_.begin(), under_way_.end(), [this](const Place& place) {
           const Playback& playback = timelines[place.id.slot];
           const bool cut_short = playback.is_chain && playback.time >= playback.end;
           return is_current(place) && playback.advances() && playback.speed != 0 && !cut_short;
         });
}

void Engine::set_frozen(bool frozen) {
  batches_.set_frozen(frozen);
  for (const Place& place : under_way_) {
    if (is_current(place)) {
      timelines[place.id.slot].frozen = frozen;
    }
  }
}

} // namespace ant::timeline
