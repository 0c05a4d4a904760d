// One timeline: its score, where it has got to, and what it remembers.
//
// A track's value is a function of time and of the values that its leaves started from. Those are
// read once, in a fixed order, whether time gets there by playing or by seeking; and a leaf that
// follows another takes its start from that one, not from the target, unless something else has
// written the property meanwhile. That is why seeking equals playing.
#pragma once

#include "score.hpp"
#include "stage/registry.hpp"
#include "stage/system.hpp"
#include "timeline/timelines.hpp"

namespace ant::timeline {

enum class Showing : std::uint8_t {
  Before, ///< The leaf has not started: the value that it started from.
  Poised, ///< At its very start, so not yet holding.
  Running,
  Done,
};

/// What a track shows at some time.
struct Sample {
  Index leaf = none;
  Index entry = none;
  Showing showing = Showing::Before;
  bool changing = false; ///< It can differ a moment later with no edge in between.
  Time elapsed = 0;      ///< Since the leaf's start, up to its end.
  bool past_end = false;
  std::uint64_t passes = 0;
};

/// Text and targets are held as numbers too: see Playback::decode.
struct LeafState {
  double start = 0;
  bool lost = false;
};

struct TrackState {
  Index unread = 0;   ///< The first leaf that has not read its start.
  Index shown = none; ///< The leaf last shown, or that has just taken hold.
  Showing showing = Showing::Before;
  bool listed = false; ///< It is among the changing tracks.
  std::uint64_t passes = 0;
  Time elapsed = 0;
  double seen = 0; ///< The property's value when this track last read or wrote it.
};

struct Playback;

/// A short cut through the ticks in which a timeline crosses no boundary.
class Cruise {
public:
  /// Called once the timeline has shown its present time. It may find that there is no short cut.
  void plan(const stage::Stage& stage, const Playback& playback);
  /// Called whenever anything but move() changes what the timeline shows or holds.
  void stop() { until_ = 0; }
  /// Whether the plan covers a tick from `time`.
  [[nodiscard]] bool covers(Time time, Speed speed) const {
    return speed > 0 && time + speed < until_;
  }
  /// Shows that tick. False if it must be taken the long way after all.
  bool move(stage::Registry& registry, Playback& playback) const;

  [[nodiscard]] std::size_t footprint() const { return stage::bytes_in(movers_); }

private:
  /// A running leaf. What it points to is immutable, and kept alive by the playback.
  struct Mover {
    stage::Channel channel;
    double start = 0;
    const ScoreStep* step = nullptr;
    const stage::Action* action = nullptr;
    stage::Slot slot = 0;
    Index channel_number = 0;
    Index track = 0;
  };

  Time until_ = 0;
  Time pass_start_ = 0;
  std::vector<Mover> movers_;
  bool traces_ = false;
};

struct Playback {
  /// Forgets all that it has read, and goes back to time 0. Resolves the layout if need be.
  void reset();
  /// Fails for a loop of no length.
  void set_repeat(const Repeat& wanted);

  [[nodiscard]] bool under_way() const {
    return state == PlayState::Playing || state == PlayState::Paused;
  }
  [[nodiscard]] bool advances() const { return state == PlayState::Playing && !frozen; }
  /// Its time after a share of the coming tick, given in units of time.
  [[nodiscard]] Time time_after(Time share) const;
  /// The root clock at one of its times.
  [[nodiscard]] Moment moment_at(Time at) const;

  [[nodiscard]] Sample sample(Index track, Moment root) const;
  /// `in_lane` is a moment of the entry's lane.
  [[nodiscard]] Sample sample_entry(Index entry, Moment in_lane) const;
  [[nodiscard]] double value_of(const Sample& sample) const;
  [[nodiscard]] const stage::Action& action_of(Index step) const;
  /// Whether a step is running, or will run again.
  [[nodiscard]] bool is_pending(Index step) const;

  /// Has a leaf, and any before it in its track, read the values that they start from.
  void read_starts(const stage::Stage& stage, Index leaf);
  /// A property as it is now, in the form that tracks use.
  double observe(const stage::Stage& stage, Index track);
  /// From 0 up, one of the score's constants; below 0, a value that was read from a target.
  [[nodiscard]] const stage::Value& decode(double code) const;

  [[nodiscard]] std::size_t footprint() const;

  LayoutPtr layout;
  std::shared_ptr<const Score> score; ///< Null until it is first played or sought.
  PlayState state = PlayState::New;
  bool is_chain = false;
  bool frozen = false;
  bool speed_preset = false;  ///< The speed was set while it was idle, for the next PLAY.
  std::uint64_t serial = 0;   ///< The order in which timelines got under way.
  std::int64_t advanced = -1; ///< The last tick in which it moved.

  Time time = 0;
  Time end = 0;
  Time cutoff = forever; ///< Parts of a chain that start after this never happen.
  Speed speed = one_tick;
  Repeat repeat;
  Cruise cruise;

  std::vector<TrackState> tracks;
  std::vector<LeafState> leaves;
  Index next_arrival = 0;
  std::vector<Index> leaves_left; ///< By step; 0 once it is cancelled or has lost them all.
  std::vector<Index> tickets;     ///< By subject; none if it is dead, or this is not under way.
  std::vector<Index> changing;    ///< Tracks that every tick must show.
  std::vector<stage::Value> read_values;
  std::vector<stage::ActionPtr> started_actions; ///< By step, for those that need their starts.

private:
  double start_of(const stage::Stage& stage, Index leaf);
  void start_action(const stage::Stage& stage, Index step);
};

/// Raises the calls and events in (`after`, `until`]. `after` is -1 to include time 0.
void fire_cues(stage::Stage& stage, const Playback& playback, Time after, Time until, bool sounds);

/// Draws the trail that a track's steps leave between two times.
void draw_trail(stage::Stage& stage, const Playback& playback, Index track, Time from, Time to);

} // namespace ant::timeline
