// Maths that gives the same bits on every machine, and plane geometry.
//
// The C library's transcendental functions differ by version and CPU, so nothing that a program
// can observe may call them. Its sqrt, floor, round and fmod are exact, and safe to use.
#pragma once

namespace ant {

namespace maths {

inline constexpr double pi = 3.141592653589793;

// Each is within one unit in the last place, and an arctangent within one and a half. Outside its
// domain it gives NaN or an infinity.
double sin(double radians);
double cos(double radians);
double tan(double radians);
double atan(double x);
double atan2(double y, double x);
double exp(double x);
double log(double x);
double cbrt(double x);
/// Whole powers up to 64 are multiplied out: exact if the result fits, else a few units off.
double pow(double base, double exponent);

struct SineCosine {
  double sine = 0;
  double cosine = 1;
};

// These are exact at multiples of 90 degrees, however many turns the angle holds.
SineCosine sincos_degrees(double degrees);
double cos_degrees(double degrees);
/// Above -180 and up to 180; exact at multiples of 45; 0 for (0, 0).
double atan2_degrees(double y, double x);

} // namespace maths

/// A point or an offset. y grows downward, so positive angles turn clockwise on the screen.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
  friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

/// Positive if `b` points clockwise of `a`.
constexpr double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

/// Turned a quarter clockwise.
constexpr Vec2 perpendicular(Vec2 v) {
  return {-v.y, v.x};
}

constexpr Vec2 rotated(Vec2 v, maths::SineCosine turn) {
  return {v.x * turn.cosine - v.y * turn.sine, v.x * turn.sine + v.y * turn.cosine};
}

inline double length(Vec2 v) {
  return __builtin_sqrt(dot(v, v));
}

/// Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy).
struct Affine {
  double xx = 1, xy = 0, dx = 0;
  double yx = 0, yy = 1, dy = 0;

  [[nodiscard]] constexpr Vec2 apply(Vec2 p) const {
    return {xx * p.x + xy * p.y + dx, yx * p.x + yy * p.y + dy};
  }
  /// Leaves out the translation.
  [[nodiscard]] constexpr Vec2 apply_to_offset(Vec2 v) const {
    return {xx * v.x + xy * v.y, yx * v.x + yy * v.y};
  }
  [[nodiscard]] constexpr double determinant() const { return xx * yy - xy * yx; }
  /// The determinant must not be zero.
  [[nodiscard]] Affine inverse() const;

  friend constexpr bool operator==(const Affine&, const Affine&) = default;
  /// Applies `inner`, then `outer`.
  friend Affine operator*(const Affine& outer, const Affine& inner);
};

} // namespace ant
