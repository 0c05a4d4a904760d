// The music language of PLAY. docs/sound.md describes it.
#pragma once

#include "base/error.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ant {

class MusicError : public RuntimeError {
public:
  /// what() adds the character's number to the reason, for when no caret can point at it.
  MusicError(std::size_t offset, const std::string& reason);

  /// Bytes from the start of the string.
  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::string_view reason() const { return {what(), reason_size_}; }

private:
  std::size_t offset_;
  std::size_t reason_size_;
};

/// What a string starts from, and leaves for the next. It has no bearing on which strings are good.
struct MusicStyle {
  int octave = 4;
  int length = 4;  ///< Notes to a whole note.
  int tempo = 120; ///< Quarter notes a minute.
  double fill = 7.0 / 8;
  double volume = 1;
  bool background = false;
};

struct Tone {
  double frequency = 0; ///< Hertz; 0 is a rest.
  double seconds = 0;
  double fill = 1; ///< The share of that time for which it sounds.
  double volume = 1;
};

inline constexpr std::size_t max_tones = 1'000'000;

/// Throws MusicError, and then leaves the style as it was.
std::vector<Tone> read_music(std::string_view text, MusicStyle& style);

} // namespace ant
