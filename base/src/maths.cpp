#include "base/maths.hpp"

#include <sleef.h>

#include <cmath>
#include <cstdlib>

namespace ant {

namespace maths {

namespace {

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

} // namespace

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
