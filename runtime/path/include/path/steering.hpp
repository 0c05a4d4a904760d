// Steering: each tick, the velocity of a target that chases, flees or arrives turns toward the one
// that it would like to have. Moving it is left to whatever moves targets that have a velocity.
#pragma once

#include "stage/bound.hpp"
#include "stage/stage.hpp"

namespace ant::path {

class Steering final : public stage::SystemOf<Steering, stage::Turn::Steer> {
public:
  void attach(stage::Stage& stage) override;
  void run(stage::Stage& stage, stage::Turn turn) override;
  [[nodiscard]] bool active(const stage::Stage& stage) const override;
  void on_spawn(stage::Stage& stage, TargetId copy, TargetId original) override;
  void on_stop(stage::Stage& stage, TargetId target) override;
  void on_write(stage::Stage& stage, TargetId target, PropertyId property,
                const stage::Value& value) override;
  [[nodiscard]] std::size_t footprint() const override;

private:
  [[nodiscard]] bool has_aim(const stage::Registry& registry, stage::Slot slot) const;
  void enlist(stage::Slot slot);
  [[nodiscard]] Vec2 next_velocity(const stage::Stage& stage, const stage::Bounds& bounds,
                                   stage::Slot slot) const;

  PropertyId chase_{}, flee_{}, arrive_{}, max_speed_{}, max_acceleration_{}, flee_range_{};
  /// By slot, and padded for for_each_set(): the targets that may have an aim.
  std::vector<std::uint8_t> steered_;
};

} // namespace ant::path
