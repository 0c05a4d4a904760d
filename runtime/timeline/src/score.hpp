// A score is a layout resolved for playing. Like the layout, it never changes.
//
// Each nested timeline has a clock, which maps its parent's time to its own. A clock that repeats
// (and the root) is a frame; the others only shift and scale time, so what lies under them is
// sorted into the nearest frame above, as if it had been written there.
//
// Each property of each target has a track. A track is a lane of entries, sorted by start, in which
// the last one started holds the property. An entry is a leaf (one channel of one step) or a
// repeating nested timeline, with a lane of its own. Finding a value at any time is therefore a
// binary search for each level of looping, and needs no history.
#pragma once

#include "clock.hpp"
#include "timeline/layout.hpp"

namespace ant::timeline {

using Index = std::uint32_t;
inline constexpr Index none = UINT32_MAX;

/// Rows `first` up to `end` of some table.
struct Range {
  Index first = 0;
  Index end = 0;

  [[nodiscard]] bool empty() const { return first == end; }
};

struct Clock {
  Index parent = none;
  Index frame = 0; ///< Itself, if it is one.
  Time start = 0;  ///< On the parent's clock.
  Speed speed = one_tick;
  Time pass = 0;  ///< One pass, on this clock.
  Time total = 0; ///< All of them.
  Repeat repeat;
  TargetId owner;
  Range steps; ///< Its own, and those of the clocks under it.
  Range cues;  ///< Of a frame: its calls and events.
  Range loops; ///< Likewise, among the cues: the loops in it that have some.
};

/// How far a step has got, as its action wants it.
struct Progress {
  double eased = 0;
  std::int64_t laps = 0;
};

/// The value of any channel but a Constant.
inline double channel_value(const stage::Action& action, const stage::Channel& channel,
                            Index number, double start, Progress progress) {
  if (channel.course == stage::Course::Computed) {
    return action.value(number, start, progress.eased, progress.laps);
  }
  const stage::Line line = stage::line_of(channel, start, progress.laps);
  return stage::blend(line.from, line.to, progress.eased);
}

struct ScoreStep {
  [[nodiscard]] Progress progress_after(Time elapsed) const {
    const InPass place = locate(elapsed, length, repeat);
    return {progress_at(place.time, length, easing), laps_before(place.pass, repeat)};
  }

  Time start = 0;  ///< On its clock.
  Time length = 0; ///< One pass.
  Time total = 0;
  Repeat repeat;
  Easing easing;
  const stage::Action* action = nullptr;
  Index clock = 0;
  Index part = 0;
  Index subject = 0;
  Range leaves;        ///< Into step_leaves: one for each channel.
  Time root_start = 0; ///< When the root first reaches it.
  Time root_end = 0;   ///< After this it never runs again in that pass of the root.
};

/// A step of the outermost layout, which is what a chain cancels.
struct Part {
  Time start = 0;
  Time end = 0;
  Range steps;
};

struct Leaf {
  stage::Channel channel; ///< For a Constant, `to` is its place among the score's constants.
  Index step = 0;
  Index channel_number = 0;
  Index track = 0;
  Index previous = none; ///< The entry that holds the property when this one starts.
  Time instant = 0;      ///< That start, in the time of the previous entry's lane.
};

struct Entry {
  Index clock = 0; ///< The leaf's step's, or the one that repeats.
  Index leaf = 0;  ///< For a lane, its first.
  Range lane;      ///< Empty for a leaf.
};

struct Track {
  PropertyId property{};
  Index subject = 0;
  Range lane;
  Range leaves; ///< In the order that they first start.
  bool traces = false;
  bool glides = false;        ///< Each of its entries is a leaf that a Glide describes in full.
  bool like_previous = false; ///< Its lane has the same thresholds as the last track's.
};

/// All that a seek needs of a leaf that tweens a number once, on the root clock.
struct Glide {
  stage::Channel channel;
  Time start = 0;
  Time length = 0;
  const Easing* easing = nullptr;
};

/// A target that the timeline acts on, or that owns some part of it.
struct Subject {
  TargetId target;
  Range tracks;
  Range steps;  ///< Into subject_steps.
  Range clocks; ///< Into subject_clocks: those it owns.
};

/// What must happen the first time that the root reaches `due`.
struct Arrival {
  Time due = 0;
  Index leaf = 0;
  bool holds = true; ///< False if the leaf only reads its property, being shown at its very start.
};

/// A time at which a track may change what it does.
struct Edge {
  Time time = 0;
  Index track = 0;
};

/// A call or an event; or a repeating clock with some under it, if `step` is null.
struct Cue {
  Time time = 0;  ///< In its frame.
  Time reach = 0; ///< The last time at which it, or any before it in its range, can fire.
  const Step* step = nullptr;
  Index clock = 0;
  Index part = 0;
  Index order = 0; ///< Of layout.
};

/// Time on some clock.
struct Moment {
  Time time = 0;            ///< -1 before the clock starts.
  bool over = false;        ///< It, or a clock above it, has run out.
  std::uint64_t passes = 0; ///< Stands for which pass every repeating clock above is in.
};

struct Score {
  explicit Score(LayoutPtr source);
  Score(const Score&) = delete;
  Score& operator=(const Score&) = delete;

