#include "text_painter.hpp"

#include "base/file.hpp"
#include "base/plugin.hpp"
#include "blend.hpp"

#include <limits>

namespace ant::host {
namespace {

constexpr std::string_view built_in_font = "DejaVuSans.ttf";

/// Upright glyphs up to this many pixels to the em are kept as masks. Others are filled each time.
constexpr double largest_mask = 128;
constexpr int size_steps = 64;
constexpr int phases = 4;
/// No glyph is taken to reach further than this from its origin, in ems.
constexpr double glyph_reach = 3;

} // namespace

std::size_t TextPainter::LayoutHash::operator()(const LayoutKey& key) const {
  return hash_bytes(key.text.view(), std::bit_cast<std::uint64_t>(key.wrap) + key.font);
}

stage::FontId TextPainter::add(std::string_view name, std::string bytes) {
  fonts_.push_back(std::make_unique<Font>(library_, name, std::move(bytes)));
  return static_cast<stage::FontId>(fonts_.size() - 1);
}

const Font& TextPainter::font(stage::FontId id) {
  if (!fonts_[0]) {
    const std::string path = plugin_file(built_in_font);
    fonts_[0] = std::make_unique<Font>(library_, path, read_file(path));
  }
  return *fonts_.at(id);
}

const TextLayout& TextPainter::layout(const stage::DrawText& text) {
  const LayoutKey key{text.text, text.font, text.wrap / text.size, text.align};
  return layouts_.get(
      key, [&] { return lay_out(key.text.view(), font(key.font), font(0), key.wrap, key.align); });
}

Size TextPainter::measure(const stage::DrawText& text) {
  layouts_.trim();
  if (text.size <= 0) {
    return {};
  }
  const Size ems = layout(text).size;
  // Dividing and multiplying would leave the width a rounding error away from `wrap`.
  const bool wrapped = text.wrap > 0 && ems.width == text.wrap / text.size;
  return {wrapped ? text.wrap : ems.width * text.size, ems.height * text.size};
}

void TextPainter::paint(Canvas canvas, const stage::DrawText& text, const Affine& map,
                        Pixel color) {
  if (text.size <= 0) {
    return;
  }
  const Affine from_ems = map * Affine{text.size, 0, 0, 0, text.size, 0};
  const double em = greatest_scale(from_ems);
  const bool plain = is_upright(from_ems) && em <= largest_mask && from_ems.xx > 0 &&
                     std::abs(from_ems.xx - from_ems.yy) < 0.1;
  for (const Glyph& glyph : layout(text).glyphs) {
    const Affine placed = from_ems * Affine{1, 0, glyph.position.x, 0, 1, glyph.position.y};
    const Bounds origin{placed.dx, placed.dy, placed.dx, placed.dy};
    if (touched(origin.grown(glyph_reach * em), canvas.clip).empty()) {
      continue;
    }
    if (plain) {
      stamp_glyph(canvas, glyph, placed, color);
    } else {
      rasterizer_.fill(canvas, glyph.font->outline(glyph.index, em), placed, color);
    }
  }
}

void TextPainter::stamp_glyph(Canvas canvas, const Glyph& glyph, const Affine& from_ems,
                              Pixel color) {
  const auto split = [](double position) {
    const double rounded = std::round(position * phases) / phases;
    const double whole = std::floor(rounded);
    return std::pair(static_cast<int>(whole), static_cast<int>((rounded - whole) * phases));
  };
  const auto [x, phase_x] = split(from_ems.dx);
  const auto [y, phase_y] = split(from_ems.dy);
  const auto size = static_cast<int>(std::lround(from_ems.xx * size_steps));
  const MaskKey key{glyph.font, glyph.index, size, phase_x, phase_y};
  const Mask& mask = masks_.get(key, [&] { return make_mask(key); });
  stamp(canvas, mask.picture, x + mask.left, y + mask.top, color);
}

TextPainter::Mask TextPainter::make_mask(const MaskKey& key) {
  const double em = static_cast<double>(key.size) / size_steps;
  Affine map{em, 0,  static_cast<double>(key.phase_x) / phases,
             0,  em, static_cast<double>(key.phase_y) / phases};
  const Outline outline = key.font->outline(key.glyph, em);
  constexpr double infinity = std::numeric_limits<double>::infinity();
  Bounds bounds{infinity, infinity, -infinity, -infinity};
  for (const Vec2 corner : outline.points) {
    const Vec2 point = map.apply(corner);
    bounds = {std::min(bounds.left, point.x), std::min(bounds.top, point.y),
              std::max(bounds.right, point.x), std::max(bounds.bottom, point.y)};
  }
  const int reach = static_cast<int>(glyph_reach * em) + 1;
  const Area area = touched(bounds, {-reach, -reach, reach, reach});
  if (area.empty()) {
    return {};
  }
  Mask mask{Picture(area.size()), area.left, area.top};
  map.dx -= area.left;
  map.dy -= area.top;
  rasterizer_.fill(Canvas::of(mask.picture), outline, map, no_tint);
  return mask;
}

} // namespace ant::host
