// The portable instruction set. This one list yields the enum, the disassembly and the verifier's
// operand checks. Files store an opcode's position in it, so it only ever grows at the end.
//
// Variables have one type for their whole function, so an opcode takes its type from its operands.
// A shape has one letter for each argument; a capital is a variable that the instruction writes.
//
//   i f s   INTEGER, float, STRING       n   INTEGER or float, the same throughout
//   v       any scalar type, the same throughout          o   n or s, the same throughout
//   p       a place of type v            q   a place of any type, the same throughout
//   t       a TARGET                     w   a place of type STRING
//   a       an array variable            k   a stack variable
//   l       a label                      #   an immediate
//   *       the letter before it any number of times      ?   checked against a signature
#pragma once

#include <cstdint>
#include <string_view>

// clang-format off
//  X(name, shape, traits)
#define ANT_OPCODES(X)                                                                             \
  X(Move,         "Vv",    Pure)    /* V = v                                                    */ \
  X(Load,         "Vp",    Fails)   /* V = place                                                */ \
  X(Store,        "pv",    Acts)    /* place = v                                                */ \
  X(Copy,         "qq",    Acts)    /* first place = second; records too, but not arrays        */ \
  X(Swap,         "qq",    Acts)    /* exchange the two places; records too, but not arrays     */ \
  X(Clear,        "q",     Acts)    /* zeros and empty strings; an array keeps its bounds       */ \
  X(Add,          "Nnn",   Fails)   /* integer overflow fails, here and below                   */ \
  X(Subtract,     "Nnn",   Fails)                                                                  \
  X(Multiply,     "Nnn",   Fails)                                                                  \
  X(Divide,       "Fff",   Fails)   /* division by zero fails, here and below                   */ \
  X(Quotient,     "Iii",   Fails)   /* rounds toward zero                                       */ \
  X(Remainder,    "Iii",   Fails)   /* has the sign of the dividend                             */ \
  X(Power,        "Fff",   Fails)                                                                  \
  X(Negate,       "Nn",    Fails)                                                                  \
  X(Abs,          "Nn",    Fails)                                                                  \
  X(Sign,         "In",    Pure)                                                                   \
  X(Min,          "Nnn",   Pure)    /* b < a ? b : a                                            */ \
  X(Max,          "Nnn",   Pure)    /* b > a ? b : a                                            */ \
  X(Floor,        "Ff",    Pure)                                                                   \
  X(Truncate,     "Ff",    Pure)                                                                   \
  X(Sqrt,         "Ff",    Fails)                                                                  \
  X(Sin,          "Ff",    Pure)                                                                   \
  X(Cos,          "Ff",    Pure)                                                                   \
  X(And,          "Iii",   Pure)                                                                   \
  X(Or,           "Iii",   Pure)                                                                   \
  X(Xor,          "Iii",   Pure)                                                                   \
  X(Not,          "Ii",    Pure)                                                                   \
  X(ToFloat,      "Fi",    Pure)                                                                   \
  X(ToInteger,    "If",    Fails)   /* to nearest, halves to even                               */ \
  X(Equal,        "Ivv",   Pure)    /* -1 or 0, here and below                                  */ \
  X(NotEqual,     "Ivv",   Pure)                                                                   \
  X(Less,         "Ioo",   Pure)                                                                   \
  X(LessEqual,    "Ioo",   Pure)                                                                   \
  X(Concat,       "Sss",   Fails)                                                                  \
  X(Append,       "ws",    Acts)    /* place = place + s, in amortised time LEN(s)              */ \
  X(Overwrite,    "wiis",  Acts)    /* MID$(place, start, count) = s                            */ \
  X(Length,       "Is",    Pure)                                                                   \
  X(Mid,          "Ssii",  Fails)   /* S = MID$(s, start, count)                                */ \
  X(Asc,          "Is",    Fails)   /* the first code point                                     */ \
  X(Chr,          "Si",    Fails)                                                                  \
  X(Dim,          "ai*",   Acts)    /* lower, upper, ...; fails if the array has bounds already */ \
  X(Redim,        "a#i*",  Acts)    /* likewise, but replaces them; keeps elements if # is 1    */ \
  X(Erase,        "a",     Acts)    /* the array has no bounds any more                         */ \
  X(LowerBound,   "Iai",   Fails)   /* of dimension i, from 1                                   */ \
  X(UpperBound,   "Iai",   Fails)                                                                  \
  X(Push,         "ki",    Acts)    /* a GOSUB's return point                                   */ \
  X(Pop,          "Ik",    Acts)    /* fails with "RETURN without GOSUB"                        */ \
  X(GetProperty,  "Vt#",   Fails)   /* V = property # of t                                      */ \
  X(SetProperty,  "t#v",   Acts)                                                                   \
  X(PropertyId,   "I#",    Pure)    /* the run's PropertyId for property #, for a builtin       */ \
  X(Call,         "#?",    Acts)    /* function #, [result], arguments                          */ \
  X(Builtin,      "#?",    Acts)    /* import #, [result], arguments                            */ \
  X(Bind,         "I#?",   Acts)    /* I = a vm::CallId: function # with copies of arguments    */ \
  X(Jump,         "l",     Ends)                                                                   \
  X(IfEqual,      "vvll",  Ends)    /* to the first label if it holds, else to the second       */ \
  X(IfLess,       "ooll",  Ends)                                                                   \
  X(IfLessEqual,  "ooll",  Ends)                                                                   \
  X(Switch,       "ill*",  Ends)    /* default label, then the labels for 0, 1, 2, ...          */ \
  X(Return,       "?",     Ends)    /* [result]                                                 */ \
  X(Raise,        "is",    Ends)    /* error i, with message s or else the usual one            */ \
  X(Statement,    "l#",    Acts)    /* RESUME goes here, RESUME NEXT to l; ERL is #             */ \
  X(OnErrorCall,  "##",    Acts)    /* an error in this script calls function #(second #)       */ \
  X(OnErrorJump,  "l",     Acts)    /* ... or unwinds to this frame, while it lasts, and to l   */ \
  X(OnErrorOff,   "",      Acts)    /* while an error is being handled, raises it again         */ \
  X(Resume,       "",      Ends)    /* back to the Statement before the failed instruction      */ \
  X(ResumeNext,   "",      Ends)    /* on to that Statement's label                             */ \
  X(ResumeHere,   "",      Acts)    /* the error is over; a called handler drops its callers    */ \
  X(ErrorNumber,  "I",     Acts)    /* ERR                                                      */ \
  X(ErrorLine,    "I",     Acts)    /* ERL                                                      */
// clang-format on

namespace ant::bytecode {

enum class Op : std::uint8_t {
#define ANT_OPCODE_NAME(name, shape, traits) name,
  ANT_OPCODES(ANT_OPCODE_NAME)
#undef ANT_OPCODE_NAME
};

enum class OpTraits : std::uint8_t {
  Pure,  ///< Only writes its result.
  Fails, ///< Only writes its result, but may raise an error.
  Acts,  ///< Has other effects.
  Ends,  ///< Ends its block.
};

struct OpInfo {
  std::string_view name;
  std::string_view shape;
  OpTraits traits;
  bool has_result = !shape.empty() && shape[0] >= 'A' && shape[0] <= 'Z';
};

inline constexpr OpInfo opcode_table[] = {
#define ANT_OPCODE_INFO(name, shape, traits) {#name, shape, OpTraits::traits},
    ANT_OPCODES(ANT_OPCODE_INFO)
#undef ANT_OPCODE_INFO
};

constexpr const OpInfo& info(Op op) {
  return opcode_table[static_cast<std::size_t>(op)];
}

} // namespace ant::bytecode
