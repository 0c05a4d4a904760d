// Flattens a layout into clocks, steps, cues and subjects.
#include "score.hpp"

#include "steps.hpp"

#include <tuple>

namespace ant::timeline {

namespace {

class Flattener {
public:
  explicit Flattener(Score& score) : score_(score) {}

  void flatten() {
    const Layout& layout = *score_.layout;
    score_.clocks.push_back(
        {.pass = layout.duration(), .total = layout.duration(), .owner = layout.owner});
    score_.steps.reserve(layout.step_count);
    score_.parts.reserve(layout.items.size());
    for (const Item& item : layout.items) {
      const Index first = size_of(score_.steps);
      add(item, 0);
      score_.parts.push_back({item.at,
                              std::min(item.at + length_of(item.step), forever),
                              {first, size_of(score_.steps)}});
    }
    close(0);
    sort_cues();
    gather_subjects();
  }

private:
  /// A step that acts on a target, or a clock that it owns.
  struct Mention {
    TargetId target;
    bool owns = false;
    Index index = 0;
  };

  void add(const Item& item, Index clock) {
    if (const auto* act = std::get_if<Act>(&item.step)) {
      add_act(item.at, *act, clock);
    } else if (const auto* nest = std::get_if<Nest>(&item.step)) {
      add_nest(item.at, *nest, clock);
    } else if (std::holds_alternative<Emit>(item.step) || std::holds_alternative<Call>(item.step)) {
      const Time time = score_.in_frame(clock, item.at);
      add_cue({.time = time, .reach = time, .step = &item.step, .clock = clock});
    }
  }

  void add_cue(Cue cue) {
    if (cue.time < forever) {
      cue.part = size_of(score_.parts);
      cue.order = size_of(score_.cues);
      score_.cues.push_back(cue);
    }
  }

  void add_act(Time at, const Act& act, Index clock) {
    const Time total = length_of(act);
    const Index first_leaf = size_of(score_.step_leaves);
    score_.step_leaves.resize(first_leaf + act.action->channels().size(), none);
    mentions_.push_back({act.target, false, size_of(score_.steps)});
    score_.steps.push_back({.start = at,
                            .length = act.length,
                            .total = total,
                            .repeat = act.repeat,
                            .easing = easing_of(act),
                            .action = act.action.get(),
                            .clock = clock,
                            .part = size_of(score_.parts),
                            .leaves = {first_leaf, size_of(score_.step_leaves)},
                            .root_start = score_.in_root(clock, at),
                            .root_end = last_in_root(clock, at + total)});
  }

  /// When the root last shows a time of some clock, or that clock's end if it is sooner.
  [[nodiscard]] Time last_in_root(Index clock, Time time) const {
    for (; clock != 0; clock = score_.clocks[clock].parent) {
      const Clock& own = score_.clocks[clock];
      const Time elapsed = own.frame == clock ? own.total : std::min(time, own.total);
      time = own.start + time_to_reach(elapsed, own.speed);
    }
    return std::min(time, score_.clocks[0].total);
  }

  void add_nest(Time at, const Nest& nest, Index parent) {
    const Index clock = size_of(score_.clocks);
    const Time pass = nest.layout->duration();
    // Something endless never gets to its second pass.
    const Repeat repeat = pass == forever ? Repeat() : nest.repeat;
    score_.clocks.push_back({.parent = parent,
                             .frame = repeat.passes > 1 ? clock : score_.clocks[parent].frame,
                             .start = at,
                             .speed = nest.speed,
                             .pass = pass,
                             .total = length_of(pass, repeat),
                             .repeat = repeat,
                             .owner = nest.layout->owner,
                             .steps = {size_of(score_.steps), 0}});
    const Index cues_before = size_of(score_.cues);
    for (const Item& item : nest.layout->items) {
      add(item, clock);
    }
    close(clock);
    if (repeat.passes > 1 && size_of(score_.cues) > cues_before) {
      add_cue({.time = score_.lift(clock, 0),
               .reach = score_.lift(clock, score_.clocks[clock].total),
               .clock = clock});
    }
  }

