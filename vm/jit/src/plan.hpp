// What the translator needs to know of a unit before it starts.
#pragma once

#include "native.hpp"

#include <map>
#include <set>

namespace ant::jit {

using bytecode::BlockId;
using bytecode::Instruction;
using bytecode::Op;
using bytecode::Operand;
using bytecode::Operands;
using bytecode::Place;
using bytecode::TypeId;

struct ByBits {
  bool operator()(Operand a, Operand b) const { return a.plain().bits() < b.plain().bits(); }
};
using OperandSet = std::set<Operand, ByBits>;

class Plan {
public:
  Plan(const vm::Program& program, const vm::Request& request, const vm::Unit& unit);

  const vm::Program& program;
  const vm::Request& request;
  const vm::Unit& unit;
  const vm::Routine& routine;
  /// By local of `function`: the original whose slot it has.
  bytecode::IndexList originals;
  /// A copy in which each value of a float temporary has a local of its own, so that one can be
  /// whole where another is not.
  bytecode::Function function;
  bytecode::Scope scope;
  bytecode::Graph flow;
  bytecode::Liveness liveness;
  bytecode::Usage usage;
  bytecode::Loops loops;
  /// By block: control can come back to it. Every cycle has such a block.
  std::vector<bool> revisited;

  /// Scalars and references that are kept in registers.
  OperandSet cached;
  /// Floats among them that are kept as integers.
  OperandSet whole;
  /// Arrays whose bounds are kept in registers.
  OperandSet cached_arrays;

  [[nodiscard]] bool in_loop(BlockId block) const {
    return loops.innermost[block] != bytecode::no_index;
  }
  [[nodiscard]] std::uint32_t offset_of(Operand variable) const;
  /// The whole variables that the innermost loop around a block changes. Converting them for memory
  /// would be a good part of the loop's work, so that waits until a way out.
  [[nodiscard]] const OperandSet& lagging_in(BlockId block) const;
  /// For a division by a constant that is only made to be rounded down: the whole divisor.
  [[nodiscard]] std::optional<std::int64_t> whole_divisor(const Instruction& instruction) const;
  [[nodiscard]] bool covers(BlockId block) const;
  [[nodiscard]] bool is_temporary(Operand variable) const {
    return variable.is(Operand::Kind::Local) && usage.temporary[variable.index()];
  }
  /// Whether the variable has a share of a string.
  [[nodiscard]] bool owns_string(Operand variable) const;
  /// Whether its value can matter at the start of the block.
  [[nodiscard]] bool matters_at(BlockId block, Operand variable) const;
  /// By instruction: the locals whose values are of no more use after it.
  [[nodiscard]] std::vector<std::vector<Operand>> deaths_in(BlockId block) const;
  /// The bits of a constant, or of a global that will not change.
  [[nodiscard]] std::optional<std::uint64_t> known_bits(Operand operand) const;
  /// Whether a float operand is available as an integer.
  [[nodiscard]] bool is_whole(Operand operand) const;
  /// Whether the instruction can make its float result as an integer.
  [[nodiscard]] bool gives_whole(const Instruction& instruction) const;
  /// The interpreter's first step for an instruction.
  [[nodiscard]] vm::StepIndex step_of(BlockId block, std::uint32_t index) const;

private:
  template <typename Visit> void for_each_instruction(Visit visit) const;
  void choose_cached();
  void choose_whole();
  void drop_fractional();
  [[nodiscard]] OperandSet worth_keeping_whole() const;

  OperandSet loaded_;                                   ///< Those that some Load writes.
  mutable std::map<std::uint32_t, OperandSet> lagging_; ///< By loop.
};

} // namespace ant::jit
