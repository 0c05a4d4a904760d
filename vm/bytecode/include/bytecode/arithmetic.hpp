// What the arithmetic instructions compute, for the interpreter and for constant folding.
// Each `apply` gives false if the operation is an error.
#pragma once

#include "base/maths.hpp"

#include <cmath>
#include <cstdint>

#ifdef __x86_64__
#include <emmintrin.h>
#endif

// clang-format off
//  X(opcode, on integers, on floats)
#define ANT_ARITHMETIC(X)                                                                          \
  X(Add, AddInt, AddFloat) X(Subtract, SubtractInt, SubtractFloat)                                 \
  X(Multiply, MultiplyInt, MultiplyFloat) X(Divide, Divide, Divide)                                \
  X(Quotient, Quotient, Quotient) X(Remainder, Remainder, Remainder)                               \
  X(Negate, NegateInt, NegateFloat) X(Abs, AbsInt, AbsFloat) X(Sign, SignInt, SignFloat)           \
  X(Min, MinInt, MinFloat) X(Max, MaxInt, MaxFloat) X(Floor, Floor, Floor)                         \
  X(Truncate, Truncate, Truncate) X(Sqrt, Sqrt, Sqrt) X(Sin, Sin, Sin) X(Cos, Cos, Cos)            \
  X(And, And, And) X(Or, Or, Or) X(Xor, Xor, Xor) X(Not, Not, Not)                                 \
  X(ToFloat, ToFloat, ToFloat) X(ToInteger, ToInteger, ToInteger)                                  \
  X(Equal, EqualInt, EqualFloat) X(NotEqual, NotEqualInt, NotEqualFloat)                           \
  X(Less, LessInt, LessFloat) X(LessEqual, LessEqualInt, LessEqualFloat)
// clang-format on

namespace ant::bytecode {

using Int = std::int64_t;
using Float = double;

/// What round_to_integer gives for a number out of range. No array has it as a subscript.
inline constexpr std::int64_t no_integer = INT64_MIN;

/// To nearest, halves to even.
inline std::int64_t round_to_integer(double number) {
#ifdef __x86_64__
  return _mm_cvtsd_si64(_mm_set_sd(number));
#else
  return std::fabs(number) < 0x1p63 ? static_cast<std::int64_t>(std::nearbyint(number))
                                    : no_integer;
#endif
}

namespace op {

// NOLINTBEGIN(bugprone-macro-parentheses)
#define ANT_CHECKED(name, From, To, ...)                                                           \
  struct name {                                                                                    \
    using In = From;                                                                               \
    using Out = To;                                                                                \
    [[gnu::always_inline]] static bool apply(Out& out, In a, [[maybe_unused]] In b = 0) {          \
      return __VA_ARGS__;                                                                          \
    }                                                                                              \
  };
#define ANT_TOTAL(name, From, To, ...) ANT_CHECKED(name, From, To, (out = (__VA_ARGS__), true))
// NOLINTEND(bugprone-macro-parentheses)

ANT_CHECKED(AddInt, Int, Int, !__builtin_add_overflow(a, b, &out))
ANT_CHECKED(SubtractInt, Int, Int, !__builtin_sub_overflow(a, b, &out))
ANT_CHECKED(MultiplyInt, Int, Int, !__builtin_mul_overflow(a, b, &out))
ANT_CHECKED(NegateInt, Int, Int, !__builtin_sub_overflow(0, a, &out))
ANT_CHECKED(AbsInt, Int, Int, a != INT64_MIN && (out = a < 0 ? -a : a, true))
ANT_CHECKED(Quotient, Int, Int,
            (b > 0 || (b != 0 && (b != -1 || a != INT64_MIN))) && (out = a / b, true))
ANT_CHECKED(Remainder, Int, Int,
            b > 0 ? (out = a % b, true) : b != 0 && (out = b == -1 ? 0 : a % b, true))
ANT_CHECKED(Divide, Float, Float, b != 0 && (out = a / b, true))
ANT_CHECKED(Sqrt, Float, Float, !(a < 0) && (out = std::sqrt(a), true))
ANT_CHECKED(ToInteger, Float, Int, (out = round_to_integer(a), out != no_integer))
ANT_CHECKED(Power, Float, Float,
            (a != 0 || !(b < 0)) && (!(a < 0) || std::trunc(b) == b) &&
                (out = maths::pow(a, b), true))

ANT_TOTAL(ToSubscript, Float, Int, round_to_integer(a))
ANT_TOTAL(ToFloat, Int, Float, static_cast<Float>(a))
ANT_TOTAL(AddFloat, Float, Float, a + b)
ANT_TOTAL(SubtractFloat, Float, Float, a - b)
ANT_TOTAL(MultiplyFloat, Float, Float, (a * b))
ANT_TOTAL(NegateFloat, Float, Float, -a)
ANT_TOTAL(AbsFloat, Float, Float, std::fabs(a))
ANT_TOTAL(Floor, Float, Float, std::floor(a))
ANT_TOTAL(Truncate, Float, Float, std::trunc(a))
ANT_TOTAL(Sin, Float, Float, maths::sin(a))
ANT_TOTAL(Cos, Float, Float, maths::cos(a))
ANT_TOTAL(SignInt, Int, Int, Int{a > 0} - Int{a < 0})
ANT_TOTAL(SignFloat, Float, Int, Int{a > 0} - Int{a < 0})
ANT_TOTAL(MinInt, Int, Int, b < a ? b : a)
ANT_TOTAL(MaxInt, Int, Int, b > a ? b : a)
ANT_TOTAL(MinFloat, Float, Float, b < a ? b : a)
ANT_TOTAL(MaxFloat, Float, Float, b > a ? b : a)
ANT_TOTAL(And, Int, Int, (a & b))
ANT_TOTAL(Or, Int, Int, a | b)
ANT_TOTAL(Xor, Int, Int, a ^ b)
ANT_TOTAL(Not, Int, Int, ~a)
ANT_TOTAL(EqualInt, Int, Int, -Int{a == b})
ANT_TOTAL(NotEqualInt, Int, Int, -Int{a != b})
ANT_TOTAL(LessInt, Int, Int, -Int{a < b})
ANT_TOTAL(LessEqualInt, Int, Int, -Int{a <= b})
ANT_TOTAL(EqualFloat, Float, Int, -Int{a == b})
ANT_TOTAL(NotEqualFloat, Float, Int, -Int{a != b})
ANT_TOTAL(LessFloat, Float, Int, -Int{a < b})
ANT_TOTAL(LessEqualFloat, Float, Int, -Int{a <= b})

#undef ANT_TOTAL
#undef ANT_CHECKED

} // namespace op
} // namespace ant::bytecode
