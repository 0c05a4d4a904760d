#include "path/steering.hpp"

#include "base/error.hpp"

#include <algorithm>

namespace ant::path {

using stage::Registry;
using stage::Slot;

namespace {

/// A target this near to its aim, in pixels, is there.
constexpr double near_enough = 1e-9;
constexpr double max_setting = 1e9;

Vec2 at_most(Vec2 vector, double limit) {
  const double size = length(vector);
  return size > limit ? vector * (limit / size) : vector;
}

Vec2 velocity_of(const Registry& registry, Slot slot) {
  return {registry.number(slot, prop::vx), registry.number(slot, prop::vy)};
}

/// Where another target is, in the axes that this one's x and y are in. Empty if it is not live.
std::optional<Vec2> position_for(const Registry& registry, const stage::Bounds& bounds, Slot slot,
                                 TargetId other) {
  if (!registry.alive(other)) {
    return std::nullopt;
  }
  if (registry.parent(slot) == stage::no_slot) {
    return bounds.position(other.slot);
  }
  const Affine axes = registry.parent_axes(slot);
  return std::isnormal(axes.determinant())
             ? std::optional(axes.inverse().apply(bounds.position(other.slot)))
             : std::nullopt;
}

} // namespace

void Steering::attach(stage::Stage& stage) {
  const auto declare = [&](std::string_view name, PropertyType type, double initial,
                           std::string_view help) {
    return stage.registry().declare({name, type, initial, PropertyAccess::Watched, help});
  };
  using enum PropertyType;
  chase_ = declare("chase", Target, 0, "A target to steer at, at full speed.");
  flee_ = declare("flee", Target, 0, "A target to steer away from.");
  arrive_ = declare("arrive", Target, 0, "A target to steer to, slowing down to stop on it.");
  max_speed_ = declare("maxspeed", Number, 100, "The top speed of steering, in pixels a second.");
  max_acceleration_ =
      declare("maxaccel", Number, 1000, "The most that steering changes velocity in a second.");
  flee_range_ = declare("fleerange", Number, 0, "How far to flee. 0 means without end.");
}

bool Steering::has_aim(const Registry& registry, Slot slot) const {
  return registry.alive(registry.target(slot, chase_)) ||
         registry.alive(registry.target(slot, flee_)) ||
         registry.alive(registry.target(slot, arrive_));
}

void Steering::enlist(Slot slot) {
  steered_.resize(std::max<std::size_t>(steered_.size(), (slot / 64 + 1) * std::size_t{64}));
  steered_[slot] = 1;
}

Vec2 Steering::next_velocity(const stage::Stage& stage, const stage::Bounds& bounds,
                             Slot slot) const {
  const Registry& registry = stage.registry();
  const double rate = stage.settings().rate;
  // A tween that overshoots may take these below zero.
  const double top_speed = std::max(registry.number(slot, max_speed_), 0.0);
  const double acceleration = std::max(registry.number(slot, max_acceleration_), 0.0);
  const Vec2 position = registry.position(slot);
  const auto offset_to = [&](PropertyId aim) {
    const std::optional<Vec2> there =
        position_for(registry, bounds, slot, registry.target(slot, aim));
    return there && std::isfinite(length(*there - position)) ? std::optional(*there - position)
                                                             : std::nullopt;
  };

  Vec2 wanted;
  std::optional<Vec2> goal;
  for (const PropertyId aim : {chase_, arrive_}) {
    const std::optional<Vec2> offset = offset_to(aim);
    const double distance = offset ? length(*offset) : 0;
    goal = offset ? (distance > near_enough ? *offset : Vec2()) : goal;
    if (distance > near_enough) {
      // Arriving takes a second from top speed, or longer if braking is weak.
      const double braking = std::min(top_speed, acceleration / 2);
      const double speed = aim == chase_ ? top_speed : std::sqrt(2 * braking * distance);
      wanted += *offset * (std::min(speed, top_speed) / distance);
    }
  }
  bool fleeing = false;
  if (const std::optional<Vec2> offset = offset_to(flee_)) {
    const double distance = length(*offset);
    const double range = registry.number(slot, flee_range_);
    fleeing = range <= 0 || distance < range;
    // From the very same spot, any way is away. The threat counts for more than any goal.
    const Vec2 away = distance > 0 ? *offset / -distance : Vec2{1, 0};
    wanted += fleeing ? away * (2 * top_speed) : Vec2();
  }

  const Vec2 before = velocity_of(registry, slot);
  const Vec2 change = at_most(wanted, top_speed) - before;
  const Vec2 after = length(change) <= acceleration / rate
                         ? at_most(wanted, top_speed)
                         : before + at_most(change, acceleration / rate);
  // One that can reach its goal in this tick stops on it, and does not swing to and fro.
  const bool lands = goal && !fleeing && length(*goal) * rate <= std::min(length(after), top_speed);
  return lands ? *goal * rate : after;
}

void Steering::run(stage::Stage& stage, stage::Turn /*turn*/) {
  if (steered_.empty()) {
    return;
  }
  Registry& registry = stage.registry();
  registry.expose(prop::vx);
  registry.expose(prop::vy);
  const stage::Bounds bounds(registry);
  stage::for_each_set(steered_.data(), static_cast<Slot>(steered_.size()), [&](Slot slot) {
    if (registry.status(slot) != stage::Status::Live || !has_aim(registry, slot)) {
      steered_[slot] = 0;
      return;
    }
    if (stage.frozen(slot)) {
      return;
    }
    const Vec2 velocity = next_velocity(stage, bounds, slot);
    for (const auto& [axis, value] :
         {std::pair(prop::vx, velocity.x), std::pair(prop::vy, velocity.y)}) {
      if (value != registry.number(slot, axis) && std::isfinite(value) &&
          registry.holder(slot, axis) == stage::no_holder) {
        registry.store(slot, axis, value + 0.0);
      }
    }
  });
}

bool Steering::active(const stage::Stage& stage) const {
  if (steered_.empty()) {
    return false;
  }
  const Registry& registry = stage.registry();
  const stage::Bounds bounds(registry);
  bool found = false;
  stage::for_each_set(steered_.data(), static_cast<Slot>(steered_.size()), [&](Slot slot) {
    found = found || (registry.status(slot) == stage::Status::Live && !stage.frozen(slot) &&
                      has_aim(registry, slot) && next_velocity(stage, bounds, slot) != Vec2());
  });
  return found;
}

void Steering::on_spawn(stage::Stage& stage, TargetId copy, TargetId /*original*/) {
  if (!steered_.empty() && has_aim(stage.registry(), copy.slot)) {
    enlist(copy.slot);
  }
}

void Steering::on_stop(stage::Stage& stage, TargetId target) {
  if (!steered_.empty()) {
    for (const PropertyId aim : {chase_, flee_, arrive_}) {
      stage.registry().store(target.slot, aim, TargetId());
    }
  }
}

void Steering::on_write(stage::Stage& stage, TargetId target, PropertyId property,
                        const stage::Value& value) {
  if (property == chase_ || property == flee_ || property == arrive_) {
    enlist(target.slot);
  } else if (property == max_speed_ || property == max_acceleration_ || property == flee_range_) {
    const double number = std::get<double>(value);
    if (stage.phase() == stage::Phase::React && (number < 0 || number > max_setting)) {
      fail(ErrorCode::IllegalFunctionCall, "{} must be from 0 to {}, not {}",
           stage.registry().info(property).name, max_setting, number);
    }
  }
}

std::size_t Steering::footprint() const {
  return stage::bytes_in(steered_);
}

} // namespace ant::path
