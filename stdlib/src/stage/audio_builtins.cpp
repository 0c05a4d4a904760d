// Sound, as scripts meet it.
//
// On the stage a sound starts at its tick and no script waits for it. A program that has no use for
// ticks gets QBasic's timing instead: time passes for the sound alone, in the middle of tick 0.
#include "stage/audio_builtins.hpp"

#include "audio/audio.hpp"
#include "audio/output.hpp"
#include "builtin_tables.hpp"
#include "core/devices.hpp"
#include "stage/arguments.hpp"

#include <cmath>

namespace ant::stdlib {
namespace {

using audio::Audio;
using audio::Samples;

constexpr double clock_ticks_a_second = 18.2;
/// How many statements may be queued in the background before the next has to wait.
constexpr std::size_t background_queue = 32;

double within(std::string_view what, double value, double least, double most) {
  if (!(value >= least && value <= most)) {
    fail(ErrorCode::IllegalFunctionCall, "{} must be from {} to {}, not {}", what, least, most,
         value);
  }
  return value;
}

double volume_of(double value) {
  return within("a volume", value, 0, 16);
}

/// Null in ticks that have run once already.
audio::Output* listener(Simulation& run) {
  return run.io.devices().outside.muting() == Muting::All ? nullptr : run.sound;
}

void play_until(Simulation& run, Samples time) {
  Audio& sound = run.system<Audio>();
  if (audio::Output* output = listener(run)) {
    try {
      output->play_until(sound, time, [&run] {
        run.io.flush();
        run.attend();
      });
    } catch (const RuntimeError&) {
      // In the REPL, a tune must not outlast the Ctrl-C that ended it.
      sound.stop_tones();
      if (output->keeps_real_time()) {
        output->play_until(sound, sound.now(), [] {});
      }
      throw;
    }
  }
  sound.pass_to(time);
}

/// Makes a change to the voices, on behalf of the running script.
template <typename Change> void perform(Simulation& run, Change change) {
  Audio& sound = run.system<Audio>();
  if (run.uses_ticks()) {
    sound.set_player(std::bit_cast<std::uint64_t>(run.machine.current()));
    change(sound);
    return;
  }
  if (audio::Output* output = listener(run)) {
    sound.pass_to(output->catch_up(sound.now()));
  }
  change(sound);
  sound.close_voice();
  play_until(run, sound.now());
}

void play_tones(Simulation& run, std::span<const Tone> tones) {
  perform(run, [&](Audio& sound) { sound.play(tones); });
  if (!run.uses_ticks()) {
    const Audio& sound = run.system<Audio>();
    play_until(run, sound.queue_shrinks_to(sound.style.background ? background_queue : 0));
  }
}

void sound_for(Simulation& run, double frequency, double seconds, double volume) {
  const Tone tone{frequency == 0 ? 0 : within("SOUND's frequency", frequency, 37, 32767), seconds,
                  1, volume_of(volume)};
  if (seconds == 0) {
    perform(run, [](Audio& sound) { sound.stop_tones(); });
  } else {
    play_tones(run, {&tone, 1});
  }
}

void sound_by_clock(Simulation& run, double frequency, double duration, double volume) {
  sound_for(run, frequency, within("SOUND's duration", duration, 0, 65535) / clock_ticks_a_second,
            volume);
}

void sound_by_ticks(Simulation& run, double frequency, timeline::Time time, double volume) {
  const double seconds = timeline::to_seconds(bounded(time), run.stage.settings().rate);
  sound_for(run, frequency, within("SOUND's length in seconds", seconds, 0, 3600), volume);
}

void beep(Simulation& run) {
  if (listener(run) == nullptr || !run.sound->is_heard()) {
    run.io.devices().screen.ring();
    run.io.devices().screen.commit();
  }
  sound_for(run, 800, 0.25, 1);
}

void play(Simulation& run, vm::Text music) {
  play_tones(run, read_music(music.utf8(), run.system<Audio>().style));
}

audio::ClipPtr open_sound(Simulation& run, const std::string& file) {
  return run.sound != nullptr ? run.sound->open(file) : std::make_shared<const audio::Clip>();
}

void cue(Simulation& run, vm::Text file, double volume, double pan, double speed) {
  const audio::Manner manner{volume_of(volume), std::clamp(std::isnan(pan) ? 0 : pan, -1.0, 1.0),
                             within("CUE's speed", speed, 0.01, 100)};
  const std::string name = file.utf8();
  const audio::ClipPtr clip = open_sound(run, name);
  perform(run, [&](Audio& sound) { sound.cue(name, clip, manner); });
}

void music(Simulation& run, vm::Text file, double volume) {
  const audio::Manner manner{volume_of(volume)};
  const std::string name = file.utf8();
  const audio::ClipPtr clip = name.empty() ? nullptr : open_sound(run, name);
  perform(run, [&](Audio& sound) { sound.loop(name, clip, manner); });
}

void hush(Simulation& run, vm::Text file) {
  const std::string name = file.utf8();
  const audio::ClipPtr clip = name.empty() ? nullptr : open_sound(run, name);
  perform(run, [&](Audio& sound) { sound.hush(clip.get()); });
}

std::string substring(vm::Text text) {
  return text.utf8() + ';';
}

std::string number_in_music(double number) {
  return fmt::format("{:.0f};", number);
}

constexpr std::string_view audio_topic = "Sound";

constexpr vm::Builtin audio_table[] = {
    outside<sound_by_clock>(
        "SUB SOUND(frequency, duration, volume = 1)", audio_topic,
        "Plays a tone of 37 to 32767 Hz, or a rest for 0. The duration is in the PC's clock ticks, "
        "18.2 to a second, or is n TICKS of the stage. A duration of 0 stops all tones.",
        "FOR pitch = 440 TO 880 STEP 40\n  SOUND pitch, .5\nNEXT"),
    outside<sound_by_ticks>("SUB SOUND(frequency, d AS DURATION, volume = 1)"),
    outside<beep>("SUB BEEP()", audio_topic,
                  "Plays 800 Hz for a quarter of a second. Where there is no sound, it rings the "
                  "terminal's bell.",
                  "BEEP"),
    outside<play>(
        "SUB PLAY(music AS MUSIC)", audio_topic,
        "Plays notes A to G, each with an optional #, + or -, length and dots. O, < and > set the "
        "octave, L the length, T the tempo and V the volume. N is a note by number and P a rest. "
        "MN, ML and MS are normal, legato and staccato; MF and MB are foreground and background.",
        "PLAY \"T160 O2 L8 CEG >C4.\""),
    outside<cue>("SUB CUE(file$, volume = 1, pan = 0, speed = 1)", audio_topic,
                 "Plays a WAV, Ogg or FLAC file once, over whatever else is sounding. The pan is "
                 "from -1, the left, to 1.",
                 "ON KEY \"space\"\n  CUE \"sounds/drop.wav\", .8\nEND ON"),
    outside<music>("SUB MUSIC(file$, volume = 1)", audio_topic,
                   "Plays a file over and over, in place of the last such file. The same file "
                   "again only changes the volume, and \"\" stops it.",
                   "ON \"level\"\n  MUSIC \"sounds/drone.ogg\", .5\nEND ON"),
    outside<hush>(R"(SUB HUSH(file$ = ""))", audio_topic,
                  "Stops every sound, or only those of one file.", "PLAY \"MB CDEFG\"\nHUSH"),
    pure<substring>("FUNCTION VARPTR$(s$)", audio_topic,
                    "Puts a variable's value in a music string, after X or =.",
                    "scale$ = \"CDEFGAB\"\nPLAY \"L32 X\" + VARPTR$(scale$)"),
    pure<number_in_music>("FUNCTION VARPTR$(n)"),
};

} // namespace

void sleep_off_stage(Simulation& run, double seconds) {
  const audio::Output* output = listener(run);
  if (output != nullptr && !output->keeps_real_time() && !run.uses_ticks() && seconds > 0) {
    const double samples = std::min(seconds, 3600.0) * audio::sample_rate;
    play_until(run, run.system<Audio>().now() + std::llround(samples));
  }
  run.io.sleep(seconds);
}

BuiltinTable audio_builtins() {
  return audio_table;
}

} // namespace ant::stdlib
