// Arithmetic on pixels, singly and four at a time. It is all in integers, so every CPU gives the
// same picture.
#pragma once

#include "host/picture.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace ant::host {

/// Four pixels, or a number for each of four pixels, in one SSE2 or NEON register.
using Quad = std::uint32_t __attribute__((vector_size(16)));
inline constexpr int quad_size = 4;

/// A fraction from 0 to `full_weight`.
using Weight = std::uint32_t;
inline constexpr Weight full_weight = 256;

/// `fraction` may lie outside 0 to 1.
inline Weight weight_of(double fraction) {
  return static_cast<Weight>(std::clamp(fraction, 0.0, 1.0) * full_weight);
}

inline Weight weight_of_byte(std::uint32_t byte) {
  return byte + (byte >> 7U);
}

namespace detail {

inline constexpr std::uint32_t even_bytes = 0x00ff00ff;
using Channels = std::uint16_t __attribute__((vector_size(16)));

inline Channels blue_red(Quad pixels) {
  return std::bit_cast<Channels>(pixels & even_bytes);
}
inline Channels green_alpha(Quad pixels) {
  return std::bit_cast<Channels>(pixels) >> 8U;
}
inline Channels twice(Quad weights) {
  return std::bit_cast<Channels>(weights | weights << 16U);
}
/// Each channel arrives multiplied by `full_weight`.
inline Quad pack(Channels blue_red, Channels green_alpha) {
  return std::bit_cast<Quad>(blue_red >> 8U) | (std::bit_cast<Quad>(green_alpha) & ~even_bytes);
}

} // namespace detail

inline Pixel faded(Pixel pixel, Weight weight) {
  using detail::even_bytes;
  return ((pixel & even_bytes) * weight >> 8U & even_bytes) |
         ((pixel >> 8U & even_bytes) * weight & ~even_bytes);
}

inline Quad faded(Quad pixels, Quad weights) {
  using namespace detail;
  return pack(blue_red(pixels) * twice(weights), green_alpha(pixels) * twice(weights));
}

/// `weights` of the way from `from` to `to`.
inline Quad mixed(Quad from, Quad to, Quad weights) {
  using namespace detail;
  const Channels taken = twice(weights);
  const Channels kept = static_cast<std::uint16_t>(full_weight) - taken;
  return pack(blue_red(from) * kept + blue_red(to) * taken,
              green_alpha(from) * kept + green_alpha(to) * taken);
}

/// For a Pixel or a Quad.
template <typename Pixels> Pixels over(Pixels top, Pixels under) {
  return top + faded(under, full_weight - (top >> 24U));
}

inline Quad load_quad(const Pixel* from) {
  Quad pixels;
  std::memcpy(&pixels, from, sizeof pixels);
  return pixels;
}

inline void store_quad(Pixel* to, Quad pixels) {
  std::memcpy(to, &pixels, sizeof pixels);
}

/// Multiplies each channel by that of a colour, which tints and fades at once.
class Tint {
public:
  explicit Tint(Pixel color) : blue_red_(weights(color)), green_alpha_(weights(color >> 8U)) {}

  Quad operator()(Quad pixels) const {
    using namespace detail;
    return pack(blue_red(pixels) * blue_red_, green_alpha(pixels) * green_alpha_);
  }

private:
  static detail::Channels weights(Pixel color) {
    const Weight low = weight_of_byte(color & 0xffU);
    const Weight high = weight_of_byte(color >> 16U & 0xffU);
    return std::bit_cast<detail::Channels>(Quad{} + (low | high << 16U));
  }

  detail::Channels blue_red_;
  detail::Channels green_alpha_;
};

/// The tint that changes nothing.
inline constexpr Pixel no_tint = 0xffffffff;

/// Lays `source(0)`, `source(4)`, ... over a row. The last Quad may be used only in part.
template <typename Source> void blend_row(Pixel* row, int count, Source source) {
  int x = 0;
  for (; x + quad_size <= count; x += quad_size) {
    store_quad(row + x, over(source(x), load_quad(row + x)));
  }
  if (x < count) {
    const Quad rest = source(x);
    for (int lane = 0; x + lane < count; ++lane) {
      row[x + lane] = over<Pixel>(rest[lane], row[x + lane]);
    }
  }
}

inline void fill_row(Pixel* row, int count, Pixel color) {
  const Quad colors = Quad{} + color;
  if (color < opaque_black) {
    blend_row(row, count, [colors](int) { return colors; });
    return;
  }
  int x = 0;
  for (; x + quad_size <= count; x += quad_size) {
    store_quad(row + x, colors);
  }
  for (; x < count; ++x) {
    row[x] = color;
  }
}

} // namespace ant::host
