// Numbers to about 106 bits, as the sum of two doubles. None of it needs a fused multiply-add.
#pragma once

namespace ant::maths {

struct Wide {
  double high = 0;
  double low = 0;
};

/// Adding this leaves a small number rounded to a whole one, in the lowest bits.
inline constexpr double rounder = 0x1.8p52;

/// Exact, if `larger` is zero or has the larger exponent.
constexpr Wide ordered_sum(double larger, double smaller) {
  const double high = larger + smaller;
  return {high, (larger - high) + smaller};
}

/// Into halves whose products are exact.
constexpr Wide split(double x) {
  const double scaled = x * 134217729.0;
  const double high = scaled - (scaled - x);
  return {high, x - high};
}

/// Dekker's.
constexpr Wide exact_product(double a, double b) {
  const Wide x = split(a);
  const Wide y = split(b);
  const double high = a * b;
  return {high, x.high * y.high - high + x.high * y.low + x.low * y.high + x.low * y.low};
}

constexpr Wide operator+(Wide a, Wide b) {
  const double high = a.high + b.high;
  const double from_b = high - a.high;
  return ordered_sum(high, ((a.high - (high - from_b)) + (b.high - from_b)) + (a.low + b.low));
}

constexpr Wide operator*(Wide a, Wide b) {
  const Wide product = exact_product(a.high, b.high);
  return ordered_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

constexpr Wide operator/(Wide a, Wide b) {
  const double inverse = 1 / b.high;
  const double high = a.high * inverse;
  const Wide back = exact_product(high, b.high);
  return ordered_sum(high, (((a.high - back.high) - back.low) + (a.low - high * b.low)) * inverse);
}

} // namespace ant::maths
