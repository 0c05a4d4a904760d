// The stage as a whole: its settings, its clock, and stopping or turning back the run.
#include "base/color.hpp"
#include "builtin_tables.hpp"
#include "motion/motion.hpp"
#include "stage/arguments.hpp"
#include "stage/audio_builtins.hpp"

namespace ant::stdlib {
namespace {

using stage::Settings;

std::int64_t tick(Simulation& run) {
  return run.stage.tick();
}

double time(Simulation& run) {
  return static_cast<double>(run.stage.tick()) / run.stage.settings().rate;
}

std::int64_t seconds(Simulation& run, double count) {
  return timeline::from_seconds(count, run.stage.settings().rate);
}

template <int Settings::* Field> std::int64_t get(Simulation& run) {
  return run.stage.settings().*Field;
}

template <int Settings::* Field> void set(Simulation& run, std::int64_t value) {
  Settings settings = run.stage.settings();
  settings.*Field = static_cast<int>(std::clamp<std::int64_t>(value, INT32_MIN, INT32_MAX));
  run.stage.configure(settings);
}

std::string stage_color(Simulation& run) {
  return format_color(run.stage.settings().color);
}

void set_color(Simulation& run, vm::Text name) {
  const std::optional<Rgb> parsed = parse_color(name.utf8());
  if (!parsed) {
    fail(ErrorCode::IllegalFunctionCall, "{}", color_error(name.utf8()));
  }
  Settings settings = run.stage.settings();
  settings.color = *parsed;
  run.stage.configure(settings);
}

std::string title(Simulation& run) {
  return run.stage.settings().title;
}

void set_title(Simulation& run, vm::Text text) {
  Settings settings = run.stage.settings();
  settings.title = text.utf8();
  run.stage.configure(settings);
}

bool paused(Simulation& run) {
  return run.stage.paused();
}

template <bool Paused> void set_paused(Simulation& run) {
  run.scheduler.set_paused(Paused);
}

std::string rgb(double red, double green, double blue) {
  return format_color(make_color(red, green, blue));
}

void sketch(Simulation& run, vm::Text path) {
  run.system<motion::Motion>().sketch(run.stage, path.utf8());
}

void wipe(Simulation& run) {
  run.stage.backdrop().clear();
}

void end(Simulation& run, std::int64_t status) {
  if (status < 0 || status > 255) {
    fail(ErrorCode::IllegalFunctionCall, "an exit status is from 0 to 255, not {}", status);
  }
  run.end(static_cast<int>(status));
}

void rewind(Simulation& run, timeline::Time time) {
  if (time < 0) {
    fail(ErrorCode::IllegalFunctionCall, "REWIND cannot go forward");
  }
  run.request_rewind(nearest_tick(time));
}

void sleep(Simulation& run, double duration) {
  const Agenda& agenda = run.scheduler.agenda;
  if (!run.stage.has_picture() && !run.stage.active() && !run.scheduler.has_plans() &&
      (agenda.births == 1 || run.machine.module().open)) {
    sleep_off_stage(run, duration);
  } else if (duration > 0) {
    run.scheduler.doze(std::max<std::int64_t>(1, nearest_tick(seconds(run, duration))));
  } else {
    run.scheduler.wait_for_key("any", 0);
  }
}

constexpr std::string_view stage_topic = "The stage";

constexpr vm::Builtin stage_table[] = {
    reads<tick>("FUNCTION TICK() AS INTEGER", stage_topic,
                "The number of the current tick. The main program starts in tick 0.",
                "WAIT 0.5\nPRINT TICK"),
    reads<time>("FUNCTION TIME()", stage_topic, "Seconds on the stage's clock: TICK / STAGE.rate.",
                "WAIT 90 TICKS\nPRINT TIME"),
    reads<get<&Settings::width>>("FUNCTION STAGE.WIDTH() AS INTEGER", stage_topic,
                                 "The stage's width in pixels, 640 unless STAGE sets it.",
                                 "STAGE width = 320\nPRINT STAGE.width"),
    reads<get<&Settings::height>>("FUNCTION STAGE.HEIGHT() AS INTEGER", stage_topic,
                                  "The stage's height in pixels, 360 unless STAGE sets it.",
                                  "TARGET sun = CIRCLE(20), y = STAGE.height / 2"),
    reads<get<&Settings::rate>>("FUNCTION STAGE.RATE() AS INTEGER", stage_topic,
                                "Ticks a second, 60 unless STAGE sets it.",
                                "STAGE rate = 30\nWAIT 1\nPRINT TICK; STAGE.rate"),
    reads<stage_color>("FUNCTION STAGE.COLOR() AS STRING", stage_topic,
                       "The colour behind everything, black unless STAGE sets it.",
                       "STAGE color = \"navy\"\nPRINT STAGE.color"),
    reads<title>("FUNCTION STAGE.TITLE() AS STRING", stage_topic, "The title of the window.",
                 "STAGE title = \"Moths\"\nPRINT STAGE.title"),
    reads<paused>("FUNCTION STAGE.PAUSED() AS INTEGER", stage_topic,
                  "True between PAUSE STAGE and PLAY STAGE.",
                  "ON KEY \"p\"\n  IF STAGE.paused THEN PLAY STAGE ELSE PAUSE STAGE\nEND ON"),
    changes<set<&Settings::width>>("SUB @SET_STAGE.WIDTH(pixels%)"),
    changes<set<&Settings::height>>("SUB @SET_STAGE.HEIGHT(pixels%)"),
    changes<set<&Settings::rate>>("SUB @SET_STAGE.RATE(ticks%)"),
    changes<set_color>("SUB @SET_STAGE.COLOR(color AS COLOR)"),
    changes<set_title>("SUB @SET_STAGE.TITLE(title$)"),
    changes<set_paused<true>>("SUB @STAGE_PAUSE()"),
    changes<set_paused<false>>("SUB @STAGE_PLAY()"),
    pure<rgb>("FUNCTION RGB(red, green, blue) AS STRING", stage_topic,
              "The colour with these parts, each from 0 to 255, as \"#rrggbb\".",
              "PRINT RGB(255, 128, 0)"),
    changes<wipe>("SUB WIPE()", stage_topic,
                  "Clears the backdrop: trails, and what DRAW has drawn.",
                  "DRAW \"R50 D50\"\nWAIT 1\nWIPE"),
    changes<sketch>("SUB @SKETCH(path AS PATH)"),

    // A DURATION is in 1/705600 of a tick.
    reads<seconds>("FUNCTION @SECONDS(count) AS INTEGER"),
    pure<timeline::from_ticks>("FUNCTION @TICKS(count) AS INTEGER"),

    waits<end>("SUB @END(status%)"),
    waits<sleep>("SUB SLEEP(seconds = 0)", stage_topic,
                 "Pauses for that long, or for ever if it is 0, but only until a key is pressed. "
                 "While the stage is in use it is a WAIT, and otherwise it takes real time.",
                 "PRINT \"Ready\"\nSLEEP 0.05\nPRINT \"Go\""),
    waits<rewind>("SUB REWIND(d AS DURATION)", stage_topic,
                  "Takes the whole run back in time, this script included. What was printed or "
                  "written to files stays. It works in the REPL and in a window.",
                  "TARGET ball = CIRCLE(8), y = 180\nTWEEN ball, x = 640 FOR 5\n"
                  "ON KEY \"r\"\n  REWIND 2\nEND ON"),
};

} // namespace

BuiltinTable stage_builtins() {
  return stage_table;
}

} // namespace ant::stdlib
