// Holds a run's fonts, and measures and paints text in them.
#pragma once

#include "cache.hpp"
#include "rasterizer.hpp"
#include "text_layout.hpp"

namespace ant::host {

class TextPainter {
public:
  TextPainter(FT_Library library, Rasterizer& rasterizer)
      : library_(library), rasterizer_(rasterizer) {}

  stage::FontId add(std::string_view name, std::string bytes);
  Size measure(const stage::DrawText& text);
  void begin_frame() { layouts_.begin_frame(); }
  /// `map` goes from the measured box to the canvas.
  void paint(Canvas canvas, const stage::DrawText& text, const Affine& map, Pixel color);

private:
  struct LayoutKey {
    stage::SharedText text;
    stage::FontId font;
    double wrap; ///< In ems.
    stage::Align align;
    friend bool operator==(const LayoutKey&, const LayoutKey&) = default;
  };
  struct LayoutHash {
    std::size_t operator()(const LayoutKey& key) const;
  };
  struct MaskKey {
    const Font* font;
    std::uint32_t glyph;
    int size;    ///< In 64ths of a pixel to the em.
    int phase_x; ///< In quarters of a pixel.
    int phase_y;
    friend bool operator==(const MaskKey&, const MaskKey&) = default;
  };
  /// A glyph in white.
  struct Mask {
    Picture picture;
    int left = 0; ///< From the glyph's origin.
    int top = 0;
    [[nodiscard]] std::size_t bytes() const { return picture.bytes(); }
  };

  const Font& font(stage::FontId id);
  const TextLayout& layout(const stage::DrawText& text);
  Mask make_mask(const MaskKey& key);
  void stamp_glyph(Canvas canvas, const Glyph& glyph, const Affine& from_ems, Pixel color);

  FT_Library library_;
  Rasterizer& rasterizer_;
  /// The first is the built-in font, and is null until it is needed.
  std::vector<std::unique_ptr<Font>> fonts_{1};
  Cache<LayoutKey, TextLayout, LayoutHash> layouts_{std::size_t{32} << 20U};
  Cache<MaskKey, Mask> masks_{std::size_t{16} << 20U};
};

} // namespace ant::host
