// A TrueType or OpenType font. Lengths are in ems, from unhinted font units, with y downward.
#pragma once

#include "freetype.hpp"
#include "geometry.hpp"

#include <hb.h>

#include <string>
#include <string_view>

namespace ant::host {

class Font {
public:
  /// Throws a RuntimeError that gives `name` if the bytes are not such a font.
  Font(FT_Library library, std::string_view name, std::string bytes);
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;

  [[nodiscard]] bool has(char32_t character) const;
  /// From the top of a line to its baseline.
  [[nodiscard]] double ascent() const { return in_ems(face_->ascender); }
  [[nodiscard]] double line_height() const { return in_ems(face_->height); }
  [[nodiscard]] double in_ems(std::int64_t units) const {
    return static_cast<double>(units) / face_->units_per_EM;
  }
  /// Its positions are in font units.
  [[nodiscard]] hb_font_t* shaper() const { return shaper_.get(); }

  /// With its origin on the baseline, and curves flattened finely enough for that size.
  [[nodiscard]] Outline outline(std::uint32_t glyph, double pixels_per_em) const;

private:
  std::string bytes_;
  Owned<FT_FaceRec_, FT_Done_Face> face_;
  Owned<hb_font_t, hb_font_destroy> shaper_;
};

} // namespace ant::host
