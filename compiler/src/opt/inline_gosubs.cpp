// GOSUB is a Push and a Jump, and every RETURN leads to one Pop and Switch, through which any
// routine seems able to return to any caller. A copy of the routine has neither.
#include "opt/passes.hpp"

namespace ant::compiler::opt {
namespace {

bool is_gosub(const Block& block) {
  const std::size_t size = block.code.size();
  return size >= 2 && block.code[size - 2].op == Op::Push && block.code[size - 1].op == Op::Jump &&
         block.code[size - 2].operands[1].is(Operand::Kind::Constant);
}

/// Whether the block ends by going wherever the top of this stack says.
bool is_return(const Block& block, Operand stack) {
  const std::size_t size = block.code.size();
  return size >= 2 && block.code[size - 2].op == Op::Pop && block.code[size - 1].op == Op::Switch &&
         block.code[size - 2].operands[1] == stack &&
         block.code[size - 2].operands[0] == block.code[size - 1].operands[0];
}

/// The blocks that can run from `start` up to a RETURN, in order and with `start` first. None if
/// they are too large, or use the stack themselves.
IndexList routine_from(const Function& function, BlockId start, Operand stack,
                       std::int64_t& growth) {
  constexpr std::size_t largest = 300;
  IndexList blocks = {start};
  std::size_t size = 0;
  for (std::size_t next = 0; next < blocks.size(); ++next) {
    const Block& block = function.blocks[blocks[next]];
    const bool returns = is_return(block, stack);
    size += block.code.size();
    --growth;
    if (size > largest || (!returns && block.code.back().operands.size() > largest) ||
        std::any_of(
            block.code.begin(), block.code.end() - (returns ? 2 : 0),
            [](const Instruction& each) { return each.op == Op::Push || each.op == Op::Pop; })) {
      return {};
    }
    if (!returns) {
      for_each_label(block, [&](Operand label) {
        if (std::find(blocks.begin(), blocks.end(), label.index()) == blocks.end()) {
          blocks.push_back(label.index());
        }
      });
    }
  }
  growth -= static_cast<std::int64_t>(size);
  std::sort(blocks.begin() + 1, blocks.end());
  return blocks;
}

/// Adds the copies at the end of the function.
void expand(const Scope& scope, Function& function, BlockId caller, const IndexList& routine) {
  std::vector<Instruction>& site = function.blocks[caller].code;
  const Instruction push = site[site.size() - 2];
  const auto first = static_cast<BlockId>(function.blocks.size());
  site.pop_back();
  site.back() = {Op::Jump, push.position, {Operand::label(first)}};

  for (const BlockId original : routine) {
    const std::vector<Instruction>& code = function.blocks[original].code;
    const bool returns = is_return(function.blocks[original], push.operands[0]);
    Block copy{{code.begin(), code.end() - (returns ? 2 : 0)}};
    for_each_label(copy, [&](Operand& label) {
      const auto found = std::find(routine.begin(), routine.end(), label.index());
      label = Operand::label(first + static_cast<BlockId>(found - routine.begin()));
    });
    if (returns) {
      const Instruction& select = code.back();
      const std::uint64_t point = scope.constant(push.operands[1]).bits;
      const Operand label = select.operands[point < select.operands.size() - 2 ? point + 2 : 1];
      copy.code.push_back({Op::Move, select.position, {select.operands[0], push.operands[1]}});
      copy.code.push_back({Op::Jump, select.position, {label}});
    }
    function.blocks.push_back(std::move(copy));
  }
}

bool inline_innermost(Context& context, Function& function) {
  const auto count = static_cast<BlockId>(function.blocks.size());
  IndexList order;
  for (BlockId block = 0; block < count; ++block) {
    order.push_back(block);
    const std::vector<Instruction>& code = function.blocks[block].code;
    if (context.growth <= 0 || !is_gosub(function.blocks[block])) {
      continue;
    }
    const IndexList routine = routine_from(function, code.back().operands[0].index(),
                                           code[code.size() - 2].operands[0], context.growth);
    // A copy made in this round has no place in the order of the blocks yet.
    if (!routine.empty() && *std::max_element(routine.begin(), routine.end()) < count) {
      for (BlockId added = 0; added < routine.size(); ++added) {
        order.push_back(static_cast<BlockId>(function.blocks.size()) + added);
      }
      expand({context.module, function}, function, block, routine);
    }
  }
  if (order.size() == count) {
    return false;
  }
  arrange_blocks(function, order);
  return true;
}

/// A return point that nothing pushes any more is no longer a way out of RETURN.
void prune_return_points(const Scope& scope, Function& function) {
  std::vector<std::uint64_t> pushed;
  bool known = true;
  for_each_instruction(function, [&](const Instruction& each) {
    if (each.op == Op::Push) {
      known = known && each.operands[1].is(Operand::Kind::Constant);
      pushed.push_back(known ? scope.constant(each.operands[1]).bits : 0);
    }
  });
  std::sort(pushed.begin(), pushed.end());
  for (Block& block : function.blocks) {
    const Instruction& pop =
        block.code[block.code.size() - std::min<std::size_t>(block.code.size(), 2)];
    if (known && pop.op == Op::Pop && is_local(pop.operands[1]) &&
        is_return(block, pop.operands[1])) {
      std::vector<Operand>& labels = block.code.back().operands;
      for (std::size_t point = 0; point + 2 < labels.size(); ++point) {
        if (!std::binary_search(pushed.begin(), pushed.end(), point)) {
          labels[point + 2] = labels[1];
        }
      }
    }
  }
}

} // namespace

bool inline_gosubs(Context& context, Function& function) {
  constexpr int deepest = 6;
  int rounds = 0;
  for (; rounds < deepest && inline_innermost(context, function); ++rounds) {
    prune_return_points({context.module, function}, function);
    tidy_blocks(function);
  }
  return rounds > 0;
}

} // namespace ant::compiler::opt
