// Reading a number that is all of a text, whatever the locale.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace ant {

/// Empty unless the text is one number that fits, with no blank or `+` before it. A whole number
/// may be given a base. A float may be "inf" or "nan".
template <typename Number> std::optional<Number> parse_number(std::string_view text, auto... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base...);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

} // namespace ant
