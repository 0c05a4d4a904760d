// A picture being painted, and the shapes whose coverage has a closed form.
#pragma once

#include "geometry.hpp"
#include "host/picture.hpp"

namespace ant::host {

/// Copies paint on the same picture.
struct Canvas {
  Picture* picture = nullptr;
  Area clip; ///< Within the picture. Nothing outside it changes.

  static Canvas of(Picture& whole) { return {&whole, {0, 0, whole.size.width, whole.size.height}}; }
  [[nodiscard]] Pixel* at(int x, int y) const { return picture->row(y) + x; }
};

/// Replaces what is there.
void clear(Canvas canvas, Pixel color);
void fill_box(Canvas canvas, const Bounds& box, Pixel color);
void fill_circle(Canvas canvas, Vec2 center, double radius, Pixel color);
/// Lays a picture over the canvas, pixel for pixel, with its top left at (x, y).
void stamp(Canvas canvas, const Picture& source, int x, int y, Pixel tint);

} // namespace ant::host
