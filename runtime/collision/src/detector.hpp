// The work of Detect. It remembers each target's bound and which pairs overlap, and each tick it
// looks again at the targets that have been written.
#pragma once

#include "broad_phase.hpp"
#include "casting.hpp"
#include "stage/bound.hpp"
#include "stage/stage.hpp"

namespace ant::collision {

class Collision::Detector {
public:
  Casting& casting() { return casting_; }

  /// Notes where swept targets stand before Advance moves them.
  void prepare(const stage::Stage& stage);
  void detect(stage::Stage& stage);
  void mark_delivered(const stage::Event& event);
  void part_from_all(stage::Stage& stage, stage::Slot slot);
  [[nodiscard]] bool has_news(const stage::Stage& stage) const;
  [[nodiscard]] std::size_t footprint() const;

private:
  using Slot = stage::Slot;

  /// What the last Detect saw of a target.
  struct Seen {
    Roles roles = 0;
    std::uint32_t tag_set = UINT32_MAX; ///< For which `roles` was worked out.
    bool has_bound = false;
    bool travelled = false; ///< Its way in that tick counts too.
    bool despawned = false;
  };

  /// Kept only in scenes that have swept targets or bodies.
  struct Way {
    Vec2 before_advance;
    std::int64_t prepared_in = -1; ///< The tick of `before_advance`.
    std::optional<Vec2> last_position;
    Vec2 travel;
  };

  /// A pair that has begun or ended.
  struct Change {
    std::uint64_t older_birth;
    std::uint64_t younger_birth;
    Slot older;
    Slot younger;
    bool begun;
  };

  /// Everything that a snapshot needs, and that is dropped while nothing is watched.
  struct Memory {
    std::vector<Seen> seen;
    std::vector<stage::Bound> bounds;
    std::vector<Way> ways;
    std::vector<Slot> travellers;
    std::vector<Slot> despawned;
    BroadPhase broad;
    /// The overlaps that have a target which is awake. Sorted between Detects.
    std::vector<Pair> pairs;
    /// The overlaps that the tree was built with, each both ways round, sorted. One counts only
    /// while both of its targets still rest.
    std::shared_ptr<const std::vector<Pair>> resting_pairs;
    std::vector<Pair> undelivered; ///< Begun in this tick, in the order of their events.
    std::vector<bool> delivered;   ///< Beside `undelivered`.
  };

  /// Room to work in, which a copy does not need.
  struct Scratch {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) {}

    Forecast forecast;
    std::vector<Pair> found;
    std::vector<Pair> spare;
    std::vector<Slot> slots;
    std::vector<Change> changes;
    /// For despawns: `pairs` the other way round, and the undelivered ones with their indices.
    std::vector<Pair> reversed;
    std::vector<std::pair<Pair, std::size_t>> fresh;
    bool indexed = false;
  };

  // Keeping up with the registry, in detector_bounds.cpp.
  void forget_despawned();
  bool recast(const stage::Stage& stage, const std::uint8_t* written);
  void refresh(const stage::Stage& stage, const std::uint8_t* written);
  bool refresh_way(const stage::Stage& stage, const stage::Bounds& bounds, Slot slot, bool swept);
  void slide_circles(const stage::Registry& registry, const std::uint8_t* written);
  void enlist(Slot slot);

  // Keeping the pairs, in detector_pairs.cpp.
  template <typename Visit> void for_each_resting_partner(Slot slot, Visit visit) const;
  void reopen_pairs_of(Slot slot);
  void reopen_all_pairs();
  void put_pairs_to_rest();
  void find_overlaps(stage::Stage& stage, bool with_ways);
  [[nodiscard]] bool met_on_the_way(Pair pair) const;
  [[nodiscard]] std::optional<stage::Impact> impact_of(Slot a, Slot b) const;
  [[nodiscard]] stage::Contact contact_of(Slot a, Slot b) const;
  [[nodiscard]] Vec2 travel_of(Slot slot) const;
  [[nodiscard]] bool share(Pair pair, Roles roles) const;
  void sort_known_pairs();
  void report_changes(stage::Stage& stage);
  void index_for_despawns();

  Casting casting_;
  Memory memory_;
  bool blank_ = true; ///< The memory is empty, so unwritten targets must be looked at too.
  Scratch scratch_;
};

} // namespace ant::collision
