// All the timelines and lone tweens on a stage, and the contest between them for properties.
//
// A tick has two halves. First every step that starts in it takes hold, in order of the instant at
// which it starts; whatever held the property is shown at that instant, and loses it. Then each
// timeline shows the end of the tick and fires its cues, oldest first.
#pragma once

#include "batches.hpp"
#include "playback.hpp"
#include "stage/stage.hpp"

namespace ant::timeline {

inline constexpr std::size_t max_timelines = std::size_t{1} << 20U;
inline constexpr std::size_t max_lone_tweens = std::size_t{1} << 23U;

class Engine {
public:
  // Control (control.cpp).

  /// Fails for NOTHING.
  Playback& operator[](TimelineId id);
  TimelineId add(Playback playback);
  void play_step(stage::Stage& stage, const Act& act);
  void play_chain(stage::Stage& stage, LayoutPtr layout);
  void play(stage::Stage& stage, TimelineId id, const Clauses& clauses);
  void seek(stage::Stage& stage, TimelineId id, Time time);
  void finish(stage::Stage& stage, TimelineId id);
  /// Ends or stops a timeline, if it is under way.
  void retire(stage::Stage& stage, Index timeline, PlayState state);
  void collect(std::span<const TimelineId> roots);

  // The tick (advance.cpp).

  void advance(stage::Stage& stage);
  [[nodiscard]] bool active() const;
  void set_frozen(bool frozen);

  // Losing properties (losses.cpp).

  /// The holder goes on without the property.
  void take_from(stage::Stage& stage, Index ticket, PropertyId property);
  void cancel_steps_on(stage::Stage& stage, TargetId target);
  void forget(stage::Stage& stage, TargetId despawned);
  void end_scope(stage::Stage& stage, stage::ScopeId scope);
  [[nodiscard]] bool busy(TargetId target) const;

  [[nodiscard]] std::size_t footprint() const;

  stage::Pool<TimelineId, Playback> timelines;
  Tickets tickets;
  std::vector<TimelineId> finished;
  std::size_t weight_made = 0; ///< Timelines and their steps, since the last collection.
  std::size_t weight_kept = 0; ///< By it.

private:
  enum class Travel : std::uint8_t { Play, Seek };

  /// What showing a track writes.
  enum class Writing : std::uint8_t {
    Changes,
    Restoring,  ///< Time is going back, so a gap shows what the step after it found.
    Everything, ///< As Restoring, and whether or not it has changed.
  };

  /// A place in the order of timelines. It is stale once the timeline has ended or begun again.
  struct Place {
    TimelineId id;
    std::uint64_t serial = 0;
  };

  /// A row that has not yet taken hold.
  struct NewRow {
    TicketId ticket;
    std::uint64_t serial = 0;
  };

  /// A leaf of a timeline that starts in this tick.
  struct Claim {
    Time share = 0;      ///< How far into the tick.
    bool passed = false; ///< It waits for time to pass its start, and so comes after the others.
    std::uint64_t serial = 0;
    TimelineId timeline;
    Index arrival = 0;
  };

  void start(stage::Stage& stage, TimelineId id, const Clauses& clauses);
  /// Puts an idle timeline under way. False if it has ended at once, with its owner.
  bool attach(stage::Stage& stage, TimelineId id, PlayState state);
  [[nodiscard]] bool is_current(const Place& place) const;

  void join_scope(stage::ScopeId scope, const Place& place);
  void sweep();
  std::vector<Claim> gather_claims();
  void start_row(stage::Stage& stage, TicketId row);
  void advance_timeline(stage::Stage& stage, Index timeline);

  // Showing (showing.cpp). `share` is how far into the tick this happens, or 0 in React.

  /// Deals with the timeline's arrivals before `end`.
  void arrive(stage::Stage& stage, Playback& playback, Index end, Time share);
  /// Goes from its time to another, and shows that.
  void travel(stage::Stage& stage, Playback& playback, Time to, Travel how, Time share);
  void show(stage::Stage& stage, Playback& playback, Index track, Moment moment, Writing writing,
            Time share);
  /// What a seek shows (glides.cpp).
  void show_all(stage::Stage& stage, Playback& playback, Moment moment);
  /// Does what show() would, if that is simple. If not, does nothing and returns false.
  bool show_glide(stage::Registry& registry, Playback& playback, Index track, Moment moment) const;
  void write(stage::Stage& stage, Playback& playback, Index leaf, double value);
  /// Takes a property from whoever else holds it.
  void evict(stage::Stage& stage, stage::Slot slot, PropertyId property, Index claimant,
             Time share);

  void lose(stage::Stage& stage, Playback& playback, Index leaf, Time at);
  void cancel(stage::Stage& stage, Playback& playback, Index step);
  void cancel_pending(stage::Stage& stage, Playback& playback, Index subject);
  void drop_subject(stage::Stage& stage, Index timeline, Index subject);
  void cut_chain(stage::Stage& stage, Playback& playback, Index part, Time at);
  void let_go(stage::Stage& stage, const Playback& playback, Index track);

  Batches batches_;
  std::vector<NewRow> new_rows_;
  std::vector<Place> under_way_;             ///< Oldest first.
  std::size_t swept_size_ = 0;               ///< Of that list, when stale places were last removed.
  std::vector<std::vector<Place>> by_scope_; ///< By a scope's slot. Some places are stale.
  std::uint64_t last_serial_ = 0;
  std::vector<Index> found_; ///< During a seek, by track: the place in its lane, or none.
};

} // namespace ant::timeline
