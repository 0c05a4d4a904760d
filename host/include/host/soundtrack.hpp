// Mixes a run into a WAV file: 16-bit stereo at audio::sample_rate. Every failure is a
// RuntimeError.
#pragma once

#include "audio/mixer.hpp"
#include "base/file.hpp"

#include <functional>

namespace ant::host {

class Soundtrack {
public:
  /// With `only_if_heard`, nothing is written unless there is ever a voice.
  Soundtrack(const std::string& path, bool only_if_heard);

  /// Writes up to the run's present, and takes up its voices from there.
  void hear(const audio::Audio& audio);
  /// `time` is the run's. It calls `attend`, if set, now and then.
  void write_until(audio::Samples time, const std::function<void()>& attend = {});
  /// Completes the file, beside the one that it will replace. It is at least `least` long, and goes
  /// on for up to `most_extra` more while there is still something to hear.
  void finish(audio::Samples least, audio::Samples most_extra);
  void commit() { file_.commit(); }

  [[nodiscard]] bool was_heard() const { return was_heard_; }
  [[nodiscard]] audio::Samples length() const { return mixer_.position() + unmixed_; }
  [[nodiscard]] const std::string& temporary_path() const { return file_.temporary_path(); }

private:
  void flush();

  std::string path_;
  AtomicFile file_;
  audio::Mixer mixer_;
  bool only_if_heard_;
  bool was_heard_ = false;
  bool has_header_ = false;
  audio::Samples written_to_ = 0; ///< In the run's time.
  audio::Samples unmixed_ = 0;    ///< Silence that is owed if there is ever a voice.
  std::vector<audio::Frame> pending_;
};

} // namespace ant::host
