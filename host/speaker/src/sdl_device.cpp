// The sound device, through SDL.
#include "base/descriptor.hpp"
#include "base/plugin.hpp"
#include "host/sound_plugins.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

namespace ant::host {
namespace {

/// Having no device is no error, but ALSA prints a screenful about it.
class QuietErrors {
public:
  QuietErrors() {
    const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (saved_) {
      ::dup2(nowhere.get(), STDERR_FILENO);
    }
  }
  ~QuietErrors() { ::dup2(saved_.get(), STDERR_FILENO); }
  QuietErrors(const QuietErrors&) = delete;
  QuietErrors& operator=(const QuietErrors&) = delete;

private:
  Descriptor saved_{::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)};
};

class SdlDevice final : public Device {
public:
  explicit SdlDevice(Fill fill) : fill_(std::move(fill)) {
    const QuietErrors quiet;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "AntBASIC");
    has_library_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_AudioSpec wanted{};
    wanted.freq = audio::sample_rate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 2;
    wanted.samples = period;
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* bytes, int size) {
      static_cast<SdlDevice*>(self)->fill_(
          {reinterpret_cast<audio::Frame*>(bytes), size / sizeof(audio::Frame)});
    };
    id_ = has_library_ ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (is_open()) {
      SDL_PauseAudioDevice(id_, 0);
    }
  }

  ~SdlDevice() override {
    if (is_open()) {
      SDL_CloseAudioDevice(id_);
    }
    if (has_library_) {
      SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
  }

  SdlDevice(const SdlDevice&) = delete;
  SdlDevice& operator=(const SdlDevice&) = delete;

  [[nodiscard]] bool is_open() const { return id_ != 0; }

private:
  Fill fill_;
  bool has_library_ = false;
  SDL_AudioDeviceID id_ = 0;
};

} // namespace
} // namespace ant::host

ANT_PLUGIN_ENTRY ant::host::Device* antbasic_plugin(const ant::host::Device::Fill& fill) {
  auto device = std::make_unique<ant::host::SdlDevice>(fill);
  return device->is_open() ? device.release() : nullptr;
}
