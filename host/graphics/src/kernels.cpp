#include "kernels.hpp"

#include "blend.hpp"
#include "dot_kernel.hpp"

namespace ant::host {
namespace {

using Pairs = std::uint64_t __attribute__((vector_size(sizeof(Batch))));

/// Calls `paint` with a function that applies the tint to a Batch.
template <typename Paint> void with_tint(Pixel tint, Paint paint) {
  if (tint == no_tint) {
    paint([](Batch pixels) { return pixels; });
  } else {
    paint(Tint(tint));
  }
}

[[gnu::flatten]] void copy(Canvas canvas, const Picture& source, int x, int y, Pixel tint) {
  const int width = canvas.clip.width();
  const int height = canvas.clip.height();
  const std::ptrdiff_t from_stride = source.size.width;
  const std::ptrdiff_t to_stride = canvas.picture->size.width;
  const Pixel* const from = source.row(y) + x;
  Pixel* const to = canvas.at(canvas.clip.left, canvas.clip.top);
  with_tint(tint, [=](auto tinted) {
    for (int row = 0; row < height; ++row) {
      blend_row(to + row * to_stride, width, [=](int at, int count) {
        return tinted(load(from + row * from_stride + at, count));
      });
    }
  });
}

Ints clamped(Ints values, int low, int high) {
  const Ints lows = Ints{} + low;
  const Ints highs = Ints{} + high;
  values = values > lows ? values : lows;
  return values < highs ? values : highs;
}

/// Positions in the source are fixed-point numbers.
constexpr int fraction_bits = 16;
constexpr int one_pixel = 1 << fraction_bits;

/// Gives the pixel before each position, and sets the weight of the one after it.
Ints locate(Floats positions, SampleAxis axis, Batch& weights) {
  // A soft edge stops short of the far border's middle, so that the next pixel along exists.
  const int last = axis.length * one_pixel + (axis.hard ? 0 : one_pixel - 1);
  const Ints fixed =
      clamped(__builtin_convertvector(positions, Ints), axis.hard ? one_pixel : 0, last);
  Ints fraction = fixed & (one_pixel - 1);
  if (axis.sharpness > plain_sharpness) {
    constexpr int half = one_pixel / 2;
    fraction = clamped(((fraction - half) * axis.sharpness >> sharpness_bits) + half, 0, one_pixel);
  }
  constexpr int step = one_pixel / full_weight;
  weights = std::bit_cast<Batch>(fraction + step / 2) / step;
  return fixed >> fraction_bits;
}

/// The pixels at some places, blended with those to their right.
Batch sample_row(const Pixel* pixels, const Ints& places, Batch weights) {
  const auto pair = [&](int lane) {
    std::uint64_t both = 0;
    std::memcpy(&both, pixels + places[lane], sizeof both);
    return both;
  };
#ifdef __AVX2__
  // In this order no shuffle crosses the middle of a register.
  const auto first = std::bit_cast<Floats>(Pairs{pair(0), pair(1), pair(4), pair(5)});
  const auto second = std::bit_cast<Floats>(Pairs{pair(2), pair(3), pair(6), pair(7)});
  const Floats left = __builtin_shufflevector(first, second, 0, 2, 8, 10, 4, 6, 12, 14);
  const Floats right = __builtin_shufflevector(first, second, 1, 3, 9, 11, 5, 7, 13, 15);
#else
  const auto first = std::bit_cast<Floats>(Pairs{pair(0), pair(1)});
  const auto second = std::bit_cast<Floats>(Pairs{pair(2), pair(3)});
  const Floats left = __builtin_shufflevector(first, second, 0, 2, 4, 6);
  const Floats right = __builtin_shufflevector(first, second, 1, 3, 5, 7);
#endif
  return mixed(std::bit_cast<Batch>(left), std::bit_cast<Batch>(right), weights);
}

/// The columns in which a coordinate, `start + step * column`, lies between 0 and `limit`.
class Reach {
public:
  Reach(double step, double limit)
      : per_unit_(1 / (step == 0 ? 1e-12 : step)), first_(std::min(0.0, limit * per_unit_)),
        last_(std::max(0.0, limit * per_unit_)) {}

