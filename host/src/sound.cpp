#include "host/sound.hpp"

#include "audio/audio.hpp"
#include "base/file.hpp"
#include "base/plugin.hpp"
#include "base/sandbox.hpp"
#include "host/soundtrack.hpp"
#include "speaker.hpp"
#include "stage/stage.hpp"

namespace ant::host {

Sound::Sound(const Sandbox& sandbox) : sandbox_(sandbox) {}

Sound::~Sound() = default;

void Sound::play_aloud(SpeakerOptions options) {
  speaker_ = std::make_unique<Speaker>(options);
}

void Sound::hear(const stage::Stage& stage) {
  if (speaker_) {
    speaker_->hear(stage.system<audio::Audio>());
  }
}

void Sound::pause() {
  if (speaker_) {
    speaker_->pause();
  }
}

void Sound::play_out(audio::Samples most, const std::function<bool()>& gives_up) {
  if (speaker_) {
    speaker_->play_out(most, gives_up);
  }
}

audio::ClipPtr Sound::open(std::string_view path) {
  auto found = clips_.find(path);
  if (found == clips_.end()) {
    const std::string bytes = read_file(sandbox_.locate(path));
    auto clip = std::make_shared<audio::Clip>();
    load_plugin<DecoderPlugin>("decoder")(path, bytes, *clip);
    found = clips_.emplace(path, std::move(clip)).first;
  }
  return found->second;
}

bool Sound::is_heard() {
  return soundtrack_ != nullptr || (speaker_ && speaker_->open());
}

audio::Samples Sound::catch_up(audio::Samples now) {
  return speaker_ ? speaker_->catch_up(now) : now;
}

void Sound::play_until(const audio::Audio& audio, audio::Samples time,
                       const std::function<void()>& attend) {
  if (soundtrack_ != nullptr) {
    soundtrack_->hear(audio);
    soundtrack_->write_until(time, attend);
  } else if (speaker_) {
    speaker_->hear(audio);
    speaker_->wait(audio.now(), time, attend);
  }
}

} // namespace ant::host
