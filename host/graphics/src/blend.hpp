// Arithmetic on pixels, singly and a register at a time. It is all in integers, so every CPU gives
// the same picture.
#pragma once

#include "host/picture.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace ant::host {

/// A fraction from 0 to `full_weight`.
using Weight = std::uint32_t;
inline constexpr Weight full_weight = 256;

/// The tint that changes nothing.
inline constexpr Pixel no_tint = 0xffffffff;

// The names differ with the width, so that the linker cannot mistake one width's code for
// another's.
#ifdef __AVX2__
inline namespace wide {
inline constexpr int batch_size = 8;
#else
inline namespace narrow {
inline constexpr int batch_size = 4;
#endif

/// Several pixels, or a number for each of them.
using Batch = std::uint32_t __attribute__((vector_size(batch_size * sizeof(Pixel))));
using Floats = float __attribute__((vector_size(sizeof(Batch))));
using Ints = std::int32_t __attribute__((vector_size(sizeof(Batch))));

/// `fraction` may lie outside 0 to 1.
inline Weight weight_of(double fraction) {
  return static_cast<Weight>(std::clamp(fraction, 0.0, 1.0) * full_weight);
}

inline Weight weight_of_byte(std::uint32_t byte) {
  return byte + (byte >> 7U);
}

namespace detail {

inline constexpr std::uint32_t even_bytes = 0x00ff00ff;
using Channels = std::uint16_t __attribute__((vector_size(sizeof(Batch))));

inline Channels blue_red(Batch pixels) {
  return std::bit_cast<Channels>(pixels & even_bytes);
}
inline Channels green_alpha(Batch pixels) {
  return std::bit_cast<Channels>(pixels) >> 8U;
}
inline Channels twice(Batch weights) {
  return std::bit_cast<Channels>(weights | weights << 16U);
}
/// Each channel arrives multiplied by `full_weight`.
inline Batch pack(Channels blue_red, Channels green_alpha) {
  return std::bit_cast<Batch>(blue_red >> 8U) | (std::bit_cast<Batch>(green_alpha) & ~even_bytes);
}

} // namespace detail

inline Pixel faded(Pixel pixel, Weight weight) {
  using detail::even_bytes;
  return ((pixel & even_bytes) * weight >> 8U & even_bytes) |
         ((pixel >> 8U & even_bytes) * weight & ~even_bytes);
}

inline Batch faded(Batch pixels, Batch weights) {
  using namespace detail;
  return pack(blue_red(pixels) * twice(weights), green_alpha(pixels) * twice(weights));
}

/// `weights` of the way from `from` to `to`.
inline Batch mixed(Batch from, Batch to, Batch weights) {
  using namespace detail;
  const Channels taken = twice(weights);
  const Channels kept = static_cast<std::uint16_t>(full_weight) - taken;
  return pack(blue_red(from) * kept + blue_red(to) * taken,
              green_alpha(from) * kept + green_alpha(to) * taken);
}

/// For a Pixel or a Batch.
template <typename Pixels> Pixels over(Pixels top, Pixels under) {
  return top + faded(under, full_weight - (top >> 24U));
}

/// Multiplies each channel by that of a colour, which tints and fades at once.
class Tint {
public:
  explicit Tint(Pixel color) : blue_red_(weights(color)), green_alpha_(weights(color >> 8U)) {}

  Batch operator()(Batch pixels) const {
    using namespace detail;
    return pack(blue_red(pixels) * blue_red_, green_alpha(pixels) * green_alpha_);
  }

private:
  static detail::Channels weights(Pixel color) {
    const Weight low = weight_of_byte(color & 0xffU);
    const Weight high = weight_of_byte(color >> 16U & 0xffU);
    return std::bit_cast<detail::Channels>(Batch{} + (low | high << 16U));
  }

  detail::Channels blue_red_;
  detail::Channels green_alpha_;
};

/// Reads no more than `count` pixels.
inline Batch load(const Pixel* from, int count) {
  Batch pixels{};
  if (count >= batch_size) {
    std::memcpy(&pixels, from, sizeof pixels);
    return pixels;
  }
#ifdef __AVX2__
  const Ints wanted = Ints{0, 1, 2, 3, 4, 5, 6, 7} < count;
  return std::bit_cast<Batch>(
      __builtin_ia32_maskloadd256(reinterpret_cast<const Ints*>(from), wanted));
#else
  return Batch{from[0], from[count / 2], from[count - 1]};
#endif
}

/// Writes no more than `count` pixels.
inline void store(Pixel* to, int count, Batch pixels) {
  if (count >= batch_size) {
    std::memcpy(to, &pixels, sizeof pixels);
    return;
  }
  for (int lane = 0; lane < batch_size - 1; ++lane) {
    if (lane < count) {
      to[lane] = pixels[lane];
    }
  }
}

/// Lays no more than `count` pixels over those at `to`.
inline void blend(Pixel* to, int count, Batch pixels) {
  store(to, count, over(pixels, load(to, count)));
}

/// `source(at, count)` gives the batch that starts at `at`, of which `count` pixels are used.
template <typename Source> void blend_row(Pixel* row, int count, Source source) {
  int at = 0;
  for (; at + batch_size <= count; at += batch_size) {
    blend(row + at, batch_size, source(at, batch_size));
  }
  if (at < count) {
    blend(row + at, count - at, source(at, count - at));
  }
}

inline void fill_row(Pixel* row, int count, Pixel color) {
  const Batch colors = Batch{} + color;
  if (color < opaque_black) {
    blend_row(row, count, [colors](int, int) { return colors; });
    return;
  }
  int at = 0;
  for (; at + batch_size <= count; at += batch_size) {
    std::memcpy(row + at, &colors, sizeof colors);
  }
  std::fill(row + at, row + count, color);
}

} // namespace wide or narrow
} // namespace ant::host
