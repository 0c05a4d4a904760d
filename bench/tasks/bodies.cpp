// The twins of pile.bas and pyramid.bas, for Chipmunk and Box2D with their usual settings:
//
//   bodies chipmunk|box2d pile|pyramid SIZE
#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>
#include <stdio_ext.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string_view>
#include <vector>

namespace {

constexpr double gravity = 900;
constexpr double friction = 0.5;

struct Point {
  double x;
  double y;
};

class Chipmunk {
public:
  Chipmunk() {
    __fpurge(stdout); // The library prints a banner, which is no part of the result.
    cpSpaceSetGravity(space_, cpv(0, gravity));
  }

  void add_box(Point at, double width, double height, bool moves) {
    add(cpBoxShapeNew(
        add_body(at, moves ? cpBodyNew(1, cpMomentForBox(1, width, height)) : cpBodyNewStatic()),
        width, height, 0));
  }
  void add_circle(Point at, double radius) {
    add(cpCircleShapeNew(add_body(at, cpBodyNew(1, cpMomentForCircle(1, 0, radius, cpvzero))),
                         radius, cpvzero));
  }
  void step() { cpSpaceStep(space_, 1.0 / 60); }
  [[nodiscard]] Point from_last(int index) const {
    const cpVect at = cpBodyGetPosition(bodies_.rbegin()[index]);
    return {at.x, at.y};
  }

private:
  cpBody* add_body(Point at, cpBody* body) {
    cpBodySetPosition(body, cpv(at.x, at.y));
    return bodies_.emplace_back(cpSpaceAddBody(space_, body));
  }
  // Chipmunk multiplies the frictions of two shapes.
  void add(cpShape* shape) {
    cpShapeSetFriction(cpSpaceAddShape(space_, shape), std::sqrt(friction));
  }

  cpSpace* space_ = cpSpaceNew();
  std::vector<cpBody*> bodies_;
};

class Box2D {
public:
  Box2D() { world_.SetAllowSleeping(false); }

  void add_box(Point at, double width, double height, bool moves) {
    // Box2D's polygons have a skin, whose outside is what stands for the box here.
    const float skin = b2_polygonRadius;
    b2PolygonShape box;
    box.SetAsBox(metres(width / 2) - skin, metres(height / 2) - skin);
    add(at, box, moves);
  }
  void add_circle(Point at, double radius) {
    b2CircleShape circle;
    circle.m_radius = metres(radius);
    add(at, circle, true);
  }
  void step() { world_.Step(1.0F / 60, 8, 3); }
  [[nodiscard]] Point from_last(int index) const {
    const b2Vec2 at = bodies_.rbegin()[index]->GetPosition();
    return {at.x * pixels_a_metre, at.y * pixels_a_metre};
  }

private:
  static constexpr double pixels_a_metre = 50;
  static float metres(double pixels) { return static_cast<float>(pixels / pixels_a_metre); }

  void add(Point at, const b2Shape& shape, bool moves) {
    b2BodyDef body;
    body.type = moves ? b2_dynamicBody : b2_staticBody;
    body.position = {metres(at.x), metres(at.y)};
    bodies_.emplace_back(world_.CreateBody(&body))->CreateFixture(&shape, 1)->SetFriction(friction);
  }

  b2World world_{{0, metres(gravity)}};
  std::vector<b2Body*> bodies_;
};

template <typename Engine> void run_for(Engine& engine, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    engine.step();
  }
}

template <typename Engine> double pile(Engine& engine, int count) {
  engine.add_box({260, 20}, 640, 40, false);
  engine.add_box({-20, -1000}, 40, 2000, false);
  engine.add_box({540, -1000}, 40, 2000, false);
  for (int i = 0; i < count; ++i) {
    const int row = i / 50;
    engine.add_circle({6 + i % 50 * 10.3 + i * 7 % 11 * 0.02 + row % 2 * 3, -6.0 - row * 11}, 5);
  }
  run_for(engine, 600);
  double deepest = 0;
  for (int i = 0; i < count; ++i) {
    const Point a = engine.from_last(i);
    deepest = std::max({deepest, a.y + 5, 5 - a.x, a.x - 515});
    for (int j = i + 1; j <= std::min(i + 400, count - 1); ++j) {
      const Point b = engine.from_last(j);
      deepest =
          std::max(deepest, std::abs(a.x - b.x) < 10 ? 10 - std::hypot(a.x - b.x, a.y - b.y) : 0);
    }
  }
  return deepest;
}

template <typename Engine> double pyramid(Engine& engine, int rows) {
  engine.add_box({0, 20}, 2000, 40, false);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < rows - row; ++column) {
      engine.add_box({20.0 * column + 10 * row, -10.0 - 20 * row}, 20, 20, true);
    }
  }
  run_for(engine, 3000);
  const auto height_of = [&](int row, int column) {
    return engine.from_last((rows - row) * (rows - row + 1) / 2 - 1 - column).y;
  };
  double deepest = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < rows - row; ++column) {
      const double below =
          row == 0 ? 10 : std::min(height_of(row - 1, column), height_of(row - 1, column + 1));
      deepest = std::max(deepest, height_of(row, column) + 20 - below);
    }
  }
  return deepest;
}

template <typename Engine> void report(std::string_view scene, int size) {
  Engine engine;
  std::printf("%6.3f\n", scene == "pile" ? pile(engine, size) : pyramid(engine, size));
}

} // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    std::fputs("usage: bodies chipmunk|box2d pile|pyramid SIZE\n", stderr);
    return 2;
  }
  (std::string_view(argv[1]) == "box2d" ? report<Box2D> : report<Chipmunk>)(argv[2],
                                                                            std::atoi(argv[3]));
}
