// The inner loop that paints particles. It is part of kernels.cpp, and built as often as that is.
//
// Coverage is taken from the square of the distance, which needs no root and is as good as exact
// across the one pixel in which it falls from 1 to 0.
#pragma once

#include "blend.hpp"
#include "kernels.hpp"

namespace ant::host {
#ifdef __AVX2__
inline namespace wide {
#else
inline namespace narrow {
#endif

/// Adds each channel, and stops at its greatest value.
inline Batch brightened(Batch light, Batch under) {
  using Bytes = std::uint8_t __attribute__((vector_size(sizeof(Batch))));
  const auto added = std::bit_cast<Bytes>(light);
  const auto room = std::bit_cast<Bytes>(~under);
  return under + std::bit_cast<Batch>(added < room ? added : room);
}

struct Disc {
  float x, y;
  float reach;   ///< Where coverage has fallen to 0.
  float falloff; ///< Coverage for each unit by which a distance's square is short of the reach's.
  float alpha;
  Pixel color; ///< Opaque.
};

/// `area` is what the disc touches of the canvas's clip.
template <bool Glows> void paint_disc(const Canvas& canvas, const Area& area, const Disc& disc) {
  Floats columns{};
  for (int lane = 0; lane < batch_size; ++lane) {
    columns[lane] = static_cast<float>(lane) + 0.5F;
  }
  const Batch colors = Batch{} + disc.color;
  const float strength = disc.alpha * full_weight;
  const std::ptrdiff_t stride = canvas.picture->size.width;

  for (int x = area.left; x < area.right; x += batch_size) {
    const Floats across = columns + static_cast<float>(x) - disc.x;
    const Floats on_axis = (disc.reach * disc.reach - across * across) * disc.falloff;
    // Pixels beyond the disc are painted with a weight of 0, which leaves them as they are.
    const int room = canvas.clip.right - x;
    Pixel* pixels = canvas.at(x, area.top);
    for (int y = area.top; y < area.bottom; ++y, pixels += stride) {
      const float down = static_cast<float>(y) + 0.5F - disc.y;
      Floats coverage = on_axis - down * down * disc.falloff;
      coverage = coverage > 0 ? coverage : Floats{};
      coverage = Glows ? coverage * coverage : (coverage < 1 ? coverage : Floats{} + 1);
      const auto weights = std::bit_cast<Batch>(__builtin_convertvector(coverage * strength, Ints));
      const Batch under = load(pixels, room);
      store(pixels, room,
            Glows ? brightened(faded(colors, weights), under) : mixed(under, colors, weights));
    }
  }
}

template <bool Glows>
void paint_dots(const Canvas& canvas, std::span<const stage::DrawParticle> dots,
                const Affine& map) {
  // One that is too small to cover a pixel fades instead.
  constexpr float least_radius = 0.7F;
  const auto half_scale = static_cast<float>(greatest_scale(map) / 2);
  for (const stage::DrawParticle& dot : dots) {
    const Vec2 centre = map.apply({dot.x, dot.y});
    const float true_radius = dot.size * half_scale;
    const float radius = std::max(true_radius, least_radius);
    const float share = true_radius / radius;
    // A glow looks about as large as a disc of half its reach.
    const float reach = Glows ? 2 * radius : radius + 0.5F;
    const double middles = reach - 0.5;
    const Area area =
        touched({centre.x - middles, centre.y - middles, centre.x + middles, centre.y + middles},
                canvas.clip);
    if (!area.empty() && std::isfinite(reach * reach)) {
      paint_disc<Glows>(canvas, area,
                        {static_cast<float>(centre.x), static_cast<float>(centre.y), reach,
                         1 / (Glows ? reach * reach : 2 * radius), dot.alpha * share * share,
                         dot.color | opaque_black});
    }
  }
}

} // namespace wide or narrow
} // namespace ant::host
