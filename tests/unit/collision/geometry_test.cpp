// Bounds against a reference that knows only outlines: crossing edges and winding numbers.
#include "dice.hpp"
#include "stage/bound.hpp"
#include "stage/stage.hpp"
#include "testing.hpp"

using namespace ant;
using namespace ant::stage;

namespace {

/// On a coarse grid, corners line up and edges lie along one another.
Shape random_polygon(Dice& dice, bool on_grid) {
  std::vector<Vec2> corners{{0, 0}, {30, 10}, {10, 40}};
  for (std::size_t more = dice.below(7); more > 0; --more) {
    const Vec2 corner = dice.within(40);
    corners.push_back(on_grid ? Vec2{std::round(corner.x / 10), std::round(corner.y / 10)} * 10
                              : corner);
  }
  return Shape::polygon(corners);
}

Bound random_bound(Stage& stage, Dice& dice, bool on_grid = false) {
  const Shape shapes[] = {Shape::circle(dice.between(1, 30)),
                          Shape::box(dice.between(1, 60), dice.between(1, 60)),
                          random_polygon(dice, on_grid)};
  const TargetId target = stage.create(shapes[on_grid ? 2 : dice.below(3)]);
  stage.set(target, prop::x, dice.between(-40, 40));
  stage.set(target, prop::y, dice.between(-40, 40));
  stage.set(target, prop::heading, dice.one_in(3) ? 0 : dice.between(0, 360));
  stage.set(target, prop::scalex, dice.one_in(2) ? 1 : dice.between(-2, 2));
  return Bounds(stage.registry()).of(target.slot);
}

bool is_inside(const std::vector<Vec2>& outline, Vec2 point) {
  int winding = 0;
  Vec2 from = outline.back();
  for (const Vec2 to : outline) {
    if ((from.y <= point.y) != (to.y <= point.y) &&
        (cross(to - from, point - from) > 0) == (to.y > from.y)) {
      winding += to.y > from.y ? 1 : -1;
    }
    from = to;
  }
  return winding != 0;
}

bool outlines_overlap(const Bound& a, const Bound& b) {
  const std::vector<Vec2> first = outline_of(a);
  const std::vector<Vec2> second = outline_of(b);
  const auto straddles = [](Vec2 p, Vec2 q, Vec2 r, Vec2 s) {
    return cross(q - p, r - p) * cross(q - p, s - p) < 0;
  };
  for (std::size_t i = 0; i < first.size(); ++i) {
    for (std::size_t j = 0; j < second.size(); ++j) {
      const Vec2 p = first[i];
      const Vec2 q = first[(i + 1) % first.size()];
      const Vec2 r = second[j];
      const Vec2 s = second[(j + 1) % second.size()];
      if (straddles(p, q, r, s) && straddles(r, s, p, q)) {
        return true;
      }
    }
  }
  return is_inside(first, second[0]) || is_inside(second, first[0]);
}

} // namespace

TEST_CASE("a polygon's parts cover what the nonzero rule fills") {
  Dice dice(1);
  Stage stage;
  for (int round = 0; round < 600; ++round) {
    const Bound bound = random_bound(stage, dice, true);
    const std::vector<Vec2> outline = outline_of(bound);
    int wrong = 0;
    for (int probe = 0; probe < 100; ++probe) {
      const Vec2 point = bound.place(dice.within(1.1));
      wrong += contains(bound, point) != is_inside(outline, point) ? 1 : 0;
    }
    REQUIRE(wrong == 0);
  }
}

TEST_CASE("overlaps agree with outlines, and a contact leads just out of one") {
  Dice dice(2);
  Stage stage;
  int overlaps = 0;
  for (int round = 0; round < 4000; ++round) {
    INFO(round);
    const Bound a = random_bound(stage, dice);
    const Bound b = random_bound(stage, dice);
    if (!overlap(a, b)) {
      REQUIRE_FALSE(outlines_overlap(a, b));
      continue;
    }
    ++overlaps;
    const Contact contact = contact_between(a, b);
    // A circle's outline lies slightly inside it.
    REQUIRE((outlines_overlap(a, b) || contact.depth < 0.1));
    REQUIRE(std::abs(length(contact.normal) - 1) < 1e-9);
    REQUIRE_FALSE(overlap(a.moved(contact.normal * (contact.depth + 1e-7)), b));
    REQUIRE(overlap(a.moved(contact.normal * (contact.depth - 1e-4)), b));
  }
  CHECK(overlaps > 1000);
}

TEST_CASE("an impact is the first overlap along the way") {
  Dice dice(3);
  Stage stage;
  int impacts = 0;
  for (int round = 0; round < 1500; ++round) {
    INFO(round);
    const Vec2 travel = dice.within(300);
    const Bound a = random_bound(stage, dice).moved(travel * -0.5);
    const Bound b = random_bound(stage, dice);
    const Impact impact = first_impact(a, travel, b).value_or(Impact{1});
    REQUIRE((impact.time < 0) == overlap(a, b));
    if (impact.time >= 0 && impact.time < 1) {
      ++impacts;
      REQUIRE(overlap(a.moved(travel * (impact.time + 1e-6)), b));
      REQUIRE(dot(impact.contact.normal, travel) < 0);
      REQUIRE(overlap(Bound::circle(impact.contact.point, 0.01), b));
    }
    for (int step = 0; step < 30 && impact.time > 0; ++step) {
      REQUIRE_FALSE(overlap(a.moved(travel * (impact.time * step / 30)), b));
    }
  }
  CHECK(impacts > 500);
}

TEST_CASE("a seam between a polygon's parts is not an edge") {
  Stage stage;
  const TargetId target =
      stage.create(Shape::polygon({{0, 0}, {10, 0}, {10, 20}, {40, 20}, {40, 40}, {0, 40}}));
  const Bound corner = Bounds(stage.registry()).of(target.slot);
  CHECK(overlap(Bound::circle({-15, 0}, 0), corner));
  CHECK_FALSE(overlap(Bound::circle({5, 0}, 0), corner));
  const Contact contact = contact_between(Bound::circle({-18, 0.5}, 1), corner);
  CHECK(contact.normal == Vec2{-1, 0});
  CHECK(std::abs(contact.depth - 3) < 1e-6);
}
