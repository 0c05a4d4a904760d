#include "base/easing.hpp"

#include "base/maths.hpp"
#include "base/parse_number.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace ant {

namespace {

// Penner's curves, each in its "in" form.

double back(double t, double overshoot) {
  return t * t * ((overshoot + 1) * t - overshoot);
}

double expo(double t) {
  constexpr double log_of_two = 0.6931471805599453;
  return maths::exp((10 * t - 10) * log_of_two);
}

double elastic(double t, double period) {
  return expo(t) * maths::cos_degrees((t - 1) * 360 / period);
}

double bounce(double t) {
  const double fallen = (1 - t) * 2.75;
  const auto hop = [&](double middle, double height) {
    return height - (fallen - middle) * (fallen - middle);
  };
  if (fallen < 2) {
    return fallen < 1 ? hop(0, 1) : hop(1.5, 0.25);
  }
  return fallen < 2.5 ? hop(2.25, 0.0625) : hop(2.625, 0.015625);
}

struct Family {
  std::string_view name;
  double (*in)(double);
  double (*half)(double) = in; ///< What each half of "inOut" follows.
};

constexpr Family families[] = {
    {"Sine", [](double t) { return 1 - maths::cos_degrees(t * 90); }},
    {"Quad", [](double t) { return t * t; }},
    {"Cubic", [](double t) { return t * t * t; }},
    {"Quart", [](double t) { return t * t * t * t; }},
    {"Quint", [](double t) { return t * t * t * t * t; }},
    {"Expo", expo},
    {"Circ", [](double t) { return 1 - std::sqrt(1 - t * t); }},
    {"Back", [](double t) { return back(t, 1.70158); },
     [](double t) { return back(t, 1.70158 * 1.525); }},
    {"Elastic", [](double t) { return elastic(t, 0.3); },
     [](double t) { return elastic(t, 0.45); }},
    {"Bounce", bounce},
};

/// In the order of Easing::Form, from In.
constexpr std::string_view directions[] = {"in", "out", "inOut"};
constexpr std::string_view bezier_name = "cubic-bezier";
constexpr std::string_view steps_name = "steps";
constexpr double max_parameter = 1e9;

/// One coordinate of a cubic Bézier curve from 0 to 1.
double bezier(double first, double second, double u) {
  const double v = 1 - u;
  return 3 * v * u * (v * first + u * second) + u * u * u;
}

/// The u at which such a coordinate, which must never fall, reaches `x`.
double solve_bezier(double first, double second, double x) {
  double low = 0;
  double high = 1;
  double u = x;
  for (int round = 0; round < 64; ++round) {
    const double error = bezier(first, second, u) - x;
    if (std::abs(error) < 1e-15) {
      break;
    }
    (error < 0 ? low : high) = u;
    const double v = 1 - u;
    const double slope = 3 * (v * v * first + 2 * v * u * (second - first) + u * u * (1 - second));
    // Newton's step, or bisection where the curve is too flat for it.
    const double next = slope > 0 ? u - error / slope : low;
    u = next > low && next < high ? next : (low + high) / 2;
  }
  return u;
}

/// The numbers in `name(a, b, ...)`. Empty if the text has any other form.
std::vector<double> parameters_of(std::string_view text, std::string_view name) {
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos || !text.ends_with(')') ||
      !equal_ignoring_case(trim(text.substr(0, open)), name)) {
    return {};
  }
  std::vector<double> numbers;
  for (std::size_t start = open + 1; start < text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size() - 1);
    const std::optional<double> number =
        parse_number<double>(trim(text.substr(start, end - start)));
    if (!number || !(std::abs(*number) <= max_parameter)) {
      return {};
    }
    numbers.push_back(*number);
    start = end + 1;
  }
  return numbers;
}

/// Those that take no parameters.
std::vector<std::string> easing_names() {
  std::vector<std::string> names{"linear"};
  for (const Family& family : families) {
    for (const std::string_view direction : directions) {
      names.push_back(fmt::format("{}{}", direction, family.name));
    }
  }
  return names;
}

bool is_share(double x) {
  return x >= 0 && x <= 1;
}

} // namespace

std::optional<Easing> Easing::parse(std::string_view text) {
  text = trim(text);
  Easing easing;
  if (equal_ignoring_case(text, "linear")) {
    return easing;
  }
  for (std::size_t way = 0; way < std::size(directions); ++way) {
    const std::size_t size = directions[way].size();
    if (!equal_ignoring_case(text.substr(0, size), directions[way])) {
      continue;
    }
    for (std::size_t family = 0; family < std::size(families); ++family) {
      if (equal_ignoring_case(text.substr(size), families[family].name)) {
        easing.form_ = static_cast<Form>(static_cast<std::size_t>(Form::In) + way);
        easing.family_ = static_cast<std::uint8_t>(family);
        return easing;
      }
    }
  }
  if (const auto p = parameters_of(text, bezier_name);
      p.size() == 4 && is_share(p[0]) && is_share(p[2])) {
    easing.form_ = Form::Bezier;
    easing.parameters_ = {p[0], p[1], p[2], p[3]};
    return easing;
  }
  if (const auto p = parameters_of(text, steps_name);
      p.size() == 1 && p[0] >= 1 && p[0] == std::floor(p[0])) {
    easing.form_ = Form::Steps;
    easing.parameters_[0] = p[0];
    return easing;
  }
  return std::nullopt;
}

double Easing::curved(double time) const {
  const Family& family = families[family_];
  const auto& p = parameters_;
  switch (form_) {
  case Form::Linear: break;
  case Form::In: return family.in(time);
  case Form::Out: return 1 - family.in(1 - time);
  case Form::InOut:
    if (time == 0.5) {
      break;
    }
    return time < 0.5 ? family.half(2 * time) / 2 : 1 - family.half(2 - 2 * time) / 2;
  case Form::Bezier: return bezier(p[1], p[3], solve_bezier(p[0], p[2], time));
  case Form::Steps:
    // A time that is k / n but for its rounding must show step k.
    return std::min(std::floor(time * p[0] * (1 + 1e-15)), p[0] - 1) / p[0];
  }
  return time;
}

std::string easing_error(std::string_view text) {
  const std::string folded = to_lower(trim(text));
  std::string hint;
  if (folded.starts_with(bezier_name)) {
    hint = "; cubic-bezier(a,b,c,d) takes four numbers, with a and c from 0 to 1";
  } else if (folded.starts_with(steps_name)) {
    hint = "; steps(n) takes a whole number from 1";
  } else {
    const std::vector<std::string> names = easing_names();
    // Other tools spell these "easeOutQuad".
    hint = did_you_mean(folded.starts_with("ease") ? folded.substr(4) : folded,
                        std::vector<std::string_view>(names.begin(), names.end()));
  }
  if (hint.empty()) {
    hint = "; use \"linear\", or \"in\", \"out\" or \"inOut\" followed by one of";
    for (const Family& family : families) {
      hint.append(" ").append(family.name);
    }
  }
  return fmt::format("\"{}\" is not an easing{}", text, hint);
}

} // namespace ant
