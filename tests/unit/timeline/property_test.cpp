// Properties that must hold of every timeline, checked on random ones.
#include "random_scene.hpp"
#include "reference.hpp"
#include "testing.hpp"
#include "timeline/json.hpp"

#include <rapidcheck.h>

#include <cmath>

namespace ant::timeline::testing {
namespace {

constexpr int most_ticks = 60;

/// RapidCheck chooses the seeds; RC_PARAMS="max_success=N" asks for more.
template <typename Property> void for_random_seeds(const char* description, Property property) {
  REQUIRE(rc::check(description, [&] {
    const auto seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
    for (std::uint64_t offset = 0; offset < 5; ++offset) {
      property(seed + offset);
    }
  }));
}

/// A random timeline with random clauses, not yet played.
struct Show {
  Show(std::uint64_t seed, bool round) : composer(scene, seed, round), layout(composer.layout()) {
    clauses = {composer.speed(), composer.repeat(layout->duration())};
    id = scene.timelines().create(layout);
  }

  [[nodiscard]] std::string describe(Time time) const {
    return "at tick " + std::to_string(static_cast<double>(time) / one_tick) + " of " +
           std::to_string(repeat().passes) + (repeat().yoyo ? " yoyo" : "") + " passes of " +
           to_json(scene.stage, *layout);
  }
  [[nodiscard]] Repeat repeat() const { return clauses.repeat.value_or(Repeat()); }

  /// Plays a copy of the scene, and calls `visit(copy, time)` at the start and after each tick.
  template <typename Visit> void play(Visit visit) const {
    Scene copy = scene;
    copy.timelines().play(copy.stage, id, clauses);
    visit(copy, copy.timelines().time(id));
    for (int tick = 0; tick < most_ticks && copy.timelines().under_way(id); ++tick) {
      copy.stage.step();
      visit(copy, copy.timelines().time(id));
    }
  }

  Scene scene;
  Composer composer;
  LayoutPtr layout;
  Clauses clauses;
  TimelineId id;
};

using Frames = std::vector<std::pair<Time, std::vector<std::uint64_t>>>;

Frames frames_of(const Show& show) {
  Frames frames;
  show.play([&](const Scene& scene, Time time) { frames.emplace_back(time, scene.frame()); });
  return frames;
}

void check_values(const Show& show, TargetId target, PropertyId property) {
  const reference::Holders holders = reference::holders_of(*show.layout, target, property);
  const double initial = show.scene.stage.registry().number(target.slot, property);
  show.play([&](const Scene& scene, Time time) {
    const Time local = reference::pass_at(time, show.layout->duration(), show.repeat()).second;
    const double expected = reference::fold(holders, local, initial);
    const double actual = scene.stage.registry().number(target.slot, property);
    if (std::abs(actual - expected) > 1e-6) {
      RC_FAIL(std::string(scene.stage.registry().info(property).name) + " of t" +
              std::to_string(target.slot) + " is " + std::to_string(actual) + ", not " +
              std::to_string(expected) + ", " + show.describe(time));
    }
  });
}

/// Does the same random things to a scene for the same seed.
class Meddler {
public:
  Meddler(Scene& scene, std::uint64_t seed, bool use_rows)
      : scene_(scene), composer_(scene, seed, false), use_rows_(use_rows) {}

  void meddle() {
    stage::Stage& stage = scene_.stage;
    const TargetId target = composer_.pick(scene_.targets);
    const std::int64_t choice = composer_.below(24);
    if (choice < 8) {
      play_lone(composer_.act());
    } else if (choice < 10) {
      scene_.timelines().play_chain(stage, composer_.layout(1));
    } else if (choice < 13 && stage.registry().alive(target)) {
      stage.set(target, composer_.pick(std::array{prop::x, prop::y, prop::vx}), 7.0);
    } else if (choice == 13) {
      stage.stop(target);
    } else if (choice == 14 && composer_.one_in(3)) {
      stage.despawn(target);
      scene_.add_target();
    } else if (choice == 15) {
      stage.set_paused(composer_.one_in(3));
    } else if (choice == 16 || ids_.empty()) {
      ids_.push_back(scene_.timelines().create(composer_.layout(1)));
    } else {
      control(composer_.pick(ids_));
    }
  }

private:
  void play_lone(const Act& act) {
    if (use_rows_) {
      scene_.timelines().play_step(scene_.stage, act);
    } else {
      Builder builder;
      builder.add(act);
      scene_.timelines().play_chain(scene_.stage, builder.finish());
    }
  }

