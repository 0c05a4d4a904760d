// A stage with just the systems that bodies need.
#pragma once

#include "collision/collision.hpp"
#include "motion/motion.hpp"
#include "physics/physics.hpp"
#include "stage/stage.hpp"

namespace ant::physics {

struct BodyPlan {
  stage::Shape shape;
  Vec2 position;
  Vec2 velocity;
  double heading = 0;
  double spin = 0;
  double mass = 1; ///< 0 for a static body.
  double friction = 0.5;
  double bounce = 0;
};

inline BodyPlan wall(Vec2 centre, double width, double height) {
  return {.shape = stage::Shape::box(width, height), .position = centre, .mass = 0};
}

class Scene {
public:
  explicit Scene(const Settings& settings = {}) {
    stage.add<collision::Collision>();
    stage.add<motion::Motion>();
    stage.add<Physics>().configure(stage, settings);
  }

  TargetId add(const BodyPlan& plan) {
    const TargetId body = stage.create(plan.shape);
    const std::pair<std::string_view, double> numbers[] = {
        {"x", plan.position.x},      {"y", plan.position.y},
        {"vx", plan.velocity.x},     {"vy", plan.velocity.y},
        {"heading", plan.heading},   {"spin", plan.spin},
        {"friction", plan.friction}, {"mass", plan.mass > 0 ? plan.mass : 1},
        {"bounce", plan.bounce}};
    for (const auto& [name, number] : numbers) {
      stage.set(body, property(name), number);
    }
    stage.set(body, property("body"), stage::SharedText(plan.mass > 0 ? "dynamic" : "static"));
    return body;
  }

  void run(int ticks) {
    for (; ticks > 0; --ticks) {
      stage.step();
      stage.bus().clear();
    }
  }

  [[nodiscard]] double read(TargetId body, std::string_view name) const {
    return stage.read(body.slot, property(name));
  }
  [[nodiscard]] Vec2 position(TargetId body) const { return {read(body, "x"), read(body, "y")}; }
  [[nodiscard]] Vec2 velocity(TargetId body) const { return {read(body, "vx"), read(body, "vy")}; }

  stage::Stage stage;

private:
  [[nodiscard]] PropertyId property(std::string_view name) const {
    return stage.registry().find(name).value();
  }
};

} // namespace ant::physics
