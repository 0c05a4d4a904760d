// Sampling is bilinear, from the level that is nearest in size. When pixel art is enlarged, the
// blend between two of its pixels is narrowed to one pixel of the canvas: it stays crisp, and does
// not shimmer as it turns.
#include "texture.hpp"

#include "blend.hpp"

namespace ant::host {
namespace {

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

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
      const Quad halfway = Quad{} + full_weight / 2;
      const Quad sides =
          mixed(Quad{upper[left], upper[right]}, Quad{lower[left], lower[right]}, halfway);
      half.row(y + 1)[x + 1] = mixed(sides, Quad{sides[1]}, halfway)[0];
    }
  }
  return half;
}

/// NaN gives `low`.
Floats clamped(Floats values, float low, float high) {
  values = values > low ? values : Floats{} + low;
  return values < high ? values : Floats{} + high;
}

/// One direction in a level, whose pixels have their middles at whole numbers.
struct Axis {
  float low;
  float high;
  float steepness;
  float offset;

  Axis(int length, double sharpness, Edge edge)
      : low(edge == Edge::Hard ? 1.0F : 0.0F),
        // Short of the far border's middle, so that the next pixel along always exists.
        high(static_cast<float>(length) + (edge == Edge::Hard ? 0.0F : 0.998F)),
        steepness(static_cast<float>(sharpness * full_weight)),
        offset(static_cast<float>((1 - sharpness) * full_weight / 2 + 0.5)) {}

  /// The pixel before each position, and the weight of the one after it.
  [[nodiscard]] std::pair<Ints, Quad> locate(Floats positions) const {
    positions = clamped(positions, low, high);
    const Ints before = __builtin_convertvector(positions, Ints);
    const Floats fraction = positions - __builtin_convertvector(before, Floats);
    const Floats weights = clamped(fraction * steepness + offset, 0, full_weight);
    return {before, std::bit_cast<Quad>(__builtin_convertvector(weights, Ints))};
  }
};

/// The pixels at four places, blended with those to their right.
Quad sample_row(const Pixel* pixels, Ints places, Quad weights) {
  using Pairs = std::uint64_t __attribute__((vector_size(16)));
  const auto pair_at = [&](int lane) {
    std::uint64_t pair = 0;
    std::memcpy(&pair, pixels + places[lane], sizeof pair);
    return pair;
  };
  const auto first = std::bit_cast<Quad>(Pairs{pair_at(0), pair_at(1)});
  const auto second = std::bit_cast<Quad>(Pairs{pair_at(2), pair_at(3)});
  return mixed(__builtin_shufflevector(first, second, 0, 2, 4, 6),
               __builtin_shufflevector(first, second, 1, 3, 5, 7), weights);
}

/// The part of a row in which a coordinate, `start + step * x`, lies between 0 and `limit`.
class Reach {
public:
  Reach(double step, double limit) : per_unit_(1 / (step == 0 ? 1e-12 : step)), limit_(limit) {}

  void narrow(double start, double& from, double& to) const {
    const double at_zero = -start * per_unit_;
    const double at_limit = (limit_ - start) * per_unit_;
    from = std::max(from, std::min(at_zero, at_limit));
    to = std::min(to, std::max(at_zero, at_limit));
  }

private:
  double per_unit_;
  double limit_;
};

/// `to_level` takes a pixel's column and row to a position as Axis has it.
template <typename Filter>
void paint_level(Canvas canvas, const Picture& level, const Affine& to_level, Axis across,
                 Axis down, Filter filter) {
  const Pixel* pixels = level.pixels.data();
  const int stride = level.size.width;
  const Reach reach_across(to_level.xx, level.size.width - 1);
  const Reach reach_down(to_level.yx, level.size.height - 1);
  const auto step_x = static_cast<float>(to_level.xx);
  const auto step_y = static_cast<float>(to_level.yx);
  const Area& area = canvas.clip;
  for (int y = area.top; y < area.bottom; ++y) {
    double from = area.left;
    double to = area.right;
    reach_across.narrow(to_level.xy * y + to_level.dx, from, to);
    reach_down.narrow(to_level.yy * y + to_level.dy, from, to);
    const int left = ceil_within(from, area.left, area.right);
    const int right = ceil_within(to, left, area.right);
    const Vec2 start = to_level.apply({left + 0.0, y + 0.0});
    const auto start_x = static_cast<float>(start.x);
    const auto start_y = static_cast<float>(start.y);
    blend_row(canvas.at(left, y), right - left, [=](int x) {
      const Floats columns = Floats{0, 1, 2, 3} + static_cast<float>(x);
      const auto [column, rightward] = across.locate(start_x + columns * step_x);
      const auto [row, downward] = down.locate(start_y + columns * step_y);
      const Ints places = row * stride + column;
      return filter(mixed(sample_row(pixels, places, rightward),
                          sample_row(pixels + stride, places, rightward), downward));
    });
  }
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
  const auto sharpness = [this](double scale) { return photograph_ ? 1 : std::max(1.0, scale); };
  const Axis across(size.width, sharpness(scales.x / shrink.x), edge);
  const Axis down(size.height, sharpness(scales.y / shrink.y), edge);

  const Affine to_middle{1, 0, 0.5, 0, 1, 0.5};
  const Affine to_level = Affine{shrink.x, 0, 0.5, 0, shrink.y, 0.5} * map.inverse() * to_middle;
  const Bounds bounds = bounds_of(map, {size_.width + 0.0, size_.height + 0.0});
  canvas.clip = touched(bounds.grown(1), canvas.clip);
  if (tint == no_tint) {
    paint_level(canvas, level, to_level, across, down, [](Quad pixels) { return pixels; });
  } else {
    paint_level(canvas, level, to_level, across, down, Tint(tint));
  }
}

std::size_t Texture::bytes() const {
  std::size_t total = 0;
  for (const Picture& level : levels_) {
    total += sizeof level + level.bytes();
  }
  return total;
}

} // namespace ant::host
