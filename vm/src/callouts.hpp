// Instructions that run as a call to C++: builtins, and whatever is too rare or too large to be
// worth code of its own in both the interpreter and the JIT.
#pragma once

#include "program.hpp"

#include <optional>
#include <vector>

namespace ant::vm {

struct CalloutArgument {
  enum class Kind : std::uint8_t { Immediate, Value, Address };
  Kind kind;
  bytecode::Place place; ///< One operand for a Value.
  std::uint64_t bits = 0;
};

struct Callout {
  Native native = nullptr;
  Direct direct = nullptr;
  std::vector<CalloutArgument> arguments;
  std::optional<bytecode::Operand> result; ///< A STRING comes as a new share.
};

/// For GetProperty and SetProperty it is the way that always works; for Copy and Swap likewise.
std::optional<Callout> callout_for(const Program& program, FunctionId function,
                                   const bytecode::Scope& scope,
                                   const bytecode::Instruction& instruction);

/// Type, to, from.
Slot copy_value(Machine& machine, const Slot* arguments);
/// Type, place.
Slot destroy_value(Machine& machine, const Slot* arguments);

/// Makes room for one more return point.
void grow_gosub_stack(Heap& heap, StackHeader& stack);

} // namespace ant::vm
