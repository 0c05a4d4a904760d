// Passes over the shape of the control-flow graph.
#include "opt/passes.hpp"

namespace ant::compiler::opt {
namespace {

bool only_jumps(const Block& block) {
  return block.code.size() == 1 && block.code[0].op == Op::Jump;
}

void shorten_jumps(Function& function) {
  constexpr int longest_chain = 8;
  for (Block& block : function.blocks) {
    Instruction& last = block.code.back();
    for_each_label(block, [&](Operand& label) {
      for (int hops = 0; hops < longest_chain && only_jumps(function.blocks[label.index()]);
           ++hops) {
        label = function.blocks[label.index()].code[0].operands[0];
      }
    });
    if (last.op >= Op::IfEqual && last.op <= Op::IfLessEqual &&
        last.operands[2] == last.operands[3]) {
      last = {Op::Jump, last.position, {last.operands[2]}};
    }
    if (last.op == Op::Jump && function.blocks[last.operands[0].index()].code[0].op == Op::Return) {
      last = function.blocks[last.operands[0].index()].code[0];
    }
  }
}

/// How many labels in reachable blocks name each block, and one more for the entry.
IndexList count_entries(const Function& function) {
  IndexList entries(function.blocks.size());
  IndexList pending = {0};
  entries[0] = 1;
  while (!pending.empty()) {
    const Block& block = function.blocks[pending.back()];
    pending.pop_back();
    for_each_label(block, [&](Operand label) {
      if (entries[label.index()]++ == 0) {
        pending.push_back(label.index());
      }
    });
  }
  return entries;
}

void keep_entered(Function& function, const IndexList& entries) {
  IndexList order;
  for (BlockId block = 0; block < entries.size(); ++block) {
    if (entries[block] != 0) {
      order.push_back(block);
    }
  }
  if (order.size() != entries.size()) {
    arrange_blocks(function, order);
  }
}

} // namespace

void arrange_blocks(Function& function, const IndexList& order) {
  IndexList place(function.blocks.size());
  std::vector<Block> arranged;
  arranged.reserve(order.size());
  for (const BlockId block : order) {
    place[block] = static_cast<BlockId>(arranged.size());
    arranged.push_back(std::move(function.blocks[block]));
  }
  for (Block& block : arranged) {
    for_each_label(block, [&](Operand& label) { label = Operand::label(place[label.index()]); });
  }
  function.blocks = std::move(arranged);
}

void drop_unreachable_blocks(Function& function) {
  keep_entered(function, count_entries(function));
}

void tidy_blocks(Function& function) {
  if (function.blocks.size() == 1) {
    return;
  }
  shorten_jumps(function);
  IndexList entries = count_entries(function);
  for (BlockId block = 0; block < entries.size(); ++block) {
    std::vector<Instruction>& code = function.blocks[block].code;
    while (entries[block] != 0 && code.back().op == Op::Jump) {
      const BlockId next = code.back().operands[0].index();
      if (next <= block || entries[next] != 1) {
        break;
      }
      std::vector<Instruction>& more = function.blocks[next].code;
      code.pop_back();
      code.insert(code.end(), std::make_move_iterator(more.begin()),
                  std::make_move_iterator(more.end()));
      entries[next] = 0;
    }
  }
  keep_entered(function, entries);
}

} // namespace ant::compiler::opt
