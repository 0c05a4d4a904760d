// The interpreter's own instruction set. The loader makes it from the portable one, so it is never
// stored and can change freely.
//
// Operands a to f are byte offsets from the frame unless a step says otherwise. Module variables
// and constants lie at the start of the heap, and so do the frames of functions that are never
// active twice. Such a function runs with the heap as its frame, and reaches everything directly.
// In a frame on a stack, an operand outside the frame is "far": a step whose name ends in Far takes
// its last source from the heap's start, and an "any" operand has its lowest bit set if it is far.
#pragma once

#include <cstdint>

// clang-format off
#define ANT_NEAR_FAR(X, name, ...)                                                                 \
  X(name, __VA_ARGS__, Near>) X(name##Far, __VA_ARGS__, Far>)
#define ANT_BINARY(X, name) ANT_NEAR_FAR(X, name, binary<op::name)
#define ANT_UNARY(X, name) X(name, unary<op::name>)
#define ANT_BRANCH(X, name, type, test, sense) ANT_NEAR_FAR(X, name, branch<type, std::test<>, sense)

// Six steps: the array is near, far or a reference; the subscripts are integers or floats.
#define ANT_ELEMENT_IN(X, name, where, ...)                                                        \
  X(name##Int, __VA_ARGS__, where, Int>) X(name##Float, __VA_ARGS__, where, Float>)
#define ANT_ELEMENT(X, name, ...)                                                                  \
  ANT_ELEMENT_IN(X, name, Near, __VA_ARGS__)                                                       \
  ANT_ELEMENT_IN(X, name##Far, Far, __VA_ARGS__)                                                   \
  ANT_ELEMENT_IN(X, name##Ref, Referred, __VA_ARGS__)

// X(name, the function in execute.hpp that runs it)
#define ANT_STEPS(X)                                                                               \
  X(Finish, finish)                                                                                \
  X(Move, move<Near, Near>) X(MoveFar, move<Near, Far>) X(MoveToFar, move<Far, Near>)              \
  X(Immediate, immediate)                                                                          \
  ANT_BINARY(X, AddInt) ANT_BINARY(X, SubtractInt) ANT_BINARY(X, MultiplyInt)                      \
  ANT_BINARY(X, Quotient) ANT_BINARY(X, Remainder) ANT_BINARY(X, MinInt) ANT_BINARY(X, MaxInt)     \
  ANT_BINARY(X, And) ANT_BINARY(X, Or) ANT_BINARY(X, Xor)                                          \
  ANT_BINARY(X, AddFloat) ANT_BINARY(X, SubtractFloat) ANT_BINARY(X, MultiplyFloat)                \
  ANT_BINARY(X, Divide) ANT_BINARY(X, MinFloat) ANT_BINARY(X, MaxFloat)                            \
  ANT_BINARY(X, EqualInt) ANT_BINARY(X, NotEqualInt) ANT_BINARY(X, LessInt)                        \
  ANT_BINARY(X, LessEqualInt) ANT_BINARY(X, EqualFloat) ANT_BINARY(X, NotEqualFloat)               \
  ANT_BINARY(X, LessFloat) ANT_BINARY(X, LessEqualFloat)                                           \
  ANT_UNARY(X, NegateInt) ANT_UNARY(X, NegateFloat) ANT_UNARY(X, AbsInt) ANT_UNARY(X, AbsFloat)    \
  ANT_UNARY(X, SignInt) ANT_UNARY(X, SignFloat) ANT_UNARY(X, Floor) ANT_UNARY(X, Truncate)         \
  ANT_UNARY(X, Sqrt) ANT_UNARY(X, Sin) ANT_UNARY(X, Cos) ANT_UNARY(X, Not)                         \
  ANT_UNARY(X, ToFloat) ANT_UNARY(X, ToInteger) ANT_UNARY(X, ToSubscript)                          \
                                                                                                   \
  X(Jump, jump) X(Switch, select)                                                                  \
  ANT_BRANCH(X, IfEqualInt, Int, equal_to, true)                                                   \
  ANT_BRANCH(X, UnlessEqualInt, Int, equal_to, false)                                              \
  ANT_BRANCH(X, IfLessInt, Int, less, true)                                                        \
  ANT_BRANCH(X, UnlessLessInt, Int, less, false)                                                   \
  ANT_BRANCH(X, IfLessEqualInt, Int, less_equal, true)                                             \
  ANT_BRANCH(X, UnlessLessEqualInt, Int, less_equal, false)                                        \
  ANT_BRANCH(X, IfEqualFloat, Float, equal_to, true)                                               \
  ANT_BRANCH(X, UnlessEqualFloat, Float, equal_to, false)                                          \
  ANT_BRANCH(X, IfLessFloat, Float, less, true)                                                    \
  ANT_BRANCH(X, UnlessLessFloat, Float, less, false)                                               \
  ANT_BRANCH(X, IfLessEqualFloat, Float, less_equal, true)                                         \
  ANT_BRANCH(X, UnlessLessEqualFloat, Float, less_equal, false)                                    \
  ANT_BRANCH(X, IfGreaterFloat, Float, greater, true)                                              \
  ANT_BRANCH(X, UnlessGreaterFloat, Float, greater, false)                                         \
  ANT_BRANCH(X, IfGreaterEqualFloat, Float, greater_equal, true)                                   \
  ANT_BRANCH(X, UnlessGreaterEqualFloat, Float, greater_equal, false)                              \
  X(IfEqualString, branch_strings<true>) X(UnlessEqualString, branch_strings<false>)               \
  ANT_NEAR_FAR(X, LoopUpInt, loop<op::AddInt, std::less_equal<>)                                   \
  ANT_NEAR_FAR(X, LoopDownInt, loop<op::AddInt, std::greater_equal<>)                              \
  ANT_NEAR_FAR(X, LoopUpFloat, loop<op::AddFloat, std::less_equal<>)                               \
  ANT_NEAR_FAR(X, LoopDownFloat, loop<op::AddFloat, std::greater_equal<>)                          \
                                                                                                   \
  ANT_ELEMENT(X, LoadItem, element<Get, Item)     ANT_ELEMENT(X, StoreItem, element<Put, Item)     \
  ANT_ELEMENT(X, LoadField, element<Get, Field)   ANT_ELEMENT(X, StoreField, element<Put, Field)   \
  ANT_ELEMENT(X, LoadCell, element<Get, Cell)     ANT_ELEMENT(X, StoreCell, element<Put, Cell)     \
  ANT_ELEMENT(X, FindField, element<Find, Field)  ANT_ELEMENT(X, FindCell, element<Find, Cell)     \
  X(FindElement, find_element) X(FindInVector, find_in_vector)                                     \
  X(FindLocal, find_local) X(FindBeyond, find_beyond) X(Lend, lend)                                \
  X(LoadAt, load_at) X(StoreAt, store_at) X(SwapAt, swap_at) X(CopyAt, copy_at)                    \
  X(Push, push) X(Pop, pop)                                                                        \
                                                                                                   \
  X(AssignString, assign<false>) X(AdoptString, assign<true>) X(StoreStringAt, store_string_at)    \
  X(Concat, concat) X(AppendAt, append_at) X(Length, length) X(Mid, mid) X(Asc, asc) X(Chr, chr)   \
  X(CompareStrings, compare)                                                                       \
  X(GetNumberProperty, get_property) X(SetNumberProperty, set_property)                            \
                                                                                                   \
  X(Call1, call<1, false>) X(Call2, call<2, false>) X(Call3, call<3, false>)                       \
  X(CallMany, call<0, false>)                                                                      \
  X(CallStatic1, call<1, true>) X(CallStatic2, call<2, true>) X(CallStatic3, call<3, true>)        \
  X(CallStaticMany, call<0, true>)                                                                 \
  X(Zero, zero) X(Retain, retain) X(Release, release_strings)                                      \
  X(Return, leave<false>) X(ReturnValue, leave<true>)                                              \
  X(Native, native<false>) X(NativeMany, native<true>)                                             \
  X(Control, control) X(LeaveHandler, leave_handler)
// clang-format on

namespace ant::vm {

enum class Code : std::uint16_t {
#define ANT_STEP_NAME(name, ...) name,
  ANT_STEPS(ANT_STEP_NAME)
#undef ANT_STEP_NAME
};

/// Variants of a step follow one another in the list.
constexpr Code operator+(Code code, unsigned variant) {
  return static_cast<Code>(static_cast<unsigned>(code) + variant);
}

constexpr bool is_call(Code code) {
  return code >= Code::Call1 && code <= Code::CallStaticMany;
}

struct alignas(32) Step {
  const void* handler;
  std::uint32_t a;
  std::uint32_t b;
  std::uint32_t c; ///< Of a branch: the distance to its target in bytes, signed.
  std::uint32_t d;
  std::uint32_t e;
  std::uint32_t f;
};

} // namespace ant::vm
