// Pixels in memory: what the renderer fills, the window shows and the exports encode.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ant::host {

/// 0xAARRGGBB, with the colour already multiplied by the alpha.
using Pixel = std::uint32_t;

inline constexpr Pixel opaque_black = 0xff000000;
inline constexpr Pixel color_bits = 0x00ffffff;

// The limits on any picture, read or made.
inline constexpr int max_picture_side = 16384;
inline constexpr std::int64_t max_picture_pixels = std::int64_t{1} << 26U;

/// In pixels.
struct Extent {
  int width = 0;
  int height = 0;

  [[nodiscard]] std::int64_t area() const { return std::int64_t{width} * height; }
  friend bool operator==(Extent, Extent) = default;
};

constexpr bool within_picture_limits(double width, double height) {
  return width <= max_picture_side && height <= max_picture_side &&
         width * height <= static_cast<double>(max_picture_pixels);
}

/// Rows run from the top, with nothing between them.
struct Picture {
  Extent size;
  std::vector<Pixel> pixels;

  Picture() = default;
  /// Transparent.
  explicit Picture(Extent extent) { resize(extent); }

  /// What the pixels then hold is arbitrary.
  void resize(Extent extent) {
    size = extent;
    pixels.resize(static_cast<std::size_t>(extent.area()));
  }

  [[nodiscard]] std::size_t bytes() const { return pixels.size() * sizeof(Pixel); }
  [[nodiscard]] auto* row(this auto& self, int y) {
    return self.pixels.data() + std::ptrdiff_t{y} * self.size.width;
  }
};

} // namespace ant::host
