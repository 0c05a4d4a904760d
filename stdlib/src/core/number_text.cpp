#include "core/number_text.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>
#include <utility>

namespace ant::stdlib::core {
namespace {

constexpr int significant_digits = Decimal::significant_digits;
constexpr double infinity = std::numeric_limits<double>::infinity();

/// Each is exact in a double, so one multiplication or division by it rounds correctly.
constexpr double powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/// Small numbers are written out if they have few zeros after the point, or few places in all.
bool needs_exponent(const Decimal& number) {
  if (number.point > 0) {
    return number.point > significant_digits;
  }
  return number.point < -3 && number.count - number.point > 7;
}

/// A number from 1e-4 up to 1e14 as a whole one of 15 digits, correctly rounded, and the places
/// that the point moved. In that range the product is exact in 128 bits, and far quicker than
/// to_chars.
std::pair<std::int64_t, int> scale_to_digits(double size) {
  __extension__ using Wide = unsigned __int128;
  const auto bits = std::bit_cast<std::uint64_t>(size);
  const std::uint64_t hidden_bit = std::uint64_t{1} << 52U;
  const int shift = 1075 - static_cast<int>(bits >> 52U);
  // 1233 / 4096 is log10(2), so this is right or one too many.
  int places = significant_digits - 1 - (((52 - shift) * 1233) >> 12);
  Wide product = Wide{(bits & (hidden_bit - 1)) | hidden_bit} *
                 static_cast<std::uint64_t>(powers_of_ten[places - 1]);
  if ((product >> shift) < static_cast<std::uint64_t>(powers_of_ten[significant_digits - 1])) {
    product *= 10;
  } else {
    --places;
  }
  const Wide below_half = (Wide{1} << (shift - 1)) - 1;
  return {static_cast<std::int64_t>((product + below_half + ((product >> shift) & 1U)) >> shift),
          places};
}

/// `&H`, `&O` or `&`, and digits. Those that fill 64 bits are negative, as in source.
Numeral leading_based_number(std::string_view text) {
  const char letter = text.size() > 1 ? static_cast<char>(text[1] | 0x20) : '\0';
  const std::size_t prefix = letter == 'h' || letter == 'o' ? 2 : 1;
  std::uint64_t bits = 0;
  const auto [end, error] = std::from_chars(text.data() + prefix, text.data() + text.size(), bits,
                                            letter == 'h' ? 16 : 8);
  const auto length = static_cast<std::size_t>(end - text.data());
  if (error == std::errc::result_out_of_range) {
    return {infinity, std::nullopt, length};
  }
  const auto value = static_cast<std::int64_t>(bits);
  return error == std::errc() ? Numeral{static_cast<double>(value), value, length} : Numeral{};
}

/// A decimal number without its sign, taken apart.
struct Scan {
  std::uint64_t mantissa = 0; ///< Its first 19 significant digits.
  std::int64_t exponent = 0;  ///< The power of ten that goes with the mantissa.
  bool whole = true;
  std::size_t length = 0;
};

void scan_exponent(std::string_view text, Scan& scan) {
  std::size_t at = scan.length;
  if (at == text.size() || ((text[at] | 0x20) != 'e' && (text[at] | 0x20) != 'd')) {
    return;
  }
  const bool negative = ++at < text.size() && text[at] == '-';
  at += at < text.size() && (negative || text[at] == '+') ? 1 : 0;
  std::int64_t power = 0;
  for (; at < text.size() && is_digit(text[at]); scan.length = ++at) {
    power = std::min(power * 10 + (text[at] - '0'), std::int64_t{1} << 40U);
    scan.whole = false;
  }
  scan.exponent += negative ? -power : power;
}

Scan scan_decimal(std::string_view text) {
  constexpr std::uint64_t full = 1'000'000'000'000'000'000;
  Scan scan;
  std::size_t at = 0;
  for (; at < text.size(); ++at) {
    if (text[at] == '.' && scan.whole) {
      scan.whole = false;
    } else if (!is_digit(text[at])) {
      break;
    } else if (scan.mantissa < full) {
      scan.mantissa = scan.mantissa * 10 + static_cast<unsigned>(text[at] - '0');
      scan.exponent -= scan.whole ? 0 : 1;
    } else {
      scan.exponent += scan.whole ? 1 : 0;
    }
  }
  if (at > (scan.whole ? 0U : 1U)) {
    scan.length = at;
    scan_exponent(text, scan);
  }
  return scan;
}

double value_of(const Scan& scan, std::string_view text) {
  if (scan.mantissa < std::uint64_t{1} << 53U && std::abs(scan.exponent) <= 22) {
    const auto mantissa = static_cast<double>(scan.mantissa);
    const double scale = powers_of_ten[std::abs(scan.exponent)];
    return scan.exponent < 0 ? mantissa / scale : mantissa * scale;
  }
  std::string spelled(text.substr(0, scan.length));
  std::replace_if(spelled.begin(), spelled.end(), [](char c) { return c == 'd' || c == 'D'; }, 'e');
  double value = scan.exponent > 0 ? infinity : 0; // What a number out of range leaves.
  std::from_chars(spelled.data(), spelled.data() + spelled.size(), value);
  return value;
}

} // namespace

Decimal::Decimal(double value) : negative(value < 0) {
  const double size = std::fabs(value);
  if (size >= 1e-4 && size < 1e14) {
    const auto [scaled, places] = scale_to_digits(size);
    *this = Decimal(scaled);
    point -= places;
    negative = value < 0;
  } else if (size != 0) {
    char text[32];
    char* end = std::to_chars(text, std::end(text), size, std::chars_format::scientific,
                              significant_digits - 1)
                    .ptr;
    char* mark = std::find(text, end, 'e');
    count = static_cast<int>(std::remove_copy(text, mark, digits.data(), '.') - digits.data());
    std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, point);
    ++point;
    drop_trailing_zeros();
  }
}

