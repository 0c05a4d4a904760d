#include "audio/audio.hpp"

#include "base/hasher.hpp"
#include "stage/stage.hpp"

#include <algorithm>
#include <cmath>

namespace ant::audio {
namespace {

/// Programs use higher tones as rests.
constexpr double highest_heard = 20'000;
constexpr double whole_period = 4294967296.0;

std::uint64_t digest_of(std::string_view name, const Manner& manner) {
  Hasher hasher;
  hasher.add_text(name);
  hasher.add_number(manner.speed);
  return hasher.digest();
}

} // namespace

void Audio::run(stage::Stage& stage, stage::Turn /*turn*/) {
  // A tick can be longer than a voice and its lingering together.
  retire(now_);
  const Samples rate = stage.settings().rate;
  const Samples due = remainder_ % rate + sample_rate;
  now_ += due / rate;
  remainder_ = due % rate;
  queue_ = {};
  hands_on_ = false;
}

void Audio::pass_to(Samples time) {
  retire(now_);
  now_ = std::max(now_, time);
}

void Audio::retire(Samples before) {
  std::erase_if(voices_, [&](const Voice& voice) { return voice.end() + lingering < before; });
}

Voice& Audio::add(Voice voice, std::uint64_t content) {
  if (voices_.size() == max_voices) {
    const auto rank = [&](const Voice& one) {
      return one.end() <= now_ ? 0 : (one.length != endless ? 1 : 2);
    };
    voices_.erase(std::ranges::min_element(voices_, {}, rank));
  }
  Hasher hasher;
  hasher.add_integer(content);
  hasher.add_integer(voice.start);
  voice.id = hasher.digest() >> 1U | 1U;
  // Twins count up from there.
  const auto twin = std::find_if(voices_.rbegin(), voices_.rend(), [&](const Voice& other) {
    return other.id - voice.id < std::uint64_t{1} << 32U;
  });
  voice.id = twin != voices_.rend() ? twin->id + 1 : voice.id;
  return voices_.emplace_back(std::move(voice));
}

void Audio::set_player(std::uint64_t player) {
  if (std::exchange(player_, player) != player && !hands_on_) {
    queue_ = {};
  }
  hands_on_ = false;
}

void Audio::play(std::span<const Tone> tones) {
  if (tones.empty()) {
    return;
  }
  if (std::llround(queue_.end) < now_) {
    queue_ = {static_cast<double>(now_)};
  }
  const auto open = std::ranges::find(voices_, queue_.voice, &Voice::id);
  Voice& voice =
      open != voices_.end() && open->notes.use_count() == 1
          ? *open
          : add({.start = std::llround(queue_.end), .notes = std::make_shared<std::vector<Note>>()},
                std::llround(tones.front().frequency * 1024));
  queue_.voice = voice.id;
  if (voice.notes->size() + tones.size() > max_tones) {
    fail(ErrorCode::OutOfMemory, "a script can queue at most {} notes in one tick", max_tones);
  }
  for (const Tone& tone : tones) {
    const double length = tone.seconds * sample_rate;
    if (tone.frequency > 0 && tone.frequency <= highest_heard) {
      const Note note{std::llround(queue_.end) - voice.start,
                      std::llround(queue_.end + length * tone.fill) - voice.start, queue_.phase,
                      static_cast<std::uint32_t>(tone.frequency / sample_rate * whole_period),
                      static_cast<float>(tone.volume)};
      voice.notes->push_back(note);
      queue_.phase += note.phase_step * static_cast<std::uint32_t>(note.end - note.start);
    }
    queue_.end += length;
  }
  voice.length = std::llround(queue_.end) - voice.start;
}

Samples Audio::queue_shrinks_to(std::size_t count) const {
  const auto last_to_go = std::find_if(voices_.rbegin(), voices_.rend(), [&](const Voice& voice) {
    return voice.notes && count-- == 0;
  });
  return last_to_go != voices_.rend() ? std::max(now_, last_to_go->end()) : now_;
}

void Audio::stop_tones() {
  std::erase_if(voices_, [&](const Voice& voice) { return voice.notes && voice.end() > now_; });
  queue_ = {};
}

void Audio::cue(std::string_view name, ClipPtr clip, const Manner& manner) {
  const double length = std::ceil(static_cast<double>(clip->length()) / manner.speed);
  add({0, now_, static_cast<Samples>(length), manner, std::move(clip)}, digest_of(name, manner));
}

void Audio::loop(std::string_view name, ClipPtr clip, const Manner& manner) {
  const auto playing = std::ranges::find(voices_, endless, &Voice::length);
  if (playing != voices_.end() && playing->clip == clip) {
    playing->manner = manner;
    return;
  }
  if (playing != voices_.end()) {
    voices_.erase(playing);
  }
  if (clip && clip->length() > 0) {
    add({0, now_, endless, manner, std::move(clip)}, ~digest_of(name, manner));
  }
}

void Audio::hush(const Clip* clip) {
  std::erase_if(voices_, [&](const Voice& voice) {
    return voice.end() > now_ && (clip == nullptr || voice.clip.get() == clip);
  });
  queue_ = clip == nullptr ? Queue() : queue_;
}

} // namespace ant::audio
