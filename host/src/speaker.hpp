// Plays a run's voices on the device, which has a clock of its own.
//
// The run's time is laid on the device's a little ahead of what is being mixed, so sounds keep
// their exact distances however unevenly the ticks come. When the two clocks have drifted apart it
// is laid anew, which moves no voice that has started.
#pragma once

#include "host/sound.hpp"
#include "host/sound_plugins.hpp"

#include <mutex>

namespace ant::host {

class Speaker {
public:
  explicit Speaker(SpeakerOptions options) : options_(options) {}

  /// Says whether there is a device. Only the first call looks for one.
  bool open();
  void hear(const audio::Audio& audio);
  void pause();
  void play_out(audio::Samples most, const std::function<bool()>& gives_up);

  // These take and give the run's time.
  audio::Samples catch_up(audio::Samples now);
  /// Returns just soon enough for a sound that starts at `time` to follow without a gap.
  void wait(audio::Samples now, audio::Samples time, const std::function<void()>& attend);

private:
  audio::Samples position();
  void wait_for_position(audio::Samples wanted, const std::function<bool()>& gives_up);

  SpeakerOptions options_;
  bool has_looked_ = false;
  audio::Samples offset_ = 0; ///< From the run's time to the mixer's.
  std::mutex mutex_;          ///< Guards the mixer.
  audio::Mixer mixer_;
  std::unique_ptr<Device> device_;
};

} // namespace ant::host
