// Collisions, as scripts meet them.
#include "builtin_tables.hpp"
#include "collision/collision.hpp"
#include "run/simulation.hpp"

namespace ant::stdlib {
namespace {

template <const stage::Topic& TheTopic> void on_pair(Simulation& run, vm::Text a, vm::Text b) {
  run.scheduler.agenda.handlers.listen(
      run.stage.registry(), TheTopic,
      {{Pattern::Part::Self, a.utf8()}, {Pattern::Part::Other, b.utf8()}});
}

bool touching(Simulation& run, TargetId a, TargetId b) {
  return collision::touching(run.stage, a, stage::Selector::only(b));
}

bool touching_tag(Simulation& run, TargetId a, vm::Text words) {
  const Tags tags = Tags::find(run.stage.registry(), words.utf8());
  if (tags.ids().size() == 1) {
    return collision::touching(run.stage, a, stage::Selector::tagged(tags.ids().front()));
  }
  const std::vector<TargetId> targets = tags.targets(run.stage.registry());
  return std::any_of(targets.begin(), targets.end(),
                     [&](TargetId b) { return touching(run, a, b); });
}

template <Vec2 stage::Contact::* Part, double Vec2::* Axis> double contact(Simulation& run) {
  return run.scheduler.occasion().contact.*Part.*Axis;
}

double depth(Simulation& run) {
  return run.scheduler.occasion().contact.depth;
}

using stage::Contact;

constexpr std::string_view collision_topic = "Collisions";

#define ANT_MEETING "TARGET a = CIRCLE(5)\nTARGET b = CIRCLE(5), x = 8\n"
#define ANT_ON_MEETING(statement) ANT_MEETING "ON COLLIDE a, b\n  " statement "\nEND ON"

constexpr vm::Builtin collision_table[] = {
    changes<on_pair<stage::topics::collide>>(
        "ON COLLIDE(a AS SELECTOR, b AS SELECTOR)", collision_topic,
        "Runs once when two bounds begin to overlap. Each of a and b is a target, a tag or ANY. "
        "SELF is the one that matched a, and OTHER the other.",
        ANT_ON_MEETING("PRINT SELF.name; \" met \"; OTHER.name")),
    changes<on_pair<stage::topics::separate>>(
        "ON SEPARATE(a AS SELECTOR, b AS SELECTOR)", collision_topic,
        "Runs once when two targets that collided stop overlapping, or one is despawned.",
        ANT_MEETING "DRAW b, \"R9\"\nON SEPARATE a, b\n  PRINT TICK\nEND ON"),
    reads<touching>("FUNCTION TOUCHING(a AS TARGET, b AS TARGET) AS INTEGER", collision_topic,
                    "Whether a overlaps b, or any target with a tag, as things stand now.",
                    ANT_MEETING "PRINT TOUCHING(a, b)"),
    reads<touching_tag>("FUNCTION TOUCHING(a AS TARGET, tag$) AS INTEGER"),
    reads<contact<&Contact::point, &Vec2::x>>("FUNCTION CONTACT.X()", collision_topic,
                                              "In ON COLLIDE, how far across the two have met.",
                                              ANT_ON_MEETING("PRINT CONTACT.x")),
    reads<contact<&Contact::point, &Vec2::y>>("FUNCTION CONTACT.Y()", collision_topic,
                                              "In ON COLLIDE, how far down the two have met.",
                                              ANT_ON_MEETING("PRINT CONTACT.y")),
    reads<contact<&Contact::normal, &Vec2::x>>(
        "FUNCTION CONTACT.NX()", collision_topic,
        "In ON COLLIDE, the x of the direction, of length 1, that moves SELF out.",
        ANT_ON_MEETING("SELF.x += CONTACT.nx * CONTACT.depth")),
    reads<contact<&Contact::normal, &Vec2::y>>(
        "FUNCTION CONTACT.NY()", collision_topic,
        "In ON COLLIDE, the y of the direction, of length 1, that moves SELF out.",
        ANT_ON_MEETING("SELF.y += CONTACT.ny * CONTACT.depth")),
    reads<depth>("FUNCTION CONTACT.DEPTH()", collision_topic,
                 "In ON COLLIDE, how many pixels SELF must move to be clear.",
                 ANT_ON_MEETING("PRINT CONTACT.depth")),
};

} // namespace

BuiltinTable collision_builtins() {
  return collision_table;
}

} // namespace ant::stdlib
