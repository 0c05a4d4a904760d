#include "opt/passes.hpp"

#include <bit>

namespace ant::compiler::opt {
namespace {

/// Walks one block backward, knowing which locals are still to be read.
class Sweeper {
public:
  Sweeper(const Scope& scope, const bytecode::Graph& flow)
      : scope_(scope), flow_(flow), liveness_(scope, flow),
        live_in_(scope.function().locals.size(), no_index) {}

  void sweep(BlockId block, std::vector<Instruction>& code) {
    block_ = block;
    for (const BlockId next : flow_[block]) {
      for (const std::uint32_t local : liveness_.live_in(next)) {
        live_in_[local] = block;
      }
    }
    auto kept = code.end();
    for (auto at = code.end(); at != code.begin();) {
      --at;
      if (is_useless(*at) || (at != code.begin() && absorb_move(*std::prev(at), *at))) {
        continue;
      }
      if (const std::optional<std::size_t> result = scope_.result_index(*at);
          result && is_local(at->operands[*result])) {
        live_in_[at->operands[*result].index()] = no_index;
      }
      scope_.for_each_variable(*at, [&](Operand operand, Access access) {
        if (is_local(operand) && access != Access::Write) {
          live_in_[operand.index()] = block;
        }
      });
      if (--kept != at) {
        *kept = std::move(*at);
      }
    }
    code.erase(code.begin(), kept);
  }

private:
  [[nodiscard]] bool is_dead(Operand variable) const {
    return is_local(variable) && live_in_[variable.index()] != block_ &&
           !liveness_.everywhere(variable.index());
  }

  [[nodiscard]] bool is_useless(const Instruction& instruction) const {
    if (instruction.op == Op::Move) {
      const Operand source = instruction.operands[1];
      // Emptying a string gives up its share, which lets its other owner append in place.
      const bool releases = source.is(Operand::Kind::Constant) &&
                            scope_.type_of(source) == TypeId::String &&
                            scope_.constant(source).text.empty();
      return instruction.operands[0] == source || (!releases && is_dead(instruction.operands[0]));
    }
    return is_harmless(scope_, instruction) && is_dead(instruction.operands[0]);
  }

  /// `t = ...; x = t` becomes `x = ...` if that was the last use of t. A builtin that waits writes
  /// its result before other scripts run, so it keeps its move.
  bool absorb_move(Instruction& before, const Instruction& move) const {
    if (move.op != Op::Move || !is_dead(move.operands[1]) || before.op == Op::Builtin) {
      return false;
    }
    const std::optional<std::size_t> result = scope_.result_index(before);
    if (!result || before.operands[*result] != move.operands[1]) {
      return false;
    }
    before.operands[*result] = move.operands[0];
    return true;
  }

  const Scope& scope_;
  const bytecode::Graph& flow_;
  bytecode::Liveness liveness_;
  IndexList live_in_; ///< By local: the block being swept, if the local is live at this point.
  BlockId block_ = 0;
};

} // namespace

bool is_harmless(const Scope& scope, const Instruction& instruction) {
  const Operand last = instruction.operands.empty() ? Operand() : instruction.operands.back();
  const auto constant_bits = [&] {
    return last.is(Operand::Kind::Constant) ? scope.constant(last).bits : 0;
  };
  switch (instruction.op) {
  case Op::Add:
  case Op::Subtract:
  case Op::Multiply:
  case Op::Negate:
  case Op::Abs: return scope.type_of(last) == TypeId::Float;
  case Op::Divide: return std::bit_cast<double>(constant_bits()) != 0;
  case Op::Quotient:
  case Op::Remainder: return static_cast<std::int64_t>(constant_bits()) > 0;
  case Op::Load: return !has_subscripts(std::span(instruction.operands).subspan(1));
  default: return info(instruction.op).traits == bytecode::OpTraits::Pure;
  }
}

void remove_dead_code(const bytecode::Module& module, Function& function) {
  if (function.locals.empty()) {
    return;
  }
  const Scope scope(module, function);
  const bytecode::Graph flow = bytecode::control_flow(function);
  Sweeper sweeper(scope, flow);
  for (BlockId block = 0; block < flow.size(); ++block) {
    sweeper.sweep(block, function.blocks[block].code);
  }
}

} // namespace ant::compiler::opt
