#include "run/systems.hpp"

#include "audio/audio.hpp"
#include "base/text.hpp"
#include "camera/camera.hpp"
#include "collision/collision.hpp"
#include "input/input.hpp"
#include "motion/motion.hpp"
#include "particles/particles.hpp"
#include "path/routes.hpp"
#include "path/steering.hpp"
#include "physics/physics.hpp"
#include "spawn/spawn.hpp"
#include "state/state.hpp"
#include "stdlib/run.hpp"
#include "tilemap/tilemaps.hpp"
#include "timeline/timelines.hpp"
#include "tween/tween.hpp"

namespace ant::stdlib {
namespace {

PropertyId body_property(const stage::Registry& registry) {
  return registry.find_built_in("body").value();
}

void make_static(stage::Stage& stage, TargetId target) {
  stage.set(target, body_property(stage.registry()), stage::SharedText("static"));
}

bool is_dynamic(const stage::Registry& registry, stage::Slot slot) {
  return equal_ignoring_case(registry.text(slot, body_property(registry)).view(), "dynamic");
}

} // namespace

void add_systems(stage::Stage& stage) {
  stage.add<timeline::Timelines>();
  stage.add<input::Input>();
  stage.add<audio::Audio>();
  stage.add<collision::Collision>();
  stage.add<motion::Motion>();
  stage.add<tween::Tweens>();
  stage.add<path::Routes>();
  stage.add<path::Steering>(); // Before physics, which then wakes a sleeper that it has moved.
  stage.add<physics::Physics>();
  stage.add<tilemap::Tilemaps>(tilemap::BodyRules{make_static, is_dynamic});
  stage.add<particles::Particles>();
  stage.add<camera::Camera>();
  stage.add<state::States>();
  stage.add<spawn::Spawn>();
}

std::vector<PropertyInfo> all_properties() {
  stage::Stage stage;
  add_systems(stage);
  std::vector<PropertyInfo> properties;
  properties.reserve(stage.registry().property_count());
  for (std::size_t index = 0; index < stage.registry().property_count(); ++index) {
    properties.push_back(stage.registry().info(static_cast<PropertyId>(index)));
  }
  return properties;
}

void declare_interests(stage::Stage& stage, Scheduler& scheduler) {
  const Handlers& handlers = scheduler.agenda.handlers;
  const auto argument = [&](std::uint32_t number, std::size_t index) {
    return scheduler.selector(handlers[number].patterns[index]);
  };
  scheduler.forget_readings();

  std::vector<collision::Interest> pairs;
  for (const stage::Topic* topic : {&stage::topics::collide, &stage::topics::separate}) {
    for (const std::uint32_t number : handlers.of(*topic)) {
      pairs.push_back({argument(number, 0), argument(number, 1)});
    }
  }
  stage.system<collision::Collision>().watch(pairs);

  std::vector<stage::Selector> clickable;
  std::vector<stage::Selector> hoverable;
  for (const auto* topic :
       {&input::topics::click, &input::topics::hover, &input::topics::unhover}) {
    for (const std::uint32_t number : handlers.of(*topic)) {
      (topic == &input::topics::click ? clickable : hoverable).push_back(argument(number, 0));
    }
  }
  stage.system<input::Input>().watch(clickable, hoverable);
}

} // namespace ant::stdlib
