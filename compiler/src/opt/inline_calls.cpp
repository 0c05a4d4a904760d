#include "opt/passes.hpp"

#include <algorithm>
#include <utility>

namespace ant::compiler::opt {
namespace {

using bytecode::Position;
using bytecode::Variable;

/// Whether its locals can live on in another's frame from call to call, and are quick to clear.
bool has_plain_locals(const bytecode::Module& module, const Function& callee) {
  return std::all_of(callee.locals.begin(), callee.locals.end(), [&](const Variable& local) {
    return local.by_reference || is_scalar(local.type) ||
           (module.type(local.type).kind == bytecode::Type::Kind::Record &&
            std::all_of(module.type(local.type).fields.begin(),
                        module.type(local.type).fields.end(),
                        [](const bytecode::Field& field) { return is_scalar(field.type); }));
  });
}

/// Puts one callee's blocks in place of a call.
class Expansion {
public:
  Expansion(Context& context, Function& caller, const Function& callee, Instruction call)
      : context_(context), caller_(caller), callee_(callee), call_(std::move(call)),
        scope_(context.module, callee), places_(callee.locals.size()),
        changed_(callee.locals.size()) {
    for_each_instruction(callee, [&](const Instruction& instruction) {
      scope_.for_each_variable(instruction, [&](Operand variable, Access access) {
        if (is_local(variable) && access != Access::Read) {
          changed_[variable.index()] = true;
        }
      });
    });
  }

  /// Ends `code`, and adds the callee's blocks. The block that the caller adds next goes on.
  void run(std::vector<Instruction>& code, std::vector<Block>& added) {
    for_each_argument(context_.module, call_, [&](std::uint32_t parameter, Place argument) {
      pass(parameter, argument, code);
    });
    start_locals(code);
    const auto first = static_cast<BlockId>(caller_.blocks.size() + added.size());
    code.push_back({Op::Jump, call_.position, {Operand::label(first)}});

    caller_.sites.push_back({callee_.name, call_.position});
    site_ = static_cast<std::uint32_t>(caller_.sites.size());
    for (bytecode::InlineSite site : callee_.sites) {
      site.call.site += site_;
      caller_.sites.push_back(std::move(site));
    }
    for (const Block& block : callee_.blocks) {
      std::vector<Instruction>& copied = added.emplace_back().code;
      for (const Instruction& instruction : block.code) {
        copied.push_back(copy(instruction, first));
      }
      if (copied.back().op == Op::Return) {
        leave(copied, Operand::label(first + static_cast<BlockId>(callee_.blocks.size())));
      }
    }
  }

private:
  Operand own_local(std::uint32_t local) {
    const Variable& original = callee_.locals[local];
    const Operand own = add_local(caller_, original.type);
    if (!is_scalar(original.type)) {
      caller_.locals.back().name = original.name;
    }
    places_[local] = {own};
    return own;
  }

  /// Whether a value is the same at the end of the call as at its start.
  [[nodiscard]] bool is_steady(Operand value) const {
    if (!value.is_variable()) {
      return true;
    }
    bool steady = is_local(value) || !context_.summary_of(call_)->changes.may_have(value);
    for_each_argument(context_.module, call_, [&](std::uint32_t parameter, Place argument) {
      if (callee_.locals[parameter].by_reference && changed_[parameter]) {
        const Operand root = argument.front();
        const bool is_unknown = is_local(root) && caller_.locals[root.index()].by_reference;
        steady = steady && root != value.plain() && (!is_unknown || is_local(value));
      }
    });
    return steady;
  }

  void pass(std::uint32_t parameter, Place argument, std::vector<Instruction>& code) {
    const Variable& taken = callee_.locals[parameter];
    if (taken.by_reference) {
      Operands& place = places_[parameter];
      place.assign(argument.begin(), argument.end());
      for (Operand& step : std::span(place).subspan(1)) {
        if (!is_steady(step)) {
          const Operand held = add_local(caller_, Scope(context_.module, caller_).type_of(step));
          code.push_back({Op::Move, call_.position, {held, step.plain()}});
          step = held.step();
        }
      }
      check_subscripts(context_, caller_, place, call_.position, code);
    } else if (is_scalar(taken.type) && !changed_[parameter] && is_steady(argument.front()) &&
               !is_place_root(parameter)) {
      places_[parameter] = {argument.front()};
    } else {
      code.push_back(
          {is_scalar(taken.type) ? Op::Move : Op::Copy, call_.position, {own_local(parameter)}});
      code.back().operands.insert(code.back().operands.end(), argument.begin(), argument.end());
      if (taken.type == TypeId::String) {
        shares_.push_back(places_[parameter].front());
      }
    }
  }

  /// A constant can stand for a value, but not for a place.
  [[nodiscard]] bool is_place_root(std::uint32_t parameter) const {
    bool found = false;
    for_each_instruction(callee_, [&](const Instruction& each) {
      found = found || ((each.op == Op::Copy || each.op == Op::Load) &&
                        each.operands.back() == Operand::local(parameter));
    });
    return found;
  }

  void start_locals(std::vector<Instruction>& code) {
    const bytecode::Liveness liveness(scope_, bytecode::control_flow(callee_));
    const auto read_first = liveness.live_in(0);
    for (std::uint32_t local = callee_.parameter_count; local < callee_.locals.size(); ++local) {
      const Operand own = own_local(local);
      const TypeId type = callee_.locals[local].type;
      if (!is_scalar(type)) {
        code.push_back({Op::Clear, call_.position, {own}});
      } else if (liveness.everywhere(local) || std::ranges::contains(read_first, local)) {
        code.push_back({Op::Move, call_.position, {own, context_.builder.zero(type)}});
      }
    }
  }

