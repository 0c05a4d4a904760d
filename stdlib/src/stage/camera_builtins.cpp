// The camera, as scripts meet it. The rest is properties of its target.
#include "builtin_tables.hpp"
#include "camera/camera.hpp"
#include "stage/arguments.hpp"

namespace ant::stdlib {
namespace {

using camera::Camera;

TargetId the_camera(Simulation& run) {
  return run.system<Camera>().target(run.stage);
}

void shake(Simulation& run, double amount, timeline::Time time) {
  const std::int64_t ticks = time > 0 ? std::max<std::int64_t>(1, nearest_tick(time)) : time;
  run.system<Camera>().shake(run.stage, amount, ticks);
}

template <double Vec2::* Axis> double on_stage(Simulation& run, TargetId target) {
  const stage::Registry& registry = run.stage.registry();
  const stage::Slot slot = run.stage.slot_of(target);
  const Affine view = run.stage.view_of(registry.layer(slot), run.stage.view());
  return view.apply(registry.placement(slot).position).*Axis;
}

constexpr std::string_view camera_topic = "The camera";

constexpr vm::Builtin camera_table[] = {
    changes<the_camera>("FUNCTION CAMERA() AS TARGET", camera_topic,
                        "The target whose x and y are the middle of the view. It has a zoom and "
                        "a heading, and can follow another.",
                        "TARGET car = BOX(30, 14), y = 180\nCAMERA.follow = car\n"
                        "DRAW car, \"R900\" FOR 3 WITH TWEEN CAMERA, zoom = 2 FOR 3"),
    changes<shake>("SUB SHAKE(amount, d AS DURATION)", camera_topic,
                   "Shakes the view by up to that many pixels, dying away over the time.",
                   "TARGET wall = BOX(200, 100), x = 320, y = 180\nSHAKE 8, 0.4"),
    reads<on_stage<&Vec2::x>>("FUNCTION VIEWX(t AS TARGET)", camera_topic,
                              "How far across the stage a target shows, through the camera.",
                              "TARGET tree = POINT(), x = 1000\nCAMERA.x = 900\nPRINT VIEWX(tree)"),
    reads<on_stage<&Vec2::y>>("FUNCTION VIEWY(t AS TARGET)", camera_topic,
                              "How far down the stage a target shows, through the camera.",
                              "TARGET bird = POINT(), y = 90\nCAMERA.zoom = 2\nPRINT VIEWY(bird)"),
};

} // namespace

BuiltinTable camera_builtins() {
  return camera_table;
}

} // namespace ant::stdlib
