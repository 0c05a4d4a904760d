// The system that plays timelines, by the rules of time in docs/timelines.md.
//
// Calls and events go on the stage's bus: during Advance, or at once from play() and finish().
#pragma once

#include "stage/system.hpp"
#include "timeline/layout.hpp"

#include <functional>
#include <optional>

namespace ant::timeline {

enum class PlayState : std::uint8_t { New, Playing, Paused, Ended, Stopped };

/// The clauses of PLAY.
struct Clauses {
  std::optional<Speed> speed; ///< Above zero.
  std::optional<Repeat> repeat;
};

/// What has happened that a script may be waiting for.
struct Changes {
  std::vector<TimelineId> finished; ///< Each has ended or been stopped; it may have begun again.
  std::vector<TargetId> idle;       ///< Watched, and no longer busy. They are not watched any more.
};

class Engine;

/// Functions that take a TimelineId fail for NOTHING, except where they say otherwise.
class Timelines final : public stage::SystemOf<Timelines, stage::Turn::Steps> {
public:
  Timelines();
  Timelines(const Timelines& other);
  ~Timelines() override;

  // Chains outside a scene. They play at once, have no id, and are freed when they end.

  void play_chain(stage::Stage& stage, LayoutPtr layout);
  /// The same for a chain of one step, and much cheaper.
  void play_step(stage::Stage& stage, const Act& act);

  // Timelines with an id.

  TimelineId create(LayoutPtr layout);
  /// New content under the same id: it stops, and is New again.
  void replace(stage::Stage& stage, TimelineId id, LayoutPtr layout);
  /// For a Nest, or for saving.
  [[nodiscard]] const LayoutPtr& layout(TimelineId id) const;

  /// From the start unless it is Playing or Paused, so lay a scene out again before those.
  void play(stage::Stage& stage, TimelineId id, const Clauses& clauses = {});
  void pause(TimelineId id);
  /// Accepts NOTHING.
  void stop(stage::Stage& stage, TimelineId id);
  void seek(stage::Stage& stage, TimelineId id, Time time);
  /// Fails, naming the marks that there are, if there is no such mark.
  [[nodiscard]] Time mark(TimelineId id, std::string_view name) const;
  void finish(stage::Stage& stage, TimelineId id);

  [[nodiscard]] PlayState state(TimelineId id) const;
  /// Whether it is Playing or Paused: what WAIT FOR waits out. Accepts NOTHING.
  [[nodiscard]] bool under_way(TimelineId id) const;
  /// Time and duration run through all the passes of a LOOP.
  [[nodiscard]] Time time(TimelineId id) const;
  [[nodiscard]] Time duration(TimelineId id) const;
  [[nodiscard]] Speed speed(TimelineId id) const;
  void set_speed(TimelineId id, Speed speed);

  // Waiting.

  /// Whether a step is running or pending on a target. Accepts a dead one.
  [[nodiscard]] bool busy(TargetId target) const;
  /// Reports a busy target in Changes::idle once it is not, be that by DESPAWN.
  void watch(TargetId target);
  /// Cheap enough to ask after every script.
  [[nodiscard]] bool has_changes() const;
  Changes take_changes();

  // Memory.

  /// Whether enough has been made since the last collect() to be worth another.
  [[nodiscard]] bool wants_collection() const;
  /// Frees every timeline that is not among the roots and can no longer affect anything. No
  /// program can tell when this happens.
  void collect(stage::Stage& stage, std::span<const TimelineId> roots);
  /// Visits the token of every Call that a timeline holds, some more than once.
  void for_each_call(const std::function<void(std::uint64_t)>& visit) const;

  /// Adds a variable's value to a state hash, in a form free of slots. Accepts NOTHING.
  void hash_handle(Hasher& hasher, TimelineId id) const;

  void run(stage::Stage& stage, stage::Turn turn) override;
  [[nodiscard]] bool active(const stage::Stage& stage) const override;
  void on_despawn(stage::Stage& stage, TargetId target) override;
  void on_stop(stage::Stage& stage, TargetId target) override;
  void on_take(stage::Stage& stage, TargetId target, PropertyId property,
               std::uint32_t holder) override;
  void on_scope_end(stage::Stage& stage, stage::ScopeId scope) override;
  void on_pause(stage::Stage& stage) override;
  [[nodiscard]] std::size_t footprint() const override;

private:
  std::unique_ptr<Engine> engine_;
};

} // namespace ant::timeline
