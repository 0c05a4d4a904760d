// Making, finding and removing targets.
#include "base/maths.hpp"
#include "builtin_tables.hpp"
#include "motion/motion.hpp"
#include "run/simulation.hpp"

#include <cstring>

namespace ant::stdlib {
namespace {

using stage::Shape;

TargetId circle(Simulation& run, double radius) {
  return run.stage.create(Shape::circle(radius));
}

TargetId box(Simulation& run, double width, double height) {
  return run.stage.create(Shape::box(width, height));
}

TargetId polygon(Simulation& run, vm::Text path) {
  return run.stage.create(motion::polygon(path.utf8()));
}

TargetId sheet(Simulation& run, vm::Text file, double frame_width, double frame_height) {
  return run.stage.create_sprite(file.utf8(), frame_width, frame_height);
}

TargetId sprite(Simulation& run, vm::Text file) {
  return run.stage.create_sprite(file.utf8());
}

TargetId text(Simulation& run, vm::Text words) {
  return run.stage.create_text(words.utf8());
}

TargetId point(Simulation& run) {
  return run.stage.create({});
}

TargetId spawn(Simulation& run, TargetId original) {
  return run.stage.spawn(original);
}

void make_template(Simulation& run, TargetId target) {
  run.stage.make_template(target);
}

std::string element_name(vm::Text array, std::int64_t subscript) {
  std::string name = array.utf8();
  if (name.ends_with(')')) {
    name.back() = ',';
  } else {
    name += '(';
  }
  return name + std::to_string(subscript) + ')';
}

std::vector<TargetId> tagged(Simulation& run, vm::Text tag) {
  return Tags::find(run.stage.registry(), tag.utf8()).targets(run.stage.registry());
}

using Treatment = void (stage::Stage::*)(TargetId);

template <Treatment Treat> void treat_one(Simulation& run, TargetId target) {
  (run.stage.*Treat)(target);
  run.scheduler.notice_changes();
}

template <Treatment Treat> void treat_tagged(Simulation& run, vm::Text tag) {
  for (const TargetId target : tagged(run, tag)) {
    (run.stage.*Treat)(target);
  }
  run.scheduler.notice_changes();
}

template <auto Despawn, typename Subject> void remove(Simulation& run, Subject subject) {
  Despawn(run, subject);
  run.scheduler.end_if_orphaned();
}

std::int64_t count(Simulation& run, vm::Text tag) {
  const stage::Registry& registry = run.stage.registry();
  return static_cast<std::int64_t>(Tags::find(registry, tag.utf8()).count(registry));
}

bool alive(Simulation& run, TargetId target) {
  return run.stage.registry().alive(target);
}

Vec2 position(Simulation& run, TargetId target) {
  const stage::Registry& registry = run.stage.registry();
  const stage::Slot slot = run.stage.slot_of(target);
  return registry.parent(slot) != stage::no_slot ? registry.placement(slot).position
                                                 : registry.position(slot);
}

template <double Vec2::* Axis> double world(Simulation& run, TargetId target) {
  return position(run, target).*Axis;
}

Vec2 offset(Simulation& run, TargetId from, TargetId to) {
  const Vec2 start = position(run, from);
  return position(run, to) - start;
}

double distance(Simulation& run, TargetId from, TargetId to) {
  return length(offset(run, from, to));
}

double angle(Simulation& run, TargetId from, TargetId to) {
  const Vec2 way = offset(run, from, to);
  return maths::atan2_degrees(way.y, way.x);
}

// FOR EACH keeps its list in a string, eight characters to a target, and counts them from 1.

vm::String each(Simulation& run, vm::Text tag) {
  const std::vector<TargetId> targets = tagged(run, tag);
  return vm::make_string(run.machine.heap(),
                         {targets.data(), targets.size() * sizeof(TargetId), 1});
}

TargetId each_target(vm::Text list, std::int64_t number) {
  TargetId target;
  const std::uint64_t index = static_cast<std::uint64_t>(number) - 1;
  if (index < list.size() / sizeof target) {
    std::memcpy(&target, list.data() + index * sizeof target, sizeof target);
  }
  return target;
}

std::int64_t each_next(Simulation& run, vm::Text list, std::int64_t number) {
  const auto size = static_cast<std::int64_t>(list.size() / sizeof(TargetId));
  number = std::clamp<std::int64_t>(number, 0, size) + 1;
  while (number <= size && !alive(run, each_target(list, number))) {
    ++number;
  }
  return number;
}

constexpr std::string_view target_topic = "Targets";

constexpr vm::Builtin target_table[] = {
    changes<circle>("FUNCTION CIRCLE(radius) AS TARGET", target_topic, "A new round target.",
                    "TARGET sun = CIRCLE(30), x = 320, y = 180, color = \"gold\""),
    changes<box>("FUNCTION BOX(width, height) AS TARGET", target_topic, "A new rectangular target.",
                 "TARGET door = BOX(40, 80), x = 320, y = 180, color = \"sienna\""),
    changes<polygon>("FUNCTION POLYGON(path AS PATH) AS TARGET", target_topic,
                     "A new target in the shape that a DRAW string outlines.",
                     "TARGET kite = POLYGON(\"E20 F20 G20 H20\"), x = 320, y = 180"),
    changes<sprite>(
        "FUNCTION SPRITE(file$) AS TARGET", target_topic,
        "A new target that shows a PNG or JPEG image. With a frame size the image is a "
        "sheet, read row by row, and the frame property picks what shows.",
        "SUB AddMoth\n  TARGET moth = SPRITE(\"moth.png\", 16, 16), frame = 2\nEND SUB"),
    changes<sheet>("FUNCTION SPRITE(file$, frame_width, frame_height) AS TARGET"),
    changes<text>("FUNCTION TEXT(words$) AS TARGET", target_topic, "A new target that shows text.",
                  "TARGET sign = TEXT(\"Way out\"), x = 320, y = 180, size = 32"),
    changes<point>("FUNCTION POINT() AS TARGET", target_topic,
                   "A new target with no size, to be a parent, a pen or something to aim at.",
                   "TARGET hub = POINT(), x = 320, y = 180\n"
                   "TARGET moon = CIRCLE(6), parent = hub, x = 90\nTWEEN hub, heading = 360 FOR 2"),
    changes<spawn>("FUNCTION SPAWN(original AS TARGET) AS TARGET", target_topic,
                   "A live copy of a target or a template, with copies of its children.",
                   "TEMPLATE seed = CIRCLE(3), y = 300\nFOR i = 1 TO 5\n"
                   "  TARGET s = SPAWN(seed), x = i * 100\nNEXT"),
    changes<make_template>("SUB @TEMPLATE(t AS TARGET)"),
    pure<element_name>("FUNCTION @ELEMENT_NAME$(array$, subscript%)"),

    // These can end the script that calls them, which only a builtin that may wait is allowed to.
    waits<remove<treat_one<&stage::Stage::despawn>, TargetId>>(
        "SUB DESPAWN(t AS TARGET)", target_topic,
        "Removes a target, or all with a tag, together with their children, steps, scripts and "
        "undelivered events. Their properties can be read until the tick ends.",
        "TARGET spark = CIRCLE(2)\nTWEEN spark, alpha = 0 FOR 0.5 THEN DESPAWN spark"),
    waits<remove<treat_tagged<&stage::Stage::despawn>, vm::Text>>("SUB DESPAWN(tag$)"),
    changes<treat_one<&stage::Stage::stop>>(
        "SUB STOP(t AS TARGET)", target_topic,
        "Cancels every running and pending step on a target, or on all with a tag, and zeroes its "
        "velocity. On a timeline, ends it where it is.",
        "TARGET cart = BOX(20, 10)\nDRAW cart, \"R600\"\nWAIT 1\nSTOP cart\nPRINT cart.x"),
    changes<treat_tagged<&stage::Stage::stop>>("SUB STOP(tag$)"),

    reads<count>("FUNCTION COUNT(tag$) AS INTEGER", target_topic,
                 "How many live targets have the tag, or all the tags if it names several.",
                 "TARGET a = CIRCLE(4), tag = \"ant queen\"\nPRINT COUNT(\"ant\")"),
    reads<alive>("FUNCTION ALIVE(t AS TARGET) AS INTEGER", target_topic,
                 "False for NOTHING, for a template and for a target that has been despawned.",
                 "TARGET a = CIRCLE(4)\nDESPAWN a\nPRINT ALIVE(a)"),
    reads<world<&Vec2::x>>("FUNCTION WORLDX(t AS TARGET)", target_topic,
                           "A target's x in the world, with its parents' moves and turns applied.",
                           "TARGET ship = POINT(), x = 100\n"
                           "TARGET gun = POINT(), parent = ship, x = 20\nPRINT WORLDX(gun)"),
    reads<world<&Vec2::y>>("FUNCTION WORLDY(t AS TARGET)", target_topic,
                           "A target's y in the world, with its parents' moves and turns applied.",
                           "TARGET ship = POINT(), heading = 90\n"
                           "TARGET gun = POINT(), parent = ship, x = 20\nPRINT WORLDY(gun)"),
    reads<distance>("FUNCTION DISTANCE(a AS TARGET, b AS TARGET)", target_topic,
                    "Pixels between the positions of two targets in the world.",
                    "TARGET a = POINT()\nTARGET b = POINT(), x = 3, y = 4\nPRINT DISTANCE(a, b)"),
    reads<angle>("FUNCTION ANGLE(a AS TARGET, b AS TARGET)", target_topic,
                 "The heading that points from a to b: degrees clockwise from the right, above "
                 "-180 and up to 180.",
                 "TARGET a = POINT()\nTARGET b = POINT(), y = 50\nPRINT ANGLE(a, b)"),

    reads<each>("FUNCTION @EACH$(tag$)"),
    reads<each_next>("FUNCTION @EACH_NEXT(list$, number%) AS INTEGER"),
    pure<each_target>("FUNCTION @EACH_TARGET(list$, number%) AS TARGET"),
};

} // namespace

BuiltinTable target_builtins() {
  return target_table;
}

} // namespace ant::stdlib
