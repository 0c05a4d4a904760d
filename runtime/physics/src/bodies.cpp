// Keeping up with what scripts and steps do to bodies, and their free flight in Advance.
#include "mass.hpp"
#include "world.hpp"

#include <algorithm>

namespace ant::physics {

namespace {

using stage::Registry;
using stage::Solidity;

Pose pose_of(const Registry& registry, Slot slot) {
  if (registry.parent(slot) != stage::no_slot) {
    const stage::Placement placed = registry.placement(slot);
    return {placed.position, placed.heading};
  }
  return {registry.position(slot), registry.number(slot, prop::heading)};
}

void set_solidity(stage::Stage& stage, Slot slot, Solidity solidity) {
  if (std::exchange(stage.solids()[slot], solidity) != solidity) {
    stage.registry().written()[slot] = 1;
  }
}

} // namespace

void World::set_kind(stage::Stage& stage, Slot slot, Kind kind) {
  if (kind == kind_of(slot)) {
    return;
  }
  if (slot >= bodies_.size()) {
    bodies_.resize(slot + 1);
    awake_.resize((slot / 64 + 1) * std::size_t{64});
    stage.solids().resize(bodies_.size());
  }
  disturb(stage, slot);
  bodies_[slot] = {.kind = kind};
  awake_[slot] = 0;
  stage.registry().store(slot, properties_.grounded, 0.0);
  set_solidity(stage, slot, kind == Kind::None ? Solidity::None : Solidity::Fixed);
}

void World::run(stage::Stage& stage, stage::Turn turn) {
  if (bodies_.empty() || stage.paused()) {
    return;
  }
  switch (turn) {
  case stage::Turn::Prepare: take_stock(stage); break;
  case stage::Turn::Steer:
    // A step may just have moved a sleeper.
    if (islands_.size() > 0) {
      const stage::Bounds bounds(stage.registry());
      for_each_written(stage.registry(), [&](Slot slot) {
        if (bodies_[slot].island && has_changed(stage.registry(), bounds, slot)) {
          wake(stage, slot);
        }
      });
    }
    add_half_of_gravity(stage);
    break;
  case stage::Turn::Follow: follow(stage); break;
  case stage::Turn::Resolve: resolve(stage); break;
  default: break;
  }
}

/// The live bodies that have been written, or whose ancestors may have been.
template <typename Visit>
void World::for_each_written(const Registry& registry, Visit visit) const {
  const auto count = static_cast<Slot>(bodies_.size());
  const auto visit_body = [&](Slot slot) {
    if (kind_of(slot) != Kind::None && registry.status(slot) == stage::Status::Live) {
      visit(slot);
    }
  };
  if (!registry.has_families()) {
    stage::for_each_set(registry.written(), count, visit_body);
    return;
  }
  for (Slot slot = 0; slot < count; ++slot) {
    if (registry.written()[slot] != 0 || registry.parent(slot) != stage::no_slot) {
      visit_body(slot);
    }
  }
}

/// Whether a body is not as it was last read, or, if it sleeps, has been given a velocity.
bool World::has_changed(const Registry& registry, const stage::Bounds& bounds, Slot slot) const {
  const Body& body = bodies_[slot];
  const auto is_set = [&](PropertyId property) { return registry.number(slot, property) != 0; };
  return !body.known || body.collides != bounds.collides(slot) ||
         body.pose != pose_of(registry, slot) || body.bound != bounds.of(slot) ||
         (body.island && (is_set(prop::vx) || is_set(prop::vy) || is_set(prop::spin) ||
                          registry.parent(slot) != stage::no_slot));
}

void World::take_stock(stage::Stage& stage) {
  Registry& registry = stage.registry();
  for (const Slot slot : std::exchange(moving_, {})) {
    bodies_[slot].motion = {};
    if (bodies_[slot].driven) {
      set_solidity(stage, slot, Solidity::Fixed);
    }
  }
  const stage::Bounds bounds(registry);
  for_each_written(registry, [&](Slot slot) {
    Body& body = bodies_[slot];
    if (awake_[slot] == 0 && !has_changed(registry, bounds, slot) &&
        (body.island || body.driven == is_driven(registry, slot))) {
      return;
    }
    wake(stage, slot);
    body.pose = pose_of(registry, slot);
    const stage::Bound before = std::exchange(body.bound, bounds.of(slot));
    if (before.polygon != body.bound.polygon) {
      body.measured = {}; // A grid's tiles have changed, and so its contacts must not be kept.
    }
    body.collides = bounds.collides(slot);
    const bool was_driven = std::exchange(body.driven, is_driven(registry, slot));
    if (!std::exchange(body.known, true) || !was_driven) {
      body.last_pose = body.pose;
    }
    awake_[slot] = body.driven ? 0 : 1;
    set_solidity(stage, slot, Solidity::Free);
    wake_those_on(stage, slot);
    if (body.driven) {
      moving_.push_back(slot);
    }
  });
}

bool World::is_driven(const Registry& registry, Slot slot) const {
  return bodies_[slot].kind != Kind::Dynamic || registry.parent(slot) != stage::no_slot;
}

/// Stops a body that has joined an island, and notes how it lies, to tell when that changes.
void World::lay_down(stage::Stage& stage, Slot slot) {
  Registry& registry = stage.registry();
  for (const PropertyId velocity : {prop::vx, prop::vy, prop::spin}) {
    registry.store(slot, velocity, 0.0);
  }
  registry.store(slot, properties_.asleep, -1.0);
  bodies_[slot].pose = pose_of(registry, slot);
  bodies_[slot].bound = stage::Bounds(registry).of(slot);
  awake_[slot] = 0;
  set_solidity(stage, slot, Solidity::Fixed);
}

/// Half before the velocity moves a body and half after puts it exactly on its parabola.
void World::add_half_of_gravity(stage::Stage& stage) {
  Registry& registry = stage.registry();
  const double gain = settings_.gravity / stage.settings().rate / 2;
  double* const vy = registry.writable(prop::vy);
  std::uint8_t* const written = registry.written();
  stage::for_each_set(awake_.data(), static_cast<Slot>(bodies_.size()), [&](Slot slot) {
    const auto is_held = [&](PropertyId property) {
      return registry.guarded(slot) && registry.holder(slot, property) != stage::no_holder;
    };
    Body& body = bodies_[slot];
    body.held_x = is_held(prop::x);
    body.held_y = is_held(prop::y);
    body.held_heading = is_held(prop::heading);
    if (!body.held_y && !is_held(prop::vy)) {
      vy[slot] += gain;
      body.fallen += gain;
    }
    written[slot] = 1;
  });
}

void World::follow(stage::Stage& stage) {
  add_half_of_gravity(stage);
  Registry& registry = stage.registry();
  const stage::Bounds bounds(registry);
  for_each_written(registry, [&](Slot slot) {
    const Body& body = bodies_[slot];
    if (body.driven) {
      follow_driven(stage, bounds, slot);
    } else if (awake_[slot] != 0 && !body.held_heading && !body.held_x && !body.held_y &&
               (body.bound.centre != body.pose.position ||
                body.bound.kind == stage::BoundKind::Polygon)) {
      // It has been turned about its anchor, but a body turns about its centre of mass.
      const Vec2 arm = spread_of(body.bound).centre - body.pose.position;
      const Pose now = pose_of(registry, slot);
      const Vec2 position =
          now.position +
          (arm - rotated(arm, maths::sincos_degrees(now.heading - body.pose.heading)));
      registry.store(slot, prop::x, position.x);
      registry.store(slot, prop::y, position.y);
    }
  });
  if (moving_.empty()) {
    return;
  }
  stage::for_each_set(awake_.data(), static_cast<Slot>(bodies_.size()), [&](Slot slot) {
    if (const Vec2 carriage = carriage_of(bodies_[slot]); carriage != Vec2()) {
      registry.store(slot, prop::x, registry.number(slot, prop::x) + carriage.x);
      registry.store(slot, prop::y, registry.number(slot, prop::y) + carriage.y);
    }
  });
}

Vec2 World::carriage_of(const Body& body) const {
  if (body.carrier == stage::no_slot) {
    return {};
  }
  const Vec2 travel = bodies_[body.carrier].motion.position;
  return {body.held_x ? 0 : travel.x, body.held_y ? 0 : travel.y};
}

/// Works out the motion with which a driven body carries and pushes others.
void World::follow_driven(stage::Stage& stage, const stage::Bounds& bounds, Slot slot) {
  Body& body = bodies_[slot];
  const Registry& registry = stage.registry();
  const Pose now = pose_of(registry, slot);
  // A script's assignment is a jump, except to a kinematic body that nothing else moves.
  const bool by_script = body.kind == Kind::Kinematic && now == body.pose;
  const Pose from = by_script ? body.last_pose : body.pose;
  body.last_pose = now;
  if (from == now && !has_changed(registry, bounds, slot)) {
    return;
  }
  body.motion = {now.position - from.position, now.heading - from.heading};
  body.pose = now;
  body.bound = bounds.of(slot);
  body.collides = bounds.collides(slot);
  moving_.push_back(slot);
  set_solidity(stage, slot, Solidity::Free);
  wake_those_on(stage, slot);
}

bool World::active(const stage::Stage& stage) const {
  if (bodies_.empty() || stage.paused()) {
    return false;
  }
  const Registry& registry = stage.registry();
  const stage::Bounds bounds(registry);
  bool found = std::ranges::contains(awake_, 1);
  if (!found) {
    for_each_written(registry, [&](Slot slot) {
      found = found || ((islands_.size() > 0 || !is_driven(registry, slot)) &&
                        has_changed(registry, bounds, slot));
    });
  }
  return found;
}

std::size_t World::footprint() const {
  std::size_t bytes = stage::bytes_in(bodies_) + stage::bytes_in(contacts_);
  for (std::uint32_t at = 0; at < islands_.slots(); ++at) {
    bytes += stage::bytes_in(islands_[at].contacts) + stage::bytes_in(islands_[at].touches);
  }
  return bytes;
}

} // namespace ant::physics
