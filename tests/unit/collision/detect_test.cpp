// Detect against brute force: every pair, every tick, in scenes that change in every way.
#include "collision/collision.hpp"
#include "dice.hpp"
#include "forecast.hpp"
#include "stage/bound.hpp"
#include "stage/stage.hpp"
#include "testing.hpp"

#include <map>

using namespace ant;
using namespace ant::collision;
using namespace ant::stage;

namespace {

using Births = std::pair<std::uint64_t, std::uint64_t>;
using Reports = std::vector<std::pair<Births, bool>>;

class Scene {
public:
  explicit Scene(unsigned seed) : dice_(seed) {
    stage_.add<Collision>();
    tags_ = {stage_.registry().tag("a"), stage_.registry().tag("b")};
    interests_ = {{Selector::tagged(tags_[0]), Selector::tagged(tags_[seed % 2])},
                  {Selector::only({}), Selector::any()}};
    for (unsigned count = 50 + seed % 3 * 60; count > 0; --count) {
      add_target();
    }
  }

  /// Returns how many events there were.
  std::size_t check_tick() {
    // Long calm spells put targets to rest, and storms wake them.
    const bool storm = stage_.tick() % 40 < 3;
    for (std::size_t edits = storm ? 120 : dice_.below(4); edits > 0; --edits) {
      edit();
    }
    if (dice_.one_in(10)) {
      stage_ = Stage(stage_);
    }
    stage_.system<Collision>().watch(interests_);
    stage_.step();

    std::map<Births, Overlap> now = find_all();
    std::map<Births, bool> expected;
    for (const auto& [births, pair] : now) {
      if (pair.followed && !overlaps_.contains(births)) {
        expected[births] = true;
      }
    }
    for (const auto& [births, pair] : overlaps_) {
      if (!now.contains(births) && is_followed(pair.a, pair.b)) {
        expected[births] = false;
      }
    }
    overlaps_ = std::move(now);
    REQUIRE(take_reports() == Reports(expected.begin(), expected.end()));
    return expected.size();
  }

private:
  struct Overlap {
    Slot a;
    Slot b;
    bool followed;
  };

  TargetId any_target() { return targets_[dice_.below(targets_.size())]; }

  void place(TargetId target) {
    stage_.set(target, prop::x, dice_.between(0, 250));
    stage_.set(target, prop::y, dice_.between(0, 250));
  }

  void retag(TargetId target) {
    const char* words[] = {"a", "a", "b", "a b", ""};
    stage_.set(target, prop::tag, SharedText(words[dice_.below(5)]));
  }

  void add_target() {
    const double size = dice_.one_in(20) ? 90 : dice_.between(2, 14);
    const Shape shapes[] = {Shape::circle(size), Shape::box(2 * size, 9),
                            Shape::polygon({{0, 0}, {size, 5}, {2 * size, 0}, {size, 20}})};
    targets_.push_back(stage_.create(shapes[dice_.below(3)]));
    place(targets_.back());
    retag(targets_.back());
  }

  void despawn(TargetId target) {
    Reports expected;
    std::erase_if(overlaps_, [&](const auto& entry) {
      const bool involved = entry.second.a == target.slot || entry.second.b == target.slot;
      if (involved && entry.second.followed) {
        expected.emplace_back(entry.first, false);
      }
      return involved;
    });
    std::erase(targets_, target);
    stage_.despawn(target);
    REQUIRE(take_reports() == expected);
  }

  void edit() {
    const TargetId target = any_target();
    switch (dice_.below(12)) {
    case 0: add_target(); break;
    case 1: despawn(target); break;
    case 2: retag(target); break;
    case 3: interests_[1].a = Selector::only(target); break;
    case 4: stage_.set(target, prop::collides, dice_.one_in(3) ? 0.0 : -1.0); break;
    case 5: stage_.set(target, prop::heading, dice_.between(0, 360)); break;
    case 6: stage_.set(target, prop::alpha, dice_.between(0, 1)); break;
    case 7: place(target); break;
    default: stage_.set(target, prop::x, stage_.read(target.slot, prop::x) + dice_.between(-5, 5));
    }
  }

  [[nodiscard]] bool is_followed(Slot a, Slot b) const {
    const Registry& registry = stage_.registry();
    return registry.live_count() <= small_scene ||
           std::any_of(interests_.begin(), interests_.end(), [&](const Interest& interest) {
             return (interest.a.matches(registry, a) && interest.b.matches(registry, b)) ||
                    (interest.a.matches(registry, b) && interest.b.matches(registry, a));
           });
  }

  [[nodiscard]] std::map<Births, Overlap> find_all() const {
    const Registry& registry = stage_.registry();
    const Bounds bounds(registry);
    std::map<Births, Overlap> found;
    std::vector<std::pair<Slot, Bound>> older;
    for (const TargetId target : targets_) {
      if (bounds.collides(target.slot)) {
        const Bound bound = bounds.of(target.slot);
        for (const auto& [slot, other] : older) {
          if (overlap(other, bound)) {
            found[{registry.birth(slot), registry.birth(target.slot)}] = {
                slot, target.slot, is_followed(slot, target.slot)};
          }
        }
        older.emplace_back(target.slot, bound);
      }
    }
    return found;
  }

