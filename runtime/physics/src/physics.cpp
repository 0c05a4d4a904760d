#include "physics/physics.hpp"

#include "base/error.hpp"
#include "base/hasher.hpp"
#include "base/text.hpp"
#include "world.hpp"

namespace ant::physics {

namespace {

/// The solver works in floats, whose range must hold a mass times a speed.
constexpr double min_mass = 1e-6;
constexpr double max_mass = 1e9;

Kind parse_kind(std::string_view text) {
  /// By Kind.
  constexpr std::string_view names[] = {"", "static", "kinematic", "dynamic"};
  for (std::size_t at = 0; at < std::size(names); ++at) {
    if (equal_ignoring_case(text, names[at])) {
      return static_cast<Kind>(at);
    }
  }
  fail(ErrorCode::IllegalFunctionCall,
       R"(body must be "dynamic", "static", "kinematic" or "", not "{}")", text);
}

} // namespace

void World::declare(stage::Registry& registry) {
  using Type = PropertyType;
  using Access = PropertyAccess;
  properties_ = {
      registry.declare({"body", Type::Text, 0, Access::Watched,
                        R"(Makes it a "dynamic", "static" or "kinematic" body.)"}),
      registry.declare({"mass", Type::Number, 1, Access::Watched, "How hard a body is to push."}),
      registry.declare({"bounce", Type::Number, 0, Access::Plain,
                        "The share of its speed that a body keeps in an impact."}),
      registry.declare(
          {"friction", Type::Number, 0.5, Access::Watched, "How well a body grips. 0 is ice."}),
      registry.declare({"upright", Type::Flag, 0, Access::Watched,
                        "Whether contacts leave a body's heading alone."}),
      registry.declare({"grounded", Type::Flag, 0, Access::ReadOnly,
                        "Whether a dynamic body stands on something."}),
      registry.declare(
          {"asleep", Type::Flag, 0, Access::ReadOnly, "Whether a dynamic body has come to rest."})};
}

void World::configure(stage::Stage& stage, const Settings& settings) {
  if (std::exchange(settings_, settings) != settings) {
    for (Slot slot = 0; slot < bodies_.size(); ++slot) {
      wake(stage, slot);
    }
  }
}

Physics::Physics() : world_(std::make_unique<World>()) {}
Physics::Physics(const Physics& other) : world_(std::make_unique<World>(*other.world_)) {}
Physics::~Physics() = default;

const Settings& Physics::settings() const {
  return world_->settings();
}

void Physics::configure(stage::Stage& stage, const Settings& settings) {
  constexpr double max_gravity = 1e9;
  if (std::isnan(settings.gravity) || std::abs(settings.gravity) > max_gravity) {
    fail(ErrorCode::IllegalFunctionCall, "gravity must be from -{0} to {0}, not {1}", max_gravity,
         settings.gravity);
  }
  world_->configure(stage, settings);
}

void Physics::push(stage::Stage& stage, TargetId target, Vec2 impulse) const {
  const Slot slot = stage.slot_of(target);
  const Kind kind = world_->kind_of(slot);
  if (kind == Kind::Static || kind == Kind::Kinematic) {
    return;
  }
  const Vec2 gain = impulse / stage.read(slot, world_->properties().mass);
  stage.set(target, prop::vx, stage.read(slot, prop::vx) + gain.x);
  stage.set(target, prop::vy, stage.read(slot, prop::vy) + gain.y);
}

void Physics::attach(stage::Stage& stage) {
  world_->declare(stage.registry());
}

void Physics::run(stage::Stage& stage, stage::Turn turn) {
  world_->run(stage, turn);
}

bool Physics::active(const stage::Stage& stage) const {
  return world_->active(stage);
}

void Physics::on_spawn(stage::Stage& stage, TargetId copy, TargetId /*original*/) {
  stage::Registry& registry = stage.registry();
  const Kind kind = parse_kind(registry.text(copy.slot, world_->properties().body).view());
  if (kind != Kind::None) {
    registry.store(copy.slot, world_->properties().asleep, 0.0);
    world_->set_kind(stage, copy.slot, kind);
  }
}

void Physics::on_despawn(stage::Stage& stage, TargetId target) {
  world_->set_kind(stage, target.slot, Kind::None);
}

void Physics::on_write(stage::Stage& stage, TargetId target, PropertyId property,
                       const stage::Value& value) {
  if (property == world_->properties().body) {
    const Kind kind = parse_kind(std::get<stage::SharedText>(value).view());
    if (stage.registry().exists(target)) {
      world_->set_kind(stage, target.slot, kind);
    }
    return;
  }
  const Properties& own = world_->properties();
  if (property != own.mass && property != own.friction && property != own.upright) {
    return;
  }
  const double number = std::get<double>(value);
  if (property == own.mass && (number < min_mass || number > max_mass)) {
    fail(ErrorCode::IllegalFunctionCall,
         R"(mass must be from {:f} to {}, not {}; a body that never moves is "static")", min_mass,
         max_mass, number);
  }
  if (world_->kind_of(target.slot) != Kind::None && number != stage.read(target.slot, property)) {
    world_->disturb(stage, target.slot);
  }
}

void Physics::hash(const stage::Stage& /*stage*/, Hasher& hasher) const {
  if (settings() != Settings()) {
    hasher.add_number(settings().gravity);
    hasher.add_integer(settings().sleep ? 1 : 0);
  }
}

std::size_t Physics::footprint() const {
  return world_->footprint();
}

} // namespace ant::physics
