#include "core/print_using.hpp"

#include "base/error.hpp"

#include <algorithm>
#include <cmath>

namespace ant::stdlib::core {

struct UsingFormat::NumberField {
  enum class Sign : std::uint8_t { LeadingMinus, Leading, Trailing, TrailingMinus };

  Sign sign = Sign::LeadingMinus;
  char fill = ' ';
  bool dollar = false;
  bool commas = false;
  bool point = false;
  std::int64_t before = 0; ///< Places before the point, without those of `+` and `$`.
  std::int64_t after = 0;
  std::size_t exponent_digits = 0;
  std::size_t width = 0;

  /// The `whole` digits before the point, and those after it.
  [[nodiscard]] std::string digits(const Decimal& number, std::int64_t whole) const {
    std::string text;
    for (std::int64_t index = 0; index < whole; ++index) {
      if (commas && exponent_digits == 0 && index > 0 && (whole - index) % 3 == 0) {
        text += ',';
      }
      text += number.digit(index);
    }
    text += point ? "." : "";
    for (std::int64_t index = 0; index < after; ++index) {
      text += number.digit(whole + index);
    }
    return text;
  }

  [[nodiscard]] std::string fixed(Decimal number) const {
    number.round_to(number.point + after, Decimal::Halves::Up);
    return digits(number, number.point);
  }

  /// Every place before the point gets a digit, but one is kept for the sign unless it has its own.
  [[nodiscard]] std::string scaled(Decimal number) const {
    std::int64_t whole = std::max<std::int64_t>(before - (sign == Sign::LeadingMinus ? 1 : 0), 0);
    whole = whole + after == 0 ? 1 : whole;
    number.round_to(whole + after, Decimal::Halves::Up);
    const bool zero = number.count == 0;
    const std::int64_t power = zero ? 0 : number.point - whole;
    return fmt::format("{}E{}{:0{}}", digits(number, zero ? 0 : whole), power < 0 ? '-' : '+',
                       std::abs(power), exponent_digits);
  }

  [[nodiscard]] std::string framed(std::string body, bool negative) const {
    std::string lead = sign == Sign::Leading                    ? (negative ? "-" : "+")
                       : sign == Sign::LeadingMinus && negative ? "-"
                                                                : "";
    lead += dollar ? "$" : "";
    body += sign == Sign::Trailing        ? (negative ? "-" : "+")
            : sign == Sign::TrailingMinus ? (negative ? "-" : " ")
                                          : "";
    const bool starts_with_point = body.starts_with('.');
    const bool has_digit = body.find_first_of("0123456789IN") < body.find('E');
    if (!has_digit || (starts_with_point && lead.size() + body.size() < width)) {
      lead += '0';
    }
    const std::size_t size = lead.size() + body.size();
    return (size > width ? "%" : std::string(width - size, fill)) + lead + body;
  }
};

bool UsingFormat::take(std::u32string_view wanted) {
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    if (peek(index) != wanted[index]) {
      return false;
    }
  }
  at_ += wanted.size();
  return true;
}

bool UsingFormat::at_number_field() const {
  const std::size_t start = peek() == '+' ? 1 : 0;
  const char32_t first = peek(start);
  const char32_t second = peek(start + 1);
  return first == '#' || (first == '.' && second == '#') ||
         ((first == '$' || first == '*') && second == first);
}

std::size_t UsingFormat::string_field_size() const {
  if (peek() != '\\') {
    return peek() == '!' || peek() == '&' ? 1 : 0;
  }
  std::size_t size = 1;
  while (peek(size) == ' ') {
    ++size;
  }
  return peek(size) == '\\' ? size + 1 : 0;
}

void UsingFormat::copy_literals() {
  while (at_ < format_.size() && !at_number_field() && string_field_size() == 0) {
    at_ += peek() == '_' && at_ + 1 < format_.size() ? 1 : 0;
    output += format_[at_++];
  }
}

void UsingFormat::reach_field() {
  at_ = at_ < format_.size() ? at_ : 0;
  copy_literals();
  if (at_ == format_.size()) {
    fail(ErrorCode::IllegalFunctionCall,
         "the PRINT USING format \"{}\" has no field, such as ### or &",
         format_.slice(0, 80).utf8());
  }
}

UsingFormat::NumberField UsingFormat::take_number_field() {
  using Sign = NumberField::Sign;
  const std::size_t start = at_;
  NumberField field;
  field.sign = take(U"+") ? Sign::Leading : Sign::LeadingMinus;
  if (take(U"**")) {
    field.fill = '*';
    field.before = 2;
    field.dollar = take(U"$");
  } else if (take(U"$$")) {
    field.before = 1;
    field.dollar = true;
  }
  for (; peek() == '#' || peek() == ','; ++at_) {
    field.commas = field.commas || peek() == ',';
    ++field.before;
  }
  field.point = take(U".");
  while (field.point && take(U"#")) {
    ++field.after;
  }
  field.exponent_digits = take(U"^^^^^") ? 3 : take(U"^^^^") ? 2 : 0;
  if (field.sign == Sign::LeadingMinus) {
    field.sign = take(U"+") ? Sign::Trailing : take(U"-") ? Sign::TrailingMinus : field.sign;
  }
  field.width = at_ - start;
  return field;
}

void UsingFormat::put(vm::Text value) {
  reach_field();
  const std::size_t size = string_field_size();
  if (size == 0) {
    fail(ErrorCode::TypeMismatch, "type mismatch: PRINT USING has a string for a number's field");
  }
  const std::size_t width = peek() == '&' ? value.size() : size;
  for (std::size_t index = 0; index < width; ++index) {
    output += index < value.size() ? value[index] : U' ';
  }
  at_ += size;
  copy_literals();
}

void UsingFormat::put(double value) {
  if (std::isfinite(value)) {
    put_number(Decimal(value), {});
  } else {
    put_number(Decimal(value < 0 ? -1.0 : 1.0), std::isnan(value) ? "NAN" : "INF");
  }
}

void UsingFormat::put_number(Decimal number, std::string_view word) {
  reach_field();
  if (!at_number_field()) {
    fail(ErrorCode::TypeMismatch, "type mismatch: PRINT USING has a number for a string's field");
  }
  const NumberField field = take_number_field();
  const std::string text = field.framed(!word.empty()                ? std::string(word)
                                        : field.exponent_digits != 0 ? field.scaled(number)
                                                                     : field.fixed(number),
                                        number.negative);
  output.append(text.begin(), text.end());
  copy_literals();
}

} // namespace ant::stdlib::core
