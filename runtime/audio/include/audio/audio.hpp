// The voices that are sounding, as plain data on the stage.
//
// Scripts only write to this system: nothing in it is hashed, read by a script or keeps a run
// going. It is part of every snapshot all the same. A host follows the list (see Mixer), so a tick
// that is run again, by a rewind, a reload or a rollback, starts nothing twice.
#pragma once

#include "audio/voice.hpp"
#include "base/music.hpp"
#include "stage/system.hpp"

#include <span>

namespace ant::audio {

/// One more takes the place of the oldest.
inline constexpr std::size_t max_voices = 256;
/// A voice stays listed for this long after its end, for a host that comes to it late.
inline constexpr Samples lingering = sample_rate / 4;

class Audio final : public stage::SystemOf<Audio, stage::Turn::Input> {
public:
  void run(stage::Stage& stage, stage::Turn turn) override;
  [[nodiscard]] std::size_t footprint() const override { return stage::bytes_in(voices_); }

  /// The first sample of this tick, plus what pass_to() has added.
  [[nodiscard]] Samples now() const { return now_; }
  /// Oldest first.
  [[nodiscard]] std::span<const Voice> voices() const { return voices_; }
  /// Lets time pass within a tick, for a program that has no use for ticks.
  void pass_to(Samples time);

  /// Says who makes the next sounds. Within a tick, one player's tones form a queue.
  void set_player(std::uint64_t player);
  /// The next player of this tick takes over the queue of the one before.
  void hand_queue_on() { hands_on_ = true; }
  /// Adds to the queue. Fails if that would then hold more than max_tones.
  void play(std::span<const Tone> tones);
  /// Later tones go on in a voice of their own, so that a queue that never empties stays small.
  void close_voice() { queue_.voice = 0; }
  /// When no more than `count` voices of tones are left to end; at least now().
  [[nodiscard]] Samples queue_shrinks_to(std::size_t count) const;
  void stop_tones();

  /// `name` tells clips apart.
  void cue(std::string_view name, ClipPtr clip, const Manner& manner);
  /// Replaces the one voice that loops. The same clip again plays on, and null just stops it.
  void loop(std::string_view name, ClipPtr clip, const Manner& manner);
  /// Stops every voice, or those of one clip.
  void hush(const Clip* clip = nullptr);

  MusicStyle style;

private:
  struct Queue {
    double end = 0;          ///< In samples, unrounded so that no error builds up.
    std::uint32_t phase = 0; ///< Runs on from note to note, or a glide would buzz.
    std::uint64_t voice = 0; ///< The id of the voice that takes more tones, or 0.
  };

  Voice& add(Voice voice, std::uint64_t content);
  void retire(Samples before);

  std::vector<Voice> voices_;
  Samples now_ = 0;
  Samples remainder_ = 0; ///< Of now_, in samples divided by the stage's rate.
  Queue queue_;
  std::uint64_t player_ = 0;
  bool hands_on_ = false;
};

} // namespace ant::audio
