// Breaks a text into lines and places its glyphs. Lengths are in ems.
#pragma once

#include "shaper.hpp"
#include "stage/draw_list.hpp"

namespace ant::host {

struct TextLayout {
  /// Positions are from the top left of the box.
  std::vector<Glyph> glyphs;
  /// As wide as `wrap`, or without that as the longest line.
  Size size;

  [[nodiscard]] std::size_t bytes() const { return glyphs.size() * sizeof(Glyph); }
};

/// Lines end at line ends and, unless `wrap` is 0, after the last space or hyphen that fits. A word
/// that is too long for a line is cut between characters.
TextLayout lay_out(std::string_view utf8, const Font& font, const Font& fallback, double wrap,
                   stage::Align align);

} // namespace ant::host