  Reports take_reports() {
    Reports reports;
    for (const Event& event : stage_.bus().events()) {
      const bool begun = event.topic == &topics::collide;
      reports.emplace_back(
          Births(stage_.registry().birth(event.a.slot), stage_.registry().birth(event.b.slot)),
          begun);
      if (begun) {
        stage_.system<Collision>().mark_delivered(event);
      }
    }
    stage_.bus().clear();
    return reports;
  }

  Dice dice_;
  Stage stage_;
  std::array<TagId, 2> tags_{};
  std::vector<Interest> interests_;
  std::vector<TargetId> targets_; ///< Oldest first.
  std::map<Births, Overlap> overlaps_;
};

/// Even, of mixed sizes, in far-flung clusters, in one column, or all in one place.
std::vector<Proxy> random_proxies(Dice& dice, int layout, Slot count) {
  std::vector<Proxy> proxies;
  for (Slot slot = 0; slot < count; ++slot) {
    const Vec2 cluster{1e6 * static_cast<double>(dice.below(2)),
                       1e7 * static_cast<double>(dice.below(3))};
    const Vec2 places[] = {dice.within(300),
                           dice.within(900),
                           cluster + dice.within(90),
                           {0, 8.0 * slot},
                           dice.within(5)};
    const Vec2 low = places[layout];
    const Vec2 high =
        low + (layout == 1 && dice.one_in(9) ? Vec2{dice.between(0, 900), dice.between(0, 900)}
                                             : Vec2{8, 8});
    proxies.push_back({static_cast<float>(low.x), static_cast<float>(low.y),
                       static_cast<float>(high.x), static_cast<float>(high.y),
                       static_cast<Roles>(1 + dice.below(7)), slot});
  }
  return proxies;
}

} // namespace

TEST_CASE("Detect reports what brute force finds, in order of age") {
  std::size_t events = 0;
  for (unsigned seed = 0; seed < 12; ++seed) {
    Scene scene(seed);
    for (int tick = 0; tick < 130; ++tick) {
      INFO("seed " << seed << ", tick " << tick);
      events += scene.check_tick();
    }
  }
  CHECK(events > 4000);
}

TEST_CASE("the plain and the vector sweep find each pair once") {
  Dice dice(1);
  for (int layout = 0; layout < 5; ++layout) {
    for (const Slot count : {2, 9, 150, layout == 4 ? 400 : 2500}) {
      INFO("layout " << layout << ", count " << count);
      const std::vector<Proxy> proxies = random_proxies(dice, layout, count);
      std::vector<Pair> expected;
      for (const Proxy& a : proxies) {
        for (const Proxy* b = &a + 1; b != proxies.data() + count; ++b) {
          if (a.left <= b->right && b->left <= a.right && a.top <= b->bottom &&
              b->top <= a.bottom && (a.roles & partners_of(b->roles)) != 0) {
            expected.push_back(pair_of(a.slot, b->slot));
          }
        }
      }
      std::vector<Pair> plain;
      std::vector<Pair> fast;
      std::vector<Pair> spare;
      Sweep(search_band_plainly).find_pairs(proxies, plain);
      Sweep(fastest_band_search()).find_pairs(proxies, fast);
      CHECK((plain == fast));
      sort_pairs(fast, count, spare);
      CHECK((fast == expected));
    }
  }
}

TEST_CASE("a forecast finds what a sweep finds, as boxes drift, jump, come and go") {
  Dice dice(2);
  for (int layout = 0; layout < 4; ++layout) {
    Slot slots = 1500;
    std::vector<Proxy> proxies = random_proxies(dice, layout, slots);
    Forecast forecast;
    for (int tick = 0; tick < 60; ++tick) {
      for (Proxy& box : proxies) {
        const Vec2 drift = Vec2{box.slot % 5 - 2.0, box.slot % 7 - 3.0} / 4;
        const Vec2 by = dice.one_in(tick == 30 ? 2 : 400) ? dice.within(200) : drift;
        const auto [dx, dy] = std::pair(static_cast<float>(by.x), static_cast<float>(by.y));
        box = {box.left + dx, box.top + dy, box.right + dx, box.bottom + dy, box.roles, box.slot};
      }
      proxies[dice.below(proxies.size())].roles ^= 8U | 2U;
      if (dice.one_in(2)) {
        proxies[dice.below(proxies.size())] = proxies.back();
        proxies.pop_back();
      } else {
        proxies.push_back(random_proxies(dice, layout, 1).front());
        proxies.back().slot = slots++;
      }
      std::vector<Pair> swept;
      std::vector<Pair> forecast_pairs;
      std::vector<Pair> spare;
      Sweep().find_pairs(proxies, swept);
      forecast.find_pairs(proxies, forecast_pairs);
      sort_pairs(swept, slots, spare);
      sort_pairs(forecast_pairs, slots, spare);
      INFO("layout " << layout << ", tick " << tick);
      REQUIRE((forecast_pairs == swept));
    }
  }
}
