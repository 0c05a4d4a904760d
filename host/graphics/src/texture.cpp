// Sampling is bilinear, from the level that is nearest in size. When pixel art is enlarged, the
// blend between two of its pixels is narrowed to one pixel of the canvas: it stays crisp, and does
// not shimmer as it turns.
#include "texture.hpp"

#include "blend.hpp"
#include "kernels.hpp"

namespace ant::host {
namespace {

Extent without_border(const Picture& level) {
  return {level.size.width - 2, level.size.height - 2};
}

Picture with_border(Extent size) {
  return Picture({size.width + 2, size.height + 2});
}

Picture halved(const Picture& level) {
  const Extent from = without_border(level);
  const Extent to{(from.width + 1) / 2, (from.height + 1) / 2};
  Picture half = with_border(to);
  for (int y = 0; y < to.height; ++y) {
    const Pixel* upper = level.row(2 * y + 1);
    const Pixel* lower = level.row(std::min(2 * y + 2, from.height));
    for (int x = 0; x < to.width; ++x) {
      const int left = 2 * x + 1;
      const int right = std::min(left + 1, from.width);
      const Batch halfway = Batch{} + full_weight / 2;
      const Batch sides =
          mixed(Batch{upper[left], upper[right]}, Batch{lower[left], lower[right]}, halfway);
      half.row(y + 1)[x + 1] = mixed(sides, Batch{sides[1]}, halfway)[0];
    }
  }
  return half;
}

SampleAxis axis_of(int length, double sharpness, Edge edge) {
  return {length, edge == Edge::Hard,
          floor_within(sharpness * plain_sharpness + 0.5, plain_sharpness, max_sharpness)};
}

} // namespace

Texture::Texture(const Picture& sheet, const Area& frame, bool photograph)
    : size_(frame.size()), photograph_(photograph) {
  Picture& full = levels_.emplace_back(with_border(size_));
  for (int y = 0; y < size_.height; ++y) {
    std::copy_n(sheet.row(frame.top + y) + frame.left, size_.width, full.row(y + 1) + 1);
  }
  while (without_border(levels_.back()).area() > 1) {
    levels_.push_back(halved(levels_.back()));
  }
}

void Texture::paint(Canvas canvas, const Affine& map, Pixel tint, Edge edge) const {
  const Vec2 scales = axis_scales(map);
  std::size_t index = 0;
  for (double scale = std::max(scales.x, scales.y); scale <= 0.5 && index + 1 < levels_.size();
       scale *= 2) {
    ++index;
  }
  const Picture& level = levels_[index];
  const Extent size = without_border(level);
  const Vec2 shrink{static_cast<double>(size.width) / size_.width,
                    static_cast<double>(size.height) / size_.height};
  const auto sharpness = [this](double scale) { return photograph_ ? 1 : scale; };
  const SampleAxis across = axis_of(size.width, sharpness(scales.x / shrink.x), edge);
  const SampleAxis down = axis_of(size.height, sharpness(scales.y / shrink.y), edge);

  const Affine to_middle{1, 0, 0.5, 0, 1, 0.5};
  const Affine to_level = Affine{shrink.x, 0, 0.5, 0, shrink.y, 0.5} * map.inverse() * to_middle;
  const Bounds bounds = bounds_of(map, {size_.width + 0.0, size_.height + 0.0});
  canvas.clip = touched(bounds.grown(1), canvas.clip);
  kernels().sample(canvas, {&level, to_level, across, down}, tint);
}

std::size_t Texture::bytes() const {
  std::size_t total = 0;
  for (const Picture& level : levels_) {
    total += sizeof level + level.bytes();
  }
  return total;
}

} // namespace ant::host
