// The same scenes in Box2D and here must come out alike. None is chaotic, so small differences in
// the solvers stay small.
#include "mass.hpp"
#include "scene.hpp"
#include "testing.hpp"

#include <box2d/box2d.h>

using namespace ant;
using namespace ant::physics;
using stage::Shape;

namespace {

/// Box2D's tolerances are in metres. At this scale they come to a tenth of a pixel.
constexpr double pixels_a_metre = 20;
constexpr double radians_a_degree = maths::pi / 180;

b2Vec2 metres(Vec2 pixels) {
  return {static_cast<float>(pixels.x / pixels_a_metre),
          static_cast<float>(pixels.y / pixels_a_metre)};
}

Vec2 pixels(b2Vec2 metres) {
  return Vec2{metres.x, metres.y} * pixels_a_metre;
}

b2PolygonShape polygon_of(const Shape& shape) {
  const Vec2 half{shape.size.width / 2, shape.size.height / 2};
  b2PolygonShape polygon;
  polygon.SetAsBox(metres(half).x, metres(half).y);
  if (shape.kind == stage::ShapeKind::Polygon) {
    std::vector<b2Vec2> corners;
    for (const Vec2 point : shape.detail->points) {
      corners.push_back(metres(point - half));
    }
    polygon.Set(corners.data(), static_cast<int>(corners.size()));
  }
  return polygon;
}

b2Body* add_to(b2World& world, const BodyPlan& plan) {
  b2BodyDef definition;
  definition.type = plan.mass > 0 ? b2_dynamicBody : b2_staticBody;
  definition.position = metres(plan.position);
  definition.angle = static_cast<float>(plan.heading * radians_a_degree);
  b2Body* body = world.CreateBody(&definition);

  b2CircleShape circle;
  circle.m_radius = static_cast<float>(plan.shape.size.width / 2 / pixels_a_metre);
  const b2PolygonShape polygon = polygon_of(plan.shape);
  b2FixtureDef fixture;
  fixture.shape = &polygon;
  if (plan.shape.kind == stage::ShapeKind::Circle) {
    fixture.shape = &circle;
  }
  b2MassData unit;
  fixture.shape->ComputeMass(&unit, 1);
  fixture.density = static_cast<float>(plan.mass) / unit.mass;
  fixture.friction = static_cast<float>(plan.friction);
  fixture.restitution = static_cast<float>(plan.bounce);
  body->CreateFixture(&fixture);
  body->SetLinearVelocity(metres(plan.velocity));
  body->SetAngularVelocity(static_cast<float>(plan.spin * radians_a_degree));
  return body;
}

/// Positions must agree within `slack` pixels, headings within that many degrees, and velocities
/// within twice that a second.
void compare(double gravity, int ticks, double slack, const std::vector<BodyPlan>& plans) {
  Scene scene({gravity, false});
  b2World world(metres({0, gravity}));
  world.SetAllowSleeping(false);
  std::vector<std::pair<TargetId, b2Body*>> twins;
  twins.reserve(plans.size());
  for (const BodyPlan& plan : plans) {
    twins.emplace_back(scene.add(plan), add_to(world, plan));
  }
  scene.run(ticks);
  constexpr int steps_a_tick = 16;
  for (int step = 0; step < ticks * steps_a_tick; ++step) {
    world.Step(1.0F / 60 / steps_a_tick, 8, 3);
  }
  for (const auto& [ours, theirs] : twins) {
    CAPTURE(ours.slot);
    CHECK(length(scene.position(ours) - pixels(theirs->GetPosition())) < slack);
    CHECK(length(scene.velocity(ours) - pixels(theirs->GetLinearVelocity())) < 2 * slack);
    CHECK(std::abs(scene.read(ours, "heading") - theirs->GetAngle() / radians_a_degree) < slack);
    CHECK(std::abs(scene.read(ours, "spin") - theirs->GetAngularVelocity() / radians_a_degree) <
          2 * slack);
  }
}

BodyPlan ground() {
  return wall({0, 20}, 4000, 40);
}

} // namespace

TEST_CASE("mass is spread over a polygon as in Box2D") {
  const Shape shape = Shape::polygon({{0, 0}, {50, -10}, {70, 20}, {30, 45}, {-5, 25}});
  Scene scene;
  const TargetId body = scene.add({.shape = shape});
  const Spread spread = spread_of(stage::Bounds(scene.stage.registry()).of(body.slot));

  b2MassData data;
  polygon_of(shape).ComputeMass(&data, 1);
  const double inertia = (data.I / data.mass - data.center.LengthSquared());
  CHECK(length(spread.centre - pixels(data.center)) < 1e-4);
  CHECK(std::abs(spread.inertia / (inertia * pixels_a_metre * pixels_a_metre) - 1) < 1e-5);
}

TEST_CASE("a crate slides to a stop as in Box2D") {
  compare(900, 90, 1, {ground(), {Shape::box(30, 20), {0, -10}, {400, 0}}});
}

TEST_CASE("a skidding ball comes to roll as in Box2D") {
  compare(900, 45, 2,
          {ground(),
           {.shape = Shape::circle(20), .position = {0, -20}, .velocity = {300, 0}, .spin = -300}});
}

TEST_CASE("a crate drags the one on top of it as in Box2D") {
  compare(900, 60, 1,
          {ground(),
           {.shape = Shape::box(200, 20), .position = {0, -10}, .velocity = {300, 0}, .mass = 4},
           {.shape = Shape::box(20, 20), .position = {40, -30}, .friction = 0.2}});
}

TEST_CASE("a leaning post topples as in Box2D") {
  compare(900, 120, 2,
          {ground(), {.shape = Shape::box(20, 100), .position = {0, -51}, .heading = 20}});
}

TEST_CASE("a triangle falls on to its side as in Box2D") {
  const Shape triangle = Shape::polygon({{0, 0}, {60, 0}, {20, 40}});
  compare(900, 120, 2, {ground(), {.shape = triangle, .position = {0, -21}}});
}

TEST_CASE("a plank tips under the heavier of two weights as in Box2D") {
  compare(900, 120, 2,
          {ground(),
           wall({0, -10}, 10, 20),
           {.shape = Shape::box(240, 10), .position = {0, -25}, .mass = 2},
           {.shape = Shape::box(20, 20), .position = {-80, -40}, .mass = 1},
           {.shape = Shape::box(20, 20), .position = {80, -40}, .mass = 3}});
}

TEST_CASE("a glancing blow between balls goes as in Box2D") {
  for (const double bounce : {0.0, 0.5, 1.0}) {
    CAPTURE(bounce);
    compare(0, 60, 3,
            {{.shape = Shape::circle(20), .velocity = {120, 0}, .friction = 0, .bounce = bounce},
             {.shape = Shape::circle(30), .position = {100, 25}, .mass = 3}});
  }
}

TEST_CASE("a ball sets a bar turning as in Box2D") {
  compare(0, 50, 3,
          {{.shape = Shape::circle(10), .velocity = {120, 0}, .friction = 0, .bounce = 0.8},
           {.shape = Shape::box(16, 160), .position = {80, 50}, .mass = 4}});
}
