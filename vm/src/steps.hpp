// The interpreter's own instruction set. The loader makes it from the portable one, so it is never
// stored and can change freely.
//
// Operands a to f are byte offsets from the frame unless a step says otherwise. Module variables
// and constants lie at the start of the heap, and so do the frames of functions that are never
// active twice. Such a function runs with the heap as its frame, and reaches everything directly.
// In a frame on a stack, an operand outside the frame is "far": a step whose name ends in Far takes
// its last source from the heap's start, and an "any" operand has its lowest bit set if it is far.
//
// The last float that a step made also stays in a machine register, where "Held" steps find it.
#pragma once

#include <cstddef>
#include <cstdint>

// clang-format off
#define ANT_NEAR_FAR(X, name, ...)                                                                 \
  X(name, __VA_ARGS__, Near>) X(name##Far, __VA_ARGS__, Far>)
#define ANT_BINARY(X, name) ANT_NEAR_FAR(X, name, binary<op::name, Near)
#define ANT_HELD_BINARY(X, name) ANT_BINARY(X, name) ANT_NEAR_FAR(X, name##Held, binary<op::name, Held)
#define ANT_UNARY(X, name) X(name, unary<op::name, Near>)
#define ANT_HELD_UNARY(X, name) ANT_UNARY(X, name) X(name##Held, unary<op::name, Held>)

// Four steps: jump if the test holds or unless it does, with the right side near or far.
#define ANT_BRANCH(X, name, type, test, left)                                                      \
  ANT_NEAR_FAR(X, If##name, branch<type, std::test<>, true, left)                                  \
  ANT_NEAR_FAR(X, Unless##name, branch<type, std::test<>, false, left)
#define ANT_FLOAT_BRANCHES(X, kind, left)                                                          \
  ANT_BRANCH(X, Equal##kind, Float, equal_to, left) ANT_BRANCH(X, Less##kind, Float, less, left)   \
  ANT_BRANCH(X, LessEqual##kind, Float, less_equal, left)                                          \
  ANT_BRANCH(X, Greater##kind, Float, greater, left)                                               \
  ANT_BRANCH(X, GreaterEqual##kind, Float, greater_equal, left)

// Nine steps: the array is near, far or a reference; the subscripts are integers, floats, or floats
// of which the last is held.
#define ANT_ELEMENT_IN(X, name, where, ...)                                                        \
  X(name##Int, __VA_ARGS__, where, Int>) X(name##Float, __VA_ARGS__, where, Float>)                \
  X(name##Held, __VA_ARGS__, where, Float, Held>)
#define ANT_ELEMENT(X, name, ...)                                                                  \
  ANT_ELEMENT_IN(X, name, Near, __VA_ARGS__)                                                       \
  ANT_ELEMENT_IN(X, name##Far, Far, __VA_ARGS__)                                                   \
  ANT_ELEMENT_IN(X, name##Ref, Referred, __VA_ARGS__)
#define ANT_ELEMENTS(X, verb, action)                                                              \
  ANT_ELEMENT(X, verb##Item, element<action, Item)                                                 \
  ANT_ELEMENT(X, verb##Field, element<action, Field)                                               \
  ANT_ELEMENT(X, verb##Cell, element<action, Cell)

// X(name, the function in execute.hpp that runs it)
#define ANT_STEPS(X)                                                                               \
  X(Finish, finish)                                                                                \
  X(Move, move<Near, Near>) X(MoveFar, move<Near, Far>) X(MoveToFar, move<Far, Near>)              \
  X(Immediate, immediate)                                                                          \
  ANT_BINARY(X, AddInt) ANT_BINARY(X, SubtractInt) ANT_BINARY(X, MultiplyInt)                      \
  ANT_BINARY(X, Quotient) ANT_BINARY(X, Remainder) ANT_BINARY(X, MinInt) ANT_BINARY(X, MaxInt)     \
  ANT_BINARY(X, And) ANT_BINARY(X, Or) ANT_BINARY(X, Xor)                                          \
  ANT_BINARY(X, EqualInt) ANT_BINARY(X, NotEqualInt) ANT_BINARY(X, LessInt)                        \
  ANT_BINARY(X, LessEqualInt) ANT_BINARY(X, EqualFloat) ANT_BINARY(X, NotEqualFloat)               \
  ANT_BINARY(X, LessFloat) ANT_BINARY(X, LessEqualFloat)                                           \
  ANT_UNARY(X, NegateInt) ANT_UNARY(X, AbsInt) ANT_UNARY(X, SignInt) ANT_UNARY(X, SignFloat)       \
  ANT_UNARY(X, Not) ANT_HELD_UNARY(X, ToInteger) ANT_HELD_UNARY(X, ToSubscript)                    \
                                                                                                   \
  ANT_HELD_BINARY(X, AddFloat) ANT_HELD_BINARY(X, MultiplyFloat)                                   \
  ANT_HELD_BINARY(X, SubtractFloat) ANT_HELD_BINARY(X, Divide)                                     \
  ANT_HELD_BINARY(X, MinFloat) ANT_HELD_BINARY(X, MaxFloat)                                        \
  X(SubtractHeld, binary<op::SubtractFloat, Near, Held>)                                           \
  X(DivideByHeld, binary<op::Divide, Near, Held>)                                                  \
  X(SquareHeld, binary<op::MultiplyFloat, Held, Held>)                                             \
  ANT_HELD_UNARY(X, NegateFloat) ANT_HELD_UNARY(X, AbsFloat) ANT_HELD_UNARY(X, Floor)              \
  ANT_HELD_UNARY(X, Truncate) ANT_HELD_UNARY(X, Sqrt) ANT_HELD_UNARY(X, Sin)                       \
  ANT_HELD_UNARY(X, Cos) ANT_UNARY(X, ToFloat)                                                     \
                                                                                                   \
  X(Jump, jump) X(Switch, select)                                                                  \
  ANT_BRANCH(X, EqualInt, Int, equal_to, Near) ANT_BRANCH(X, LessInt, Int, less, Near)             \
  ANT_BRANCH(X, LessEqualInt, Int, less_equal, Near)                                               \
  ANT_FLOAT_BRANCHES(X, Float, Near) ANT_FLOAT_BRANCHES(X, Held, Held)                             \
  X(IfEqualString, branch_strings<true>) X(UnlessEqualString, branch_strings<false>)               \
  ANT_NEAR_FAR(X, LoopUpInt, loop<op::AddInt, std::less_equal<>)                                   \
  ANT_NEAR_FAR(X, LoopDownInt, loop<op::AddInt, std::greater_equal<>)                              \
  ANT_NEAR_FAR(X, LoopUpFloat, loop<op::AddFloat, std::less_equal<>)                               \
  ANT_NEAR_FAR(X, LoopDownFloat, loop<op::AddFloat, std::greater_equal<>)                          \
                                                                                                   \
  ANT_ELEMENTS(X, Load, Get) ANT_ELEMENTS(X, Store, Put) ANT_ELEMENTS(X, StoreHeld, PutHeld)       \
  ANT_ELEMENT(X, FindField, element<Find, Field)  ANT_ELEMENT(X, FindCell, element<Find, Cell)     \
  X(FindElement, find_element) X(FindInVector, find_in_vector)                                     \
  X(FindLocal, find_local) X(FindBeyond, find_beyond) X(Lend, lend)                                \
  X(LoadAt, load_at) X(StoreAt, store_at) X(SwapAt, swap_at) X(CopyAt, copy_at)                    \
  X(Push, push) X(Pop, pop)                                                                        \
                                                                                                   \
  X(AssignString, assign<false>) X(AdoptString, assign<true>) X(StoreStringAt, store_string_at)    \
  X(Concat, concat) X(AppendAt, append_at) X(Length, length) X(Mid, mid) X(Asc, asc) X(Chr, chr)   \
  X(CompareStrings, compare)                                                                       \
  X(GetProperty, get_property) X(SetProperty, set_property<Near>)                                  \
  X(SetPropertyHeld, set_property<Held>)                                                           \
                                                                                                   \
  X(Call1, call<1, false>) X(Call2, call<2, false>) X(Call3, call<3, false>)                       \
  X(CallMany, call<0, false>)                                                                      \
  X(CallStatic1, call<1, true>) X(CallStatic2, call<2, true>) X(CallStatic3, call<3, true>)        \
  X(CallStaticMany, call<0, true>)                                                                 \
  X(Zero, zero) X(Retain, retain) X(Release, release_strings)                                      \
  X(Return, leave<false>) X(ReturnValue, leave<true>)                                              \
  X(NativeFew, native<false>) X(NativeMany, native<true>)                                          \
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

constexpr unsigned operator-(Code variant, Code first) {
  return static_cast<unsigned>(variant) - static_cast<unsigned>(first);
}

constexpr bool among(Code code, Code first, Code end) {
  return code >= first && code < end;
}

/// What a step leaves in the register of the held float.
enum class Holding : std::uint8_t { Result, Kept, Lost };

constexpr Holding holding_of(Code code) {
  if (among(code, Code::AddFloat, Code::Jump) ||
      among(code, Code::LoadItemInt, Code::StoreItemInt) || code == Code::LoadAt ||
      code == Code::GetProperty) {
    return Holding::Result;
  }
  // Each of these calls nothing, and writes no slot but its result.
  return code == Code::Move || code == Code::MoveFar ||
                 among(code, Code::Immediate, Code::AddFloat) ||
                 among(code, Code::IfEqualInt, Code::IfEqualString) ||
                 among(code, Code::StoreItemInt, Code::FindFieldInt)
             ? Holding::Kept
             : Holding::Lost;
}

constexpr bool is_call(Code code) {
  return code >= Code::Call1 && code <= Code::CallStaticMany;
}

struct Step;

/// Declares a function that runs a step and ends in a tail call of the next. Its parameters are the
/// interpreter's registers. With preserve_none it saves nothing for its caller, and the first four
/// stay in place across a call of a helper.
#define ANT_HANDLER(name)                                                                          \
  __attribute__((preserve_none)) void name(const Step* step, std::byte* slots, std::byte* base,    \
                                           std::int64_t fuel, std::byte* top, double held)
typedef ANT_HANDLER(Handler);

struct alignas(32) Step {
  Handler* handler;
  std::uint32_t a;
  std::uint32_t b;
  std::uint32_t c; ///< Of a branch: the distance to its target in bytes, signed.
  std::uint32_t d;
  std::uint32_t e;
  std::uint32_t f;
};

} // namespace ant::vm