Decimal::Decimal(std::int64_t value) : negative(value < 0) {
  const auto bits = static_cast<std::uint64_t>(value);
  char* first = digits.data();
  count = static_cast<int>(
      std::to_chars(first, first + digits.size(), negative ? 0 - bits : bits).ptr - first);
  point = value == 0 ? 0 : count;
  drop_trailing_zeros();
}

void Decimal::drop_trailing_zeros() {
  while (count > 0 && digits[count - 1] == '0') {
    --count;
  }
}

void Decimal::round_to(std::int64_t kept, Halves halves) {
  if (kept >= count) {
    return;
  }
  const bool stays_even = halves == Halves::ToEven && kept == count - 1 && digit(kept) == '5' &&
                          digit(kept - 1) % 2 == 0;
  const bool up = digit(kept) >= '5' && !stays_even;
  count = static_cast<int>(std::max<std::int64_t>(kept, 0));
  if (!up) {
    drop_trailing_zeros();
    point = count == 0 ? 0 : point;
    return;
  }
  while (count > 0 && digits[count - 1] == '9') {
    --count;
  }
  if (count == 0) {
    digits[count++] = '1';
    ++point;
  } else {
    ++digits[count - 1];
  }
}

double Decimal::to_double() const {
  char text[32];
  char* end = std::copy_n(digits.data(), count, text);
  *end++ = 'e';
  end = std::to_chars(end, std::end(text), point - count).ptr;
  const double size = leading_number({text, static_cast<std::size_t>(end - text)}).value;
  return negative && count > 0 ? -size : size;
}

NumberText::NumberText(double value) {
  if (std::fabs(value) < powers_of_ten[significant_digits] &&
      static_cast<double>(static_cast<std::int64_t>(value)) == value) {
    put(static_cast<std::int64_t>(value));
  } else if (std::isfinite(value)) {
    put(Decimal(value));
  } else {
    const std::string_view word = std::isnan(value) ? "NAN" : value < 0 ? "-INF" : "INF";
    close(std::copy(word.begin(), word.end(), &text_[1]));
  }
}

void NumberText::put(std::int64_t value) {
  close(std::to_chars(&text_[1], &text_.back(), value).ptr);
}

void NumberText::put(const Decimal& number) {
  char* out = &text_[1];
  if (number.negative) {
    *out++ = '-';
  }
  const bool scaled = needs_exponent(number);
  const int point = scaled ? 1 : number.point;
  for (int index = std::min(point, 0); index < std::max(point, number.count); ++index) {
    if (index == point) {
      *out++ = '.';
    }
    *out++ = number.digit(index);
  }
  if (scaled) {
    const int power = std::abs(number.point - 1);
    *out++ = 'E';
    *out++ = number.point > 0 ? '+' : '-';
    if (power < 10) {
      *out++ = '0';
    }
    out = std::to_chars(out, &text_.back(), power).ptr;
  }
  close(out);
}

void NumberText::close(char* end) {
  *end = ' ';
  end_ = static_cast<std::size_t>(end - text_.data());
}

std::optional<std::int64_t> Numeral::integer() const {
  if (exact || !(std::fabs(value) < 0x1p63)) {
    return exact;
  }
  return static_cast<std::int64_t>(std::nearbyint(value));
}

Numeral leading_number(std::string_view text) {
  if (text.starts_with('&')) {
    return leading_based_number(text);
  }
  const bool negative = text.starts_with('-');
  const std::size_t sign = negative || text.starts_with('+') ? 1 : 0;
  text.remove_prefix(sign);
  const Scan scan = scan_decimal(text);
  if (scan.length == 0) {
    return {};
  }
  const double size = value_of(scan, text);
  const double value = negative && size != 0 ? -size : size;
  if (scan.whole && scan.exponent == 0 &&
      scan.mantissa < (std::uint64_t{1} << 63U) + (negative ? 1 : 0)) {
    return {value, static_cast<std::int64_t>(negative ? 0 - scan.mantissa : scan.mantissa),
            sign + scan.length};
  }
  return {value, std::nullopt, sign + scan.length};
}

std::optional<Numeral> sole_number(std::string_view text) {
  const Numeral numeral = leading_number(text);
  const std::string_view rest = text.substr(numeral.length);
  if (rest.empty() ||
      (numeral.length > 0 && rest.size() == 1 && std::string_view("%&!#").contains(rest[0]))) {
    return numeral;
  }
  // What PRINT # and WRITE # make of a float that overflowed must read back.
  if (text == "INF" || text == "-INF") {
    return Numeral{text == "INF" ? infinity : -infinity, std::nullopt, text.size()};
  }
  return std::nullopt;
}

} // namespace ant::stdlib::core
