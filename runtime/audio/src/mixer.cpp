#include "audio/mixer.hpp"

#include "audio/audio.hpp"

#include <algorithm>
#include <array>

namespace ant::audio {
namespace {

constexpr std::size_t block_size = 512;
/// A voice that is stopped takes this long to go, or it would click.
constexpr Samples fade_length = sample_rate / 200;
/// Five tones fit without clipping.
constexpr float tone_height = 6000;

struct Pair {
  float left = 0;
  float right = 0;
};

/// Rounds off a rising edge at phase 0 over a sample on each side (a "polyBLEP"), which removes
/// most of the aliases of a square wave. Both are in periods.
float edge(float phase, float step) {
  if (phase < step) {
    const float left = 1 - phase / step;
    return -left * left;
  }
  if (phase > 1 - step) {
    const float gone = 1 + (phase - 1) / step;
    return gone * gone;
  }
  return 0;
}

// These write the part of a voice that starts `from` samples into it, over zeros.

void read_notes(const std::vector<Note>& notes, Samples from, std::span<Pair> out) {
  constexpr float to_periods = 1.0F / 4294967296.0F;
  constexpr std::uint32_t half = 1U << 31U;
  const Samples to = from + static_cast<Samples>(out.size());
  for (auto note = std::ranges::upper_bound(notes, from, {}, &Note::end);
       note != notes.end() && note->start < to; ++note) {
    const float step = static_cast<float>(note->phase_step) * to_periods;
    for (Samples at = std::max(from, note->start); at < std::min(to, note->end); ++at) {
      // The middle of the sample, so that a note's first one is not the zero of its edge.
      const std::uint32_t phase = note->phase + note->phase_step / 2 +
                                  note->phase_step * static_cast<std::uint32_t>(at - note->start);
      const float wave = (phase < half ? 1.0F : -1.0F) +
                         edge(static_cast<float>(phase) * to_periods, step) -
                         edge(static_cast<float>(phase + half) * to_periods, step);
      const float value = wave * note->volume * tone_height;
      out[at - from] = {value, value};
    }
  }
}

Pair frame_at(const std::int16_t* values, int channels) {
  return {static_cast<float>(values[0]), static_cast<float>(values[channels - 1])};
}

Pair frame_of(const Clip& clip, Samples index) {
  return frame_at(clip.values.data() + index * clip.channels, clip.channels);
}

template <int Channels> void read_clip(const Clip& clip, Samples from, std::span<Pair> out) {
  const Samples length = clip.length();
  for (Samples at = from % length; !out.empty(); at = 0) {
    const auto count = std::min<Samples>(static_cast<Samples>(out.size()), length - at);
    const std::int16_t* values = clip.values.data() + at * Channels;
    for (Samples index = 0; index < count; ++index) {
      out[index] = frame_at(values + index * Channels, Channels);
    }
    out = out.subspan(count);
  }
}

void read_clip_at_speed(const Clip& clip, double speed, Samples from, std::span<Pair> out) {
  const Samples last = clip.length() - 1;
  for (Pair& pair : out) {
    const double place = static_cast<double>(from++) * speed;
    const auto whole = static_cast<Samples>(place);
    const auto share = static_cast<float>(place - static_cast<double>(whole));
    const Pair a = frame_of(clip, std::min(whole, last));
    const Pair b = frame_of(clip, std::min(whole + 1, last));
    pair = {a.left + (b.left - a.left) * share, a.right + (b.right - a.right) * share};
  }
}

void read_voice(const Voice& voice, Samples from, std::span<Pair> out) {
  if (voice.notes) {
    std::ranges::fill(out, Pair());
    read_notes(*voice.notes, from, out);
  } else if (voice.manner.speed == 1) {
    (voice.clip->channels == 1 ? read_clip<1> : read_clip<2>)(*voice.clip, from, out);
  } else {
    read_clip_at_speed(*voice.clip, voice.manner.speed, from, out);
  }
}

std::int16_t clipped(float value) {
  return static_cast<std::int16_t>(std::clamp(value, -32768.0F, 32767.0F));
}

} // namespace

Samples Mixer::quiet_at() const {
  Samples last = position_;
  for (const Part& part : parts_) {
    last = part.end() >= endless ? last : std::max(last, part.end());
  }
  return last;
}

Samples Mixer::Part::end() const {
  return std::min(voice.length == endless ? endless : start + voice.length, stop + fade_length);
}

bool Mixer::follow(const Audio& audio, Samples at) {
  const Samples now = audio.now();
  const bool goes_on = now >= followed_to_;
  if (!goes_on) {
    release(at);
  }
  followed_to_ = now;

  for (Part& part : parts_) {
    part.listed = false;
  }
  // Both lists are oldest first, so a search seldom has far to go.
  std::size_t next = 0;
  const std::size_t known = parts_.size();
  for (const Voice& voice : audio.voices()) {
    std::size_t misses = 0;
    for (; misses < known && (parts_[next].voice.id != voice.id || parts_[next].stop != endless);
         ++misses) {
      next = (next + 1) % known;
    }
    if (misses < known) {
      parts_[next].voice = voice;
      parts_[next].listed = true;
    } else {
      // A rollback finds sounds a little late. They are better late than beheaded.
      const Samples age = now - voice.start;
      const bool is_late = goes_on && age > 0 && age < lingering;
      parts_.push_back({voice, is_late ? at : at - age, at, endless, true});
    }
  }
  const bool has_news = parts_.size() > known;
  for (Part& part : parts_) {
    const bool has_run_out = part.voice.end() <= now;
    part.stop = part.listed ? endless : std::min(part.stop, has_run_out ? at + 2 * lingering : at);
  }
  std::erase_if(parts_, [&](const Part& part) {
    return !part.listed &&
           (part.stop <= std::max(part.start, part.from) || part.end() <= position_);
  });
  return has_news;
}

void Mixer::release(Samples at) {
  for (Part& part : parts_) {
    part.stop = std::min(part.stop, at);
  }
  followed_to_ = endless;
}

void Mixer::render(std::span<Frame> out) {
  for (std::size_t done = 0; done < out.size(); done += block_size) {
    render_block(out.subspan(done, std::min(block_size, out.size() - done)));
  }
}

void Mixer::render_block(std::span<Frame> out) {
  const Samples first = std::exchange(position_, position_ + static_cast<Samples>(out.size()));
  std::array<Pair, block_size> sum;
  std::array<Pair, block_size> one;
  for (const Part& part : parts_) {
    const Samples from = std::max({first, part.start, part.from});
    const Samples to = std::min(position_, part.end());
    if (from >= to) {
      continue;
    }
    const std::span<Pair> pairs = std::span(one).first(to - from);
    read_voice(part.voice, from - part.start, pairs);
    for (Samples at = std::max(from, part.stop); at < to; ++at) {
      const float gain = static_cast<float>(part.stop + fade_length - at) / fade_length;
      pairs[at - from] = {pairs[at - from].left * gain, pairs[at - from].right * gain};
    }
    const Manner& manner = part.voice.manner;
    const auto left = static_cast<float>(manner.volume * std::min(1.0, 1 - manner.pan));
    const auto right = static_cast<float>(manner.volume * std::min(1.0, 1 + manner.pan));
    Pair* into = sum.data() + (from - first);
    for (const Pair& pair : pairs) {
      *into = {into->left + pair.left * left, into->right + pair.right * right};
      ++into;
    }
  }
  for (std::size_t index = 0; index < out.size(); ++index) {
    out[index] = {clipped(sum[index].left), clipped(sum[index].right)};
  }
}

} // namespace ant::audio
