// Velocity, and the trails of targets that move other than by DRAW.
#include "state.hpp"

#include "base/error.hpp"
#include "base/hasher.hpp"
#include "stage/stage.hpp"

#include <array>
#include <cmath>

namespace ant::motion {

namespace {

using stage::Registry;
using stage::Slot;

struct Axis {
  std::size_t number;
  PropertyId velocity;
  PropertyId position;
};

constexpr std::array<Axis, 3> axes{
    {{0, prop::vx, prop::x}, {1, prop::vy, prop::y}, {2, prop::spin, prop::heading}}};

/// The velocity columns.
class Velocities {
public:
  explicit Velocities(const Registry& registry)
      : vx_(registry.numbers(prop::vx)), vy_(registry.numbers(prop::vy)),
        spin_(registry.numbers(prop::spin)) {}

  [[nodiscard]] bool used() const {
    return vx_.values != nullptr || vy_.values != nullptr || spin_.values != nullptr;
  }
  [[nodiscard]] bool any(Slot slot) const {
    return vx_[slot] != 0 || vy_[slot] != 0 || spin_[slot] != 0;
  }

private:
  stage::Numbers vx_;
  stage::Numbers vy_;
  stage::Numbers spin_;
};

/// A velocity that is set during a pause is something started during it, and so runs.
bool is_frozen(const stage::Stage& stage, const Motion::State& state, Axis axis, Slot slot) {
  const std::vector<double>& caught = state.paused_velocities[axis.number];
  return stage.frozen(slot) && slot < caught.size() &&
         caught[slot] == stage.registry().number(slot, axis.velocity);
}

void move_along(stage::Stage& stage, Axis axis, const Motion::State& state) {
  Registry& registry = stage.registry();
  const double* velocities = registry.numbers(axis.velocity).values;
  if (velocities == nullptr) {
    return;
  }
  double* positions = registry.writable(axis.position);
  std::uint8_t* written = registry.written();
  const std::uint8_t* guarded = registry.view().guarded;
  const double rate = stage.settings().rate;
  const bool paused = stage.paused();
  stage::for_each_set(state.moving.data(), registry.slots(), [&](Slot slot) {
    if (velocities[slot] == 0 || (paused && is_frozen(stage, state, axis, slot)) ||
        (guarded[slot] != 0 && registry.holder(slot, axis.position) != stage::no_holder)) {
      return;
    }
    const double position = positions[slot] + velocities[slot] / rate;
    if (!std::isfinite(position)) {
      registry.store(slot, axis.velocity, 0.0);
      fail(ErrorCode::Overflow, "{} has taken a target's {} beyond the largest number",
           registry.info(axis.velocity).name, registry.info(axis.position).name);
    }
    positions[slot] = position;
    written[slot] = 1;
  });
}

/// Keeps a flag for each live target that passes a test, looking only at those that were written.
template <typename Test>
void refresh(const Registry& registry, std::vector<std::uint8_t>& by_slot, Test test) {
  by_slot.resize((registry.slots() + 63) / 64 * 64);
  std::uint8_t* flags = by_slot.data();
  stage::for_each_set(registry.written(), registry.slots(), [&](Slot slot) {
    flags[slot] = registry.status(slot) == stage::Status::Live && test(slot) ? 1 : 0;
  });
}

void move(stage::Stage& stage, Motion::State& state) {
  const Registry& registry = stage.registry();
  const Velocities velocities(registry);
  if (!velocities.used()) {
    return;
  }
  refresh(registry, state.moving, [&](Slot slot) { return velocities.any(slot); });
  for (const Axis axis : axes) {
    move_along(stage, axis, state);
  }
}

/// False if no target has ever had a pen.
bool refresh_pens(const Registry& registry, Motion::State& state) {
  const double* colors = registry.numbers(prop::pen).values;
  if (colors != nullptr) {
    refresh(registry, state.inked, [colors](Slot slot) { return colors[slot] != no_color; });
  }
  return colors != nullptr;
}

void note_pens(const Registry& registry, Motion::State& state) {
  state.pens.clear();
  if (refresh_pens(registry, state)) {
    stage::for_each_set(state.inked.data(), registry.slots(), [&](Slot slot) {
      state.pens.push_back({registry.id_at(slot), registry.placement(slot).position});
    });
  }
}

void draw_straight_trails(stage::Stage& stage, const std::vector<Motion::State::PenStart>& pens) {
  const Registry& registry = stage.registry();
  for (const Motion::State::PenStart& pen : pens) {
    const Slot slot = pen.target.slot;
    if (pen.traced || !registry.alive(pen.target) || registry.number(slot, prop::pen) == no_color) {
      continue;
    }
    const Vec2 position = registry.placement(slot).position;
    if (position != pen.position) {
      add_stroke(stage, slot, {pen.position, position});
    }
  }
}

} // namespace

Motion::Motion() : state_(std::make_unique<State>()) {}
Motion::Motion(const Motion& other) : state_(std::make_unique<State>(*other.state_)) {}
Motion::~Motion() = default;

void Motion::run(stage::Stage& stage, stage::Turn turn) {
  if (turn == stage::Turn::Prepare) {
    note_pens(stage.registry(), *state_);
  } else if (turn == stage::Turn::Move) {
    move(stage, *state_);
  } else if (turn == stage::Turn::Follow) {
    draw_straight_trails(stage, state_->pens);
    // A step may have set a pen, and the record of what was written ends with Detect.
    refresh_pens(stage.registry(), *state_);
  }
}

void Motion::on_pause(stage::Stage& stage) {
  for (const Axis axis : axes) {
    const double* velocities = stage.registry().numbers(axis.velocity).values;
    const Slot count = stage.paused() && velocities != nullptr ? stage.registry().slots() : 0;
    state_->paused_velocities[axis.number].assign(velocities, velocities + count);
  }
}

bool Motion::active(const stage::Stage& stage) const {
  const Registry& registry = stage.registry();
  const Velocities velocities(registry);
  for (Slot slot = 0; velocities.used() && slot < registry.slots(); ++slot) {
    if (!velocities.any(slot) || registry.status(slot) != stage::Status::Live) {
      continue;
    }
    for (const Axis axis : axes) {
      if (registry.number(slot, axis.velocity) != 0 && !is_frozen(stage, *state_, axis, slot) &&
          registry.holder(slot, axis.position) == stage::no_holder) {
        return true;
      }
    }
  }
  return false;
}

void Motion::hash(const stage::Stage& /*stage*/, Hasher& hasher) const {
  if (state_->sketching) {
    hasher.add_number(state_->sketching->position.x);
    hasher.add_number(state_->sketching->position.y);
  }
}

std::size_t Motion::footprint() const {
  return stage::bytes_in(state_->moving) + stage::bytes_in(state_->inked) +
         stage::bytes_in(state_->pens);
}

} // namespace ant::motion
