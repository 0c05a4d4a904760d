// A run's sound files, and where its sound goes: to the device, to a soundtrack or nowhere. No
// plug-in is loaded until it is needed.
#pragma once

#include "audio/output.hpp"

#include <map>
#include <string>

namespace ant {
class Sandbox;
}
namespace ant::stage {
class Stage;
}

namespace ant::host {

class Soundtrack;
class Speaker;

struct SpeakerOptions {
  bool mute = false; ///< As if there were no device.
  /// Foreground sound takes its time even without a device.
  bool always_waits = false;
};

class Sound final : public audio::Output {
public:
  /// The sandbox finds the files, and must outlive this.
  explicit Sound(const Sandbox& sandbox);
  ~Sound() override;

  // Until one of these is called, sound goes nowhere and takes no time.
  void play_aloud(SpeakerOptions options);
  /// Null for none. Its owner gives it each tick.
  void use_soundtrack(Soundtrack* soundtrack) { soundtrack_ = soundtrack; }

  // For the device.
  /// Call after each step that is shown in real time, and not for ticks that are run again.
  void hear(const stage::Stage& stage);
  /// Falls silent until the next hear(), which takes up each voice where the run then has it.
  void pause();
  /// Waits, for `most` at the longest, until the voices that do not loop have ended.
  void play_out(audio::Samples most, const std::function<bool()>& gives_up);

  /// Files will be read afresh when they are next opened.
  void forget_files() { clips_.clear(); }

  audio::ClipPtr open(std::string_view path) override;
  bool is_heard() override;
  audio::Samples catch_up(audio::Samples now) override;
  void play_until(const audio::Audio& audio, audio::Samples time,
                  const std::function<void()>& attend) override;
  [[nodiscard]] bool keeps_real_time() const override { return soundtrack_ == nullptr; }

private:
  const Sandbox& sandbox_;
  std::map<std::string, audio::ClipPtr, std::less<>> clips_;
  std::unique_ptr<Speaker> speaker_;
  Soundtrack* soundtrack_ = nullptr;
};

} // namespace ant::host
