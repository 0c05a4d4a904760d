// The inner loops that paint sprites and particles. On x86-64 they are built twice, and the wider
// set is used if the CPU has AVX2. Both give the same pixels.
#pragma once

#include "canvas.hpp"
#include "stage/draw_list.hpp"

#include <span>

namespace ant::host {

inline constexpr int sharpness_bits = 4;
inline constexpr int plain_sharpness = 1 << sharpness_bits;
inline constexpr int max_sharpness = 1024 * plain_sharpness;

/// How positions along one axis become weights. The middles of pixels are at whole numbers.
struct SampleAxis {
  int length = 0;    ///< Without the border.
  bool hard = false; ///< Whether the border is kept out of the samples.
  /// How many times narrower than a pixel the blend between two pixels is, in fixed point.
  int sharpness = plain_sharpness;
};

struct Sampling {
  /// Its outermost pixels are transparent.
  const Picture* source = nullptr;
  /// From a column and row of the canvas to a position in the source.
  Affine to_source;
  SampleAxis across;
  SampleAxis down;
};

struct Kernels {
  /// Lays the source over all of the canvas's clip, from (x, y) in the source on.
  void (*copy)(Canvas canvas, const Picture& source, int x, int y, Pixel tint);
  /// Lays bilinear samples over the canvas's clip.
  void (*sample)(Canvas canvas, const Sampling& sampling, Pixel tint);
  /// Paints particles: as discs, or as soft light that adds up.
  void (*dots)(Canvas canvas, std::span<const stage::DrawParticle> particles, const Affine& map,
               bool glows);
};

extern const Kernels portable_kernels;
extern const Kernels avx2_kernels;

/// The fastest that this CPU can run.
inline const Kernels& kernels() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    return avx2_kernels;
  }
#endif
  return portable_kernels;
}

} // namespace ant::host