  [[nodiscard]] Instruction copy(const Instruction& original, BlockId first) const {
    Instruction instruction{original.op, original.position};
    instruction.position.site += site_;
    instruction.operands.reserve(original.operands.size());
    for (const Operand operand : original.operands) {
      if (!is_local(operand)) {
        const bool is_label = operand.is(Operand::Kind::Label);
        instruction.operands.push_back(is_label ? Operand::label(first + operand.index())
                                                : operand);
      } else if (operand.is_step()) {
        instruction.operands.push_back(places_[operand.index()].front().step());
      } else {
        const Operands& place = places_[operand.index()];
        instruction.operands.insert(instruction.operands.end(), place.begin(), place.end());
      }
    }
    return instruction;
  }

  void leave(std::vector<Instruction>& code, Operand after) {
    const Position position = code.back().position;
    if (callee_.result) {
      code.back() = {Op::Move, position, {call_.operands[1], code.back().operands[0]}};
    } else {
      code.pop_back();
    }
    for (const Operand string : shares_) {
      code.push_back({Op::Move, position, {string, context_.builder.zero(TypeId::String)}});
    }
    code.push_back({Op::Jump, position, {after}});
  }

  Context& context_;
  Function& caller_;
  const Function& callee_;
  Instruction call_;
  Scope scope_;
  std::vector<Operands> places_; ///< By local of the callee: what stands for it.
  std::vector<bool> changed_;

  std::vector<Operand> shares_; ///< Copies of string arguments, to be let go at the end.
  std::uint32_t site_ = 0;
};

/// An error names the array as the procedure that meets it does, so a copy must use the same name.
bool keeps_array_names(const Scope& scope, const Function& callee, const Instruction& call) {
  bool same = true;
  for_each_argument(scope.module(), call, [&](std::uint32_t parameter, Place argument) {
    const Variable& taken = callee.locals[parameter];
    same = same && (scope.module().type(taken.type).kind != bytecode::Type::Kind::Array ||
                    scope.variable(argument.front()).name == taken.name);
  });
  return same;
}

bool is_worth_inlining(Context& context, const Function& caller, const Function& callee,
                       const Instruction& call, bool repeats) {
  constexpr std::size_t tiny = 8;
  constexpr std::size_t small = 80;
  constexpr std::size_t small_recursive = 20;
  const bytecode::Summary& summary = *context.summary_of(call);
  // Nothing may take an element away from under a reference, which a copy would not notice.
  if (summary.reshapes || callee.blocks.empty() || callee.blocks.size() > small) {
    return false;
  }
  // A copy brings its record of inlined calls, which can double at each level while its code folds.
  constexpr std::size_t most_sites = 256;
  if (callee.sites.size() > most_sites) {
    return false;
  }
  const std::size_t size = size_of(callee);
  if (size > (!repeats           ? tiny
              : summary.recurses ? small_recursive
                                 : small) ||
      context.growth < static_cast<std::int64_t>(size) ||
      !has_plain_locals(context.module, callee) ||
      !keeps_array_names({context.module, caller}, callee, call)) {
    return false;
  }
  context.growth -= static_cast<std::int64_t>(size) + 4;
  return true;
}

} // namespace

bool inline_calls(Context& context, Function& function) {
  bool calls = false;
  for_each_instruction(function,
                       [&](const Instruction& each) { calls = calls || each.op == Op::Call; });
  if (!calls) {
    return false;
  }
  const bytecode::Components cycles(bytecode::control_flow(function));
  const bool runs_once = &function == &context.module.functions[context.module.entry];
  const auto count = static_cast<BlockId>(function.blocks.size());
  const bool recurses = context.summaries[&function - context.module.functions.data()].recurses;
  const Function itself = recurses ? function : Function();
  std::vector<Block> added;
  IndexList order;
  for (BlockId block = 0; block < count; ++block) {
    const std::size_t first_added = added.size();
    std::vector<Instruction> code;
    std::uint32_t open = no_index; // The added block that `code` is for, if not the original.
    const auto close = [&] {
      (open == no_index ? function.blocks[block] : added[open]).code = std::exchange(code, {});
      open = static_cast<std::uint32_t>(added.size());
    };
    for (Instruction& instruction : std::exchange(function.blocks[block].code, {})) {
      const Function* callee = instruction.op == Op::Call
                                   ? &context.module.functions[instruction.operands[0].index()]
                                   : nullptr;
      callee = callee == &function ? &itself : callee;
      if (callee == nullptr || !is_worth_inlining(context, function, *callee, instruction,
                                                  !runs_once || cycles.cyclic[block])) {
        code.push_back(std::move(instruction));
        continue;
      }
      Expansion(context, function, *callee, std::move(instruction)).run(code, added);
      close();
      added.emplace_back();
    }
    close();
    order.push_back(block);
    for (std::size_t index = first_added; index < added.size(); ++index) {
      order.push_back(count + static_cast<BlockId>(index));
    }
  }
  function.blocks.insert(function.blocks.end(), std::make_move_iterator(added.begin()),
                         std::make_move_iterator(added.end()));
  arrange_blocks(function, order);
  return !added.empty();
}

} // namespace ant::compiler::opt
