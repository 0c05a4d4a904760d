// What a host supplies for a run to be heard. Between steps, the host reads the Audio system
// itself.
#pragma once

#include "audio/voice.hpp"

#include <functional>
#include <string_view>

namespace ant::audio {

class Audio;

class Output {
public:
  virtual ~Output() = default;

  /// The same path gives the same clip. Throws a RuntimeError that names a bad file.
  virtual ClipPtr open(std::string_view path) = 0;
  /// Whether what sounds now reaches a device or a file.
  virtual bool is_heard() = 0;

  // For a program that has no use for ticks, and so makes all its sounds in one step.

  /// How far the listener has got, if real time has taken that past `now`; otherwise `now`.
  virtual Samples catch_up(Samples now) = 0;
  /// Plays the voices up to `time`. While it blocks it calls `attend`, which may throw.
  virtual void play_until(const Audio& audio, Samples time,
                          const std::function<void()>& attend) = 0;
  /// Whether play_until() takes the time that it plays.
  [[nodiscard]] virtual bool keeps_real_time() const = 0;
};

} // namespace ant::audio
