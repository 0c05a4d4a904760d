// Loop-invariant code motion, for instructions that cannot fail.
#include "opt/passes.hpp"

#include <unordered_set>

namespace ant::compiler::opt {
namespace {

using Loop = bytecode::Loops::Loop;

/// What one loop may change.
class Changes {
public:
  Changes(const Context& context, const Scope& scope, const Loop& loop) : scope_(scope) {
    for (const BlockId block : loop.blocks) {
      for (const Instruction& instruction : scope.function().blocks[block].code) {
        scope.for_each_variable(instruction, [&](Operand variable, Access access) {
          if (access != Access::Read) {
            variables_.insert(variable.plain().bits());
            through_reference_ = through_reference_ || scope.variable(variable).by_reference;
            any_global_ = any_global_ || !is_local(variable);
          }
        });
        if (instruction.op == Op::Call && context.summary_of(instruction) != nullptr) {
          by_calls_ |= context.summary_of(instruction)->changes;
        } else if (instruction.op == Op::Call ||
                   (instruction.op == Op::Builtin &&
                    context.effect_of(instruction) == bytecode::Effect::Waits)) {
          by_calls_.add_all();
        }
      }
    }
  }

  [[nodiscard]] bool may_change(Operand operand) const {
    if (!operand.is_variable()) {
      return false;
    }
    if (variables_.contains(operand.plain().bits())) {
      return true;
    }
    if (scope_.variable(operand).by_reference) {
      return through_reference_ || any_global_ || !by_calls_.empty();
    }
    return !is_local(operand) && (through_reference_ || by_calls_.may_have(operand));
  }

private:
  const Scope& scope_;
  std::unordered_set<std::uint32_t> variables_;
  bytecode::GlobalSet by_calls_;
  bool through_reference_ = false;
  bool any_global_ = false;
};

/// Moves a block's invariant instructions to `before`, each with a new local for its result.
void hoist_from(Function& function, const Scope& scope, const Changes& changes, Block& block,
                std::vector<Instruction>& before) {
  constexpr std::size_t most = 64;
  std::vector<std::pair<Operand, Operand>> renamed; // A variable, and the new local that it equals.
  for (Instruction& instruction : block.code) {
    const auto stands_for = [&](Operand source) {
      const auto found = std::find_if(renamed.begin(), renamed.end(),
                                      [&](const auto& pair) { return pair.first == source; });
      return found != renamed.end() ? found->second : source;
    };
    std::optional<Operand> hoisted;
    if (instruction.op != Op::Move && before.size() < most && is_harmless(scope, instruction) &&
        is_local(instruction.operands[0]) &&
        scope.type_of(instruction.operands[0]) != TypeId::String &&
        std::none_of(instruction.operands.begin() + 1, instruction.operands.end(),
                     [&](Operand source) { return changes.may_change(stands_for(source)); })) {
      Instruction& moved = before.emplace_back(instruction);
      std::transform(moved.operands.begin(), moved.operands.end(), moved.operands.begin(),
                     stands_for);
      hoisted = moved.operands[0] = add_local(function, scope.type_of(instruction.operands[0]));
      instruction = {Op::Move, instruction.position, {instruction.operands[0], *hoisted}};
    }
    scope.for_each_variable(instruction, [&](Operand variable, Access access) {
      if (access != Access::Read) {
        std::erase_if(renamed, [&](const auto& pair) { return pair.first == variable; });
      }
    });
    if (hoisted) {
      renamed.emplace_back(instruction.operands[0], *hoisted);
    }
  }
}

} // namespace

bool hoist_invariants(Context& context, Function& function) {
  if (function.blocks.size() == 1 || function.locals.empty()) {
    return false;
  }
  constexpr std::size_t largest_loop = 200;
  const bytecode::Graph flow = bytecode::control_flow(function);
  const bytecode::Loops found(flow);
  const Scope scope(context.module, function);
  IndexList preheader(flow.size(), no_index);
  IndexList loop_at(flow.size(), no_index);
  for (std::uint32_t index = 0; index < found.loops.size(); ++index) {
    const Loop& loop = found.loops[index];
    if (!loop.single_entry || loop.blocks.size() > largest_loop) {
      continue;
    }
    const Changes changes(context, scope, loop);
    std::vector<Instruction> before;
    for (const BlockId block : loop.blocks) {
      hoist_from(function, scope, changes, function.blocks[block], before);
    }
    if (!before.empty()) {
      before.push_back({Op::Jump, before.back().position, {Operand::label(loop.header)}});
      preheader[loop.header] = static_cast<BlockId>(function.blocks.size());
      loop_at[loop.header] = index;
      function.blocks.push_back({std::move(before)});
    }
  }
  if (function.blocks.size() == flow.size()) {
    return false;
  }

  IndexList order;
  for (BlockId block = 0; block < flow.size(); ++block) {
    for_each_label(function.blocks[block], [&](Operand& label) {
      if (const std::uint32_t loop = loop_at[label.index()];
          loop != no_index && !std::binary_search(found.loops[loop].blocks.begin(),
                                                  found.loops[loop].blocks.end(), block)) {
        label = Operand::label(preheader[label.index()]);
      }
    });
    if (preheader[block] != no_index) {
      order.push_back(preheader[block]);
    }
    order.push_back(block);
  }
  arrange_blocks(function, order);
  return true;
}

} // namespace ant::compiler::opt
