#include "backdrop_painter.hpp"

#include "blend.hpp"

namespace ant::host {

void BackdropPainter::paint(Canvas canvas, const stage::DrawList& list, const Affine& map) {
  clear(canvas, list.background);
  if (list.backdrop == nullptr || list.backdrop->end() == 0) {
    return;
  }
  const stage::Backdrop& backdrop = *list.backdrop;
  const Extent size = canvas.picture->size;
  if (!can_continue(backdrop, size, map)) {
    strokes_ = Picture(size);
    ink_ = Picture(size);
    inked_ = {size.width, size.height, 0, 0};
    map_ = map;
    first_ = backdrop.first();
    end_ = first_;
  }
  for (; end_ < backdrop.end(); ++end_) {
    add_stroke(backdrop[end_]);
  }
  digest_ = backdrop.digest(end_);
  canvas.clip = intersection(canvas.clip, inked_);
  stamp(canvas, strokes_, 0, 0, no_tint);
}

bool BackdropPainter::can_continue(const stage::Backdrop& backdrop, Extent size,
                                   const Affine& map) const {
  return size == strokes_.size && map == map_ && backdrop.first() >= first_ && digest_ != 0 &&
         backdrop.digest(end_) == digest_;
}

void BackdropPainter::add_stroke(const stage::Stroke& stroke) {
  const double width = stroke.width * greatest_scale(map_);
  // A line thinner than a pixel is a pixel wide, and fainter.
  const double strength = std::min(1.0, width);
  const double reach = std::max(1.0, width) / 2 + 0.5;
  // A line of odd width along whole coordinates should fill pixels, not half-fill twice as many.
  const double shift = std::fmod(std::round(std::max(1.0, width)), 2) / 2 - 0.5;
  const auto place = [&](float x, float y) {
    const Vec2 point = map_.apply({x, y});
    return Vec2{point.x + shift, point.y + shift};
  };
  // From here on, the middles of pixels are at whole numbers.
  const Vec2 from = place(stroke.x0, stroke.y0);
  const Vec2 to = place(stroke.x1, stroke.y1);
  const Vec2 along = to - from;
  const double length_squared = dot(along, along);
  if (!std::isfinite(length_squared + width)) {
    return;
  }
  const Bounds bounds{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x),
                      std::max(from.y, to.y)};
  const Area area = touched(bounds.grown(reach), Canvas::of(strokes_).clip);
  if (area.empty()) {
    return;
  }
  inked_ = {std::min(inked_.left, area.left), std::min(inked_.top, area.top),
            std::max(inked_.right, area.right), std::max(inked_.bottom, area.bottom)};

  for (int y = area.top; y < area.bottom; ++y) {
    int left = area.left;
    int right = area.right;
    if (std::abs(along.y) > 1) {
      const double middle = from.x + (y - from.y) * along.x / along.y;
      const double half = reach * std::sqrt(length_squared) / std::abs(along.y);
      left = floor_within(middle - half, left, right);
      right = ceil_within(middle + half, left, right);
    }
    for (int x = left; x < right; ++x) {
      const Vec2 offset{x - from.x, y - from.y};
      const double projection = dot(offset, along);
      const double t = projection <= 0 ? 0 : std::min(1.0, projection / length_squared);
      const double coverage = reach - length(offset - along * t);
      if (coverage > 0) {
        add_ink(x, y, stroke.color & color_bits, std::min(1.0, coverage) * strength);
      }
    }
  }
}

/// A trail is many short strokes. Where those of one colour overlap, a pixel gets the greatest of
/// their coverages and not the sum, or each joint would show as a bead.
void BackdropPainter::add_ink(int x, int y, Pixel color, double coverage) {
  Pixel& ink = ink_.row(y)[x];
  const Pixel before = (ink & color_bits) == color ? ink >> 24U : 0;
  const auto now = static_cast<Pixel>(std::lround(coverage * 255));
  if (now > before) {
    ink = now << 24U | color;
    Pixel& pixel = strokes_.row(y)[x];
    pixel = over(faded(color | opaque_black, (now - before) * full_weight / (255 - before)), pixel);
  }
}

} // namespace ant::host
