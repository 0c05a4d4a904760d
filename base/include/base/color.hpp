// Colours: their names, and blending in Oklab, where equal steps look equal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ant {

/// sRGB, as 0xRRGGBB.
using Rgb = std::uint32_t;

/// A CSS name, "#rgb" or "#rrggbb", in any case.
std::optional<Rgb> parse_color(std::string_view text);
/// The message for text that parse_color() refuses, with a suggestion if there is one.
std::string color_error(std::string_view text);
/// "#rrggbb".
std::string format_color(Rgb color);
/// Each channel is rounded, and clamped to 0 to 255.
Rgb make_color(double red, double green, double blue);
/// VGA's default palette. The first 16 are QBasic's colours.
Rgb palette_color(std::uint8_t index);

struct Oklab {
  double lightness = 0;
  double a = 0;
  double b = 0;
};

Oklab to_oklab(Rgb color);
/// The nearest colour in each channel. It undoes to_oklab() exactly.
Rgb from_oklab(const Oklab& color);

/// Exactly `from` at 0 and `to` at 1. Progress may overshoot. To blend the same two colours many
/// times, convert them once and use the second form.
Rgb blend_colors(Rgb from, Rgb to, double progress);
Rgb blend_colors(const Oklab& from, const Oklab& to, double progress);

} // namespace ant
