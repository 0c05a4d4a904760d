// The agreement between the VM and the JIT plug-in.
//
// Native code does only what goes well. Before anything else (an error, a wait, an interrupt, a
// larger stack) it leaves its frames on the script's stack exactly as the interpreter would have,
// and gives up; the interpreter goes on from the same instruction.
#pragma once

#include "callouts.hpp"
#include "cursor.hpp"
#include "program.hpp"

#include <cmath>
#include <memory>
#include <set>
#include <unordered_map>

namespace ant::vm {

/// What one piece of native code covers: a whole function, or a loop entered at one of its blocks.
struct Unit {
  FunctionId function = 0;
  std::optional<bytecode::BlockId> entry;
  bytecode::IndexList blocks; ///< In ascending order.
  bool is_inlined = false;    ///< The request's other units take a copy of it for each call.
};

/// What is known of the module's globals, by index.
struct Facts {
  /// Scalars and arrays that have had the only value, or bounds, that they will ever have.
  std::unordered_map<std::uint32_t, Slot> settled;
  std::unordered_map<std::uint32_t, ArrayHeader> settled_arrays;
  /// Arrays of floats that seem to hold only whole numbers.
  std::set<std::uint32_t> whole_arrays;
  /// Those that a reference may stand for.
  std::vector<bool> lent;
};

inline bool is_whole_number(double number) {
  return std::trunc(number) == number && std::fabs(number) < 0x1p53 &&
         !(number == 0 && std::signbit(number));
}

inline Bet bet_on_whole(bytecode::Operand variable) {
  return static_cast<Bet>(static_cast<std::uint32_t>(Bet::Whole) + variable.plain().bits());
}

inline std::pair<FunctionId, Bet> bet_key(FunctionId function, Bet bet) {
  const auto variable = bytecode::Operand::from_bits(static_cast<std::uint32_t>(bet) -
                                                     static_cast<std::uint32_t>(Bet::Whole));
  return {variable.is(bytecode::Operand::Kind::Local) ? function : 0, bet};
}

/// What code may hope for, and give up if it is not so.
struct Bets {
  bool narrow = true; ///< Single characters are below 256.
  /// Floats that serve as counters are whole, within 2^53 and not -0; except these, each in its
  /// function or, for a global, in function 0.
  std::set<std::pair<FunctionId, Bet>> fractional;
};

struct Request {
  std::vector<Unit> units;
  Facts facts;
  Bets bets;
};

/// Runs a unit in the frame at `slots`. True if the function returned, with any result in
/// Cursor::native_result; false if it gave up, at Cursor::native_step.
using NativeEntry = bool (*)(std::byte* heap, std::byte* slots, std::byte* top);

struct CompiledUnit {
  NativeEntry entry = nullptr;
  const void* callable = nullptr; ///< Of a whole function: where other native code calls it.
};

/// A helper that makes a string gives this, and has changed nothing, if the instruction fails.
inline constexpr Offset no_string = ~Offset{0};

struct NativeResult {
  Slot value;
  std::uint64_t went_well;
};

/// What native code calls. None of it throws. The string helpers take the share that the result's
/// variable had, and return its new one.
struct Helpers {
  Core* core;
  /// By function: CompiledUnit::callable, or null. It has room for every function that a unit
  /// names.
  const void* const* callables;
  std::optional<Callout> (*callout_for)(const Program&, FunctionId, const bytecode::Scope&,
                                        const bytecode::Instruction&);

  NativeResult (*call_native)(Core*, Native, const Slot* arguments);
  void (*copy_record)(Core*, std::uint64_t type, Offset to, Offset from);
  void (*destroy)(Core*, std::uint64_t type, Offset place);
  void (*free_string)(Core*, Offset string);
  Offset (*concatenate)(Core*, Offset old, Offset left, Offset right);
  Offset (*take_middle)(Core*, Offset old, Offset string, std::int64_t start, std::int64_t count);
  Offset (*take_character)(Core*, Offset old, std::int64_t code);
  std::int64_t (*compare_strings)(Core*, Offset left, Offset right);
  std::int64_t (*first_character)(Core*, Offset string);
  double (*sin)(double);
  double (*cos)(double);
};

class Jit {
public:
  virtual ~Jit() = default;
  /// One result for each unit, or none on failure. The code lasts as long as the Jit. It may run on
  /// another thread than the program does, and reads nothing that running changes.
  virtual std::vector<CompiledUnit> compile(const Program& program, const Helpers& helpers,
                                            const Request& request) = 0;
};

/// The plug-in's entry point. Null if LLVM does not support this machine.
using MakeJit = Jit*();

} // namespace ant::vm
