// Colours as numbers. The matrices are those of Björn Ottosson's definition of Oklab.
#include "base/color.hpp"

#include "base/maths.hpp"

#include <algorithm>
#include <array>

namespace ant {

namespace {

/// sRGB's transfer curve as tables, so that a blend needs no powers.
class Gamma {
public:
  Gamma() {
    for (int level = 0; level < 256; ++level) {
      light_[level] = decode(level / 255.0);
      ceiling_[level] = decode((level + 0.5) / 255.0);
    }
    std::uint8_t level = 0;
    for (int cell = 0; cell <= cells; ++cell) {
      if (cell >= ceiling_[level] * cells) {
        ++level;
      }
      level_in_cell_[cell] = level;
    }
  }

  [[nodiscard]] double light(Rgb level) const { return light_[level & 0xffU]; }

  [[nodiscard]] Rgb level(double light) const {
    const double clamped = light > 0 ? std::min(light, 1.0) : 0;
    const Rgb low = level_in_cell_[static_cast<int>(clamped * cells)];
    return low + (clamped >= ceiling_[low] ? 1 : 0);
  }

private:
  /// Enough that no cell holds more than one boundary between levels.
  static constexpr int cells = 4096;

  static double decode(double value) {
    return value <= 0.04045 ? value / 12.92 : maths::pow((value + 0.055) / 1.055, 2.4);
  }

  std::array<double, 256> light_{};
  std::array<double, 256> ceiling_{}; ///< The light at which the next level becomes nearer.
  std::array<std::uint8_t, cells + 1> level_in_cell_{};
};

const Gamma& gamma_tables() {
  static const Gamma tables;
  return tables;
}

constexpr Rgb pack(Rgb red, Rgb green, Rgb blue) {
  return red << 16U | green << 8U | blue;
}

/// VGA has six bits a channel.
constexpr Rgb widen(Rgb six_bits) {
  return six_bits << 2U | six_bits >> 4U;
}

double cube(double x) {
  return x * x * x;
}

} // namespace

Rgb make_color(double red, double green, double blue) {
  const auto level = [](double value) {
    return static_cast<Rgb>(value > 0 ? __builtin_round(std::min(value, 255.0)) : 0);
  };
  return pack(level(red), level(green), level(blue));
}

Rgb palette_color(std::uint8_t index) {
  static constexpr Rgb first[] = {0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa,
                                  0xaa5500, 0xaaaaaa, 0x555555, 0x5555ff, 0x55ff55, 0x55ffff,
                                  0xff5555, 0xff55ff, 0xffff55, 0xffffff};
  static constexpr Rgb greys[] = {0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63};
  // Then come nine rings of 24 hues, each mixed from five levels, and eight blacks.
  static constexpr Rgb rings[9][5] = {
      {0, 16, 31, 47, 63}, {31, 39, 47, 55, 63}, {45, 49, 54, 58, 63},
      {0, 7, 14, 21, 28},  {14, 17, 21, 24, 28}, {20, 22, 24, 26, 28},
      {0, 4, 8, 12, 16},   {8, 10, 12, 14, 16},  {11, 12, 13, 15, 16}};
  if (index < 32) {
    return index < 16 ? first[index] : widen(greys[index - 16]) * 0x010101;
  }
  if (index >= 248) {
    return 0;
  }
  const auto channel = [&](int shift) {
    const int hue = (index - 32 + shift) % 24;
    return widen(rings[(index - 32) / 24][std::clamp(std::min(hue, 16 - hue), 0, 4)]);
  };
  return pack(channel(0), channel(16), channel(8));
}

Oklab to_oklab(Rgb color) {
  const Gamma& tables = gamma_tables();
  const double r = tables.light(color >> 16U);
  const double g = tables.light(color >> 8U);
  const double b = tables.light(color);
  const double l = maths::cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
  const double m = maths::cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
  const double s = maths::cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
  return {0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
          1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
          0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s};
}

Rgb from_oklab(const Oklab& color) {
  const Gamma& tables = gamma_tables();
  const double l = cube(color.lightness + 0.3963377774 * color.a + 0.2158037573 * color.b);
  const double m = cube(color.lightness - 0.1055613458 * color.a - 0.0638541728 * color.b);
  const double s = cube(color.lightness - 0.0894841775 * color.a - 1.2914855480 * color.b);
  return pack(tables.level(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
              tables.level(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
              tables.level(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
}

Rgb blend_colors(Rgb from, Rgb to, double progress) {
  if (progress == 0 || progress == 1 || from == to) {
    return progress == 0 ? from : to;
  }
  return blend_colors(to_oklab(from), to_oklab(to), progress);
}

Rgb blend_colors(const Oklab& from, const Oklab& to, double progress) {
  const auto mix = [&](double first, double last) { return first + (last - first) * progress; };
  return from_oklab({mix(from.lightness, to.lightness), mix(from.a, to.a), mix(from.b, to.b)});
}

} // namespace ant