  [[nodiscard]] double first(double start) const { return first_ - start * per_unit_; }
  [[nodiscard]] double last(double start) const { return last_ - start * per_unit_; }

private:
  double per_unit_;
  double first_;
  double last_;
};

/// Works on many batches at each stage: finding them, locating their samples, gathering those and
/// blending. Taken through all four one at a time, they would leave the CPU waiting on each result.
class Sampler {
public:
  Sampler(Canvas canvas, const Sampling& sampling, Pixel tint)
      : canvas_(canvas), sampling_(sampling), tint_(tint) {}

  void paint() {
    const Affine map = sampling_.to_source;
    const Area area = canvas_.clip;
    const Reach across(map.xx, sampling_.source->size.width - 1);
    const Reach down(map.yx, sampling_.source->size.height - 1);
    int count = 0;
    for (int y = area.top; y < area.bottom; ++y) {
      const Vec2 start = map.apply({area.left + 0.0, y + 0.0});
      const double width = area.width();
      const double first = std::max(across.first(start.x), down.first(start.y));
      const double last = std::min(across.last(start.x), down.last(start.y));
      // The first column is rounded up and the last down. NaN leaves the row empty.
      const int left = static_cast<int>(std::min(width, std::max(0.0, first + 1)));
      const int right = static_cast<int>(std::min(width, std::max(0.0, last + 1)));
      Pixel* const row = canvas_.at(area.left, y);
      __builtin_prefetch(row + left, 1);
      // A batch may run past `right`, where its samples are transparent, but not past the clip.
      for (int x = left; x < right; x += batch_size) {
        __builtin_prefetch(row + x + batch_size - 1, 1);
        spans_[count] = {row + x, static_cast<float>(start.x * one_pixel),
                         static_cast<float>(start.y * one_pixel), static_cast<float>(x),
                         area.width() - x};
        if (++count == capacity) {
          flush(std::exchange(count, 0));
        }
      }
    }
    flush(count);
  }

private:
  static constexpr int capacity = 64;

  struct Span {
    Pixel* pixels;
    float row_x; ///< Where its row starts in the source.
    float row_y;
    float column;
    int room;
  };

  [[gnu::noinline, gnu::flatten]] void flush(int count) {
    const Sampling sampling = sampling_;
    const int stride = sampling.source->size.width;
    const auto step_x = static_cast<float>(sampling.to_source.xx * one_pixel);
    const auto step_y = static_cast<float>(sampling.to_source.yx * one_pixel);
    Floats lanes{};
    for (int lane = 0; lane < batch_size; ++lane) {
      lanes[lane] = static_cast<float>(lane);
    }
    for (int i = 0; i < count; ++i) {
      const Floats columns = lanes + spans_[i].column;
      places_[i] = locate(spans_[i].row_x + columns * step_x, sampling.across, rightward_[i]);
    }
    for (int i = 0; i < count; ++i) {
      const Floats columns = lanes + spans_[i].column;
      places_[i] +=
          stride * locate(spans_[i].row_y + columns * step_y, sampling.down, downward_[i]);
    }
    const Pixel* const pixels = sampling.source->row(0);
    for (int i = 0; i < count; ++i) {
      samples_[i] = mixed(sample_row(pixels, places_[i], rightward_[i]),
                          sample_row(pixels + stride, places_[i], rightward_[i]), downward_[i]);
    }
    with_tint(tint_, [&](auto tinted) {
      for (int i = 0; i < count; ++i) {
        blend(spans_[i].pixels, spans_[i].room, tinted(samples_[i]));
      }
    });
  }

  Canvas canvas_;
  const Sampling& sampling_;
  Pixel tint_;
  Span spans_[capacity];
  Ints places_[capacity];
  Batch rightward_[capacity];
  Batch downward_[capacity];
  Batch samples_[capacity];
};

void sample(Canvas canvas, const Sampling& sampling, Pixel tint) {
  Sampler(canvas, sampling, tint).paint();
}

[[gnu::flatten]] void dots(Canvas canvas, std::span<const stage::DrawParticle> particles,
                           const Affine& map, bool glows) {
  if (glows) {
    paint_dots<true>(canvas, particles, map);
  } else {
    paint_dots<false>(canvas, particles, map);
  }
}

} // namespace

#ifdef ANT_AVX2_KERNELS
const Kernels avx2_kernels{copy, sample, dots};
#else
const Kernels portable_kernels{copy, sample, dots};
#endif

} // namespace ant::host