  void close(Index clock) {
    score_.clocks[clock].steps.end = size_of(score_.steps);
    if (score_.clocks[clock].owner) {
      mentions_.push_back({score_.clocks[clock].owner, true, clock});
    }
  }

  void sort_cues() {
    const auto frame_of = [this](const Cue& cue) {
      return cue.step != nullptr ? score_.clocks[cue.clock].frame : score_.frame_above(cue.clock);
    };
    std::sort(score_.cues.begin(), score_.cues.end(), [&](const Cue& a, const Cue& b) {
      return std::tuple(frame_of(a), a.step == nullptr, a.time, a.order) <
             std::tuple(frame_of(b), b.step == nullptr, b.time, b.order);
    });
    for (Index index = 0; index < size_of(score_.cues); ++index) {
      Cue& cue = score_.cues[index];
      Clock& frame = score_.clocks[frame_of(cue)];
      Range& cues = cue.step != nullptr ? frame.cues : frame.loops;
      if (cues.empty()) {
        cues.first = index;
      } else {
        cue.reach = std::max(cue.reach, score_.cues[index - 1].reach);
      }
      cues.end = index + 1;
    }
  }

  void gather_subjects() {
    std::sort(mentions_.begin(), mentions_.end(), [](const Mention& a, const Mention& b) {
      return std::tie(a.target.slot, a.target.generation, a.owns, a.index) <
             std::tie(b.target.slot, b.target.generation, b.owns, b.index);
    });
    score_.subject_steps.reserve(score_.steps.size());
    for (const Mention& mention : mentions_) {
      if (score_.subjects.empty() || score_.subjects.back().target != mention.target) {
        const Index steps = size_of(score_.subject_steps);
        const Index clocks = size_of(score_.subject_clocks);
        score_.subjects.push_back({mention.target, {}, {steps, steps}, {clocks, clocks}});
      }
      if (mention.owns) {
        score_.subject_clocks.push_back(mention.index);
        ++score_.subjects.back().clocks.end;
      } else {
        score_.subject_steps.push_back(mention.index);
        ++score_.subjects.back().steps.end;
        score_.steps[mention.index].subject = size_of(score_.subjects) - 1;
      }
    }
  }

  Score& score_;
  std::vector<Mention> mentions_;
};

} // namespace

Score::Score(LayoutPtr source) : layout(std::move(source)) {
  Flattener(*this).flatten();
  add_tracks(*this);
  add_glides(*this);
}

Moment Score::elapsed(Index clock, Moment outer) const {
  const Clock& own = clocks[clock];
  Moment moment = local(own.parent, outer);
  if (moment.time < own.start) {
    moment.time = -1;
    return moment;
  }
  moment.time = std::min(time_covered(moment.time - own.start, own.speed), own.total);
  moment.over = moment.over || moment.time == own.total;
  return moment;
}

Time Score::lift(Index clock, Time time) const {
  const Clock& own = clocks[clock];
  const Time in_parent = own.start + time_to_reach(std::min(time, forever), own.speed);
  if (time > own.total || in_parent > clocks[own.parent].pass || in_parent >= forever) {
    return forever;
  }
  return in_frame(own.parent, in_parent);
}

Time Score::in_root(Index clock, Time time) const {
  for (; clock != 0; clock = frame_above(clock)) {
    time = lift(clock, time);
  }
  return time;
}

std::span<const Cue> Score::cues_after(Range range, Time time) const {
  const auto end = cues.begin() + range.end;
  return {std::partition_point(cues.begin() + range.first, end,
                               [time](const Cue& cue) { return cue.reach <= time; }),
          end};
}

Index Score::track_of(Index subject, PropertyId property) const {
  const Range own = subjects[subject].tracks;
  for (Index track = own.first; track < own.end; ++track) {
    if (tracks[track].property == property) {
      return track;
    }
  }
  return none;
}

} // namespace ant::timeline
