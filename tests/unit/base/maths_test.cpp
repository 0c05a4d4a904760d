// The deterministic functions, against the C library's in long double.
#include "base/maths.hpp"
#include "testing.hpp"

#include <cmath>
#include <limits>
#include <random>

namespace ant::maths {
namespace {

class Arguments {
public:
  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
  }
  /// Of any size up to 2 to that power, and down to its inverse.
  double sized(double twos) { return std::exp2(between(-twos, twos)); }
  double signed_size(double twos) { return std::copysign(sized(twos), between(-1, 1)); }

private:
  std::mt19937_64 engine_{1};
};

/// In units in the last place. `trial` gives our result and the true one.
template <typename Trial> double worst_error(Trial trial) {
  Arguments arguments;
  long double worst = 0;
  for (int count = 0; count < 50'000; ++count) {
    const auto [ours, truth] = trial(arguments);
    const long double error = std::abs(ours - truth) / std::ldexp(1.0L, std::ilogb(truth) - 52);
    worst = error <= worst || std::isnan(worst) ? worst : error;
  }
  return static_cast<double>(worst);
}

double worst_error(double (*ours)(double), long double (*truth)(long double),
                   double (*choose)(Arguments&)) {
  return worst_error([&](Arguments& arguments) {
    const double x = choose(arguments);
    return std::pair(ours(x), truth(x));
  });
}

TEST_CASE("circular functions are accurate") {
  const auto angle = [](Arguments& from) { return from.signed_size(24); };
  CHECK(worst_error(sin, sinl, angle) < 1);
  CHECK(worst_error(cos, cosl, angle) < 1);
  CHECK(worst_error(tan, tanl, angle) < 1);
  CHECK(worst_error(atan, atanl, [](Arguments& from) { return from.signed_size(8); }) < 1.5);
  for (const double twos : {3, 510}) {
    CHECK(worst_error([&](Arguments& from) {
            const double y = from.signed_size(twos);
            const double x = from.signed_size(twos);
            return std::pair(atan2(y, x), atan2l(y, x));
          }) < 1.5);
  }
}

TEST_CASE("exponentials and logarithms are accurate") {
  CHECK(worst_error(exp, expl, [](Arguments& from) { return from.between(-707, 709); }) < 1);
  CHECK(worst_error(exp, expl, [](Arguments& from) { return from.signed_size(9); }) < 0.53);
  CHECK(worst_error(log, logl, [](Arguments& from) { return from.sized(1020); }) < 0.53);
  CHECK(worst_error(log, logl, [](Arguments& from) { return from.between(0.7, 1.6); }) < 0.53);
  for (const double twos : {0.01, 1.0, 900.0}) {
    CHECK(worst_error([&](Arguments& from) {
            const double base = from.sized(twos);
            const double exponent = from.between(-1000, 1000) / std::log2(base);
            return std::pair(pow(base, exponent), powl(base, exponent));
          }) < 0.6);
  }
}

TEST_CASE("special arguments give exact results") {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  CHECK(exp(0) == 1);
  CHECK(exp(1) == 2.718281828459045);
  CHECK(exp(710) == infinity);
  CHECK(exp(-800) == 0);
  CHECK(log(1) == 0);
  CHECK(log(1024) / log(2) == 10);
  CHECK(pow(4, 1.5) == 8);
  CHECK(pow(2, 1000) == 0x1p1000);
  CHECK(pow(1, 1e308) == 1);
  CHECK(pow(2, 1e308) == infinity);
  CHECK(pow(0.5, infinity) == 0);
  CHECK(4 * atan(1) == pi);
  CHECK(atan(infinity) == pi / 2);
  CHECK(atan2(0, -1) == pi);
  CHECK(atan2(-1, 0) == -pi / 2);
  CHECK(std::signbit(atan(-0.0)));
  CHECK(std::isnan(atan(NAN)));
}

} // namespace
} // namespace ant::maths
