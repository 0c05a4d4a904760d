// Paints the stage's colour and what pens have drawn on it. It keeps the result, so each frame
// costs only the strokes that are new.
#pragma once

#include "canvas.hpp"
#include "stage/draw_list.hpp"

namespace ant::host {

class BackdropPainter {
public:
  /// Fills the canvas's clip. `map` goes from the world to the canvas.
  void paint(Canvas canvas, const stage::DrawList& list, const Affine& map);

private:
  [[nodiscard]] bool can_continue(const stage::Backdrop& backdrop, Extent size,
                                  const Affine& map) const;
  void add_stroke(const stage::Stroke& stroke);
  void add_ink(int x, int y, Pixel color, double coverage);

  /// The strokes alone, so that the stage's colour can change under them.
  Picture strokes_;
  /// For each pixel, the colour that was last drawn there, and as its alpha how much it covered.
  Picture ink_;
  Area inked_;
  Affine map_;
  std::uint64_t first_ = 0;
  std::uint64_t end_ = 0;
  std::uint64_t digest_ = 0;
};

} // namespace ant::host
