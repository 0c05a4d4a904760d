// Linear-scan allocation over the blocks in their order.
#include "opt/passes.hpp"

#include <queue>

namespace ant::compiler::opt {
namespace {

/// An instruction reads at an even time, and writes at the next.
struct Life {
  std::uint32_t start = no_index;
  std::uint32_t end = 0;

  void cover(std::uint32_t time) {
    start = std::min(start, time);
    end = std::max(end, time);
  }
};

std::vector<Life> lives_of(const Scope& scope, const bytecode::Graph& flow,
                           const bytecode::Liveness& liveness) {
  const Function& function = scope.function();
  std::vector<Life> lives(function.locals.size());
  std::uint32_t time = 0;
  for (BlockId block = 0; block < flow.size(); ++block) {
    for (const std::uint32_t local : liveness.live_in(block)) {
      lives[local].cover(time);
    }
    for (const Instruction& instruction : function.blocks[block].code) {
      scope.for_each_variable(instruction, [&](Operand operand, Access access) {
        if (is_local(operand)) {
          lives[operand.index()].cover(time + (access == Access::Write ? 1 : 0));
        }
      });
      time += 2;
    }
    for (const BlockId next : flow[block]) {
      for (const std::uint32_t local : liveness.live_in(next)) {
        lives[local].cover(time - 1);
      }
    }
  }
  return lives;
}

} // namespace

void allocate_registers(const bytecode::Module& module, Function& function) {
  if (function.locals.size() == function.parameter_count) {
    return;
  }
  const Scope scope(module, function);
  const bytecode::Graph flow = bytecode::control_flow(function);
  const bytecode::Liveness liveness(scope, flow);
  const bytecode::Usage usage(scope);
  const std::vector<Life> lives = lives_of(scope, flow, liveness);

  std::vector<bytecode::Variable> locals;
  IndexList moved_to(lives.size());
  IndexList sharers;
  // The JIT does better with locals that have one purpose each, so in all but large functions only
  // temporaries share.
  constexpr std::ptrdiff_t few = 64;
  const bool is_crowded = std::count(usage.temporary.begin(), usage.temporary.end(), false) > few;
  const auto give_own = [&](std::uint32_t local) {
    moved_to[local] = static_cast<std::uint32_t>(locals.size());
    locals.push_back(function.locals[local]);
  };
  for (std::uint32_t local = 0; local < lives.size(); ++local) {
    const bool used = lives[local].start != no_index;
    if (local < function.parameter_count ||
        (used && (liveness.everywhere(local) || !function.locals[local].name.empty() ||
                  !(usage.temporary[local] || is_crowded)))) {
      give_own(local);
    } else if (used) {
      sharers.push_back(local);
    }
  }
  std::stable_sort(sharers.begin(), sharers.end(), [&](std::uint32_t a, std::uint32_t b) {
    return lives[a].start < lives[b].start;
  });

  // The loader and the JIT treat a local by how it is used, so only like shares with like.
  using Tenancy = std::pair<std::uint32_t, std::uint32_t>; // When it ends, and the new local.
  using Tenancies = std::priority_queue<Tenancy, std::vector<Tenancy>, std::greater<>>;
  std::array<std::array<Tenancies, 3>, static_cast<std::size_t>(TypeId::Stack)> pools;
  for (const std::uint32_t local : sharers) {
    const std::size_t kind = usage.borrowed[local] ? 2 : usage.temporary[local] ? 1 : 0;
    Tenancies& pool = pools[static_cast<std::size_t>(function.locals[local].type)][kind];
    if (!pool.empty() && pool.top().first < lives[local].start) {
      moved_to[local] = pool.top().second;
      pool.pop();
    } else {
      give_own(local);
    }
    pool.emplace(lives[local].end, moved_to[local]);
  }

  for_each_instruction(function, [&](Instruction& instruction) {
    for (Operand& operand : instruction.operands) {
      if (is_local(operand)) {
        const Operand renamed = Operand::local(moved_to[operand.index()]);
        operand = operand.is_step() ? renamed.step() : renamed;
      }
    }
  });
  function.locals = std::move(locals);
}

} // namespace ant::compiler::opt
