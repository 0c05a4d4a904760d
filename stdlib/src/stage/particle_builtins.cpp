// Particles, as scripts meet them. How they look is properties of their emitter.
#include "builtin_tables.hpp"
#include "particles/particles.hpp"
#include "run/simulation.hpp"

namespace ant::stdlib {
namespace {

using particles::Particles;

TargetId emitter(Simulation& run) {
  return run.system<Particles>().create_emitter(run.stage);
}

void burst(Simulation& run, TargetId target, std::int64_t count) {
  run.system<Particles>().burst(run.stage, target, count);
}

template <typename... Emitter> std::int64_t living(Simulation& run, Emitter... target) {
  return run.system<Particles>().count(run.stage, target...);
}

constexpr std::string_view particle_topic = "Particles";

constexpr vm::Builtin particle_table[] = {
    changes<emitter>("FUNCTION EMITTER() AS TARGET", particle_topic,
                     "A new target that lets out particles: steadily at its rate, or by BURST.",
                     "TARGET torch = EMITTER(), x = 320, y = 200, rate = 200, heading = -90, _\n"
                     "  spread = 30, color = \"gold\", endcolor = \"red\", glow = TRUE"),
    changes<burst>("SUB BURST(e AS TARGET, count%)", particle_topic,
                   "Lets that many particles out of an emitter at once.",
                   "TARGET sparks = EMITTER(), x = 320, y = 180\nBURST sparks, 100"),
    reads<living<>>("FUNCTION PARTICLES() AS INTEGER", particle_topic,
                    "How many particles are alive: all of them, or one emitter's.",
                    "TARGET sparks = EMITTER()\nBURST sparks, 100\nPRINT PARTICLES(sparks)"),
    reads<living<TargetId>>("FUNCTION PARTICLES(e AS TARGET) AS INTEGER"),
};

} // namespace

BuiltinTable particle_builtins() {
  return particle_table;
}

} // namespace ant::stdlib