  /// The time that has passed on a clock, through all its passes, at a moment of the frame above.
  [[nodiscard]] Moment elapsed(Index clock, Moment outer) const;
  /// The time on a clock at a moment of its own frame.
  [[nodiscard]] Moment local(Index clock, Moment in_frame) const {
    return clocks[clock].frame == clock ? in_frame : elapsed(clock, in_frame);
  }
  /// The inverse of elapsed(). `forever` if a clock above runs out first.
  [[nodiscard]] Time lift(Index clock, Time time) const;
  /// The inverse of local().
  [[nodiscard]] Time in_frame(Index clock, Time time) const {
    return clocks[clock].frame == clock ? time : lift(clock, time);
  }
  /// When the root first shows a time of some clock.
  [[nodiscard]] Time in_root(Index clock, Time time) const;
  [[nodiscard]] Index frame_above(Index clock) const { return clocks[clocks[clock].parent].frame; }

  /// The last entry of a lane that has started, or none.
  [[nodiscard]] Index entry_at(Range lane, Time time) const {
    if (lane.empty() || thresholds[lane.first] > time) {
      return none;
    }
    // Without branches, because those of a random seek cannot be predicted.
    const Time* last_started = &thresholds[lane.first];
    for (Index count = lane.end - lane.first; count > 1; count -= count / 2) {
      last_started += last_started[count / 2] <= time ? count / 2 : 0;
    }
    return static_cast<Index>(last_started - thresholds.data());
  }
  /// The cues of a range, from the first that can fire after a time.
  [[nodiscard]] std::span<const Cue> cues_after(Range range, Time time) const;
  /// The subject's track for a property, or none.
  [[nodiscard]] Index track_of(Index subject, PropertyId property) const;

  LayoutPtr layout; ///< Keeps the actions and cues alive.
  std::vector<Clock> clocks;
  std::vector<Part> parts;
  std::vector<ScoreStep> steps;   ///< In the order of layout.
  std::vector<Index> step_leaves; ///< none where a later step takes the channel from its start.
  std::vector<Leaf> leaves;
  std::vector<Glide> glides; ///< By leaf. A small score has none.
  std::vector<Entry> entries;
  /// By entry: the first time at which it shows. A step that begins from the property's old value
  /// shows one unit after its start, so that nothing need be read until time has passed it.
  std::vector<Time> thresholds;
  std::vector<Track> tracks;
  std::vector<Subject> subjects;
  std::vector<Index> subject_steps;
  std::vector<Index> subject_clocks;
  std::vector<stage::Value> constants;
  std::vector<Arrival> arrivals; ///< In order.
  std::vector<Edge> edges;       ///< In order.
  std::vector<Cue> cues;         ///< Each range is in order.
};

template <typename T> Index size_of(const std::vector<T>& table) {
  return static_cast<Index>(table.size());
}

/// Builds the tracks of the subjects, and all that refers to them.
void add_tracks(Score& score);
void add_glides(Score& score);

} // namespace ant::timeline
