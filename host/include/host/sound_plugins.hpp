// What the two sound plug-ins offer. Use them through Sound.
#pragma once

#include "audio/mixer.hpp"

#include <functional>
#include <string_view>

namespace ant::host {

/// The longest clip, which takes 330 MiB in stereo.
inline constexpr audio::Samples max_clip_minutes = 30;

/// The `decoder` plug-in. It takes a file's bytes, and throws a RuntimeError that gives the name if
/// they are no use.
using DecoderPlugin = void(std::string_view name, std::string_view bytes, audio::Clip& clip);

/// The sound device, which plays for as long as this lives.
class Device {
public:
  /// Called on the device's own thread.
  using Fill = std::function<void(std::span<audio::Frame>)>;
  /// How many frames it asks for at a time.
  static constexpr audio::Samples period = 512;

  virtual ~Device() = default;
};

/// The `speaker` plug-in. It gives null if there is no device; otherwise the caller owns it.
using SpeakerPlugin = Device*(const Device::Fill& fill);

} // namespace ant::host
