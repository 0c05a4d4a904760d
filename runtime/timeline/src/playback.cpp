#include "playback.hpp"

#include "stage/stage.hpp"
#include "steps.hpp"

namespace ant::timeline {

void Playback::reset() {
  if (!score) {
    score = std::make_shared<const Score>(layout);
  }
  cruise.stop();
  time = 0;
  cutoff = forever;
  next_arrival = 0;
  leaves.assign(score->leaves.size(), {});
  tracks.assign(score->tracks.size(), {});
  for (Index track = 0; track < size_of(tracks); ++track) {
    tracks[track].unread = score->tracks[track].leaves.first;
  }
  leaves_left.assign(score->steps.size(), 0);
  for (const Leaf& leaf : score->leaves) {
    ++leaves_left[leaf.step];
  }
  // A step that others hide from its start still runs for its length.
  std::replace(leaves_left.begin(), leaves_left.end(), 0U, 1U);
  tickets.assign(score->subjects.size(), none);
  changing.clear();
  read_values.clear();
  started_actions.clear();
}

void Playback::set_repeat(const Repeat& wanted) {
  end = length_of(layout->duration(), wanted);
  repeat = layout->endless ? Repeat() : wanted;
}

Time Playback::time_after(Time share) const {
  const Time distance = time_covered(share, std::abs(speed));
  return std::clamp<Time>(speed < 0 ? time - distance : time + distance, 0, end);
}

Moment Playback::moment_at(Time at) const {
  const InPass place = locate(at, layout->duration(), repeat);
  return {place.time, at >= end, static_cast<std::uint64_t>(place.pass)};
}

Sample Playback::sample(Index track, Moment root) const {
  const Track& own = score->tracks[track];
  const Index entry = score->entry_at(own.lane, root.time);
  if (entry == none) {
    return {.leaf = own.lane.empty() ? none : own.leaves.first, .passes = root.passes};
  }
  return sample_entry(entry, root);
}

Sample Playback::sample_entry(Index entry, Moment in_lane) const {
  bool looping = false;
  while (!score->entries[entry].lane.empty()) {
    const Entry& loop = score->entries[entry];
    const Clock& clock = score->clocks[loop.clock];
    const Moment elapsed = score->elapsed(loop.clock, in_lane);
    const InPass place = locate(std::max<Time>(elapsed.time, 0), clock.pass, clock.repeat);
    constexpr std::uint64_t mixer = 0x9e3779b97f4a7c15U;
    in_lane = {place.time, elapsed.over, in_lane.passes * mixer + place.pass};
    looping = looping || !elapsed.over;
    entry = score->entry_at(loop.lane, place.time);
    if (entry == none) {
      return {.leaf = loop.leaf, .changing = looping, .passes = in_lane.passes};
    }
  }

  const Entry& own = score->entries[entry];
  const ScoreStep& step = score->steps[score->leaves[own.leaf].step];
  const Moment now = own.clock == 0 ? in_lane : score->local(own.clock, in_lane);
  const Time elapsed = std::max<Time>(now.time - step.start, 0);
  const bool done = now.over || elapsed >= step.total;
  return {.leaf = own.leaf,
          .entry = entry,
          .showing = done ? Showing::Done : (elapsed == 0 ? Showing::Poised : Showing::Running),
          .changing = looping || !done,
          .elapsed = std::min(elapsed, step.total),
          .past_end = elapsed > step.total,
          .passes = in_lane.passes};
}

const stage::Action& Playback::action_of(Index step) const {
  return step < started_actions.size() && started_actions[step] ? *started_actions[step]
                                                                : *score->steps[step].action;
}

double Playback::value_of(const Sample& sample) const {
  const Leaf& leaf = score->leaves[sample.leaf];
  const double start = leaves[sample.leaf].start;
  if (sample.showing == Showing::Before) {
    return start;
  }
  if (leaf.channel.course == stage::Course::Constant) {
    return leaf.channel.to;
  }
  return channel_value(action_of(leaf.step), leaf.channel, leaf.channel_number, start,
                       score->steps[leaf.step].progress_after(sample.elapsed));
}

bool Playback::is_pending(Index step) const {
  const ScoreStep& own = score->steps[step];
  if (leaves_left[step] == 0 || own.root_start >= forever || (speed >= 0 && time >= end)) {
    return false;
  }
  const InPass place = locate(time, layout->duration(), repeat);
  if (speed < 0 ? place.pass > 0 : place.pass + 1 < repeat.passes) {
    return true;
  }
  const bool receding = (speed < 0) != is_backward(place.pass, repeat);
  return receding ? own.root_start < place.time : own.root_end > place.time;
}

const stage::Value& Playback::decode(double code) const {
  return code >= 0 ? score->constants[static_cast<std::size_t>(code)]
                   : read_values[static_cast<std::size_t>(-code) - 1];
}

double Playback::observe(const stage::Stage& stage, Index track) {
  const Track& own = score->tracks[track];
  const stage::Slot slot = score->subjects[own.subject].target.slot;
  if (is_numeric(stage.registry().info(own.property).type)) {
    return stage.read(slot, own.property);
  }
  stage::Value value = stage.registry().value(slot, own.property);
  if (!score->constants.empty() && value == decode(tracks[track].seen)) {
    return tracks[track].seen;
  }
  read_values.push_back(std::move(value));
  return -static_cast<double>(read_values.size());
}

double Playback::start_of(const stage::Stage& stage, Index leaf) {
  const Leaf& own = score->leaves[leaf];
  const double now = observe(stage, own.track);
  if (own.previous == none) {
    return now;
  }
  const Sample before = sample_entry(own.previous, {own.instant});
  const TrackState& track = tracks[own.track];
  const bool written_since =
      now != track.seen && track.shown == before.leaf && track.showing == before.showing;
  return written_since || leaves[before.leaf].lost ? now : value_of(before);
}

void Playback::read_starts(const stage::Stage& stage, Index leaf) {
  const Index track = score->leaves[leaf].track;
  for (Index& unread = tracks[track].unread; unread <= leaf; ++unread) {
    if (leaves[unread].lost) {
      continue;
    }
    const Index step = score->leaves[unread].step;
    if (score->steps[step].action->needs_starts() &&
        &action_of(step) == score->steps[step].action) {
      start_action(stage, step);
    }
    leaves[unread].start = start_of(stage, unread);
    tracks[track].seen = observe(stage, track);
  }
}

void Playback::start_action(const stage::Stage& stage, Index step) {
  const ScoreStep& own = score->steps[step];
  std::vector<double> starts;
  for (const stage::Channel& channel : own.action->channels()) {
    const Index leaf = score->step_leaves[own.leaves.first + starts.size()];
    if (leaf != none) {
      starts.push_back(start_of(stage, leaf));
      continue;
    }
    // Another step hides this channel, but the others still depend on where it would start.
    const Index track = score->track_of(own.subject, channel.property);
    const Sample other = sample(track, {own.root_start});
    if (other.leaf == none || leaves[other.leaf].lost) {
      starts.push_back(observe(stage, track));
    } else {
      const Index unread = tracks[track].unread;
      starts.push_back(other.leaf < unread ? value_of(other) : start_of(stage, unread));
    }
  }
  started_actions.resize(score->steps.size());
  started_actions[step] = own.action->starting_from(starts);
}

std::size_t Playback::footprint() const {
  using stage::bytes_in;
  return sizeof *this + bytes_in(leaves) + bytes_in(tracks) + bytes_in(leaves_left) +
         bytes_in(tickets) + bytes_in(changing) + cruise.footprint() + bytes_in(read_values) +
         bytes_in(started_actions);
}

} // namespace ant::timeline
