// Turns a line of characters into glyphs: kerned, joined, and in the order in which they are seen.
#pragma once

#include "font.hpp"

namespace ant::host {

/// Lengths are in ems.
struct Glyph {
  const Font* font = nullptr;
  std::uint32_t index = 0;
  std::uint32_t character = 0; ///< The place in the line of the first character that it shows.
  Vec2 position;
  double advance = 0;
};

struct ShapedLine {
  std::vector<Glyph> glyphs; ///< From the left, starting at the origin.
  double width = 0;
};

/// Characters that `font` lacks are taken from `fallback`, if it has them.
ShapedLine shape_line(std::u32string_view line, const Font& font, const Font& fallback);

} // namespace ant::host
