// Numbers as digits, and back.

#include "builtin_tables.hpp"
#include "core/number_text.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <charconv>

namespace ant::stdlib {
namespace core {
namespace {

using vm::Heap;
using vm::String;
using vm::Text;

template <typename Number> String str(Heap& heap, Number value) {
  return vm::make_string(heap, Text::latin1(NumberText(value).with_sign()));
}

template <typename Number> String bare_text(Heap& heap, Number value) {
  return vm::make_string(heap, Text::latin1(NumberText(value).bare()));
}

bool is_blank(char32_t character) {
  return character == ' ' || character == '\t' || character == '\n';
}

/// As in QBasic, blanks count for nothing, even between digits.
double val(Text text) {
  std::size_t start = 0;
  while (start < text.size() && is_blank(text[start])) {
    ++start;
  }
  if (text.width() == 1) {
    const Numeral numeral = leading_number(text.narrow().substr(start));
    const std::string_view next = text.narrow().substr(start + numeral.length, 3);
    if (std::none_of(next.begin(), next.end(), is_blank)) {
      return numeral.value;
    }
  }
  constexpr std::string_view of_numbers = "0123456789.+-&ABCDEFHOabcdefho";
  std::string packed;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char32_t character = text[index];
    if (character < 0x80 && of_numbers.contains(static_cast<char>(character))) {
      packed += static_cast<char>(character);
    } else if (!is_blank(character)) {
      break;
    }
    // Stop soon after the number does, so that scanning a long list takes linear time.
    if (packed.size() >= 32 && std::has_single_bit(packed.size()) &&
        leading_number(packed).length + 3 < packed.size()) {
      break;
    }
  }
  return leading_number(packed).value;
}

template <int Base> String in_base(Heap& heap, std::int64_t value) {
  char digits[64];
  char* end = std::to_chars(digits, std::end(digits), static_cast<std::uint64_t>(value), Base).ptr;
  std::transform(digits, end, digits, [](char c) { return to_upper(c); });
  return vm::make_string(heap, Text(digits, end - digits, 1));
}

constexpr std::string_view conversion_topic = "Conversions";

constexpr vm::Builtin conversion_table[] = {
    pure<str<double>>("FUNCTION STR$(x)", conversion_topic,
                      "A number as PRINT shows it, with a space or a minus sign before it and "
                      "nothing after it.",
                      "PRINT \"[\"; STR$(.5); STR$(-12); \"]\""),
    pure<str<std::int64_t>>("FUNCTION STR$(n%)"),
    pure<val>("FUNCTION VAL(s$)", conversion_topic,
              "The number that the string starts with, or 0. Blanks are ignored, and &H and &O "
              "numbers are read too.",
              "PRINT VAL(\"12.5 kg\"); VAL(\"&HFF\"); VAL(\"none\")"),
    pure<in_base<16>>("FUNCTION HEX$(n%)", conversion_topic,
                      "In hexadecimal. A negative number has all 64 bits of its two's complement.",
                      "PRINT HEX$(255)"),
    pure<in_base<8>>("FUNCTION OCT$(n%)", conversion_topic, "In octal, as HEX$ is in hexadecimal.",
                     "PRINT OCT$(64)"),
    pure<bare_text<double>>("FUNCTION @TEXT$(x)"),
    pure<bare_text<std::int64_t>>("FUNCTION @TEXT$(n%)"),
};

} // namespace
} // namespace core

BuiltinTable conversion_builtins() {
  return core::conversion_table;
}

} // namespace ant::stdlib
