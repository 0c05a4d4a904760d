// The plane geometry that the painters share. Lengths are in the picture's pixels unless a name
// says otherwise, and pixel (x, y) is the square from there to (x + 1, y + 1).
#pragma once

#include "base/maths.hpp"
#include "host/letterbox.hpp"
#include "stage/shape.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ant::host {

using stage::Size;

/// How long a unit along each axis becomes.
inline Vec2 axis_scales(const Affine& map) {
  return {length({map.xx, map.yx}), length({map.xy, map.yy})};
}

inline double greatest_scale(const Affine& map) {
  const Vec2 scales = axis_scales(map);
  return std::max(scales.x, scales.y);
}

/// Whether it at most moves, scales and flips.
inline bool is_upright(const Affine& map) {
  constexpr double negligible = 1e-9;
  return std::abs(map.xy) + std::abs(map.yx) <= negligible * std::abs(map.xx);
}

/// Swaps x and y.
inline constexpr Affine transposition{0, 1, 0, 1, 0, 0};

struct Bounds {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  [[nodiscard]] double width() const { return right - left; }
  [[nodiscard]] double height() const { return bottom - top; }
  [[nodiscard]] Bounds grown(double by) const {
    return {left - by, top - by, right + by, bottom + by};
  }
};

/// Of the box from (0, 0) to `size`.
inline Bounds bounds_of(const Affine& map, Size size) {
  const Vec2 middle = map.apply({size.width / 2, size.height / 2});
  const double across = (std::abs(map.xx) * size.width + std::abs(map.xy) * size.height) / 2;
  const double down = (std::abs(map.yx) * size.width + std::abs(map.yy) * size.height) / 2;
  return {middle.x - across, middle.y - down, middle.x + across, middle.y + down};
}

// These two round, and limit the result to `low` to `high`. NaN gives `low`.
inline int floor_within(double value, int low, int high) {
  if (value >= high) {
    return high;
  }
  return value > low ? low + static_cast<int>(value - low) : low;
}

inline int ceil_within(double value, int low, int high) {
  const int below = floor_within(value, low, high);
  return below < value && below < high ? below + 1 : below;
}

/// The pixels of `clip` that the bounds touch.
inline Area touched(const Bounds& bounds, const Area& clip) {
  return {floor_within(bounds.left, clip.left, clip.right),
          floor_within(bounds.top, clip.top, clip.bottom),
          ceil_within(bounds.right, clip.left, clip.right),
          ceil_within(bounds.bottom, clip.top, clip.bottom)};
}

/// Takes each edge to the nearest pixel, which keeps pixel art crisp and tiles free of seams.
inline Area nearest_area(const Bounds& bounds) {
  // How far off the canvas a coordinate can be and still be rounded to an int.
  constexpr int far_away = 1 << 24;
  // Two tiles may put the edge that they share a rounding error either side of half a pixel.
  constexpr double half = 0.5 + 1e-6;
  const auto nearest = [](double value) { return floor_within(value + half, -far_away, far_away); };
  return {nearest(bounds.left), nearest(bounds.top), nearest(bounds.right), nearest(bounds.bottom)};
}

inline Area intersection(const Area& a, const Area& b) {
  return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
          std::min(a.bottom, b.bottom)};
}

/// Closed contours of straight edges. Whatever they wind round is inside.
struct Outline {
  std::vector<Vec2> points;
  std::vector<std::size_t> ends; ///< For each contour, the index after its last point.

  void close_contour() {
    if (points.size() > (ends.empty() ? 0 : ends.back())) {
      ends.push_back(points.size());
    }
  }
  void clear() {
    points.clear();
    ends.clear();
  }
};

} // namespace ant::host
