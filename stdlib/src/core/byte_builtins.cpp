// Numbers as the little-endian bytes of a binary file, and back.

#include "builtin_tables.hpp"
#include "core/devices.hpp"
#include "core/number_text.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <ranges>

namespace ant::stdlib {
namespace core {
namespace {

using vm::Heap;
using vm::String;
using vm::Text;

std::size_t checked_width(std::int64_t width) {
  if (width != 2 && width != 4 && width != 8) {
    fail(ErrorCode::IllegalFunctionCall, "no number is {} bytes wide", width);
  }
  return static_cast<std::size_t>(width);
}

String bytes_from_bits(Heap& heap, const Devices& devices, std::uint64_t bits, std::int64_t width) {
  char bytes[8];
  for (char& byte : bytes) {
    byte = static_cast<char>(bits & 0xFFU);
    bits >>= 8U;
  }
  return string_from_bytes(heap, {bytes, checked_width(width)}, devices.state.code_page);
}

std::uint64_t bits_from_bytes(const Devices& devices, Text text, std::int64_t offset,
                              std::int64_t width) {
  const std::string bytes =
      bytes_of(text.slice(offset, checked_width(width)), devices.state.code_page);
  if (bytes.size() < checked_width(width)) {
    fail(ErrorCode::IllegalFunctionCall, "this number takes {} bytes, but the string has {}", width,
         bytes.size());
  }
  std::uint64_t bits = 0;
  for (const char byte : bytes | std::views::reverse) {
    bits = bits << 8U | static_cast<unsigned char>(byte);
  }
  return bits;
}

std::int64_t sign_extended(std::uint64_t bits, std::int64_t width) {
  const std::size_t spare = 64 - 8 * checked_width(width);
  return static_cast<std::int64_t>(bits << spare) >> spare;
}

[[noreturn]] void fail_to_fit(std::string_view value, std::int64_t width) {
  fail(ErrorCode::Overflow, "overflow: {} does not fit in {} bytes", value, width);
}

String pack_integer(Heap& heap, const Devices& devices, std::int64_t value, std::int64_t width) {
  if (sign_extended(value, width) != value) {
    fail_to_fit(NumberText(value).bare(), width);
  }
  return bytes_from_bits(heap, devices, value, width);
}

std::int64_t unpack_integer(const Devices& devices, Text text, std::int64_t offset,
                            std::int64_t width) {
  return sign_extended(bits_from_bytes(devices, text, offset, width), width);
}

String pack_double(Heap& heap, const Devices& devices, double value, std::int64_t width) {
  value = std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value;
  return bytes_from_bits(heap, devices,
                         width == 8 ? std::bit_cast<std::uint64_t>(value)
                                    : std::bit_cast<std::uint32_t>(static_cast<float>(value)),
                         width);
}

/// A single that seven digits or fewer pin down is taken to mean those digits, so 19.99 comes back
/// as 19.99 and not 19.9899997711182.
double widened(float value) {
  char text[32];
  char* end =
      std::to_chars(text, std::end(text), std::fabs(value), std::chars_format::scientific).ptr;
  if (!std::isfinite(value) || std::find(text, end, 'e') - text > 8) {
    return value;
  }
  return std::copysign(leading_number({text, static_cast<std::size_t>(end - text)}).value, value);
}

double unpack_double(const Devices& devices, Text text, std::int64_t offset, std::int64_t width) {
  const std::uint64_t bits = bits_from_bytes(devices, text, offset, width);
  return width == 8 ? std::bit_cast<double>(bits)
                    : widened(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
}

String unpack_string(Heap& heap, Text text, std::int64_t offset, std::int64_t width) {
  return vm::make_string(heap, text.slice(offset, width));
}

template <int Width> String make_integer(Heap& heap, const Devices& devices, std::int64_t value) {
  return pack_integer(heap, devices, value, Width);
}

template <int Width> String make_double(Heap& heap, const Devices& devices, double value) {
  return pack_double(heap, devices, value, Width);
}

template <int Width> std::int64_t convert_integer(const Devices& devices, Text text) {
  return unpack_integer(devices, text, 0, Width);
}

template <int Width> double convert_double(const Devices& devices, Text text) {
  return unpack_double(devices, text, 0, Width);
}

// Microsoft Binary Format: from the top, a byte of exponent (0 for zero, 128 for a half), the sign,
// and the fraction without its leading 1.

template <int Width> String make_mbf(Heap& heap, const Devices& devices, double value) {
  constexpr int precision = 8 * Width - 8;
  constexpr std::uint64_t sign_bit = std::uint64_t{1} << (precision - 1U);
  int exponent = 0;
  const double rounded = Width == 4 ? static_cast<float>(value) : value;
  const double fraction = std::frexp(std::fabs(rounded), &exponent);
  if (!std::isfinite(rounded) || exponent > 127) {
    fail_to_fit(NumberText(value).bare(), Width);
  }
  std::uint64_t bits = 0;
  if (fraction != 0 && exponent > -128) {
    bits = static_cast<std::uint64_t>(exponent + 128) << precision | (value < 0 ? sign_bit : 0) |
           (static_cast<std::uint64_t>(std::ldexp(fraction, precision)) - sign_bit);
  }
  return bytes_from_bits(heap, devices, bits, Width);
}

template <int Width> double convert_mbf(const Devices& devices, Text text) {
  constexpr int precision = 8 * Width - 8;
  constexpr std::uint64_t sign_bit = std::uint64_t{1} << (precision - 1U);
  const std::uint64_t bits = bits_from_bytes(devices, text, 0, Width);
  const auto exponent = static_cast<int>(bits >> precision);
  if (exponent == 0) {
    return 0;
  }
  const double size = std::ldexp(static_cast<double>((bits & (sign_bit - 1)) | sign_bit),
                                 exponent - 128 - precision);
  const double value = (bits & sign_bit) != 0 ? -size : size;
  return Width == 4 ? widened(static_cast<float>(value)) : value;
}

constexpr std::string_view byte_topic = "Conversions";

constexpr vm::Builtin byte_table[] = {
    pure<make_integer<2>>("FUNCTION MKI$(n%)", byte_topic,
                          "The 2 bytes of a number from -32768 to 32767, low byte first.",
                          "PRINT MKI$(&H4241)"),
    pure<make_integer<4>>("FUNCTION MKL$(n%)", byte_topic, "The 4 bytes of a 32-bit whole number.",
                          "PRINT LEN(MKL$(100000))"),
    pure<make_double<4>>("FUNCTION MKS$(x)", byte_topic, "The 4 bytes of an IEEE single.",
                         "PRINT LEN(MKS$(1.5))"),
    pure<make_double<8>>("FUNCTION MKD$(x)", byte_topic, "The 8 bytes of an IEEE double.",
                         "PRINT LEN(MKD$(PI))"),
    pure<convert_integer<2>>("FUNCTION CVI(bytes$) AS INTEGER", byte_topic,
                             "The number that MKI$ made into these bytes.", "PRINT CVI(MKI$(-2))"),
    pure<convert_integer<4>>("FUNCTION CVL(bytes$) AS INTEGER", byte_topic,
                             "The number that MKL$ made into these bytes.",
                             "PRINT CVL(MKL$(100000))"),
    pure<convert_double<4>>("FUNCTION CVS(bytes$)", byte_topic,
                            "The number that MKS$ made into these bytes. One of six digits or "
                            "fewer comes back exactly.",
                            "PRINT CVS(MKS$(19.99))"),
    pure<convert_double<8>>("FUNCTION CVD(bytes$)", byte_topic,
                            "The number that MKD$ made into these bytes.", "PRINT CVD(MKD$(PI))"),
    pure<make_mbf<4>>("FUNCTION MKSMBF$(x)", byte_topic,
                      "As MKS$, in the Microsoft Binary Format of GW-BASIC's files.",
                      "PRINT ASC(RIGHT$(MKSMBF$(1), 1))"),
    pure<make_mbf<8>>("FUNCTION MKDMBF$(x)", byte_topic, "As MKD$, in Microsoft Binary Format.",
                      "PRINT LEN(MKDMBF$(1))"),
    pure<convert_mbf<4>>("FUNCTION CVSMBF(bytes$)", byte_topic,
                         "As CVS, from Microsoft Binary Format.", "PRINT CVSMBF(MKSMBF$(2.5))"),
    pure<convert_mbf<8>>("FUNCTION CVDMBF(bytes$)", byte_topic,
                         "As CVD, from Microsoft Binary Format.", "PRINT CVDMBF(MKDMBF$(.1))"),

    pure<pack_double>("FUNCTION @PACK$(x, width%)"),
    pure<pack_integer>("FUNCTION @PACK$(n%, width%)"),
    pure<unpack_double>("FUNCTION @UNPACK_DOUBLE(bytes$, offset%, width%)"),
    pure<unpack_integer>("FUNCTION @UNPACK_INTEGER(bytes$, offset%, width%) AS INTEGER"),
    pure<unpack_string>("FUNCTION @UNPACK_STRING$(bytes$, offset%, width%)"),
};

} // namespace
} // namespace core

BuiltinTable byte_builtins() {
  return core::byte_table;
}

} // namespace ant::stdlib
