// Numbers as text, both ways. No locale has a say in either.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ant::stdlib::core {

/// A finite number in the digits that BASIC shows: 0.d1d2d3... times ten to the `point`.
struct Decimal {
  enum class Halves : std::uint8_t { Up, ToEven };

  static constexpr int significant_digits = 15; ///< Of a float.

  explicit Decimal(double value);
  explicit Decimal(std::int64_t value);

  /// Keeps the first `kept` digits.
  void round_to(std::int64_t kept, Halves halves);
  /// Any index, from 0: those outside the number are zeros.
  [[nodiscard]] char digit(std::int64_t index) const {
    return index >= 0 && index < count ? digits[index] : '0';
  }
  [[nodiscard]] double to_double() const;

  std::array<char, 20> digits{};
  int count = 0; ///< Without trailing zeros, so zero has none.
  int point = 0;
  bool negative = false;

private:
  void drop_trailing_zeros();
};

/// A number in PRINT's form.
class NumberText {
public:
  explicit NumberText(double value);
  explicit NumberText(std::int64_t value) { put(value); }

  [[nodiscard]] std::string_view bare() const { return {&text_[1], end_ - 1}; }
  /// With a space where there is no minus sign, as STR$ gives it.
  [[nodiscard]] std::string_view with_sign() const { return {&text_[start()], end_ - start()}; }
  /// And with a space after it.
  [[nodiscard]] std::string_view padded() const { return {&text_[start()], end_ + 1 - start()}; }

private:
  [[nodiscard]] std::size_t start() const { return text_[1] == '-' ? 1 : 0; }
  void put(std::int64_t value);
  void put(const Decimal& number);
  void close(char* end);

  std::array<char, 32> text_{' '};
  std::size_t end_ = 1;
};

/// A number that was read from text.
struct Numeral {
  double value = 0;
  std::optional<std::int64_t> exact; ///< Set if it was written as a whole number that fits.
  std::size_t length = 0;            ///< Bytes read; 0 if there was no number.

  /// Rounds as an assignment does. Nothing if it does not fit.
  [[nodiscard]] std::optional<std::int64_t> integer() const;
};

/// The number that the text starts with: signed, decimal with an `E` or `D` exponent, `&H` or `&O`.
Numeral leading_number(std::string_view text);

/// The number that all of the text is, but for a type suffix. No text is zero.
std::optional<Numeral> sole_number(std::string_view text);

} // namespace ant::stdlib::core
