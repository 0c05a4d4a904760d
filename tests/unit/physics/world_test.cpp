// What must hold in any scene: conservation, solid walls, snapshots and equal bits.
#include "base/hasher.hpp"
#include "dice.hpp"
#include "kernel_lanes.hpp"
#include "scene.hpp"
#include "solver.hpp"
#include "testing.hpp"

#include <bit>

using namespace ant;
using namespace ant::physics;
using stage::Shape;

namespace {

Shape any_shape(Dice& dice) {
  const double size = dice.between(8, 24);
  switch (dice.below(3)) {
  case 0: return Shape::circle(size / 2);
  case 1: return Shape::box(size, dice.between(4, 24));
  default: return Shape::polygon({{0, 0}, {size, 0}, {size / 3, size}});
  }
}

/// Bodies on a grid within 160 pixels of the origin.
std::vector<TargetId> scatter(Scene& scene, Dice& dice, double speed, double bounce) {
  std::vector<TargetId> bodies;
  for (int row = -4; row < 4; ++row) {
    for (int column = -4; column < 4; ++column) {
      bodies.push_back(scene.add({.shape = any_shape(dice),
                                  .position = {column * 40.0 + 20, row * 40.0 + 20},
                                  .velocity = dice.within(speed),
                                  .heading = dice.between(0, 360),
                                  .mass = dice.between(1, 10),
                                  .bounce = bounce}));
    }
  }
  return bodies;
}

void enclose(Scene& scene, double thickness) {
  for (const double side : {-200.0, 200.0}) {
    scene.add(wall({side, 0}, thickness, 400 + thickness));
    scene.add(wall({0, side}, 400 + thickness, thickness));
  }
}

std::uint64_t hash_of(const Scene& scene) {
  Hasher hasher;
  scene.stage.hash(hasher);
  return hasher.digest();
}

void solve_singly(const Problem& problem) {
  LaneSolver<float>(problem).solve();
}

/// The bits of every velocity, shift and impulse after a tick of random contacts.
std::vector<std::uint32_t> solve_at_random(Kernel kernel, unsigned seed) {
  Dice dice(seed);
  const auto any = [&](double low, double high) {
    return static_cast<float>(dice.between(low, high));
  };
  const auto any_row = [&] { return Contact::Row{any(-9, 9), any(-9, 9), any(0, 2)}; };
  Solver solver(kernel);
  solver.begin(60, 900);
  constexpr std::uint32_t bodies = 60;
  for (std::uint32_t body = 0; body < bodies; ++body) {
    const float inverse = dice.one_in(6) ? 0 : any(0.1, 2);
    solver.add_body({any(-99, 99), any(-99, 99), any(-3, 3)}, {inverse, inverse, inverse / 50},
                    inverse > 0 ? 900 : 0);
  }
  std::vector<Contact> contacts(250);
  for (Contact& contact : contacts) {
    // One body has more contacts than there are colours.
    const auto first = static_cast<std::uint32_t>(dice.one_in(3) ? 0 : dice.below(bodies));
    const Vec2 normal = rotated({1, 0}, maths::sincos_degrees(dice.between(0, 360)));
    contact = {.a = 1 + first,
               .b = 1 + static_cast<std::uint32_t>((first + 1 + dice.below(bodies - 1)) % bodies),
               .normal_x = static_cast<float>(normal.x),
               .normal_y = static_cast<float>(normal.y),
               .friction = any(0, 1),
               .bounce = dice.one_in(4) ? any(0, 1) : 0,
               .count = dice.one_in(2) ? 1 : 2,
               .points = {{{any_row(), any(-1, 1)}, {any_row(), any(-1, 1)}}},
               .tangent = any_row()};
  }
  solver.solve(contacts);

  std::vector<std::uint32_t> bits;
  const auto add = [&](std::initializer_list<float> numbers) {
    for (const float number : numbers) {
      REQUIRE(std::isfinite(number));
      bits.push_back(std::bit_cast<std::uint32_t>(number));
    }
  };
  for (std::uint32_t body = 1; body <= bodies; ++body) {
    for (const Triple& triple : {solver.velocity(body), solver.shift(body)}) {
      add({triple.x, triple.y, triple.turn});
    }
  }
  for (const Contact& contact : contacts) {
    add({contact.points[0].normal.impulse, contact.points[1].normal.impulse,
         contact.tangent.impulse});
  }
  return bits;
}

} // namespace

TEST_CASE("every kernel gives the same bits") {
  for (unsigned seed = 1; seed <= 10; ++seed) {
    const std::vector<std::uint32_t> plain = solve_at_random(solve_singly, seed);
    CHECK(plain == solve_at_random(solve_by_fours, seed));
    CHECK(plain == solve_at_random(fastest_kernel(), seed));
  }
}

TEST_CASE("collisions keep momentum and make no energy") {
  for (unsigned seed = 1; seed <= 6; ++seed) {
    Dice dice(seed);
    Scene scene({0, false});
    const std::vector<TargetId> bodies = scatter(scene, dice, 200, seed % 2 * 0.8);
    const auto totals = [&] {
      std::pair<Vec2, double> sums;
      for (const TargetId body : bodies) {
        const Vec2 momentum = scene.velocity(body) * scene.read(body, "mass");
        sums = {sums.first + momentum, sums.second + dot(momentum, scene.velocity(body)) / 2};
      }
      return sums;
    };
    const auto [momentum, energy] = totals();
    scene.run(120);
    CHECK(length(totals().first - momentum) < 0.5);
    CHECK(totals().second < 0.95 * energy);
  }
}

TEST_CASE("no speed or weight takes a body through a thin static wall") {
  for (unsigned seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    Scene scene;
    enclose(scene, 1);
    const std::vector<TargetId> bodies = scatter(scene, dice, seed * 3000.0, seed % 3 * 0.45);
    scene.stage.set(bodies[0], *scene.stage.registry().find("mass"), 5000.0);
    scene.run(150);
    for (const TargetId body : bodies) {
      CHECK(std::max(std::abs(scene.position(body).x), std::abs(scene.position(body).y)) < 210);
    }
  }
}

TEST_CASE("a heap falls asleep, and the stage then has nothing under way") {
  Dice dice(1);
  Scene scene;
  enclose(scene, 20);
  const std::vector<TargetId> bodies = scatter(scene, dice, 100, 0.3);
  while (scene.stage.active() && scene.stage.tick() < 1800) {
    scene.run(1);
  }
  CHECK_FALSE(scene.stage.active());
  for (const TargetId body : bodies) {
    CHECK(scene.read(body, "asleep") != 0);
  }
}

TEST_CASE("a snapshot goes on exactly as its original, through sleep and waking") {
  Dice dice(2);
  Scene scene;
  enclose(scene, 20);
  const std::vector<TargetId> bodies = scatter(scene, dice, 100, 0);
  Scene copy = scene;
  bool slept = false;
  for (int tick = 0; tick < 900; ++tick) {
    if (tick % 37 == 0) {
      copy = scene;
    }
    if (scene.read(bodies[1], "asleep") != 0) {
      slept = true;
      for (stage::Stage* stage : {&scene.stage, &copy.stage}) {
        stage->system<Physics>().push(*stage, bodies[1], {300, -900});
      }
    }
    scene.run(1);
    copy.run(1);
    REQUIRE(hash_of(scene) == hash_of(copy));
  }
  CHECK(slept);
}

TEST_CASE("the settings are part of the hash") {
  CHECK(hash_of(Scene({900, true})) != hash_of(Scene({900, false})));
  CHECK(hash_of(Scene({900, true})) != hash_of(Scene({901, true})));
}
