// Starting, seeking, ending and freeing timelines.
#include "engine.hpp"

#include "base/error.hpp"
#include "steps.hpp"

namespace ant::timeline {

Playback& Engine::operator[](TimelineId id) {
  if (!timelines.contains(id)) {
    fail(ErrorCode::IllegalFunctionCall, "the timeline is NOTHING: it has not been given a value");
  }
  return timelines[id.slot];
}

TimelineId Engine::add(Playback playback) {
  if (timelines.size() >= max_timelines) {
    fail(ErrorCode::OutOfMemory, "too many timelines and chains at once: the limit is {}",
         max_timelines);
  }
  return timelines.add(std::move(playback));
}

void Engine::play_step(stage::Stage& stage, const Act& act) {
  if (batches_.size() >= max_lone_tweens) {
    fail(ErrorCode::OutOfMemory, "too many tweens at once: the limit is {}", max_lone_tweens);
  }
  const TicketId row = stage.scope() ? TicketId() : batches_.add(stage, tickets, act);
  if (!row) {
    Builder builder;
    builder.add(act);
    play_chain(stage, builder.finish());
    return;
  }
  new_rows_.push_back({row, ++last_serial_});
  for (const stage::Channel& channel : act.action->channels()) {
    if (!channel.reads_start) {
      evict(stage, act.target.slot, channel.property, row.slot, 0);
      stage.registry().store(act.target.slot, channel.property, channel.from);
    }
  }
}

void Engine::play_chain(stage::Stage& stage, LayoutPtr layout) {
  // A script may play any number of chains in a tick, if they end as fast as it starts them.
  if (under_way_.size() > 2 * swept_size_ + 64) {
    sweep();
  }
  Playback chain;
  chain.layout = std::move(layout);
  chain.is_chain = true;
  start(stage, add(std::move(chain)), {});
}

void Engine::play(stage::Stage& stage, TimelineId id, const Clauses& clauses) {
  Playback& playback = (*this)[id];
  check_forward(clauses.speed.value_or(one_tick));
  if (!playback.under_way()) {
    start(stage, id, clauses);
  } else if (playback.state == PlayState::Paused) {
    if (clauses.repeat) {
      playback.set_repeat(*clauses.repeat);
      travel(stage, playback, std::min(playback.time, playback.end), Travel::Seek, 0);
    }
    playback.speed = clauses.speed.value_or(playback.speed);
    playback.frozen = false;
    playback.state = playback.under_way() ? PlayState::Playing : playback.state;
  }
}

void Engine::start(stage::Stage& stage, TimelineId id, const Clauses& clauses) {
  Playback& playback = timelines[id.slot];
  playback.set_repeat(clauses.repeat.value_or(Repeat()));
  playback.speed = clauses.speed.value_or(playback.speed_preset ? playback.speed : one_tick);
  playback.reset();
  if (!attach(stage, id, PlayState::Playing)) {
    return;
  }
  playback.time = -1;
  travel(stage, playback, 0, Travel::Play, 0);
  fire_cues(stage, playback, -1, 0, true);
  if (playback.end == 0) {
    retire(stage, id.slot, PlayState::Ended);
  }
}

bool Engine::attach(stage::Stage& stage, TimelineId id, PlayState state) {
  Playback& playback = timelines[id.slot];
  playback.state = state;
  playback.frozen = false;
  playback.speed_preset = false;
  playback.serial = ++last_serial_;
  under_way_.push_back({id, playback.serial});
  if (stage.scope()) {
    join_scope(stage.scope(), under_way_.back());
  }

  const std::vector<Subject>& subjects = playback.score->subjects;
  for (Index subject = 0; subject < size_of(subjects); ++subject) {
    if (stage.registry().exists(subjects[subject].target)) {
      playback.tickets[subject] = tickets.add({subjects[subject].target, id.slot, subject}).slot;
    }
  }
  for (Index subject = 0; subject < size_of(subjects) && playback.under_way(); ++subject) {
    if (playback.tickets[subject] == none) {
      drop_subject(stage, id.slot, subject);
    }
  }
  return playback.under_way();
}

void Engine::seek(stage::Stage& stage, TimelineId id, Time time) {
  Playback& playback = (*this)[id];
  if (playback.state == PlayState::New) {
    playback.reset();
  }
  if (playback.under_way() || attach(stage, id, PlayState::Paused)) {
    travel(stage, playback, std::clamp<Time>(time, 0, playback.end), Travel::Seek, 0);
  }
}

void Engine::finish(stage::Stage& stage, TimelineId id) {
  Playback& playback = (*this)[id];
  const bool is_new = playback.state == PlayState::New;
  if (is_new) {
    playback.reset();
    attach(stage, id, PlayState::Paused);
  }
  if (!playback.under_way()) {
    return;
  }
  Time to = 0;
  if (playback.layout->endless) {
    // There is no end to skip to, so it goes to where the last endless step begins.
    to = std::max(playback.time, playback.layout->extent);
    for (const Part& part : playback.score->parts) {
      to = std::max(to, part.start);
    }
  } else {
    Repeat shortened = playback.repeat;
    shortened.passes = locate(playback.time, playback.layout->extent, shortened).pass + 1;
    playback.set_repeat(shortened);
    to = playback.end;
  }
  const Time from = playback.time = is_new ? -1 : playback.time;
  travel(stage, playback, to, Travel::Play, 0);
  fire_cues(stage, playback, from, to, false);
  retire(stage, id.slot, PlayState::Ended);
}

void Engine::retire(stage::Stage& stage, Index timeline, PlayState state) {
  Playback& playback = timelines[timeline];
  if (!playback.under_way()) {
    return;
  }
  playback.state = state;
  for (Index track = 0; track < size_of(playback.tracks); ++track) {
    let_go(stage, playback, track);
  }
  for (Index& ticket : playback.tickets) {
    if (ticket != none) {
      tickets.remove(std::exchange(ticket, none));
    }
  }
  if (!playback.is_chain) {
    finished.push_back(timelines.id_at(timeline));
  }
}

void Engine::collect(std::span<const TimelineId> roots) {
  std::vector<bool> rooted(timelines.slots());
  for (const TimelineId root : roots) {
    if (timelines.contains(root)) {
      rooted[root.slot] = true;
    }
  }
  weight_made = weight_kept = 0;
  for (Index slot = 0; slot < timelines.slots(); ++slot) {
    if (!timelines.used(slot)) {
      continue;
    }
    const Playback& playback = timelines[slot];
    // A paused timeline that nothing can resume still keeps its targets busy, and from moving.
    const bool matters = playback.state == PlayState::Playing ||
                         std::any_of(playback.tickets.begin(), playback.tickets.end(),
                                     [](Index ticket) { return ticket != none; });
    if (rooted[slot] || matters) {
      weight_kept += 1 + playback.layout->items.size();
    } else {
      timelines.remove(slot);
    }
  }
  weight_kept += roots.size();
}

std::size_t Engine::footprint() const {
  std::size_t bytes = tickets.footprint() + batches_.footprint() + stage::bytes_in(new_rows_) +
                      stage::bytes_in(under_way_);
  for (Index slot = 0; slot < timelines.slots(); ++slot) {
    bytes += timelines[slot].footprint();
  }
  return bytes;
}

} // namespace ant::timeline
