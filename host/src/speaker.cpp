#include "speaker.hpp"

#include "audio/audio.hpp"
#include "base/plugin.hpp"

#include <algorithm>
#include <thread>

namespace ant::host {
namespace {

using audio::Samples;
using Clock = std::chrono::steady_clock;
using Duration = std::chrono::duration<Samples, std::ratio<1, audio::sample_rate>>;

// How far ahead of the mixer the run is put, may get before it is put anew, and is kept when it
// waits for the device.
constexpr Samples usual_lead = 2 * Device::period;
constexpr Samples longest_lead = 8 * Device::period;
constexpr Samples waiting_lead = 6 * Device::period;

constexpr std::chrono::milliseconds poll_interval{4};
/// A device that is this much behind has stopped, and is not waited for.
constexpr std::chrono::seconds patience{2};

} // namespace

bool Speaker::open() {
  if (!std::exchange(has_looked_, true) && !options_.mute) {
    try {
      device_.reset(load_plugin<SpeakerPlugin>("speaker")([this](std::span<audio::Frame> out) {
        const std::lock_guard lock(mutex_);
        mixer_.render(out);
      }));
    } catch (const RuntimeError&) {
      // Without the plug-in or SDL there is no device, which is no error.
    }
  }
  return device_ != nullptr;
}

void Speaker::hear(const audio::Audio& audio) {
  if (!device_ && (audio.voices().empty() || !open())) {
    return;
  }
  const std::lock_guard lock(mutex_);
  const Samples now = audio.now();
  const Samples lead = now + offset_ - mixer_.position();
  const Samples at = mixer_.position() + (lead < 0 || lead > longest_lead ? usual_lead : lead);
  // Ticks in which nothing happens come in bunches, and say little about the run's clock.
  if (mixer_.follow(audio, at)) {
    offset_ = at - now;
  }
}

void Speaker::pause() {
  const std::lock_guard lock(mutex_);
  mixer_.release(mixer_.position());
}

Samples Speaker::position() {
  const std::lock_guard lock(mutex_);
  return mixer_.position();
}

Samples Speaker::catch_up(Samples now) {
  const Samples reached = position() - offset_;
  return device_ && reached > now ? reached + usual_lead : now;
}

void Speaker::wait(Samples now, Samples time, const std::function<void()>& attend) {
  if (device_) {
    wait_for_position(time + offset_ - waiting_lead, [&] {
      attend();
      return false;
    });
    return;
  }
  const auto end =
      Clock::now() + std::chrono::ceil<std::chrono::microseconds>(Duration(time - now));
  while (options_.always_waits && Clock::now() < end) {
    attend();
    std::this_thread::sleep_until(std::min(end, Clock::now() + poll_interval));
  }
}

void Speaker::play_out(Samples most, const std::function<bool()>& gives_up) {
  if (device_) {
    std::unique_lock lock(mutex_);
    const Samples end = std::min(mixer_.quiet_at(), mixer_.position() + most);
    lock.unlock();
    // What has been mixed has still to pass through the device's buffers.
    wait_for_position(end + longest_lead, gives_up);
  }
}

void Speaker::wait_for_position(Samples wanted, const std::function<bool()>& gives_up) {
  Clock::time_point moved_at = Clock::now();
  for (Samples reached = position();
       reached < wanted && Clock::now() - moved_at < patience && !gives_up();) {
    std::this_thread::sleep_for(poll_interval);
    const Samples before = std::exchange(reached, position());
    moved_at = reached != before ? Clock::now() : moved_at;
  }
}

} // namespace ant::host
