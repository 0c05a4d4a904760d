#include "plan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ant::jit {

using bytecode::Access;

Plan::Plan(const vm::Program& loaded, const vm::Request& asked, const vm::Unit& planned)
    : program(loaded), request(asked), unit(planned), routine(loaded.routines[planned.function]),
      scope(loaded.scope(planned.function)), flow(bytecode::control_flow(scope.function())),
      liveness(scope, flow), usage(scope), in_loop(bytecode::Components(flow).cyclic),
      revisited(flow.size()) {
  for (const BlockId block : unit.blocks) {
    for (const BlockId next : flow[block]) {
      revisited[next] = revisited[next] || next <= block || next == unit.entry;
    }
  }
  choose_cached();
  if (request.bets.whole) {
    choose_whole();
  }
}

template <typename Visit> void Plan::for_each_instruction(Visit visit) const {
  for (const BlockId block : unit.blocks) {
    for (const Instruction& instruction : scope.function().blocks[block].code) {
      visit(block, instruction);
    }
  }
}

/// A global earns a register only in a loop, and only if no reference here could stand for it.
void Plan::choose_cached() {
  const std::vector<bytecode::Variable>& locals = scope.function().locals;
  const bool has_references = std::any_of(locals.begin(), locals.end(), [&](const auto& local) {
    return local.by_reference && is_scalar(local.type);
  });
  for (std::uint32_t local = 0; !unit.entry && local < scope.function().parameter_count; ++local) {
    if (locals[local].by_reference || is_scalar(locals[local].type)) {
      cached.insert(Operand::local(local));
    }
  }
  for_each_instruction([&](BlockId block, const Instruction& instruction) {
    scope.for_each_variable(instruction, [&](Operand variable, Access) {
      const bool is_local = variable.is(Operand::Kind::Local);
      if (scope.is_array(variable) && in_loop[block] &&
          (is_local || !request.facts.settled_arrays.contains(variable.index()))) {
        cached_arrays.insert(variable.plain());
      }
      if (is_local ? scope.is_value(variable) || scope.variable(variable).by_reference
                   : in_loop[block] && scope.is_value(variable) && !known_bits(variable) &&
                         !(has_references && request.facts.lent[variable.index()])) {
        cached.insert(variable.plain());
      }
    });
  });
}

/// Starts from every float that is in a register, and drops those that some instruction may give a
/// fraction. Then it keeps only those that lead to a subscript or a conversion, where it pays.
void Plan::choose_whole() {
  for (const Operand variable : cached) {
    if (scope.type_of(variable) == TypeId::Float && scope.is_value(variable)) {
      whole.insert(variable);
    }
  }
  const auto settle = [&] {
    for (bool changed = true; changed;) {
      changed = false;
      for_each_instruction([&](BlockId, const Instruction& instruction) {
        scope.for_each_variable(instruction, [&](Operand variable, Access access) {
          if (access != Access::Read && (access != Access::Write || !gives_whole(instruction))) {
            changed = whole.erase(variable) != 0 || changed;
          }
        });
      });
    }
  };
  settle();

  OperandSet wanted;
  for (bool changed = true; changed;) {
    changed = false;
    for_each_instruction([&](BlockId, const Instruction& instruction) {
      const std::optional<std::size_t> result = scope.result_index(instruction);
      const bool feeds = instruction.op == Op::ToInteger ||
                         (result && wanted.contains(instruction.operands[*result]) &&
                          instruction.op != Op::Floor && instruction.op != Op::Truncate);
      scope.for_each_variable(instruction, [&](Operand variable, Access access) {
        if (access == Access::Read && (feeds || variable.is_step()) && whole.contains(variable)) {
          changed = wanted.insert(variable.plain()).second || changed;
        }
      });
    });
  }
  whole = std::move(wanted);
  settle();
}

bool Plan::is_whole(Operand operand) const {
  const std::optional<std::uint64_t> bits = known_bits(operand);
  if (!bits) {
    return whole.contains(operand);
  }
  const auto number = std::bit_cast<double>(*bits);
  return std::trunc(number) == number && std::fabs(number) <= 0x1p53 &&
         *bits != std::bit_cast<std::uint64_t>(-0.0);
}

bool Plan::gives_whole(const Instruction& instruction) const {
  const auto sources = std::span(instruction.operands).subspan(1);
  const auto all_whole = [&] {
    return std::all_of(sources.begin(), sources.end(),
                       [&](Operand each) { return is_whole(each); });
  };
  switch (instruction.op) {
  case Op::Move:
  case Op::Add:
  case Op::Subtract:
  case Op::Multiply:
  case Op::Abs:
  case Op::Min:
  case Op::Max: return all_whole();
  case Op::Floor:
  case Op::Truncate:
  case Op::ToFloat: return true;
  default: return false;
  }
}

bool Plan::covers(BlockId block) const {
  return std::binary_search(unit.blocks.begin(), unit.blocks.end(), block);
}

bool Plan::owns_string(Operand variable) const {
  return variable.is_variable() && scope.type_of(variable) == TypeId::String &&
         scope.is_value(variable) &&
         !(variable.is(Operand::Kind::Local) && routine.borrowed[variable.index()]);
}

bool Plan::matters_at(BlockId block, Operand variable) const {
  if (is_temporary(variable)) {
    return false;
  }
  if (!variable.is(Operand::Kind::Local) || liveness.everywhere(variable.index()) ||
      owns_string(variable)) {
    return true;
  }
  const auto live = liveness.live_in(block);
  return std::find(live.begin(), live.end(), variable.index()) != live.end();
}

std::vector<std::vector<Operand>> Plan::deaths_in(BlockId block) const {
  const std::vector<Instruction>& code = scope.function().blocks[block].code;
  std::vector<std::vector<Operand>> deaths(code.size());
  OperandSet live;
  for (const BlockId next : flow[block]) {
    for (const std::uint32_t local : liveness.live_in(next)) {
      live.insert(Operand::local(local));
    }
  }
  for (std::size_t index = code.size(); index-- > 0;) {
    OperandSet used;
    OperandSet read;
    scope.for_each_variable(code[index], [&](Operand variable, Access access) {
      if (variable.is(Operand::Kind::Local) && !liveness.everywhere(variable.index())) {
        used.insert(variable.plain());
        if (access != Access::Write) {
          read.insert(variable.plain());
        }
      }
    });
    for (const Operand variable : used) {
      if (live.erase(variable) == 0) {
        deaths[index].push_back(variable);
      }
    }
    live.merge(read);
  }
  return deaths;
}

std::optional<std::uint64_t> Plan::known_bits(Operand operand) const {
  if (operand.is(Operand::Kind::Constant)) {
    const bytecode::Constant& constant = scope.constant(operand);
    return constant.type == TypeId::String
               ? vm::constant_string(constant.text, program.constants[operand.index()])
               : constant.bits;
  }
  const auto found = request.facts.settled.find(operand.index());
  return operand.is(Operand::Kind::Global) && found != request.facts.settled.end()
             ? std::optional(found->second.bits)
             : std::nullopt;
}

vm::StepIndex Plan::step_of(BlockId block, std::uint32_t index) const {
  const vm::StepIndex end = block + 1 < flow.size() ? routine.block_steps[block + 1] : UINT32_MAX;
  vm::StepIndex step = routine.block_steps[block];
  while (step < end && program.origins[step].block == block &&
         program.origins[step].index < index) {
    ++step;
  }
  return step;
}

} // namespace ant::jit
