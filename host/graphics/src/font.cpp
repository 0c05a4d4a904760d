#include "font.hpp"

#include "base/error.hpp"

#include <array>

namespace ant::host {
namespace {

/// Turns FreeType's curves into straight edges.
class Flattener {
public:
  Flattener(const Font& font, double pixels_per_em) : font_(font), pixels_per_em_(pixels_per_em) {}

  Outline flatten(FT_Outline& source) && {
    using Point = const FT_Vector*;
    FT_Outline_Funcs calls{};
    calls.move_to = [](Point to, void* self) {
      of(self).outline_.close_contour();
      return of(self).line(to);
    };
    calls.line_to = [](Point to, void* self) { return of(self).line(to); };
    calls.conic_to = [](Point control, Point to, void* self) {
      return of(self).curve(control, to);
    };
    calls.cubic_to = [](Point first, Point second, Point to, void* self) {
      return of(self).curve(first, second, to);
    };
    FT_Outline_Decompose(&source, &calls, this);
    outline_.close_contour();
    return std::move(outline_);
  }

private:
  static Flattener& of(void* self) { return *static_cast<Flattener*>(self); }

  [[nodiscard]] Vec2 in_ems(const FT_Vector* point) const {
    return {font_.in_ems(point->x), -font_.in_ems(point->y)};
  }

  int line(const FT_Vector* to) {
    outline_.points.push_back(in_ems(to));
    return 0;
  }

  /// A Bézier curve from the last point, by de Casteljau's construction.
  template <typename... Points> int curve(Points... points) {
    const std::array controls{outline_.points.back(), in_ems(points)...};
    const double chord = length(controls.back() - controls.front());
    const int pieces = ceil_within(1.5 * std::sqrt(chord * pixels_per_em_), 2, 64);
    for (int piece = 1; piece <= pieces; ++piece) {
      const double t = static_cast<double>(piece) / pieces;
      std::array hull = controls;
      for (std::size_t count = hull.size() - 1; count > 0; --count) {
        for (std::size_t i = 0; i < count; ++i) {
          hull[i] = hull[i] + (hull[i + 1] - hull[i]) * t;
        }
      }
      outline_.points.push_back(hull[0]);
    }
    return 0;
  }

  const Font& font_;
  double pixels_per_em_;
  Outline outline_;
};

} // namespace

Font::Font(FT_Library library, std::string_view name, std::string bytes)
    : bytes_(std::move(bytes)) {
  FT_Face face = nullptr;
  FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_.data()),
                     static_cast<FT_Long>(bytes_.size()), 0, &face);
  face_.reset(face);
  const Owned<hb_blob_t, hb_blob_destroy> blob(
      hb_blob_create(bytes_.data(), static_cast<unsigned>(bytes_.size()), HB_MEMORY_MODE_READONLY,
                     nullptr, nullptr));
  const Owned<hb_face_t, hb_face_destroy> tables(hb_face_create(blob.get(), 0));
  if (face == nullptr || !FT_IS_SCALABLE(face) || face->units_per_EM == 0 || face->height <= 0 ||
      hb_face_get_glyph_count(tables.get()) == 0) {
    fail(ErrorCode::IllegalFunctionCall,
         "cannot use the font \"{}\": it is damaged, or is not a TrueType or OpenType outline font",
         name);
  }
  shaper_.reset(hb_font_create(tables.get()));
}

bool Font::has(char32_t character) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(shaper_.get(), character, &glyph) != 0;
}

Outline Font::outline(std::uint32_t glyph, double pixels_per_em) const {
  if (FT_Load_Glyph(face_.get(), glyph, FT_LOAD_NO_SCALE) != 0 ||
      face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE) {
    return {};
  }
  return Flattener(*this, pixels_per_em).flatten(face_->glyph->outline);
}

} // namespace ant::host
