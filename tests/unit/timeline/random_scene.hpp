// A stage with a few targets, and random timelines to play on it.
#pragma once

#include "base/hasher.hpp"
#include "motion/motion.hpp"
#include "stage/stage.hpp"
#include "timeline/timelines.hpp"
#include "tween/tween.hpp"

#include <array>
#include <bit>

namespace ant::timeline::testing {

inline constexpr std::array<PropertyId, 7> animated{
    prop::x, prop::y, prop::heading, prop::color, prop::radius, prop::visible, prop::text};

struct Scene {
  explicit Scene(int target_count = 2) {
    stage.add<Timelines>();
    stage.add<tween::Tweens>();
    stage.add<motion::Motion>();
    for (int number = 0; number < target_count; ++number) {
      add_target();
    }
  }

  void add_target() {
    const TargetId target = stage.create(stage::Shape::circle(5));
    stage.set(target, prop::name, stage::SharedText("t" + std::to_string(targets.size())));
    stage.set(target, prop::x, 0.1 + static_cast<double>(targets.size()));
    targets.push_back(target);
  }

  Timelines& timelines() { return stage.system<Timelines>(); }

  /// Every animated property of every target, to the bit.
  [[nodiscard]] std::vector<std::uint64_t> frame() const {
    std::vector<std::uint64_t> bits;
    for (const TargetId target : targets) {
      for (const PropertyId property : animated) {
        bits.push_back(
            property == prop::text
                ? hash_bytes(stage.registry().text(target.slot, property).view())
                : std::bit_cast<std::uint64_t>(stage.registry().number(target.slot, property)));
      }
    }
    return bits;
  }

  /// The names of the events raised since it was last called.
  std::vector<std::string> take_events() {
    std::vector<std::string> names;
    for (const stage::Event& event : stage.bus().events()) {
      names.emplace_back(event.name.view());
    }
    stage.bus().clear();
    return names;
  }

  [[nodiscard]] std::uint64_t hash() const {
    Hasher hasher;
    stage.hash(hasher);
    return hasher.digest();
  }

  stage::Stage stage;
  std::vector<TargetId> targets;
};

/// With `round` numbers, every boundary falls on a whole unit of time at any depth of nesting, and
/// only what the reference model knows is used. Otherwise anything goes.
class Composer {
public:
  Composer(Scene& scene, std::uint64_t seed, bool round)
      : scene_(scene), random_(seed), round_(round) {}

  std::int64_t below(std::int64_t limit) { return random_.between(0, limit - 1); }
  bool one_in(std::int64_t odds) { return below(odds) == 0; }
  template <typename Items> auto pick(const Items& items) {
    return items[static_cast<std::size_t>(below(static_cast<std::int64_t>(items.size())))];
  }

  Time length() {
    if (one_in(6)) {
      return 0;
    }
    if (!round_ && one_in(2)) {
      return one_in(6) ? 1 + below(3) : 1 + below(4 * one_tick);
    }
    return (1 + below(8)) * one_tick / 2;
  }

  Speed speed() {
    if (!round_ && one_in(2)) {
      return one_tick / 5 + below(4 * one_tick);
    }
    return pick(std::array{one_tick, one_tick, one_tick, 2 * one_tick, 3 * one_tick, one_tick / 2,
                           one_tick * 3 / 2, one_tick * 7 / 5});
  }

  Repeat repeat(Time pass) {
    // Thousands of passes in a tick would test nothing more, and slowly.
    if (pass < one_tick / 16 || !one_in(3)) {
      return {};
    }
    return {one_in(5) ? Repeat::endless : 2 + below(3), one_in(2), one_in(3)};
  }

  Act act() {
    Act made{pick(scene_.targets)};
    if (one_in(5)) {
      made.action = tween::assign(scene_.stage, assignment());
      return made;
    }
    made.length = length();
    made.repeat = repeat(made.length);
    made.easing = pick(std::array{"", "", "outQuad", "inOutBack", "outBounce"});
    if (one_in(5)) {
      const char* path = round_ ? "R30 Q20,0,20,20 L7"
                                : pick(std::array{"BR5 O0,9,200", "M40,30 D5", "E10 NR5 F10"});
      made.action = scene_.stage.system<motion::Motion>().follow(path, one_in(2)).action;
    } else {
      std::vector<tween::Change> changes(static_cast<std::size_t>(1 + below(3)));
      for (tween::Change& one : changes) {
        one = change();
      }
      made.action = tween::tween(scene_.stage, changes);
    }
    return made;
  }

  LayoutPtr layout(int depth = 2) {
    Builder builder;
    // Some are long and plain, as the short cuts in playing and seeking expect.
    const bool plain = depth == 2 && one_in(4);
    for (std::int64_t steps = plain ? 40 : 1 + below(3 + 3 * depth); steps > 0; --steps) {
      switch (below(6)) {
      case 0: builder.begin_at(length() + length()); break;
      case 1: builder.begin_with(); break;
      case 2: builder.then(); break;
      case 3: break;
      default: builder.begin_after(); break;
      }
      builder.add(plain ? plain_tween() : step(depth));
    }
    return builder.finish();
  }

private:
  double number() { return static_cast<double>(below(2001) - 1000) / 7; }
  stage::Value color() { return stage::SharedText(pick(std::array{"red", "teal", "#123456"})); }

  tween::Change change() {
    const PropertyId property = pick(std::array{prop::x, prop::x, prop::y, prop::heading,
                                                prop::color, round_ ? prop::y : prop::radius});
    if (property == prop::color) {
      return {property, one_in(3) ? tween::Mode::FromTo : tween::Mode::To, color(), color()};
    }
    return {property, static_cast<tween::Mode>(below(3)), number(), number()};
  }

  tween::Change assignment() {
    if (one_in(4)) {
      return {prop::visible, tween::Mode::To, static_cast<double>(below(2))};
    }
    if (!round_ && one_in(2)) {
      return {prop::text, tween::Mode::To, stage::SharedText(std::to_string(below(3)))};
    }
    return {prop::x, one_in(2) ? tween::Mode::By : tween::Mode::To, number()};
  }

  Step plain_tween() {
    const std::array changes{change(), change()};
    return Act{pick(scene_.targets), tween::tween(scene_.stage, changes), 2 * length(),
               pick(std::array{"", "inBack"})};
  }

  Step step(int depth) {
    const std::int64_t kind = below(10);
    if (kind == 0) {
      return Gap{length()};
    }
    if (kind <= 2) {
      return Emit{stage::SharedText(std::to_string(++events_))};
    }
    if (kind <= 4 && depth > 0) {
      Nest nest{layout(depth - 1), speed()};
      nest.repeat = repeat(nest.layout->duration());
      nest.repeat.onward = false;
      return nest;
    }
    return act();
  }

  Scene& scene_;
  stage::Generator random_;
  bool round_;
  int events_ = 0;
};

} // namespace ant::timeline::testing
