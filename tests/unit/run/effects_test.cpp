// What particles look like, where the camera puts things, and what long runs and own names do.
#include "rig.hpp"
#include "testing.hpp"

#include "stage/stage.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include <cmath>
#include <set>

using namespace ant;
using namespace ant::testing;
using stage::DrawParticle;
using stdlib::Status;

namespace {

stage::DrawList picture_at(const std::string& source, std::int64_t tick) {
  Rig rig(source + "\nWAIT 100");
  REQUIRE(rig.run_to(tick) == Status::Running);
  stage::DrawList list;
  rig.run.stage().draw(list);
  return list;
}

bool near(double value, double wanted, double margin) {
  return std::abs(value - wanted) <= margin;
}

} // namespace

TEST_CASE("a particle flies as small steps of gravity and drag would take it") {
  for (const double drag : {0.0, 2.5}) {
    const stage::DrawList list = picture_at(
        fmt::format("TARGET e = EMITTER(), x = 10, y = 20, heading = -30, spread = 0, variety = 0, "
                    "speed = 200, gravity = 300, life = 2, drag = {}\nBURST e, 1",
                    drag),
        60);
    Vec2 place{10, 20};
    Vec2 velocity{200 * std::sqrt(0.75), -100};
    constexpr int steps = 100000;
    for (int step = 0; step < steps; ++step) {
      velocity += (Vec2{0, 300} - velocity * drag) / steps;
      place += velocity / steps;
    }
    REQUIRE(list.particles.size() == 1);
    CHECK(near(list.particles[0].x, place.x, 0.05));
    CHECK(near(list.particles[0].y, place.y, 0.05));
  }
}

TEST_CASE("a frame draws at most four million particles") {
  const stage::DrawList list = picture_at("FOR i = 1 TO 5: BURST EMITTER(), 900000: NEXT", 1);
  CHECK(list.particles.size() == 4'000'000);
}

TEST_CASE("particles fill their spread evenly, and change size, alpha and colour as they age") {
  for (const int spread : {60, 360}) {
    const stage::DrawList list = picture_at(
        fmt::format("TARGET e = EMITTER(), spread = {}, variety = 0, size = 4, endsize = 10, "
                    "endalpha = 0.2, color = \"red\", endcolor = \"blue\"\nBURST e, 6000",
                    spread),
        30);
    std::array<int, 6> sectors{};
    double worst = 0;
    for (const DrawParticle& dot : list.particles) {
      worst = std::max(worst, std::abs(length({dot.x, dot.y}) - 50));
      const double share = maths::atan2_degrees(dot.y, dot.x) / (spread + 0.1) + 0.5;
      ++sectors.at(static_cast<std::size_t>(std::floor(share * 6)));
    }
    CHECK(worst < 0.1);
    for (const int count : sectors) {
      CHECK(near(count, 1000, 120));
    }
    const DrawParticle& dot = list.particles.at(0);
    CHECK(near(dot.size, 7, 1e-4));
    CHECK(near(dot.alpha, 0.8, 1e-4));
    CHECK(near(dot.color >> 8U & 0xffU, 0x53, 2)); // A blend in sRGB would have no green.
  }
}

TEST_CASE("a moving emitter leaves an unbroken trail in the world") {
  const stage::DrawList list =
      picture_at("TARGET e = EMITTER(), rate = 6000, speed = 0, vx = 1200, variety = 0", 11);
  std::set<int> stretches;
  for (const DrawParticle& dot : list.particles) {
    stretches.insert(static_cast<int>(std::ceil(dot.x / 4)));
  }
  CHECK(stretches.size() >= 50);
}

TEST_CASE("a snapshot of 100,000 particles is a few kilobytes") {
  Rig rig("TARGET e = EMITTER(), rate = 100000, variety = 0\nWAIT 9");
  rig.run_to(0);
  const std::size_t before = rig.run.stage().footprint();
  rig.run_to(300);
  stage::DrawList list;
  rig.run.stage().draw(list);
  CHECK(list.particles.size() == 100000);
  CHECK(rig.run.stage().footprint() - before < 10000);
}

TEST_CASE("the picture of a tick has the view that its scripts left") {
  const stage::DrawList list = picture_at(R"(
TARGET hero = BOX(2, 2), x = 900, y = 50
TARGET sign = BOX(2, 2), x = 7, y = 8, fixed = TRUE
TARGET dust = EMITTER(), rate = 60, parallax = 0
CAMERA.follow = hero
ON TICK
  hero.x += 5
END ON)",
                                          3);
  REQUIRE(list.items.size() == 3);
  CHECK(list.view.apply({915, 50}) == Vec2{320, 180});
  CHECK(list.items[0].transform.apply({1, 1}) == Vec2{320, 180});
  CHECK(list.items[1].transform.apply({1, 1}) == Vec2{7, 8});
  CHECK(list.items[2].transform == Affine());
}

TEST_CASE("every built-in property has a name of its own, which a program can take for any type") {
  std::set<std::string_view> names;
  for (const PropertyInfo& property : stdlib::all_properties()) {
    CAPTURE(property.name);
    CHECK(names.insert(property.name).second);
    const auto output_of = [&](std::string_view lines) {
      Rig rig(fmt::format(fmt::runtime(lines), property.name));
      CHECK(rig.run_to(60) == Status::Finished);
      return rig.console.output;
    };
    CHECK(output_of("PROPERTY {0}\nTEMPLATE a = BOX(1, 1), {0} = -2\nt = SPAWN(a)\n"
                    "TWEEN t, {0} += 5 FOR 0.1 THEN t.{0} *= 2\nWAIT 0.2\nPRINT t.{0}") == " 6 \n");
    CHECK(output_of("PROPERTY {0}$\nTARGET t = EMITTER(), {0}$ = \"?\"\nWAIT\n"
                    "PRINT t.{0}; CAMERA.{0}$") == "?\n");
    CHECK(output_of("PROPERTY {0} AS TARGET\nTARGET t = POINT(), {0} = t\nWAIT\n"
                    "PRINT t.{0}.{0} = t") == "-1 \n");
  }
}

TEST_CASE("spawning and despawning leaves the memory in use flat") {
  Rig rig(R"bas(
TEMPLATE moth = CIRCLE(6), tag = "moth", state = "flying", lifetime = 0.4, limit = 20
TEMPLATE dust = EMITTER(), parent = moth, rate = 90, life = 0.1
TARGET lamp = CIRCLE(9), x = 20
ON TICK
  TARGET m = SPAWN(moth), tag = $"moth number{TICK}", name = STR$(TICK), y = RND * 30
  IF TICK MOD 2 THEN m.lifetime = 0.1 ELSE START Listen(m)
END ON
ON STATE "moth", "flying"
  DRAW SELF, $"R{RND * 40}" FOR 0.3 EASE $"steps({TICK})" THEN PRINT "";
  WAIT 1000
END ON
ON COLLIDE "moth", lamp
  SELF.state = "singed"
  SHAKE 2, 0.2
END ON
SUB Listen (t AS TARGET)
  WAIT FOR $"never {TICK}"
END SUB
)bas");
  const auto most_until = [&](std::int64_t tick) {
    std::size_t most = 0;
    while (rig.run.tick() < tick) {
      REQUIRE(rig.run_to(rig.run.tick() + 50) == Status::Running);
      const struct mallinfo2 heap = mallinfo2();
      most = std::max(most, heap.uordblks + heap.hblkhd);
    }
    return most;
  };
  const std::size_t early = most_until(8000);
  // Four bytes a tick would be more.
  CHECK(most_until(40000) <= early + 100000);
}
