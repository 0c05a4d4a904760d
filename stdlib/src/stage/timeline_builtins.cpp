// Controlling, reading, saving and loading timelines.
#include "base/file.hpp"
#include "builtin_tables.hpp"
#include "core/devices.hpp"
#include "stage/arguments.hpp"
#include "timeline/json.hpp"

namespace ant::stdlib {
namespace {

using timeline::Timelines;

void pause(Simulation& run, TimelineId id) {
  run.system<Timelines>().pause(id);
}

template <void (Timelines::*Control)(stage::Stage&, TimelineId)>
void control(Simulation& run, TimelineId id) {
  (run.system<Timelines>().*Control)(run.stage, id);
  run.scheduler.notice_changes();
}

void seek_time(Simulation& run, TimelineId id, timeline::Time time) {
  run.system<Timelines>().seek(run.stage, id, bounded(time));
}

void seek_mark(Simulation& run, TimelineId id, vm::Text mark) {
  seek_time(run, id, run.system<Timelines>().mark(id, mark.utf8()));
}

template <timeline::Time (Timelines::*Read)(TimelineId) const>
double in_seconds(Simulation& run, TimelineId id) {
  return timeline::to_seconds((run.system<Timelines>().*Read)(id), run.stage.settings().rate);
}

bool playing(Simulation& run, TimelineId id) {
  return run.system<Timelines>().state(id) == timeline::PlayState::Playing;
}

double speed(Simulation& run, TimelineId id) {
  return timeline::to_factor(run.system<Timelines>().speed(id));
}

void set_speed(Simulation& run, TimelineId id, double factor) {
  run.system<Timelines>().set_speed(id, timeline::speed_from(factor));
}

bool under_way(Simulation& run, TimelineId id) {
  return run.system<Timelines>().under_way(id);
}

/// Gives `kept` the content of `fresh`. If `kept` is NOTHING, `fresh` takes its place.
TimelineId replace(Simulation& run, TimelineId kept, TimelineId fresh) {
  if (!kept) {
    return fresh;
  }
  auto& timelines = run.system<Timelines>();
  timelines.replace(run.stage, kept, timelines.layout(fresh));
  return kept;
}

void save(Simulation& run, core::Devices& devices, TimelineId id, vm::Text file) {
  const std::string text = timeline::to_json(run.stage, *run.system<Timelines>().layout(id));
  devices.outside.change([&] { write_file(devices.files.disk().path(file.utf8()), text); });
}

TimelineId load(Simulation& run, core::Devices& devices, vm::Text file) {
  const std::string name = file.utf8();
  const std::string_view text = devices.read_asset(name);
  return run.system<Timelines>().create(timeline::from_json(run.stage, text, name));
}

constexpr std::string_view timeline_topic = "Timelines";

#define ANT_SLIDE "TARGET a = BOX(9, 9)\nSCENE slide\n  TWEEN a, x = 100 FOR 2\nEND SCENE\n"

constexpr vm::Builtin timeline_table[] = {
    changes<pause>("SUB PAUSE(tl AS TIMELINE)", timeline_topic,
                   "Holds a timeline where it is, until PLAY. PAUSE STAGE holds all that is under "
                   "way, until PLAY STAGE.",
                   ANT_SLIDE "PLAY slide\nWAIT 1\nPAUSE slide\nWAIT 1\nPRINT a.x"),
    changes<control<&Timelines::stop>>("SUB STOP(tl AS TIMELINE)"),
    changes<control<&Timelines::finish>>(
        "SUB FINISH(tl AS TIMELINE)", timeline_topic,
        "Skips to the end of the current pass and ends there. The calls and events on the way "
        "still happen.",
        ANT_SLIDE "PLAY slide\nFINISH slide\nPRINT a.x"),
    changes<seek_time>("SUB SEEK(tl AS TIMELINE, d AS DURATION)", timeline_topic,
                       "Shows a timeline as it is at a time or a MARK, without running its calls "
                       "or events. One that was playing plays on, and any other is left paused.",
                       ANT_SLIDE "SEEK slide, 0.5\nPRINT a.x"),
    changes<seek_mark>("SUB SEEK(tl AS TIMELINE, mark$)"),

    reads<in_seconds<&Timelines::time>>("FUNCTION TIMELINE.TIME(tl AS TIMELINE)", timeline_topic,
                                        "tl.time: how far a timeline has got, in seconds.",
                                        ANT_SLIDE "PLAY slide\nWAIT 1\nPRINT slide.time"),
    reads<in_seconds<&Timelines::duration>>(
        "FUNCTION TIMELINE.DURATION(tl AS TIMELINE)", timeline_topic,
        "tl.duration: a timeline's length in seconds, or infinity if it is endless.",
        ANT_SLIDE "PRINT slide.duration"),
    reads<playing>("FUNCTION TIMELINE.PLAYING(tl AS TIMELINE) AS INTEGER", timeline_topic,
                   "tl.playing: false if a timeline is new, paused, stopped or over.",
                   ANT_SLIDE "PLAY slide\nPRINT slide.playing"),
    reads<speed>("FUNCTION TIMELINE.SPEED(tl AS TIMELINE)", timeline_topic,
                 "tl.speed: 1 is normal. It can be set, also to 0, or below 0 to play backward.",
                 ANT_SLIDE "PLAY slide\nWAIT 1\nslide.speed = -0.5"),
    changes<set_speed>("SUB @SET_TIMELINE.SPEED(tl AS TIMELINE, speed)"),
    reads<under_way>("FUNCTION @TIMELINE_UNDER_WAY(tl AS TIMELINE) AS INTEGER"),
    changes<replace>("FUNCTION @TIMELINE_REPLACE(kept AS TIMELINE, fresh AS TIMELINE) AS TIMELINE"),

    changes<save>("SUB SAVE(tl AS TIMELINE, file$)", timeline_topic,
                  "Writes a timeline as JSON, with its targets by name. It must have no calls.",
                  ANT_SLIDE "SAVE slide, \"slide.json\""),
    changes<load>("FUNCTION TIMELINE(file$) AS TIMELINE", timeline_topic,
                  "A new timeline from a JSON file, acting on the live targets that it names.",
                  ANT_SLIDE "SAVE slide, \"slide.json\"\nPLAY TIMELINE(\"slide.json\")"),
};

} // namespace

BuiltinTable timeline_builtins() {
  return timeline_table;
}

} // namespace ant::stdlib
