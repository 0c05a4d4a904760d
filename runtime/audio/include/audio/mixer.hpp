// Turns a run's voices into samples. It belongs to a host, and its time only goes forward.
//
// follow() compares the run's voices with those that it has: one that it knows plays on, a new one
// starts, and one that has gone fades out.
#pragma once

#include "audio/voice.hpp"

#include <span>

namespace ant::audio {

class Audio;

/// One sample of each side.
struct Frame {
  std::int16_t left = 0;
  std::int16_t right = 0;
};

class Mixer {
public:
  /// The next sample that render() gives.
  [[nodiscard]] Samples position() const { return position_; }
  /// When the last voice that does not loop ends; at least position().
  [[nodiscard]] Samples quiet_at() const;

  /// `at` is where the run's now() falls in the mixer's time, and is not before position(). After
  /// release(), or if the run has gone back in time, voices are joined where the run has them.
  /// Says whether any voice was new.
  bool follow(const Audio& audio, Samples at);
  /// Fades everything out from `at`.
  void release(Samples at);

  /// What is too loud is clipped.
  void render(std::span<Frame> out);

private:
  struct Part {
    Voice voice;
    Samples start = 0; ///< Of the voice, in the mixer's time.
    Samples from = 0;  ///< Later than `start` if it was joined on its way.
    Samples stop = endless;
    bool listed = false; ///< The run has it.

    [[nodiscard]] Samples end() const;
  };

  void render_block(std::span<Frame> out);

  std::vector<Part> parts_;
  Samples position_ = 0;
  Samples followed_to_ = endless; ///< In the run's time.
};

} // namespace ant::audio
