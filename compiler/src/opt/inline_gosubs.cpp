// GOSUB is a Push and a Jump, and every RETURN leads to one Pop and Switch, through which any
// routine seems able to return to any caller. A copy of the routine has neither.
#include "opt/passes.hpp"

#include <algorithm>

namespace ant::compiler::opt {
namespace {

bool is_gosub(const Block& block) {
  const std::size_t size = block.code.size();
  return size >= 2 && block.code[size - 2].op == Op::Push && block.code[size - 1].op == Op::Jump &&
         block.code[size - 2].operands[1].is(Operand::Kind::Constant);
}

/// Whether the block ends by taking the top of this stack, and jumping.
bool is_return(const Block& block, Operand stack) {
  const std::size_t size = block.code.size();
  return size >= 2 && block.code[size - 2].op == Op::Pop && block.code[size - 1].op == Op::Jump &&
         block.code[size - 2].operands[1] == stack;
}

/// Where a RETURN's jump leads, once it is known what it popped.
Operand destination(const Scope& scope, const Block& returning, Operand point) {
  const Operand label = returning.code.back().operands[0];
  const Instruction& select = scope.function().blocks[label.index()].code.front();
  if (select.op != Op::Switch || select.operands[0] != returning.code.end()[-2].operands[0]) {
    return label;
  }
  const std::uint64_t number = scope.constant(point).bits;
  return select.operands[number < select.operands.size() - 2 ? number + 2 : 1];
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
        if (!std::ranges::contains(blocks, label.index())) {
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
      const Instruction& pop = code.end()[-2];
      copy.code.push_back({Op::Move, pop.position, {pop.operands[0], push.operands[1]}});
      copy.code.push_back({Op::Jump,
                           pop.position,
                           {destination(scope, function.blocks[original], push.operands[1])}});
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
  for (const Block& block : function.blocks) {
    const Instruction& pop =
        block.code[block.code.size() - std::min<std::size_t>(block.code.size(), 2)];
    if (!known || pop.op != Op::Pop || !is_local(pop.operands[1]) ||
        !is_return(block, pop.operands[1])) {
      continue;
    }
    Instruction& select = function.blocks[block.code.back().operands[0].index()].code.front();
    if (select.op == Op::Switch && select.operands[0] == pop.operands[0] && !pushed.empty()) {
      const Operand some = select.operands[pushed.front() + 2];
      select.operands[1] = some;
      for (std::size_t point = 0; point + 2 < select.operands.size(); ++point) {
        if (!std::binary_search(pushed.begin(), pushed.end(), point)) {
          select.operands[point + 2] = some;
        }
      }
      return;
    }
  }
}

} // namespace

void inline_gosubs(Context& context, Function& function) {
  constexpr int deepest = 6;
  for (int rounds = 0; rounds < deepest && inline_innermost(context, function); ++rounds) {
    prune_return_points({context.module, function}, function);
    drop_unreachable_blocks(function);
  }
}

} // namespace ant::compiler::opt
