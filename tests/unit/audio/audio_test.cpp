#include "audio/audio.hpp"
#include "audio/mixer.hpp"
#include "stage/stage.hpp"
#include "testing.hpp"

#include <algorithm>

namespace ant::audio {
namespace {

constexpr Samples tick = sample_rate / 60;

std::vector<Tone> tones_of(std::string_view music) {
  MusicStyle style;
  return read_music(music, style);
}

/// Its samples count up from 1.
ClipPtr ramp(int length) {
  Clip clip;
  for (int value = 1; value <= length; ++value) {
    clip.values.push_back(static_cast<std::int16_t>(value));
  }
  return std::make_shared<const Clip>(clip);
}

struct Rig {
  Rig() { stage.add<Audio>(); }

  Audio& audio() { return stage.system<Audio>(); }

  /// The left side of this tick.
  std::vector<int> listen() {
    mixer.follow(audio(), mixer.position());
    std::vector<Frame> frames(tick);
    mixer.render(frames);
    std::vector<int> left(tick);
    std::ranges::transform(frames, left.begin(), &Frame::left);
    return left;
  }

  std::vector<int> step_and_listen() {
    stage.step();
    return listen();
  }

  stage::Stage stage;
  Mixer mixer;
};

TEST_CASE("notes have the pitches and lengths of a PC's") {
  CHECK(tones_of("O2 A")[0].frequency == 440);
  CHECK(tones_of("N34")[0].frequency == 440);
  CHECK(tones_of("A")[0].frequency == 1760);
  CHECK(tones_of("O2 C-")[0].frequency == tones_of("O1 B")[0].frequency);
  const std::vector<Tone> all = tones_of("O0 C C# D D+ E F G- G A- A B- B > C");
  for (std::size_t index = 1; index < all.size(); ++index) {
    CHECK(std::abs(all[index].frequency / all[index - 1].frequency - 1.0594630943593) < 1e-12);
  }
  const std::vector<Tone> timed = tones_of("C MS C8. ML T60 L2 C.. P1");
  CHECK((timed[0].seconds == 0.5 && timed[0].fill == 0.875));
  CHECK((timed[1].seconds == 0.375 && timed[1].fill == 0.75));
  CHECK((timed[2].seconds == 3.5 && timed[2].fill == 1));
  CHECK((timed[3].seconds == 4 && timed[3].frequency == 0));
}

TEST_CASE("a bad string leaves the style alone") {
  MusicStyle style;
  CHECK_THROWS_AS(read_music("O1 L99999999999999", style), NotationError);
  CHECK(style.octave == 4);
}

TEST_CASE("ticks keep time at a rate that does not divide the sample rate") {
  Rig rig;
  rig.stage.configure({.rate = 7});
  for (int ticks = 1; ticks <= 70; ++ticks) {
    rig.stage.step();
    REQUIRE(rig.audio().now() == ticks * sample_rate / 7);
  }
}

TEST_CASE("a rollback repeats no sound, stops a wrong one and starts a missed one") {
  const ClipPtr shot = ramp(10'000);
  Rig rig;
  const stage::Stage confirmed = rig.stage;
  const auto run_again = [&](int ticks, int shots) {
    rig.stage = confirmed;
    rig.stage.step();
    for (int count = 0; count < shots; ++count) {
      rig.audio().cue("shot", shot, {});
    }
    while (rig.stage.tick() < ticks) {
      rig.stage.step();
    }
    return rig.listen();
  };
  rig.listen();
  CHECK(run_again(1, 1).front() == 1);
  CHECK(run_again(2, 1).front() == tick + 1);
  CHECK(run_again(3, 2).front() == (2 * tick + 1) + 1);
  CHECK(run_again(4, 1).back() == 4 * tick);
  CHECK(run_again(5, 0).back() == 0);
}

TEST_CASE("after a rewind a voice goes on from where it then was") {
  Rig rig;
  rig.audio().loop("music", ramp(10'000), {});
  rig.listen();
  rig.step_and_listen();
  const stage::Stage earlier = rig.stage;
  rig.stage.step();
  rig.audio().cue("shot", ramp(10'000), {});
  rig.listen();
  rig.stage = earlier;
  CHECK(rig.listen().back() == 2 * tick);
}

TEST_CASE("a loop has no seam, and the same clip again only changes its volume") {
  const ClipPtr clip = ramp(300);
  Rig rig;
  rig.audio().loop("music", clip, {});
  const std::vector<int> first = rig.listen();
  CHECK((first[299] == 300 && first[300] == 1));
  rig.stage.step();
  rig.audio().loop("music", clip, {.volume = 2});
  CHECK(rig.listen().front() == 2 * (tick % 300 + 1));
}

TEST_CASE("a crowd of voices is bounded, clipped and then forgotten") {
  const ClipPtr clip = ramp(1000);
  Rig rig;
  rig.audio().loop("music", ramp(1), {});
  for (int count = 0; count < 5000; ++count) {
    rig.audio().cue("shot", clip, {});
  }
  CHECK(rig.audio().voices().size() == max_voices);
  CHECK(rig.listen().back() == 32767);
  for (int count = 0; count < 30; ++count) {
    rig.step_and_listen();
  }
  CHECK(rig.audio().voices().size() == 1);
  CHECK(rig.step_and_listen().back() == 1);
}

} // namespace
} // namespace ant::audio
