// A voice is one thing that sounds: a row of tones, or a recording. What it gives at any sample is
// a pure function of its fields, so it can be joined at any point.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace ant::audio {

/// A time or a length, in samples.
using Samples = std::int64_t;
inline constexpr Samples sample_rate = 48'000;
inline constexpr Samples endless = Samples{1} << 60U;

/// A recording, at sample_rate.
struct Clip {
  int channels = 1; ///< 1 or 2, interleaved.
  std::vector<std::int16_t> values;

  [[nodiscard]] Samples length() const { return static_cast<Samples>(values.size()) / channels; }
};
using ClipPtr = std::shared_ptr<const Clip>;

/// A square wave. A whole period of its phase is 2^32.
struct Note {
  Samples start = 0; ///< From the start of its voice.
  Samples end = 0;
  std::uint32_t phase = 0;
  std::uint32_t phase_step = 0;
  float volume = 1;
};

struct Manner {
  double volume = 1;
  double pan = 0; ///< From -1, the left, to 1.
  double speed = 1;
};

struct Voice {
  /// Comes from what it is and when it began, so it is the same each time that a tick is run.
  std::uint64_t id = 0;
  Samples start = 0;
  Samples length = 0; ///< If endless, the clip loops.
  Manner manner;
  // It has one of these two. The notes are in order, and change only while nothing shares them.
  ClipPtr clip;
  std::shared_ptr<std::vector<Note>> notes;

  [[nodiscard]] Samples end() const { return start + length; }
};

} // namespace ant::audio
