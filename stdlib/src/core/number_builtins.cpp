// The numeric functions. None uses the C library's transcendentals, whose bits differ by CPU.

#include "base/maths.hpp"
#include "builtin_tables.hpp"
#include "core/number_text.hpp"

#include "base/error.hpp"

#include <algorithm>
#include <cmath>

namespace ant::stdlib {
namespace core {
namespace {

using bytecode::Op;

double logarithm(double x) {
  if (x <= 0) {
    fail(ErrorCode::IllegalFunctionCall, "LOG needs a number above 0, not {}",
         NumberText(x).bare());
  }
  return maths::log(x);
}

template <typename Number> Number clamp(Number x, Number low, Number high) {
  if (low > high) {
    fail(ErrorCode::IllegalFunctionCall, "CLAMP's low end, {}, is above its high end, {}",
         NumberText(low).bare(), NumberText(high).bare());
  }
  return std::clamp(x, low, high);
}

/// Goes by the digits that PRINT shows, so 2.675 is a half although its double is a little less.
double round_to_digits(double x, std::int64_t digits) {
  if (digits == 0 || !std::isfinite(x)) {
    return std::nearbyint(x) + 0.0;
  }
  constexpr double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
  if (static_cast<std::uint64_t>(digits) < std::size(scales)) {
    const double scaled = x * scales[digits];
    const double whole = std::nearbyint(scaled);
    if (std::fabs(scaled) < 1e9 && std::fabs(scaled - whole) < 0.499) {
      return whole / scales[digits] + 0.0;
    }
  }
  Decimal number(x);
  const std::int64_t kept = number.point + std::clamp<std::int64_t>(digits, -1000, 1000);
  if (kept >= Decimal::significant_digits) {
    return x;
  }
  number.round_to(kept, Decimal::Halves::ToEven);
  return number.to_double();
}

constexpr std::string_view number_topic = "Numbers";

constexpr vm::Builtin number_table[] = {
    vm::instruction(Op::Abs,
                    {"FUNCTION ABS(x)", number_topic, "Without its sign.", "PRINT ABS(-3.5)"}),
    vm::instruction(Op::Abs, {"FUNCTION ABS(n%) AS INTEGER"}),
    vm::instruction(Op::Sign, {"FUNCTION SGN(x) AS INTEGER", number_topic, "The sign: -1, 0 or 1.",
                               "PRINT SGN(-8); SGN(0); SGN(.1)"}),
    vm::instruction(Op::Sign, {"FUNCTION SGN(n%) AS INTEGER"}),
    vm::instruction(Op::Floor, {"FUNCTION INT(x)", number_topic, "Rounded down to a whole number.",
                                "PRINT INT(2.7); INT(-2.7)"}),
    vm::instruction(Op::Move, {"FUNCTION INT(n%) AS INTEGER"}),
    vm::instruction(Op::Truncate, {"FUNCTION FIX(x)", number_topic, "Without its fraction.",
                                   "PRINT FIX(2.7); FIX(-2.7)"}),
    vm::instruction(Op::Move, {"FUNCTION FIX(n%) AS INTEGER"}),
    pure<round_to_digits>("FUNCTION ROUND(x, digits% = 0)", number_topic,
                          "Rounded to that many decimal places; below 0, to tens, hundreds and so "
                          "on. Halves go to the even digit, as in CINT.",
                          "PRINT ROUND(3.14159, 2); ROUND(1250.1, -2)"),
    vm::instruction(Op::ToInteger, {"FUNCTION CINT(x) AS INTEGER", number_topic,
                                    "The nearest INTEGER. Halves go to the even one.",
                                    "PRINT CINT(2.5); CINT(3.5)"}),
    vm::instruction(Op::Move, {"FUNCTION CINT(n%) AS INTEGER"}),
    vm::instruction(Op::ToInteger,
                    {"FUNCTION CLNG(x) AS INTEGER", number_topic,
                     "The same as CINT: every integer has 64 bits.", "PRINT CLNG(1E+10)"}),
    vm::instruction(Op::Move, {"FUNCTION CLNG(n%) AS INTEGER"}),
    vm::instruction(Op::Move,
                    {"FUNCTION CDBL(x)", number_topic, "As a DOUBLE.", "PRINT CDBL(7) / 2"}),
    vm::instruction(Op::Move, {"FUNCTION CSNG(x)", number_topic,
                               "The same as CDBL: every float has 64 bits.", "PRINT CSNG(1 / 4)"}),
    vm::instruction(Op::Min, {"FUNCTION MIN(a, b)", number_topic,
                              "The least of two or more numbers.", "PRINT MIN(4, 2)"}),
    vm::instruction(Op::Min, {"FUNCTION MIN(a%, b%) AS INTEGER"}),
    vm::instruction(Op::Max, {"FUNCTION MAX(a, b)", number_topic,
                              "The greatest of two or more numbers.", "PRINT MAX(4, 2)"}),
    vm::instruction(Op::Max, {"FUNCTION MAX(a%, b%) AS INTEGER"}),
    pure<clamp<double>>("FUNCTION CLAMP(x, low, high)", number_topic,
                        "The nearest number to x that is from low to high.",
                        "PRINT CLAMP(120, 0, 100)"),
    pure<clamp<std::int64_t>>("FUNCTION CLAMP(n%, low%, high%) AS INTEGER"),
    vm::instruction(Op::Sqrt, {"FUNCTION SQR(x)", number_topic,
                               "The square root. Below 0 is an error.", "PRINT SQR(2)"}),
    pure<maths::exp>("FUNCTION EXP(x)", number_topic, "e to the power x.", "PRINT EXP(2)"),
    pure<logarithm>("FUNCTION LOG(x)", number_topic,
                    "The natural logarithm. 0 or below is an error.", "PRINT LOG(1024) / LOG(2)"),
    vm::instruction(Op::Sin,
                    {"FUNCTION SIN(radians)", number_topic, "The sine.", "PRINT SIN(PI / 6)"}),
    vm::instruction(Op::Cos,
                    {"FUNCTION COS(radians)", number_topic, "The cosine.", "PRINT COS(PI)"}),
    pure<maths::tan>("FUNCTION TAN(radians)", number_topic, "The tangent.", "PRINT TAN(PI / 4)"),
    pure<maths::atan>("FUNCTION ATN(x)", number_topic,
                      "The arctangent, in radians from -PI/2 to PI/2.", "PRINT 4 * ATN(1)"),
    pure<maths::atan2>("FUNCTION ATAN2(y, x)", number_topic,
                       "The direction of the point x, y, in radians from -PI to PI.",
                       "PRINT ATAN2(1, -1) * 180 / PI"),
};

} // namespace
} // namespace core

BuiltinTable number_builtins() {
  return core::number_table;
}

} // namespace ant::stdlib
