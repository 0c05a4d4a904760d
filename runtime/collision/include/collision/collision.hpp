// Detect: finds the bounds that overlap, and raises `collide` and `separate` as that changes.
#pragma once

#include "stage/bus.hpp"
#include "stage/selector.hpp"
#include "stage/system.hpp"

namespace ant::collision {

/// The pairs that a COLLIDE or SEPARATE handler is about, either way round.
struct Interest {
  stage::Selector a;
  stage::Selector b;

  friend bool operator==(const Interest&, const Interest&) = default;
};

/// With up to this many live targets every pair is reported, whatever the interests are.
inline constexpr std::size_t small_scene = 64;

class Collision final
    : public stage::SystemOf<Collision, stage::Turn::Prepare, stage::Turn::Detect> {
public:
  Collision();
  Collision(const Collision& other);
  Collision& operator=(const Collision&) = delete;
  ~Collision() override;

  /// Pairs that match no interest may go unreported, and then cost nothing. Set the interests
  /// before each tick, since a selector may stand for a variable; it is cheap if they are the same.
  void watch(std::span<const Interest> interests);

  /// Call it for each `collide` event that is not dropped, before any handler runs and even if
  /// there is none. Despawning a target raises `separate` only for such collisions.
  void mark_delivered(const stage::Event& event);

  void run(stage::Stage& stage, stage::Turn turn) override;
  /// Whether the next Detect may report something although nothing moves in Advance.
  [[nodiscard]] bool active(const stage::Stage& stage) const override;
  void on_despawn(stage::Stage& stage, TargetId target) override;
  [[nodiscard]] std::size_t footprint() const override;

private:
  class Detector;
  std::unique_ptr<Detector> detector_;
};

/// Whether `a` overlaps, as things stand now, some other target that `b` matches. A target that is
/// not live, or whose `collides` is off, touches nothing.
bool touching(const stage::Stage& stage, TargetId a, const stage::Selector& b);

} // namespace ant::collision
