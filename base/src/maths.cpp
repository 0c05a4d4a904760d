#include "base/maths.hpp"

#include <sleef.h>

#include <cmath>
#include <cstdlib>

namespace ant {

namespace maths {

// SLEEF's "cinz" functions are the ones that give the same bits with and without FMA.

double tan(double radians) {
  return Sleef_cinz_tand1_u10purec(radians);
}

double atan2(double y, double x) {
  return Sleef_cinz_atan2d1_u10purec(y, x);
}

double exp(double x) {
  return Sleef_cinz_expd1_u10purec(x);
}

double log(double x) {
  return Sleef_cinz_logd1_u10purec(x);
}

double cbrt(double x) {
  return Sleef_cinz_cbrtd1_u10purec(x);
}

namespace {

constexpr int max_multiplied_power = 64;
/// Up to here, the roundings of plain products stay out of the 15 digits that PRINT shows.
constexpr int max_plain_power = 4;
constexpr double max_exact_whole = 9007199254740992.0;

/// A number to about 106 bits, as the sum of two doubles.
struct Wide {
  double high = 0;
  double low = 0;
};

/// Into halves whose products are exact.
Wide split(double x) {
  const double scaled = x * 134217729.0;
  const double high = scaled - (scaled - x);
  return {high, x - high};
}

/// Dekker's product, which needs no fused multiply-add.
Wide operator*(Wide a, Wide b) {
  const Wide x = split(a.high);
  const Wide y = split(b.high);
  const double product = a.high * b.high;
  const double lost = x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low;
  const double rest = lost + (a.high * b.low + a.low * b.high);
  const double high = product + rest;
  return {high, rest - (high - product)};
}

template <typename Number> Number multiply_out(Number base, int count) {
  Number result{1};
  for (; count > 1; count /= 2) {
    if (count % 2 == 1) {
      result = result * base;
    }
    base = base * base;
  }
  return count == 1 ? result * base : result;
}

/// For up to 45 degrees either way.
SineCosine sincos_near_zero(double degrees) {
  // Resting bodies are turned by next to nothing, where three terms of each series are exact.
  if (std::abs(degrees) < 0.25) {
    const double x = degrees * (pi / 180);
    const double square = x * x;
    return {x - x * square * (1.0 / 6 - square * (1.0 / 120)),
            1 - square * (0.5 - square * (1.0 / 24))};
  }
  const Sleef_double_2 both = Sleef_cinz_sincospid1_u05purec(degrees / 180);
  return {both.x, both.y};
}

bool is_whole(double x) {
  return std::abs(x) < max_exact_whole && x == static_cast<double>(static_cast<long long>(x));
}

} // namespace

double pow(double base, double exponent) {
  if (exponent == 2) {
    return base * base;
  }
  if (std::abs(exponent) <= max_multiplied_power && is_whole(exponent)) {
    const int count = std::abs(static_cast<int>(exponent));
    double power = multiply_out(base, count);
    // Nearer the ends of the range, the low halves and the reciprocal would lose bits.
    if (std::abs(power) > 1e-250 && std::abs(power) < 1e250) {
      if (count > max_plain_power && !(is_whole(base) && is_whole(power))) {
        power = multiply_out(Wide{base}, count).high;
      }
      return exponent < 0 ? 1 / power : power;
    }
  }
  if (exponent == 0.5 && base > 0) {
    return std::sqrt(base);
  }
  return Sleef_cinz_powd1_u10purec(base, exponent);
}

SineCosine sincos_degrees(double degrees) {
  if (degrees == 0) {
    return {};
  }
  if (!std::isfinite(degrees)) {
    return {NAN, NAN};
  }
  // Reducing in degrees is exact, which reducing in radians cannot be.
  const double turn = std::abs(degrees) < 1e9 ? degrees : std::fmod(degrees, 360);
  const int quarters = static_cast<int>(turn / 90 + (turn < 0 ? -0.5 : 0.5));
  const double rest = turn - 90.0 * quarters;
  const SineCosine near = sincos_near_zero(rest);
  // Subtracting from zero avoids the negative zero that negation would give.
  switch (quarters & 3) {
  case 0: return near;
  case 1: return {near.cosine, 0 - near.sine};
  case 2: return {0 - near.sine, 0 - near.cosine};
  default: return {0 - near.cosine, near.sine};
  }
}

double sin_degrees(double degrees) {
  return sincos_degrees(degrees).sine;
}

double cos_degrees(double degrees) {
  return sincos_degrees(degrees).cosine;
}

double atan2_degrees(double y, double x) {
  if (y == 0) {
    return x < 0 ? 180 : 0;
  }
  if (x == 0) {
    return std::copysign(90, y);
  }
  if (std::abs(x) == std::abs(y)) {
    return std::copysign(x > 0 ? 45 : 135, y);
  }
  const double degrees = atan2(y, x) * (180 / pi);
  return degrees <= -180 ? 180 : degrees;
}

} // namespace maths

Affine Affine::inverse() const {
  const double d = determinant();
  Affine result{yy / d, -xy / d, 0, -yx / d, xx / d, 0};
  const Vec2 shift = result.apply_to_offset({dx, dy});
  result.dx = -shift.x;
  result.dy = -shift.y;
  return result;
}

Affine operator*(const Affine& outer, const Affine& inner) {
  const Vec2 across = outer.apply_to_offset({inner.xx, inner.yx});
  const Vec2 down = outer.apply_to_offset({inner.xy, inner.yy});
  const Vec2 origin = outer.apply({inner.dx, inner.dy});
  return {across.x, down.x, origin.x, across.y, down.y, origin.y};
}

} // namespace ant
