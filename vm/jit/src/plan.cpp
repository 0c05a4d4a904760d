#include "plan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace ant::jit {

using bytecode::Access;

namespace {

bytecode::Function split_temporaries(const bytecode::Scope& scope, bytecode::IndexList& originals) {
  bytecode::Function copy = scope.function();
  const std::vector<bool> temporary = bytecode::Usage(scope).temporary;
  originals.resize(copy.locals.size());
  std::ranges::iota(originals, 0);
  bytecode::IndexList latest = originals;
  for (bytecode::Block& block : copy.blocks) {
    for (Instruction& instruction : block.code) {
      scope.for_each_variable(instruction, [&](Operand& variable, Access access) {
        const std::uint32_t local = variable.index();
        if (!variable.is(Operand::Kind::Local) || !temporary[local] ||
            copy.locals[local].type != TypeId::Float) {
          return;
        }
        if (access == Access::Write) {
          latest[local] = static_cast<std::uint32_t>(originals.size());
          originals.push_back(local);
          copy.locals.push_back({TypeId::Float});
        }
        variable = variable.is_step() ? Operand::local(latest[local]).step()
                                      : Operand::local(latest[local]);
      });
    }
  }
  return copy;
}

} // namespace

Plan::Plan(const vm::Program& loaded, const vm::Request& asked, const vm::Unit& planned)
    : program(loaded), request(asked), unit(planned), routine(loaded.routines[planned.function]),
      function(split_temporaries(loaded.scope(planned.function), originals)),
      scope(loaded.module, function), flow(bytecode::control_flow(scope.function())),
      liveness(scope, flow), usage(scope), loops(flow), revisited(flow.size()) {
  for (const BlockId block : unit.blocks) {
    for (const BlockId next : flow[block]) {
      revisited[next] = revisited[next] || next <= block || next == unit.entry;
    }
  }
  choose_cached();
  choose_whole();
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
      if (scope.is_array(variable) && in_loop(block) &&
          (is_local || !request.facts.settled_arrays.contains(variable.index()))) {
        cached_arrays.insert(variable.plain());
      }
      if (is_local ? scope.is_value(variable) || scope.variable(variable).by_reference
                   : in_loop(block) && scope.is_value(variable) && !known_bits(variable) &&
                         !(has_references && request.facts.lent[variable.index()])) {
        cached.insert(variable.plain());
      }
    });
  });
}

/// Starts from every float that is in a register, and drops those that may get a fraction and those
/// that would gain nothing.
void Plan::choose_whole() {
  for (const Operand variable : cached) {
    if (scope.type_of(variable) == TypeId::Float && scope.is_value(variable) &&
        !request.bets.fractional.contains(vm::bet_key(unit.function, vm::bet_on_whole(variable)))) {
      whole.insert(variable);
    }
  }
  for_each_instruction([&](BlockId, const Instruction& instruction) {
    if (instruction.op == Op::Load) {
      loaded_.insert(instruction.operands[0]);
    }
  });
  drop_fractional();
  whole = worth_keeping_whole();
  drop_fractional();
  for_each_instruction([&](BlockId block, const Instruction& instruction) {
    const std::optional<std::size_t> result = scope.result_index(instruction);
    if (result && in_loop(block) && whole.contains(instruction.operands[*result]) &&
        !is_temporary(instruction.operands[*result])) {
      lagging_[loops.innermost[block]].insert(instruction.operands[*result]);
    }
  });
}

void Plan::drop_fractional() {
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
}

/// Those that lead to a subscript, a conversion or a rounded division, and their limits.
OperandSet Plan::worth_keeping_whole() const {
  OperandSet wanted;
  for (bool changed = true; changed;) {
    changed = false;
    for_each_instruction([&](BlockId, const Instruction& instruction) {
      const Op op = instruction.op;
      const Operands& operands = instruction.operands;
      const bool compares = op >= Op::IfEqual && op <= Op::IfLessEqual;
      const bool feeds =
          op == Op::ToInteger || whole_divisor(instruction) ||
          (compares ? wanted.contains(operands[0]) || wanted.contains(operands[1])
                    : op < Op::Floor && op != Op::Load && scope.result_index(instruction) &&
                          wanted.contains(operands[0]));
      scope.for_each_variable(instruction, [&](Operand variable, Access access) {
        // Testing that an element is whole costs more than one use of it as a float does.
        const bool is_direct = compares || variable.is_step() || op == Op::ToInteger;
        if (access == Access::Read && (feeds || variable.is_step()) && whole.contains(variable) &&
            !(is_direct && loaded_.contains(variable))) {
          changed = wanted.insert(variable.plain()).second || changed;
        }
      });
    });
  }
  return wanted;
}

std::optional<std::int64_t> Plan::whole_divisor(const Instruction& instruction) const {
  if ((instruction.op != Op::Divide && instruction.op != Op::Multiply) ||
      !is_temporary(instruction.operands[0])) {
    return std::nullopt;
  }
  const Instruction& next = *std::next(&instruction);
  const std::optional<std::uint64_t> bits = known_bits(instruction.operands[2]);
  if (!bits || next.op != Op::Floor || next.operands[1] != instruction.operands[0]) {
    return std::nullopt;
  }
  const auto given = std::bit_cast<double>(*bits);
  const double divisor = instruction.op == Op::Divide ? given : 1 / given;
  int exponent = 0;
  const bool is_exact = instruction.op == Op::Divide || std::frexp(given, &exponent) == 0.5;
  return is_exact && divisor >= 1 && vm::is_whole_number(divisor)
             ? std::optional(static_cast<std::int64_t>(divisor))
             : std::nullopt;
}

const OperandSet& Plan::lagging_in(BlockId block) const {
  return lagging_[loops.innermost[block]];
}

std::uint32_t Plan::offset_of(Operand variable) const {
  return program.offset_of(unit.function, variable.is(Operand::Kind::Local)
                                              ? Operand::local(originals[variable.index()])
                                              : variable);
}

bool Plan::is_whole(Operand operand) const {
  const std::optional<std::uint64_t> bits = known_bits(operand);
  return bits ? vm::is_whole_number(std::bit_cast<double>(*bits)) : whole.contains(operand);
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
  case Op::Load:
    return sources[0].is(Operand::Kind::Global) &&
           request.facts.whole_arrays.contains(sources[0].index());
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
  return std::ranges::contains(live, variable.index());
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
