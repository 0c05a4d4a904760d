#include "base/error.hpp"
#include "base/hasher.hpp"
#include "motion/motion.hpp"
#include "stage/stage.hpp"
#include "testing.hpp"

#include <limits>

namespace ant::stage {
namespace {

std::uint64_t hash_of(const Stage& stage) {
  Hasher hasher;
  stage.hash(hasher);
  return hasher.digest();
}

double number(const Stage& stage, TargetId target, PropertyId property) {
  return std::get<double>(stage.get(target, property));
}

/// Notes each change of phase, and has a property that it follows.
class Recorder final : public SystemOf<Recorder, Turn::Input, Turn::Move, Turn::Detect,
                                       Turn::Resolve, Turn::Settle, Turn::Close> {
public:
  void attach(Stage& stage) override {
    mood = stage.registry().declare({"mood", PropertyType::Number, 3, PropertyAccess::Watched});
  }
  void run(Stage& stage, Turn /*turn*/) override {
    if (phases.empty() || phases.back() != stage.phase()) {
      phases.push_back(stage.phase());
    }
  }
  void on_write(Stage&, TargetId, PropertyId, const Value& value) override { last = value; }
  void on_scope_end(Stage&, ScopeId) override { ++scopes_ended; }

  PropertyId mood{};
  std::vector<Phase> phases;
  Value last;
  int scopes_ended = 0;
};

TEST_CASE("a tick runs the phases in order, and a pause leaves out Detect and Resolve") {
  Stage stage;
  std::vector<Phase>& phases = stage.add<Recorder>().phases;
  stage.step();
  // The last turn only watches where things have got to, and counts as Advance.
  CHECK(phases ==
        std::vector{Phase::Input, Phase::Advance, Phase::Detect, Phase::Resolve, Phase::Advance});
  phases.clear();
  stage.set_paused(true);
  stage.step();
  CHECK(phases == std::vector{Phase::Input, Phase::Advance});
  CHECK(stage.tick() == 2);
}

TEST_CASE("a system can add a property and follow it, and hears of scopes") {
  Stage stage;
  const Recorder& recorder = stage.add<Recorder>();
  const TargetId target = stage.create({});
  CHECK(number(stage, target, recorder.mood) == 3);
  stage.set(target, recorder.mood, 4.0);
  CHECK(recorder.last == Value(4.0));

  const PropertyId own = stage.registry().declare_own("mood", PropertyType::Text);
  CHECK(stage.registry().find("mood") == own);
  CHECK(stage.registry().find_built_in("mood") == recorder.mood);

  const ScopeId scope = stage.open_scope();
  stage.end_scope(scope);
  stage.end_scope(scope);
  CHECK(recorder.scopes_ended == 1);
  CHECK(!stage.has_ended(stage.open_scope()));
  CHECK(stage.has_ended(scope));
}

TEST_CASE("a despawned target is readable for the tick, and never reaches its successor") {
  Stage stage;
  const TargetId old = stage.create(Shape::circle(2));
  stage.set(old, prop::x, 7.0);
  stage.set(old, prop::tag, SharedText("a b"));
  stage.despawn(old);
  CHECK(number(stage, old, prop::x) == 7);
  CHECK(stage.registry().count(stage.registry().tag("a")) == 0);
  stage.step();
  const TargetId young = stage.create(Shape::box(1, 1));
  REQUIRE(young.slot == old.slot);
  CHECK(number(stage, young, prop::x) == 0);
  CHECK(number(stage, young, prop::radius) == 0);
  CHECK(stage.registry().tags(young.slot).empty());
  CHECK_THROWS_AS(stage.get(old, prop::x), RuntimeError);
  stage.despawn(old);
  CHECK(stage.registry().alive(young));
}

TEST_CASE("spawning and despawning leaves memory flat") {
  Stage stage;
  const TargetId model = stage.create(Shape::circle(2));
  stage.set(model, prop::tag, SharedText("shot"));
  stage.spawn(model);
  std::size_t early = 0;
  for (int tick = 0; tick < 5000; ++tick) {
    stage.despawn(stage.spawn(model));
    stage.step();
    early = tick < 100 ? std::max(early, stage.footprint()) : early;
  }
  CHECK(stage.footprint() <= early);
  CHECK(stage.registry().tagged(stage.registry().tag("shot")).size() == 2);
}

TEST_CASE("children follow their parent, and are copied and removed with it") {
  Stage stage;
  const PropertyId partner = stage.registry().declare_own("partner", PropertyType::Target);
  const TargetId ship = stage.create(Shape::box(4, 4));
  const TargetId gun = stage.create(Shape::box(1, 1));
  stage.set(gun, prop::parent, ship);
  stage.set(gun, prop::x, 10.0);
  stage.set(ship, partner, gun);
  stage.set(ship, prop::heading, 90.0);
  stage.set(ship, prop::scale, 2.0);
  CHECK(stage.registry().placement(gun.slot).position == Vec2{0, 20});
  CHECK_THROWS_AS(stage.set(ship, prop::parent, gun), RuntimeError);

  stage.make_template(ship);
  CHECK(stage.registry().live_count() == 0);
  const TargetId copy = stage.spawn(ship);
  const auto copied_gun = std::get<TargetId>(stage.get(copy, partner));
  CHECK(copied_gun != gun);
  CHECK(stage.get(copied_gun, prop::parent) == Value(copy));
  stage.despawn(copy);
  CHECK(stage.despawned().size() == 2);
  CHECK(stage.registry().exists(gun));
}

TEST_CASE("a bad value changes nothing") {
  Stage stage;
  const TargetId target = stage.create(Shape::circle(2));
  const std::uint64_t before = hash_of(stage);
  CHECK_THROWS_AS(stage.set(target, prop::x, std::numeric_limits<double>::infinity()),
                  RuntimeError);
  CHECK_THROWS_AS(stage.set(target, prop::color, SharedText("reed")), RuntimeError);
  CHECK_THROWS_AS(stage.set(target, prop::align, SharedText("up")), RuntimeError);
  CHECK_THROWS_AS(stage.create(Shape::circle(-1)), RuntimeError);
  CHECK(hash_of(stage) == before);
}

TEST_CASE("the hash ignores slots and columns, but not values") {
  const auto make = [](bool swapped) {
    Stage stage;
    const TargetId a = stage.create({});
    const TargetId b = stage.create({});
    stage.despawn(swapped ? a : b);
    stage.despawn(swapped ? b : a);
    stage.step();
    if (swapped) {
      stage.registry().expose(prop::spin);
    }
    stage.set(stage.create({}), prop::y, 1.0);
    return stage;
  };
  Stage stage = make(true);
  CHECK(hash_of(stage) == hash_of(make(false)));
  stage.set(stage.registry().by_age().back(), prop::y, 2.0);
  CHECK(hash_of(stage) != hash_of(make(false)));
}

TEST_CASE("the column view follows growth and restoring") {
  Stage stage;
  const ColumnView& view = stage.registry().view();
  const TargetId first = stage.create({});
  stage.set(first, prop::x, 1.0);
  stage.set(first, prop::name, SharedText("first"));
  const Stage snapshot = stage;

  const PropertyId later = stage.registry().declare_own("hp", PropertyType::Number);
  stage.set(first, later, 9.0);
  stage.set(first, prop::name, SharedText("changed"));
  for (int count = 0; count < 1000; ++count) {
    stage.create({});
  }
  view.columns[index_of(prop::x)].write[first.slot] = 2;
  CHECK(number(stage, first, prop::x) == 2);
  CHECK(number(snapshot, first, prop::x) == 1);

  stage = snapshot;
  CHECK(view.count == 1);
  CHECK(view.columns[index_of(prop::x)].read[first.slot] == 1);
  CHECK(number(stage, first, later) == 0);
  CHECK(stage.get(first, prop::name) == Value(SharedText("first")));
}

TEST_CASE("the draw list goes by z, then age, and leaves out what cannot be seen") {
  Stage stage;
  const TargetId top = stage.create(Shape::box(4, 2));
  const TargetId under = stage.create(Shape::circle(1));
  const TargetId hidden = stage.create(Shape::circle(1));
  stage.set(stage.create(Shape::circle(1)), prop::parent, hidden);
  stage.set(hidden, prop::visible, 0.0);
  stage.set(top, prop::z, 1.0);
  stage.set(top, prop::x, 10.0);
  DrawList list;
  stage.draw(list);
  REQUIRE(list.items.size() == 2);
  CHECK(list.items[0].target == under);
  CHECK(list.items[1].transform.apply({0, 0}) == Vec2{8, -1});
}

TEST_CASE("a moving pen draws, and the digest tells a renderer whether its cache still holds") {
  Stage stage;
  stage.add<motion::Motion>();
  const TargetId pen = stage.create({});
  stage.set(pen, prop::pen, SharedText("red"));
  stage.set(pen, prop::vx, 60.0);
  const Stage snapshot = stage;
  for (int tick = 0; tick < 1200; ++tick) {
    stage.step();
  }
  REQUIRE(stage.backdrop().end() == 1200);
  CHECK(stage.backdrop()[700].x0 == 700);
  const std::uint64_t digest = stage.backdrop().digest(1);

  stage = snapshot;
  stage.step();
  CHECK(stage.backdrop().digest(1) == digest);
  stage = snapshot;
  stage.set(pen, prop::vy, 1.0);
  stage.step();
  CHECK(stage.backdrop().digest(1) != digest);
}

TEST_CASE("the generator covers a range, ends included, and never leaves it") {
  Generator generator(1);
  std::array<int, 5> counts{};
  for (int draw = 0; draw < 5000; ++draw) {
    ++counts.at(static_cast<std::size_t>(generator.between(-2, 2) + 2));
  }
  CHECK(*std::min_element(counts.begin(), counts.end()) > 900);
  CHECK(generator.between(INT64_MAX, INT64_MAX) == INT64_MAX);
  CHECK(generator.between(INT64_MIN, INT64_MAX) != generator.between(INT64_MIN, INT64_MAX));
}

} // namespace
} // namespace ant::stage
