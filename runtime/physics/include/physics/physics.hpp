// Rigid bodies: gravity, contacts, friction, bounce and sleep.
//
// In Advance a body flies freely. Detect then finds the bodies that came near one another, and
// Resolve takes those through the tick again, in substeps, with their contacts.
#pragma once

#include "stage/shape.hpp"
#include "stage/system.hpp"

namespace ant::physics {

struct Settings {
  double gravity = 900; ///< Pixels a second, each second, downward.
  bool sleep = true;

  friend bool operator==(const Settings&, const Settings&) = default;
};

class World;

class Physics final : public stage::SystemOf<Physics, stage::Turn::Prepare, stage::Turn::Steer,
                                             stage::Turn::Follow, stage::Turn::Resolve> {
public:
  Physics();
  Physics(const Physics& other);
  Physics& operator=(const Physics&) = delete;
  ~Physics() override;

  [[nodiscard]] const Settings& settings() const;
  /// A change wakes every body. Fails for gravity that is not finite.
  void configure(stage::Stage& stage, const Settings& settings);
  /// Adds `impulse` divided by the target's mass to its velocity.
  void push(stage::Stage& stage, TargetId target, Vec2 impulse) const;

  void attach(stage::Stage& stage) override;
  void run(stage::Stage& stage, stage::Turn turn) override;
  [[nodiscard]] bool active(const stage::Stage& stage) const override;
  void on_spawn(stage::Stage& stage, TargetId copy, TargetId original) override;
  void on_despawn(stage::Stage& stage, TargetId target) override;
  void on_write(stage::Stage& stage, TargetId target, PropertyId property,
                const stage::Value& value) override;
  void hash(const stage::Stage& stage, Hasher& hasher) const override;
  [[nodiscard]] std::size_t footprint() const override;

private:
  std::unique_ptr<World> world_;
};

} // namespace ant::physics
