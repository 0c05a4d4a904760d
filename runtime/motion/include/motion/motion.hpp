// Movement: by velocity, along DRAW paths, and the trails that both leave.
#pragma once

#include "stage/shape.hpp"
#include "stage/system.hpp"

#include <string_view>

namespace ant::motion {

/// The speed of a DRAW that gives neither FOR nor SPEED, in pixels a second.
inline constexpr double default_speed = 60;

struct Route {
  stage::ActionPtr action;
  double length = 0; ///< In pixels. Jumps add nothing.
};

class Motion final
    : public stage::SystemOf<Motion, stage::Turn::Prepare, stage::Turn::Move, stage::Turn::Follow> {
public:
  /// The action behind `DRAW t, path$`. Fails for a bad path. `from` is where the target is now:
  /// the length of a path with an absolute M is measured from there.
  Route follow(std::string_view path, bool facing, Vec2 from = {});
  /// `DRAW path$`: draws on the backdrop at once, from where the last one ended, or at first from
  /// the middle of the stage. Fails for a bad path.
  void sketch(stage::Stage& stage, std::string_view path);

  void run(stage::Stage& stage, stage::Turn turn) override;
  void on_pause(stage::Stage& stage) override;
  [[nodiscard]] bool active(const stage::Stage& stage) const override;
  [[nodiscard]] stage::ActionPtr load_action(const stage::Stage& stage,
                                             const stage::SavedAction& saved) const override;
  void hash(const stage::Stage& stage, Hasher& hasher) const override;
  [[nodiscard]] std::size_t footprint() const override;

  Motion();
  Motion(const Motion& other);
  ~Motion() override;

  struct State;
  [[nodiscard]] State& state() { return *state_; }

private:
  std::unique_ptr<State> state_;
};

/// The shape behind `POLYGON(path$)`. Fails for a bad path.
stage::Shape polygon(std::string_view path);

} // namespace ant::motion
