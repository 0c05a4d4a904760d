// Circular functions, which programs call in their innermost loops. SLEEF's take three times as
// long as the C library's, so common arguments go through a table and a short Taylor series
// instead. That uses only IEEE arithmetic, so it too gives the same bits everywhere, as do SLEEF's
// "cinz" functions, which take the other arguments.
#include "base/maths.hpp"
#include "wide.hpp"

#include <sleef.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>

namespace ant::maths {
namespace {

/// Of k pi / 32, for the first quarter turn.
constexpr std::array<Wide, 17> sines = {{{0, 0},
                                         {0x1.917a6bc29b42cp-4, -0x1.e2718d26ed688p-60},
                                         {0x1.8f8b83c69a60bp-3, -0x1.26d19b9ff8d82p-57},
                                         {0x1.294062ed59f06p-2, -0x1.5d28da2c4612dp-56},
                                         {0x1.87de2a6aea963p-2, -0x1.72cedd3d5a610p-57},
                                         {0x1.e2b5d3806f63bp-2, 0x1.e0d891d3c6841p-58},
                                         {0x1.1c73b39ae68c8p-1, 0x1.b25dd267f6600p-55},
                                         {0x1.44cf325091dd6p-1, 0x1.8076a2cfdc6b3p-57},
                                         {0x1.6a09e667f3bcdp-1, -0x1.bdd3413b26456p-55},
                                         {0x1.8bc806b151741p-1, -0x1.2c5e12ed1336dp-55},
                                         {0x1.a9b66290ea1a3p-1, 0x1.9f630e8b6dac8p-60},
                                         {0x1.c38b2f180bdb1p-1, -0x1.6e0b1757c8d07p-56},
                                         {0x1.d906bcf328d46p-1, 0x1.457e610231ac2p-56},
                                         {0x1.e9f4156c62ddap-1, 0x1.760b1e2e3f81ep-55},
                                         {0x1.f6297cff75cb0p-1, 0x1.562172a361fd3p-56},
                                         {0x1.fd88da3d12526p-1, -0x1.87df6378811c7p-55},
                                         {0x1.0000000000000p+0, 0}}};

/// Of k / 16, up to 1.
constexpr std::array<Wide, 17> arctangents = {{{0, 0},
                                               {0x1.ff55bb72cfdeap-5, -0x1.c934d86d23f1dp-60},
                                               {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
                                               {0x1.7b97b4bce5b02p-3, 0x1.347b0b4f881cap-58},
                                               {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                               {0x1.362773707ebccp-2, -0x1.963a544b672d8p-57},
                                               {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
                                               {0x1.a64eec3cc23fdp-2, -0x1.24dec1b50b7ffp-56},
                                               {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                               {0x1.0657e94db30d0p-1, -0x1.d5b495f6349e6p-56},
                                               {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
                                               {0x1.345f01cce37bbp-1, 0x1.1021137c71102p-55},
                                               {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                               {0x1.5d58987169b18p-1, 0x1.0028e4bc5e7cap-57},
                                               {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
                                               {0x1.819d0b7158a4dp-1, -0x1.bf76229d3b917p-56},
                                               {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}}};

constexpr Wide half_pi = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
/// Their sum is pi / 32. The first two have 30 bits, so their products with a step count are exact.
constexpr std::array<double, 3> step_parts = {0x1.921fb54000000p-4, 0x1.10b4611800000p-34,
                                              0x1.313198a2e0370p-65};
constexpr double largest_reduced = 500000;

constexpr Wide sine_of_step(unsigned step) {
  const Wide size = sines[step % 32 <= 16 ? step % 32 : 32 - step % 32];
  return step % 64 < 32 ? size : Wide{0 - size.high, 0 - size.low};
}

/// The cosine is split into a power of two, whose product with anything is exact, and a remainder.
struct Knot {
  Wide sine;
  Wide cosine;
};

constexpr std::array<Knot, 64> knots = [] {
  std::array<Knot, 64> all{};
  for (unsigned step = 0; step < all.size(); ++step) {
    const Wide cosine = sine_of_step(step + 16);
    constexpr std::uint64_t half = std::uint64_t{1} << 51U;
    const auto power =
        std::bit_cast<double>((std::bit_cast<std::uint64_t>(cosine.high) + half) & ~(2 * half - 1));
    all[step] = {sine_of_step(step), {power, (cosine.high - power) + cosine.low}};
  }
  return all;
}();

/// The sine of x plus a number of steps of pi / 32, or nothing in the hard cases.
[[gnu::always_inline]] inline std::optional<Wide> sine_after(double x, unsigned steps) {
  if (!(std::fabs(x) < largest_reduced)) {
    return std::nullopt;
  }
  const double shifted = x * (32 / pi) + rounder;
  const double count = shifted - rounder;
  const Knot& knot = knots[(std::bit_cast<std::uint64_t>(shifted) + steps) % knots.size()];

  const double near = x - count * step_parts[0];
  const double second = count * step_parts[1];
  const double rough = near - second;
  const double rough_rest = ((near - rough) - second) - count * step_parts[2];
  const double r = rough + rough_rest;
  const double r_rest = (rough - r) + rough_rest;
  // This close to a zero, pi would be needed to more places.
  if (std::fabs(r) < 1e-7 && knot.sine.high == 0) {
    return std::nullopt;
  }

  const double s = r * r;
  const double sine_less_r =
      r * s * ((-1.0 / 6 + s * (1.0 / 120)) + s * s * (-1.0 / 5040 + s * (1.0 / 362880)));
  const double cosine_less_1 =
      s * ((-1.0 / 2 + s * (1.0 / 24)) + s * s * (-1.0 / 720 + s * (1.0 / 40320)));

  const double slope = knot.cosine.high * r;
  const double lead = knot.sine.high + slope;
  const double lost = (knot.sine.high - lead) + slope;
  const double cosine = knot.cosine.high + knot.cosine.low;
  return ordered_sum(lead, (knot.sine.high * cosine_less_1 + cosine * (sine_less_r + r_rest)) +
                               ((knot.sine.low + lost) + knot.cosine.low * r));
}

/// The arctangent less t, for t up to 0.11.
double arctangent_less_t(double t) {
  const double s = t * t;
  const double q = s * s;
  return t * s *
         (((-1.0 / 3 + s * (1.0 / 5)) + q * (-1.0 / 7 + s * (1.0 / 9))) +
          q * q * ((-1.0 / 11 + s * (1.0 / 13)) + q * (-1.0 / 15 + s * (1.0 / 17))));
}

bool is_moderate(double x) {
  return std::fabs(x) > 1e-150 && std::fabs(x) < 1e150;
}

} // namespace

double sin(double radians) {
  const std::optional<Wide> sine = sine_after(radians, 0);
  return sine ? sine->high : Sleef_cinz_sind1_u10purec(radians);
}

double cos(double radians) {
  const std::optional<Wide> cosine = sine_after(radians, 16);
  return cosine ? cosine->high : Sleef_cinz_cosd1_u10purec(radians);
}

double tan(double radians) {
  const std::optional<Wide> sine = sine_after(radians, 0);
  const std::optional<Wide> cosine = sine_after(radians, 16);
  return sine && cosine ? (*sine / *cosine).high : Sleef_cinz_tand1_u10purec(radians);
}

double atan(double x) {
  return atan2(x, 1);
}

double atan2(double y, double x) {
  if (!is_moderate(x) || !is_moderate(y)) {
    return y == 0 && x > 0 ? y : Sleef_cinz_atan2d1_u10purec(y, x);
  }
  const double rise = std::min(std::fabs(x), std::fabs(y));
  const double run = std::max(std::fabs(x), std::fabs(y));
  const double slope = rise / run;
  // Beside the first knot, the correction would be too large a part of the result.
  const double shifted = (slope < 0.11 ? 0 : slope) + rounder / 16;
  const double c = shifted - rounder / 16;
  const Wide halves = split(run);
  const double t = ((rise - c * halves.high) - c * halves.low) / (run + c * rise);
  const Wide& knot = arctangents[std::bit_cast<std::uint64_t>(shifted) % 32];
  const double small = t + (arctangent_less_t(t) + knot.low);

  // Which eighth of the turn it is in cannot be predicted, so it chooses numbers and not code.
  struct Octant {
    double quarters;
    double sense;
  };
  static constexpr Octant octants[] = {{0, 1}, {1, -1}, {2, -1}, {1, 1}};
  const Octant& octant = octants[2 * int{x < 0} + int{std::fabs(y) > std::fabs(x)}];
  const Wide lead = ordered_sum(octant.quarters * half_pi.high, octant.sense * knot.high);
  return std::copysign(
      lead.high + ((octant.quarters * half_pi.low + lead.low) + octant.sense * small), y);
}

} // namespace ant::maths
