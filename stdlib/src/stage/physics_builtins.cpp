// Physics, as scripts meet it. Bodies themselves are properties of targets.
#include "builtin_tables.hpp"
#include "physics/physics.hpp"
#include "run/simulation.hpp"

namespace ant::stdlib {
namespace {

using physics::Physics;

double gravity(Simulation& run) {
  return run.stage.system<Physics>().settings().gravity;
}

bool sleeps(Simulation& run) {
  return run.stage.system<Physics>().settings().sleep;
}

void set_gravity(Simulation& run, double value) {
  run.stage.system<Physics>().configure(run.stage, {value, sleeps(run)});
}

void set_sleep(Simulation& run, double allowed) {
  run.stage.system<Physics>().configure(run.stage, {gravity(run), allowed != 0});
}

void push(Simulation& run, TargetId target, double x, double y) {
  run.stage.system<Physics>().push(run.stage, target, {x, y});
}

constexpr std::string_view physics_topic = "Physics";

constexpr vm::Builtin physics_table[] = {
    changes<push>("SUB PUSH(t AS TARGET, ix, iy)", physics_topic,
                  "Gives t a shove: its velocity changes by ix and iy, divided by its mass.",
                  "TARGET crate = BOX(20, 20), body = \"dynamic\", mass = 2\nPUSH crate, 100, 0\n"
                  "PRINT crate.vx\nEND"),
    reads<gravity>("FUNCTION STAGE.GRAVITY()", physics_topic,
                   "What dynamic bodies add to vy each second, 900 unless STAGE sets it.",
                   "STAGE gravity = 150\nPRINT STAGE.gravity"),
    reads<sleeps>("FUNCTION STAGE.SLEEP() AS INTEGER", physics_topic,
                  "Whether bodies that come to rest fall asleep. They do unless STAGE sets it.",
                  "STAGE sleep = FALSE\nPRINT STAGE.sleep"),
    changes<set_gravity>("SUB @SET_STAGE.GRAVITY(acceleration)"),
    changes<set_sleep>("SUB @SET_STAGE.SLEEP(allowed)"),
};

} // namespace

BuiltinTable physics_builtins() {
  return physics_table;
}

} // namespace ant::stdlib
