#include "text_layout.hpp"

#include "base/text.hpp"

#include <span>

namespace ant::host {
namespace {

/// Splits at LF, CR and CR LF. A tab becomes four spaces, and other control characters go.
std::vector<std::u32string> paragraphs_of(std::string_view utf8) {
  std::vector<std::u32string> paragraphs(1);
  char32_t previous = 0;
  for (const char32_t character : decode_utf8(utf8)) {
    if (character == '\r' || (character == '\n' && previous != '\r')) {
      paragraphs.emplace_back();
    } else if (character == '\t') {
      paragraphs.back() += U"    ";
    } else if (character >= ' ') {
      paragraphs.back() += character;
    }
    previous = character;
  }
  return paragraphs;
}

/// Roughly. It tells a hyphen, which follows a letter, from a minus sign.
bool is_letter(char32_t character) {
  return character >= 'a' || (character >= 'A' && character <= 'Z');
}

/// Where the line that starts at `start` ends. `advances` has one for each character.
std::size_t end_of_line(std::u32string_view text, std::span<const double> advances,
                        std::size_t start, double wrap) {
  // A text must fit its own measured width, which has been through a multiplication and a division.
  constexpr double slack = 1e-9;
  double width = 0;
  std::size_t after_word = start;
  for (std::size_t i = start; i < text.size(); ++i) {
    width += advances[i];
    if (width > wrap + slack && i > start && text[i] != ' ' && advances[i] > 0) {
      return after_word > start ? after_word : i;
    }
    if (text[i] == ' ' || (text[i] == '-' && i > after_word && is_letter(text[i - 1]))) {
      after_word = i + 1;
    }
  }
  return text.size();
}

void add_lines(std::u32string_view paragraph, const Font& font, const Font& fallback, double wrap,
               std::vector<ShapedLine>& lines) {
  ShapedLine whole = shape_line(paragraph, font, fallback);
  if (wrap <= 0 || whole.width <= wrap) {
    lines.push_back(std::move(whole));
    return;
  }
  std::vector<double> advances(paragraph.size());
  for (const Glyph& glyph : whole.glyphs) {
    advances[glyph.character] += glyph.advance;
  }
  for (std::size_t start = 0; start < paragraph.size();) {
    const std::size_t end = end_of_line(paragraph, advances, start, wrap);
    const std::u32string_view line = paragraph.substr(start, end - start);
    lines.push_back(shape_line(line.substr(0, line.find_last_not_of(' ') + 1), font, fallback));
    start = end;
  }
}

/// How much of a line's spare room goes on its left.
double share_on_left(stage::Align align) {
  switch (align) {
  case stage::Align::Left: return 0;
  case stage::Align::Center: return 0.5;
  case stage::Align::Right: return 1;
  }
  return 0;
}

} // namespace

TextLayout lay_out(std::string_view utf8, const Font& font, const Font& fallback, double wrap,
                   stage::Align align) {
  std::vector<ShapedLine> lines;
  for (const std::u32string& paragraph : paragraphs_of(utf8)) {
    add_lines(paragraph, font, fallback, wrap, lines);
  }
  TextLayout layout;
  layout.size.width = std::max(0.0, wrap);
  for (const ShapedLine& line : lines) {
    layout.size.width = std::max(layout.size.width, line.width);
  }
  for (const ShapedLine& line : lines) {
    const double indent = (layout.size.width - line.width) * share_on_left(align);
    for (Glyph glyph : line.glyphs) {
      glyph.position.x += indent;
      glyph.position.y += layout.size.height + font.ascent();
      layout.glyphs.push_back(glyph);
    }
    layout.size.height += font.line_height();
  }
  return layout;
}

} // namespace ant::host
