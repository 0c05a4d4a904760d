// The camera: a target whose position, heading and zoom decide the stage's view.
//
// The view is worked out whenever it is asked for, so it is never behind a script or a step. The
// target is made at its first mention; until then the view is the identity, but for shakes.
#pragma once

#include "stage/generator.hpp"
#include "stage/shape.hpp"
#include "stage/system.hpp"

namespace ant::camera {

class Camera final : public stage::SystemOf<Camera, stage::Turn::Prepare, stage::Turn::Settle,
                                            stage::Turn::Close> {
public:
  /// Makes it, in the middle of the stage, if it has not been made or has been despawned.
  TargetId target(stage::Stage& stage);
  /// Jolts the view by up to `amount` of the stage's pixels, dying away. The strongest of several
  /// shakes shows. Fails for an amount or a length that is negative or not finite.
  void shake(stage::Stage& stage, double amount, std::int64_t ticks);

  void attach(stage::Stage& stage) override;
  void run(stage::Stage& stage, stage::Turn turn) override;
  /// Whether it shakes, or is still catching up with what it follows.
  [[nodiscard]] bool active(const stage::Stage& stage) const override;
  void on_pause(stage::Stage& stage) override;
  void adjust_view(const stage::Stage& stage, Affine& view) const override;
  void hash(const stage::Stage& stage, Hasher& hasher) const override;

private:
  struct Properties {
    PropertyId zoom, follow, smoothing, dead_width, dead_height, bounds, min_x, max_x, min_y, max_y;
  };

  struct Shake {
    double amount = 0;
    std::int64_t ticks = 0;
    std::int64_t ticks_left = 0;
    bool frozen = false;

    [[nodiscard]] double strength() const {
      return amount * static_cast<double>(ticks_left) / static_cast<double>(ticks);
    }
  };

  [[nodiscard]] double number(const stage::Stage& stage, PropertyId property) const;
  [[nodiscard]] double zoom(const stage::Stage& stage) const;
  [[nodiscard]] Vec2 position(const stage::Stage& stage) const;
  [[nodiscard]] Vec2 within_limits(const stage::Stage& stage, Vec2 centre) const;
  /// Where one tick of following takes it from `from`.
  [[nodiscard]] Vec2 pursued(const stage::Stage& stage, Vec2 from) const;
  /// The same, but for what a step holds or a pause has frozen.
  [[nodiscard]] Vec2 next_position(const stage::Stage& stage, Vec2 from) const;
  void move(stage::Stage& stage, Vec2 from);
  void advance_shakes();
  void jolt();

  Properties declared_{};
  Properties properties_{}; ///< With a program's own in place of those that they hide.
  TargetId target_;
  std::int64_t made_at_ = 0;
  Vec2 moved_from_; ///< The ends of this tick's move.
  Vec2 moved_to_;
  std::vector<Shake> shakes_;
  stage::Generator noise_;
  Vec2 jolt_;
};

} // namespace ant::camera
