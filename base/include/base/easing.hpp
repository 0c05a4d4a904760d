// Easings: the curves that turn a step's share of time into its progress.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ant {

/// Plain data. The default is linear.
class Easing {
public:
  /// A name such as "outQuad", "cubic-bezier(a,b,c,d)" or "steps(n)", in any case.
  static std::optional<Easing> parse(std::string_view text);

  /// Exactly 0 at or before time 0, and 1 at or after time 1. In between it may overshoot.
  double operator()(double time) const {
    if (time <= 0 || time >= 1) {
      return time <= 0 ? 0 : 1;
    }
    return is_linear() ? time : curved(time);
  }
  [[nodiscard]] bool is_linear() const { return form_ == Form::Linear; }

  friend bool operator==(const Easing&, const Easing&) = default;

private:
  enum class Form : std::uint8_t { Linear, In, Out, InOut, Bezier, Steps };

  [[nodiscard]] double curved(double time) const;

  Form form_ = Form::Linear;
  std::uint8_t family_ = 0;
  std::array<double, 4> parameters_{};
};

/// The message for text that Easing::parse() refuses, with a suggestion if there is one.
std::string easing_error(std::string_view text);

} // namespace ant
