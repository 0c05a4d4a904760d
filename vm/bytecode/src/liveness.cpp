#include "bytecode/flow.hpp"

namespace ant::bytecode {
namespace {

bool reads(Access access) {
  return access != Access::Write;
}

/// Whether a string that some variable or element holds may be released.
bool may_release_strings(const Scope& scope, const Instruction& instruction) {
  switch (instruction.op) {
  case Op::Store: return scope.type_of(instruction.operands.back()) == TypeId::String;
  case Op::SetProperty:
  case Op::Push:
  case Op::Pop: return false;
  default: return info(instruction.op).traits == OpTraits::Acts;
  }
}

} // namespace

Usage::Usage(const Scope& scope) {
  const Function& function = scope.function();
  const std::size_t count = function.locals.size();
  temporary.resize(count);
  borrowed.resize(count);
  for (std::uint32_t local = function.parameter_count; local < count; ++local) {
    temporary[local] = is_scalar(function.locals[local].type);
    borrowed[local] = function.locals[local].type == TypeId::String;
  }

  // Instructions are numbered from 1.
  std::uint32_t now = 0;
  std::uint32_t block_start = 0;
  std::uint32_t last_release = 0;
  IndexList written(count);
  const auto note = [&](const Instruction& instruction, Operand operand, Access access) {
    const std::uint32_t local = operand.index();
    if (reads(access)) {
      temporary[local] = temporary[local] && written[local] > block_start;
      borrowed[local] = borrowed[local] && temporary[local] && access == Access::Read &&
                        written[local] > last_release;
    } else {
      written[local] = now;
      borrowed[local] = borrowed[local] && instruction.op == Op::Load;
    }
  };
  for (const Block& block : function.blocks) {
    block_start = now;
    for (const Instruction& instruction : block.code) {
      ++now;
      if (instruction.op == Op::Statement) {
        block_start = now;
      }
      bool releases = may_release_strings(scope, instruction);
      scope.for_each_variable(instruction, [&](Operand operand, Access access) {
        if (operand.is(Operand::Kind::Local)) {
          note(instruction, operand, access);
        }
        // A reference may stand for a global, but never for one of this frame's locals.
        releases =
            releases || (access == Access::Write && scope.type_of(operand) == TypeId::String &&
                         operand.is(Operand::Kind::Global));
      });
      if (instruction.op == Op::Load && scope.is_value(instruction.operands[1]) &&
          instruction.operands[0].is(Operand::Kind::Local)) {
        borrowed[instruction.operands[0].index()] = false;
      }
      if (releases) {
        last_release = now;
      }
    }
  }
}

Liveness::Liveness(const Scope& scope, const Graph& flow)
    : everywhere_(scope.function().locals.size()), live_(flow.size(), {}) {
  const Function& function = scope.function();
  const std::size_t count = function.locals.size();
  const bool unknown_edges = handles_errors(function);

  Graph::Edges first_reads;
  Graph::Edges first_writes;
  IndexList seen_in(count, no_index);
  std::size_t budget = 1'000'000;
  for (BlockId block = 0; block < flow.size(); ++block) {
    for (const Instruction& instruction : function.blocks[block].code) {
      budget += 8;
      scope.for_each_variable(instruction, [&](Operand operand, Access access) {
        if (operand.is(Operand::Kind::Local) && seen_in[operand.index()] != block) {
          seen_in[operand.index()] = block;
          (reads(access) ? first_reads : first_writes).emplace_back(operand.index(), block);
        }
      });
    }
  }
  const Graph read_in(count, first_reads);
  const Graph written_in(count, first_writes);
  const Graph predecessors = flow.reversed();
  const std::vector<bool> temporary = unknown_edges ? Usage(scope).temporary : std::vector<bool>();

  // Walk back from each local's reads until its writes.
  Graph::Edges live;
  IndexList settled(flow.size(), no_index);
  for (std::uint32_t local = 0; local < count; ++local) {
    everywhere_[local] =
        !scope.is_value(Operand::local(local)) || (unknown_edges && !temporary[local]);
    if (everywhere_[local] || read_in[local].empty()) {
      continue;
    }
    for (const BlockId block : written_in[local]) {
      settled[block] = local;
    }
    const std::size_t first = live.size();
    for (const BlockId block : read_in[local]) {
      settled[block] = local;
      live.emplace_back(block, local);
    }
    for (std::size_t next = first; next < live.size() && !everywhere_[local]; ++next) {
      const auto before = predecessors[live[next].first];
      if (before.size() > budget) {
        everywhere_[local] = true;
        live.resize(first);
        break;
      }
      budget -= before.size();
      for (const BlockId block : before) {
        if (settled[block] != local) {
          settled[block] = local;
          live.emplace_back(block, local);
        }
      }
    }
  }
  live_ = Graph(flow.size(), live);
}

} // namespace ant::bytecode
