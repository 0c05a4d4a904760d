// One frame of a sprite, in a form that can be painted at any angle and size.
#pragma once

#include "canvas.hpp"

namespace ant::host {

enum class Edge : std::uint8_t {
  Soft, ///< Antialiased.
  Hard, ///< Reaches all of the canvas's clip, so that neighbouring tiles leave no seam.
};

class Texture {
public:
  /// Copies `frame` out of a sheet, so that its neighbours cannot bleed into it.
  Texture(const Picture& sheet, const Area& frame, bool photograph);

  /// `map` goes from the frame's pixels to the canvas's.
  void paint(Canvas canvas, const Affine& map, Pixel tint, Edge edge) const;
  [[nodiscard]] std::size_t bytes() const;

private:
  /// Each half the size of the one before, down to a pixel, and with a transparent border.
  std::vector<Picture> levels_;
  Extent size_;
  bool photograph_;
};

} // namespace ant::host
