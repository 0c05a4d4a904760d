// EXP, LOG and powers. As in trigonometry.cpp, common arguments go through a table and a short
// series, and the rest to SLEEF.
#include "base/maths.hpp"
#include "wide.hpp"

#include <sleef.h>

#include <array>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>

namespace ant::maths {
namespace {

constexpr unsigned knot_count = 128;
constexpr unsigned mantissa_bits = 52;
/// Beyond it, a result may not be a normal double.
constexpr double largest_exponent = 700;

/// For the tables; x is from 1/2 to 2.
constexpr Wide slow_log(double x) {
  const Wide ratio = Wide{x - 1} / Wide{x + 1};
  Wide power = ratio;
  Wide sum;
  for (int odd = 1; odd < 70; odd += 2) {
    sum = sum + power / Wide{odd * 0.5};
    power = power * ratio * ratio;
  }
  return sum;
}

/// For the tables; x is from 0 to 1.
constexpr Wide slow_exp(Wide x) {
  Wide sum{1};
  for (int term = 28; term > 0; --term) {
    sum = Wide{1} + sum * x / Wide{static_cast<double>(term)};
  }
  return sum;
}

/// The same number, with a multiple of `unit` as its high part.
constexpr Wide in_units(Wide x, double unit) {
  const double high = (x.high / unit + rounder - rounder) * unit;
  return {high, (x.high - high) + x.low};
}

/// Its high part has so few bits that its products with a count of knots are exact.
constexpr Wide log_of_2 = in_units(slow_log(2), 0x1p-35);

/// 2 to the power k / knot_count.
constexpr std::array<Wide, knot_count> powers_of_2 = [] {
  std::array<Wide, knot_count> all{};
  for (unsigned k = 0; k < knot_count; ++k) {
    all[k] = slow_exp(slow_log(2) * Wide{k / double{knot_count}});
  }
  return all;
}();

struct LogKnot {
  Wide log; ///< Its high part adds exactly to a multiple of log_of_2's.
  double inverse;
};

/// Of k / knot_count, from 3/4 to 3/2.
constexpr unsigned first_log_knot = knot_count * 3 / 4;
constexpr std::array<LogKnot, first_log_knot + 1> log_knots = [] {
  std::array<LogKnot, first_log_knot + 1> all{};
  for (unsigned k = 0; k < all.size(); ++k) {
    const double knot = (k + first_log_knot) / double{knot_count};
    all[k] = {in_units(slow_log(knot), 0x1p-42), 1 / knot};
  }
  return all;
}();

double exp_of(Wide x) {
  const double shifted = x.high * (knot_count / (log_of_2.high + log_of_2.low)) + rounder;
  const double count = shifted - rounder;
  const double r = (x.high - count * (log_of_2.high / knot_count)) +
                   (x.low - count * (log_of_2.low / knot_count));
  const double s = r * r;
  const double growth = r + s * ((1.0 / 2 + r * (1.0 / 6)) + s * (1.0 / 24 + r * (1.0 / 120)));
  const auto bits = std::bit_cast<std::uint64_t>(shifted);
  const Wide& knot = powers_of_2[bits % knot_count];
  const double scale = std::bit_cast<double>((bits / knot_count + 1023) << mantissa_bits);
  return scale * (knot.high + (knot.low + knot.high * growth));
}

bool is_normal_and_positive(double x) {
  return x >= DBL_MIN && x <= DBL_MAX;
}

/// To about 68 bits, which a power needs, since its exponent magnifies the error.
[[gnu::always_inline]] inline Wide log_of(double x) {
  const auto bits = std::bit_cast<std::int64_t>(x);
  const std::int64_t twos = (bits - std::bit_cast<std::int64_t>(0.75)) >> mantissa_bits;
  const auto reduced = std::bit_cast<double>(bits - (twos << mantissa_bits));
  const double shifted = reduced + rounder / knot_count;
  const double near = shifted - rounder / knot_count;
  const LogKnot& knot =
      log_knots[std::bit_cast<std::uint64_t>(shifted) % (2 * knot_count) - first_log_knot];

  // x is 2^twos * near * (1 + r), and `lead` is the half of r whose products are exact.
  const double r = (reduced - near) * knot.inverse;
  const auto lead = std::bit_cast<double>(std::bit_cast<std::uint64_t>(r) >> 27U << 27U);
  const double rest = ((reduced - near) - lead * near) * knot.inverse;
  const double s = r * r;
  const double cubic_on =
      r * s *
      ((1.0 / 3 - r * (1.0 / 4)) +
       s * ((1.0 / 5 - r * (1.0 / 6)) + s * ((1.0 / 7 - r * (1.0 / 8)) + s * (1.0 / 9))));

  const auto count = static_cast<double>(twos);
  const Wide linear = ordered_sum(count * log_of_2.high + knot.log.high, lead);
  const Wide square = ordered_sum(linear.high, -0.5 * lead * lead);
  return {square.high, ((count * log_of_2.low + knot.log.low) + (linear.low + square.low)) +
                           ((rest - rest * 0.5 * (lead + r)) + cubic_on)};
}

constexpr int max_multiplied_power = 64;
/// Up to here, the roundings of plain products stay out of the 15 digits that PRINT shows.
constexpr int max_plain_power = 4;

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

bool is_whole(double x) {
  return std::abs(x) < 0x1p53 && x == static_cast<double>(static_cast<long long>(x));
}

} // namespace

double exp(double x) {
  return std::abs(x) < largest_exponent ? exp_of({x}) : Sleef_cinz_expd1_u10purec(x);
}

double log(double x) {
  if (!is_normal_and_positive(x)) {
    return Sleef_cinz_logd1_u10purec(x);
  }
  const Wide result = log_of(x);
  return result.high + result.low;
}

double cbrt(double x) {
  return Sleef_cinz_cbrtd1_u10purec(x);
}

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
  if (is_normal_and_positive(base)) {
    const Wide log = log_of(base);
    const Wide product = exact_product(log.high, exponent);
    const double rest = product.low + log.low * exponent;
    // A vast exponent makes the rest NaN.
    if (std::abs(product.high) + std::abs(rest) < largest_exponent) {
      return exp_of(ordered_sum(product.high, rest));
    }
  }
  return Sleef_cinz_powd1_u10purec(base, exponent);
}

} // namespace ant::maths
