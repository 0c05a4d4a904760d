// The music language of PLAY. docs/sound.md describes it.
#pragma once

#include "base/notation_error.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ant {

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

/// Throws NotationError, and then leaves the style as it was.
std::vector<Tone> read_music(std::string_view text, MusicStyle& style);

} // namespace ant
