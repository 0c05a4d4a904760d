// The optimiser's passes. Each keeps what a program prints, the errors that it meets and where, and
// the values of its module variables whenever another script or a hash could see them.
#pragma once

#include "bytecode/builder.hpp"
#include "bytecode/flow.hpp"
#include "bytecode/summary.hpp"

#include <algorithm>
#include <memory>

namespace ant::compiler::opt {

using bytecode::Access;
using bytecode::Block;
using bytecode::BlockId;
using bytecode::Function;
using bytecode::IndexList;
using bytecode::Instruction;
using bytecode::no_index;
using bytecode::Op;
using bytecode::Operand;
using bytecode::Operands;
using bytecode::Place;
using bytecode::Scope;
using bytecode::TypeId;

struct NumberingTables;

struct Context {
  bytecode::ModuleBuilder& builder;
  bytecode::Module& module;
  std::vector<bytecode::Effect> effects;    ///< By import.
  std::vector<bytecode::Summary> summaries; ///< By function; only for a closed module.
  /// Instructions that passes may still add by copying code, which keeps compile time linear.
  std::int64_t growth = 0;
  std::shared_ptr<NumberingTables> numbering;

  /// Null if a call may do anything.
  [[nodiscard]] const bytecode::Summary* summary_of(const Instruction& call) const {
    return summaries.empty() ? nullptr : &summaries[call.operands[0].index()];
  }
  [[nodiscard]] bytecode::Effect effect_of(const Instruction& builtin) const {
    return effects[builtin.operands[0].index()];
  }
};

inline bool is_local(Operand operand) {
  return operand.is(Operand::Kind::Local);
}

inline Operand add_local(Function& function, TypeId type) {
  function.locals.push_back({type});
  return Operand::local(static_cast<std::uint32_t>(function.locals.size() - 1));
}

inline std::size_t size_of(const Function& function) {
  std::size_t size = 0;
  for (const Block& block : function.blocks) {
    size += block.code.size();
  }
  return size;
}

/// Whether the instruction does nothing but write its result, and cannot fail.
bool is_harmless(const Scope& scope, const Instruction& instruction);

inline bool has_subscripts(Place place) {
  return std::any_of(place.begin() + 1, place.end(),
                     [](Operand step) { return !step.is(Operand::Kind::Field); });
}

/// Adds code that fails as passing the place would, and does nothing else.
void check_subscripts(const Context& context, Function& function, Place place,
                      bytecode::Position position, std::vector<Instruction>& code);

/// Keeps the listed blocks, in that order.
void arrange_blocks(Function& function, const IndexList& order);
void drop_unreachable_blocks(Function& function);
/// Also shortens chains of jumps, and joins blocks that always run in turn.
void tidy_blocks(Function& function);

/// Turns each by-reference scalar that cannot change during its call into a value. Whether
/// some global is no longer passed by reference, which changes the summaries.
bool pass_by_value(Context& context);
/// Copies small GOSUB routines to where they are called. It must come before tidy_blocks.
void inline_gosubs(Context& context, Function& function);
/// Likewise for procedures, which should have been optimised already. Whether it found any.
bool inline_calls(Context& context, Function& function);

/// Folds constants, and reuses values that a variable already holds.
void number_values(Context& context, Function& function);
/// Moves work that gives the same result on every pass out of its loop.
bool hoist_invariants(Context& context, Function& function);
/// Drops harmless instructions whose result is never read, and writes results where they are bound.
void remove_dead_code(const bytecode::Module& module, Function& function);

/// Lets scalars whose lives do not overlap share a local, and drops locals that nothing uses.
void allocate_registers(const bytecode::Module& module, Function& function);

} // namespace ant::compiler::opt
