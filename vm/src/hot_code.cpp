#include "hot_code.hpp"

#include <algorithm>
#include <map>

namespace ant::vm {
namespace {

using bytecode::Access;
using bytecode::BlockId;
using bytecode::Instruction;
using bytecode::no_index;
using bytecode::Op;
using bytecode::Operand;

/// In instructions. LLVM takes about a millisecond for ten, and longer in large functions.
constexpr std::size_t largest_unit = 3000;
constexpr std::size_t largest_request = 600;

std::size_t size_of(const bytecode::Function& function, const bytecode::IndexList& blocks) {
  std::size_t size = 0;
  for (const BlockId block : blocks) {
    size += function.blocks[block].code.size();
  }
  return size;
}

bytecode::IndexList all_blocks(const bytecode::Function& function) {
  bytecode::IndexList blocks(function.blocks.size());
  for (BlockId block = 0; block < blocks.size(); ++block) {
    blocks[block] = block;
  }
  return blocks;
}

/// The instructions of a function and of all that it calls, counted until they reach `most`.
std::size_t inlined_size(const Program& program, FunctionId id, std::size_t most) {
  std::size_t size = 0;
  for_each_instruction(program.module.functions[id], [&](const Instruction& each) {
    size += each.op == Op::Statement ? 0 : 1;
    if (each.op == Op::Call && size < most) {
      size +=
          inlined_size(program, program.routines[each.operands[0].index()].current, most - size);
    }
  });
  return size;
}

/// The compiler has inlined what it can. This is for what it must leave: a procedure that may be
/// redefined, or one in which RESUME may go on.
bool is_worth_inlining(const Program& program, FunctionId id) {
  constexpr std::size_t small = 80;
  return (program.module.open || !program.routines[id].resume_points.empty()) &&
         !program.summaries[id].recurses && inlined_size(program, id, small) < small;
}

} // namespace

const HotCode::Shape& HotCode::shape_of(FunctionId function) {
  auto found = shapes_.find(function);
  if (found == shapes_.end()) {
    const bytecode::Function& code = program_.module.functions[function];
    const Routine& routine = program_.routines[function];
    found = shapes_
                .emplace(function, Shape{bytecode::Loops(bytecode::control_flow(code)),
                                         size_of(code, all_blocks(code)),
                                         routine.is_handler || routine.handler_slot})
                .first;
  }
  return found->second;
}

std::optional<Unit> HotCode::whole(FunctionId function) {
  const Shape& shape = shape_of(function);
  const bytecode::Function& code = program_.module.functions[function];
  // Copying an array can fail, before there is a frame to give up in.
  const bool copies_blocks = std::any_of(
      code.locals.begin(), code.locals.begin() + code.parameter_count, [&](const auto& parameter) {
        return !parameter.by_reference &&
               program_.module.type(parameter.type).kind == bytecode::Type::Kind::Array;
      });
  if (shape.size > largest_unit || shape.has_handler || copies_blocks ||
      !chosen_.emplace(function, no_index).second) {
    return std::nullopt;
  }
  return Unit{function, std::nullopt, all_blocks(code)};
}

std::optional<Unit> HotCode::loop_around(FunctionId function, BlockId hot,
                                         const std::unordered_map<BlockId, std::size_t>& hits,
                                         std::size_t repeats) {
  const bytecode::Loops& loops = shape_of(function).loops;
  std::optional<Unit> widest;
  std::uint32_t widest_loop = no_index;
  for (std::uint32_t index = loops.innermost[hot]; index != no_index;
       index = loops.loops[index].parent) {
    const bytecode::Loops::Loop& loop = loops.loops[index];
    if (size_of(program_.module.functions[function], loop.blocks) > largest_unit) {
      break;
    }
    // The way in must be a block that the interpreter jumps to, and not one of an inner loop.
    std::size_t most = 0;
    BlockId entry = 0;
    for (const BlockId block : loop.blocks) {
      const auto found = hits.find(block);
      if (found != hits.end() && loops.innermost[block] == index) {
        const std::size_t score =
            block == loop.header && found->second >= repeats ? SIZE_MAX : found->second;
        entry = score > most ? block : entry;
        most = std::max(most, score);
      }
    }
    if (most >= repeats && !chosen_.contains({function, index})) {
      widest = {function, entry, loop.blocks};
      widest_loop = index;
    }
  }
  if (widest) {
    chosen_.emplace(function, widest_loop);
  }
  return widest;
}

/// Going in and out of native code costs about as much as interpreting ten instructions.
bool HotCode::is_worth_it(const Unit& unit) const {
  constexpr std::size_t short_stay = 24;
  const bytecode::Function& function = program_.module.functions[unit.function];
  bool waits = false;
  for (const Instruction& instruction : function.blocks[unit.entry.value_or(0)].code) {
    waits = waits ||
            (instruction.op == Op::Builtin &&
             program_.import_effects[instruction.operands[0].index()] == bytecode::Effect::Waits);
  }
  return !waits || size_of(function, unit.blocks) > short_stay;
}

void HotCode::add_callees(std::vector<Unit>& units) {
  std::size_t total = 0;
  for (std::size_t next = 0; next < units.size(); ++next) {
    const bytecode::Function& function = program_.module.functions[units[next].function];
    for (const BlockId block : bytecode::IndexList(units[next].blocks)) {
      for (const Instruction& instruction : function.blocks[block].code) {
        if (instruction.op != Op::Call) {
          continue;
        }
        const FunctionId callee = program_.routines[instruction.operands[0].index()].current;
        const auto is_callee = [&](const Unit& unit) { return unit.function == callee; };
        if (total + shape_of(callee).size > largest_request) {
          continue;
        }
        const bool is_inlined = is_worth_inlining(program_, callee);
        if (is_inlined && std::ranges::none_of(units, is_callee)) {
          chosen_.erase({callee, no_index});
        }
        std::optional<Unit> unit = whole(callee);
        total += unit || is_inlined ? shape_of(callee).size : 0;
        if (unit) {
          unit->is_inlined = is_inlined;
          units.push_back(std::move(*unit));
        }
      }
    }
  }
}

std::vector<Unit> HotCode::choose(std::span<const StepIndex> trace, std::size_t repeats) {
  struct Heat {
    std::size_t events = 0;
    std::size_t calls = 0;
    std::unordered_map<BlockId, std::size_t> hits;
  };
  std::map<FunctionId, Heat> heats;
  for (const StepIndex step : trace) {
    const Origin& origin = program_.origins[step];
    Heat& heat = heats[origin.function];
    ++heat.events;
    if (program_.routines[origin.function].block_steps[origin.block] == step) {
      ++heat.hits[origin.block];
    }
    if (is_call(origin.code)) {
      Heat& callee =
          heats[program_.routines[program_.instruction(step).operands[0].index()].current];
      ++callee.calls;
      ++callee.events;
    }
  }
  std::vector<std::pair<FunctionId, const Heat*>> hottest;
  hottest.reserve(heats.size());
  for (const auto& [function, heat] : heats) {
    hottest.emplace_back(function, &heat);
  }
  std::stable_sort(hottest.begin(), hottest.end(), [](const auto& a, const auto& b) {
    return a.second->events > b.second->events;
  });

  for (const auto& [function, heat] : hottest) {
    std::optional<Unit> unit = heat->calls >= repeats ? whole(function) : std::nullopt;
    std::vector<std::pair<std::size_t, BlockId>> blocks;
    blocks.reserve(heat->hits.size());
    for (const auto& [block, hits] : heat->hits) {
      blocks.emplace_back(hits, block);
    }
    std::sort(blocks.rbegin(), blocks.rend());
    for (std::size_t at = 0; !unit && at < std::min<std::size_t>(blocks.size(), 8); ++at) {
      unit = loop_around(function, blocks[at].second, heat->hits, repeats);
    }
    // A handler is never called: scripts start in it.
    if (!unit && heat->events * 4 >= trace.size() && function != program_.module.entry) {
      unit = whole(function);
    }
    if (unit && (repeats == 1 || is_worth_it(*unit))) {
      std::vector<Unit> units = {std::move(*unit)};
      add_callees(units);
      return units;
    }
  }
  return {};
}

std::vector<Unit> HotCode::all_from(FunctionId first) {
  constexpr std::size_t most = 20'000;
  std::vector<Unit> units;
  std::size_t total = 0;
  for (FunctionId function = first; function < program_.routines.size() && total < most;
       ++function) {
    if (std::optional<Unit> unit = whole(function)) {
      total += shape_of(function).size;
      units.push_back(std::move(*unit));
    }
  }
  for (Unit& unit : units) {
    unit.is_inlined = total <= largest_unit && is_worth_inlining(program_, unit.function);
  }
  return units;
}

void HotCode::note_fractions(const Heap& heap, std::span<const Unit> units, Bets& bets) const {
  for (const Unit& unit : units) {
    const bytecode::Scope scope = program_.scope(unit.function);
    const std::vector<bool> temporary = bytecode::Usage(scope).temporary;
    const auto look_at = [&](Operand variable, Access) {
      const bool is_at_hand =
          !variable.is(Operand::Kind::Local) ||
          (program_.routines[unit.function].is_static && !temporary[variable.index()]);
      if (is_at_hand && scope.is_value(variable) && scope.type_of(variable) == TypeId::Float &&
          !is_whole_number(*heap.at<double>(program_.offset_of(unit.function, variable)))) {
        bets.fractional.insert(bet_key(unit.function, bet_on_whole(variable)));
      }
    };
    for (const BlockId block : unit.blocks) {
      for (const Instruction& instruction : scope.function().blocks[block].code) {
        scope.for_each_variable(instruction, look_at);
      }
    }
  }
}

} // namespace ant::vm
