#include "host/soundtrack.hpp"

#include "audio/audio.hpp"
#include "host/owned.hpp"

#include <sys/stat.h>

#include <bit>
#include <cerrno>
#include <cstdio>

namespace ant::host {
namespace {

using audio::Samples;

static_assert(std::endian::native == std::endian::little, "WAV files are written from memory");

constexpr Samples write_size = 16384;
/// The format counts bytes in 32 bits.
constexpr Samples most_hours = 6;
constexpr Samples longest = most_hours * 3600 * audio::sample_rate;

std::string header(Samples length) {
  std::string bytes;
  const auto add = [&](Samples value, int width) {
    bytes.append(reinterpret_cast<const char*>(&value), width);
  };
  constexpr Samples frame_size = sizeof(audio::Frame);
  bytes += "RIFF";
  add(36 + length * frame_size, 4);
  bytes += "WAVEfmt ";
  add(16, 4); // The size of this chunk.
  add(1, 2);  // Plain samples.
  add(2, 2);  // Channels.
  add(audio::sample_rate, 4);
  add(audio::sample_rate * frame_size, 4);
  add(frame_size, 2);
  add(16, 2); // Bits.
  bytes += "data";
  add(length * frame_size, 4);
  return bytes;
}

} // namespace

Soundtrack::Soundtrack(const std::string& path, bool only_if_heard)
    : path_(path), file_(path), only_if_heard_(only_if_heard) {}

void Soundtrack::hear(const audio::Audio& audio) {
  write_until(audio.now());
  if (!audio.voices().empty() && !std::exchange(was_heard_, true)) {
    written_to_ -= std::exchange(unmixed_, 0);
    write_until(audio.now());
  }
  // After a rewind the file goes on, as a film does.
  written_to_ = audio.now();
  mixer_.follow(audio, mixer_.position());
}

void Soundtrack::write_until(Samples time, const std::function<void()>& attend) {
  Samples left = std::max<Samples>(0, time - written_to_);
  written_to_ += left;
  if (only_if_heard_ && !was_heard_) {
    unmixed_ += left;
    return;
  }
  if (length() + left > longest) {
    fail(ErrorCode::Fatal, "cannot write \"{}\": the sound is longer than the limit of {} hours",
         path_, most_hours);
  }
  while (left > 0) {
    const Samples count = std::min(left, write_size);
    pending_.resize(pending_.size() + count);
    mixer_.render(std::span(pending_).last(count));
    left -= count;
    if (std::ssize(pending_) >= write_size) {
      flush();
      if (attend) {
        attend();
      }
    }
  }
}

void Soundtrack::flush() {
  if (!std::exchange(has_header_, true)) {
    file_.write(header(longest));
  }
  file_.write(
      {reinterpret_cast<const char*>(pending_.data()), pending_.size() * sizeof(audio::Frame)});
  pending_.clear();
}

void Soundtrack::finish(Samples least, Samples most_extra) {
  write_until(written_to_ + least - length());
  write_until(written_to_ + std::min(most_extra, mixer_.quiet_at() - mixer_.position()));
  flush();
  // In a pipe the first header has to stand, and its reader takes what comes.
  struct stat status{};
  if (::stat(temporary_path().c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
    return;
  }
  const Owned<std::FILE, std::fclose> file(std::fopen(temporary_path().c_str(), "r+be"));
  if (!file) {
    fail_on_file("write", path_, errno);
  }
  write_all(fileno(file.get()), header(mixer_.position()), path_);
}

} // namespace ant::host
