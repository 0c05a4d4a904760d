// Fills any outline, antialiased by the exact area that it covers of each pixel.
#pragma once

#include "canvas.hpp"
#include "freetype.hpp"

#include <span>

namespace ant::host {

class Rasterizer {
public:
  explicit Rasterizer(FT_Library library) : library_(library) {}

  void fill(Canvas canvas, const Outline& outline, const Affine& map, Pixel color);
  void fill_polygon(Canvas canvas, std::span<const Vec2> corners, const Affine& map, Pixel color);
  /// The ellipse that fills the box from (0, 0) to `size`.
  void fill_ellipse(Canvas canvas, Size size, const Affine& map, Pixel color);

private:
  void add_contour(std::span<const Vec2> corners, const Affine& map, const Area& clip);
  void paint(Canvas canvas, Pixel color);

  FT_Library library_;
  // The contours so far, in FreeType's form.
  std::vector<FT_Vector> points_;
  std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags_;
  std::vector<std::remove_pointer_t<decltype(FT_Outline::contours)>> contours_;
  // Kept for their memory.
  std::vector<Vec2> contour_;
  std::vector<Vec2> clipped_;
  std::vector<Vec2> ellipse_;
};

} // namespace ant::host