  void control(TimelineId id) {
    Timelines& timelines = scene_.timelines();
    switch (composer_.below(8)) {
    case 0: timelines.pause(id); break;
    case 1: timelines.stop(scene_.stage, id); break;
    case 2: timelines.seek(scene_.stage, id, 3 * composer_.length()); break;
    case 3: timelines.finish(scene_.stage, id); break;
    case 4: timelines.set_speed(id, composer_.speed() - 2 * one_tick); break;
    default:
      timelines.play(scene_.stage, id,
                     {composer_.speed(), composer_.repeat(timelines.layout(id)->duration())});
    }
  }

  Scene& scene_;
  Composer composer_;
  bool use_rows_;
  std::vector<TimelineId> ids_;
};

TEST_CASE("playing agrees with the reference model") {
  for_random_seeds("values and events", [](std::uint64_t seed) {
    const Show show(seed, true);
    for (const TargetId target : show.scene.targets) {
      for (const PropertyId property :
           {prop::x, prop::y, prop::heading, prop::color, prop::visible}) {
        check_values(show, target, property);
      }
    }

    std::vector<reference::Firing> fired;
    Time last = 0;
    show.play([&](Scene& scene, Time time) {
      for (const std::string& name : scene.take_events()) {
        fired.emplace_back(time, name);
      }
      last = time;
    });
    std::vector<reference::Firing> expected = reference::firings(*show.layout, show.repeat(), last);
    const Speed speed = show.clauses.speed.value_or(one_tick);
    for (reference::Firing& firing : expected) {
      firing.first = std::min(last, (firing.first + speed - 1) / speed * speed);
    }
    RC_ASSERT(fired == expected);
  });
}

TEST_CASE("seeks in any order give the bits that playing gave") {
  for_random_seeds("seek equals play", [](std::uint64_t seed) {
    Show show(seed, seed % 4 == 0);
    const Frames frames = frames_of(show);
    Scene scene = show.scene;
    scene.timelines().play(scene.stage, show.id, show.clauses);
    scene.take_events();
    for (int seeks = 0; seeks < 40; ++seeks) {
      const auto [time, frame] = show.composer.pick(frames);
      scene.timelines().seek(scene.stage, show.id, time);
      if (scene.frame() != frame) {
        RC_FAIL("seeking differs " + show.describe(time));
      }
    }
    RC_ASSERT(scene.stage.bus().empty());
  });
}

TEST_CASE("playing on from a seek, forward or backward, shows the same frames") {
  for_random_seeds("direction does not matter", [](std::uint64_t seed) {
    Show show(seed, seed % 4 == 0);
    const Frames frames = frames_of(show);
    const Speed speed = show.clauses.speed.value_or(one_tick);
    Scene scene = show.scene;
    scene.timelines().play(scene.stage, show.id, show.clauses);
    // The last frame may be less than a whole tick after the one before.
    const auto whole = static_cast<std::int64_t>(frames.size()) - 1;
    if (whole < 3) {
      return;
    }
    std::int64_t at = 1 + show.composer.below(whole - 1);
    scene.timelines().seek(scene.stage, show.id, frames[at].first);
    for (int tick = 0; tick < 40; ++tick) {
      const bool backward = at == whole - 1 || (at > 1 && show.composer.one_in(2));
      scene.timelines().set_speed(show.id, backward ? -speed : speed);
      scene.take_events();
      scene.stage.step();
      at += backward ? -1 : 1;
      if (scene.frame() != frames[at].second) {
        RC_FAIL("playing on differs " + show.describe(frames[at].first));
      }
      RC_ASSERT(!backward || scene.stage.bus().empty());
    }
  });
}

TEST_CASE("a saved timeline loads as the same one") {
  for_random_seeds("save and load", [](std::uint64_t seed) {
    Show show(seed, false);
    const Frames frames = frames_of(show);
    const std::string text = to_json(show.scene.stage, *show.layout);
    show.layout = from_json(show.scene.stage, text, "saved.json");
    show.id = show.scene.timelines().create(show.layout);
    RC_ASSERT(frames_of(show) == frames);
    RC_ASSERT(from_json(show.scene.stage, to_json(show.scene.stage, *show.layout), "again.json")
                  ->duration() == show.layout->duration());
  });
}

TEST_CASE("a lone tween in a batch behaves as it would in a timeline") {
  for_random_seeds("rows equal timelines", [](std::uint64_t seed) {
    Scene rows(3);
    Scene chains(3);
    Meddler with_rows(rows, seed, true);
    Meddler with_chains(chains, seed, false);
    for (int turn = 0; turn < 120; ++turn) {
      with_rows.meddle();
      with_chains.meddle();
      if (turn % 3 == 0) {
        rows.stage.step();
        chains.stage.step();
      }
      if (rows.hash() != chains.hash()) {
        RC_FAIL("seed " + std::to_string(seed) + " differs in turn " + std::to_string(turn));
      }
      RC_ASSERT(rows.take_events() == chains.take_events());
      RC_ASSERT(rows.stage.active() == chains.stage.active());
      for (const TargetId target : rows.targets) {
        RC_ASSERT(rows.timelines().busy(target) == chains.timelines().busy(target));
      }
    }
  });
}

TEST_CASE("vector code gives the bits of scalar code, for rows in runs and for scattered ones") {
  const int spread = GENERATE(1, 5);
  Scene rows(603);
  Scene chains = rows;
  for (std::size_t at = 0; at < rows.targets.size(); ++at) {
    const tween::Change change{prop::x, tween::Mode::By, 1 / static_cast<double>(at + 3)};
    const Act act{rows.targets[at],
                  tween::tween(rows.stage, {&change, 1}),
                  (7 + static_cast<Time>(at) % spread) * one_tick,
                  "inOutBack",
                  {3, true}};
    rows.timelines().play_step(rows.stage, act);
    Builder builder;
    builder.add(act);
    chains.timelines().play_chain(chains.stage, builder.finish());
  }
  while (chains.stage.active()) {
    rows.stage.step();
    chains.stage.step();
    REQUIRE(rows.frame() == chains.frame());
  }
  CHECK(rows.stage.tick() == 3 * (6 + spread));
  CHECK(!rows.stage.active());
}

TEST_CASE("a copy of a busy stage goes on as the original does, and STOP frees every property") {
  for_random_seeds("snapshots", [](std::uint64_t seed) {
    Scene scene(3);
    Meddler meddler(scene, seed, true);
    for (int turn = 0; turn < 60; ++turn) {
      meddler.meddle();
      if (turn % 4 == 0) {
        scene.stage.step();
      }
    }
    const stage::Stage snapshot = scene.stage;
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick < 20; ++tick) {
      scene.stage.step();
      hashes.push_back(scene.hash());
    }
    scene.stage = snapshot;
    for (const std::uint64_t hash : hashes) {
      scene.stage.step();
      RC_ASSERT(scene.hash() == hash);
    }
    for (const TargetId target : scene.targets) {
      scene.stage.stop(target);
      RC_ASSERT(!scene.timelines().busy(target));
      RC_ASSERT(!scene.stage.registry().alive(target) ||
                !scene.stage.registry().guarded(target.slot));
    }
  });
}

} // namespace
} // namespace ant::timeline::testing
