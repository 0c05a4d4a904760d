// BASIC passes by reference, yet most procedures only read their parameters.
#include "opt/passes.hpp"

#include <algorithm>
#include <utility>

namespace ant::compiler::opt {
namespace {

/// A by-reference argument of some call.
struct Passing {
  std::uint32_t caller;
  std::uint32_t callee;
  std::uint32_t parameter;
  Operand root;
  TypeId type;
};

class Analysis {
public:
  explicit Analysis(const Context& context) : context_(context), module_(context.module) {
    for (const Function& function : module_.functions) {
      first_.push_back(count_);
      count_ += function.parameter_count;
    }
    written_.resize(count_);
    for (std::uint32_t index = 0; index < module_.functions.size(); ++index) {
      scan(index);
    }
    spread(written_, to_callers_);
    find_those_that_stay();
  }

  /// Whether a by-reference parameter can take a value.
  [[nodiscard]] bool converts(std::uint32_t function, std::uint32_t parameter) const {
    const Function& whole = module_.functions[function];
    return parameter < whole.parameter_count && !stays_[first_[function] + parameter];
  }

  [[nodiscard]] bool converts_any() const { return std::ranges::contains(stays_, false); }

  [[nodiscard]] bool converts_a_global() const {
    return std::any_of(passings_.begin(), passings_.end(), [&](const Passing& passing) {
      return !is_local(passing.root) && !stays_[id(passing)];
    });
  }

  /// The blocks that have calls, by function.
  std::vector<std::pair<std::uint32_t, BlockId>> calling_blocks;

private:
  [[nodiscard]] std::optional<std::uint32_t> reference(std::uint32_t function, Operand root) const {
    return is_local(root) && module_.functions[function].locals[root.index()].by_reference
               ? std::optional(first_[function] + root.index())
               : std::nullopt;
  }
  [[nodiscard]] std::uint32_t id(const Passing& passing) const {
    return first_[passing.callee] + passing.parameter;
  }

  void scan(std::uint32_t index) {
    const Scope scope(module_, module_.functions[index]);
    for (BlockId block = 0; block < scope.function().blocks.size(); ++block) {
      const std::size_t calls_before = call_starts_.size();
      for (const Instruction& instruction : scope.function().blocks[block].code) {
        if (instruction.op == Op::Call) {
          scan_call(index, instruction);
        } else if (info(instruction.op).traits == bytecode::OpTraits::Acts) {
          scope.for_each_variable(instruction, [&](Operand variable, Access access) {
            if (const auto own = reference(index, variable); own && access == Access::Modify) {
              written_[*own] = true;
            }
          });
        }
      }
      if (call_starts_.size() != calls_before) {
        calling_blocks.emplace_back(index, block);
      }
    }
  }

  void scan_call(std::uint32_t caller, const Instruction& call) {
    const std::uint32_t callee = call.operands[0].index();
    for_each_argument(module_, call, [&](std::uint32_t parameter, Place place) {
      if (const bytecode::Variable& taken = module_.functions[callee].locals[parameter];
          taken.by_reference) {
        passings_.push_back({caller, callee, parameter, place.front(), taken.type});
        if (const auto own = reference(caller, place.front())) {
          to_callers_.emplace_back(id(passings_.back()), *own);
        }
      }
    });
    call_starts_.push_back(passings_.size());
  }

  void spread(std::vector<bool>& marks, const std::vector<bytecode::Graph::Edge>& edges) const {
    const bytecode::Graph graph(count_, edges);
    IndexList pending;
    for (std::uint32_t node = 0; node < count_; ++node) {
      if (marks[node]) {
        pending.push_back(node);
      }
    }
    while (!pending.empty()) {
      const std::uint32_t node = pending.back();
      pending.pop_back();
      for (const std::uint32_t next : graph[node]) {
        if (!marks[next]) {
          marks[next] = true;
          pending.push_back(next);
        }
      }
    }
  }

  /// Whether the call could change the argument some other way, if a reference of the caller's may
  /// be any place outside its frame.
  [[nodiscard]] bool may_change(const Passing& passing, std::span<const Passing> call) const {
    const bytecode::GlobalSet& changes = context_.summaries[passing.callee].changes;
    const bool is_reference = reference(passing.caller, passing.root).has_value();
    if (is_reference ? !changes.empty()
                     : !is_local(passing.root) && changes.may_have(passing.root)) {
      return true;
    }
    return std::any_of(call.begin(), call.end(), [&](const Passing& other) {
      const bool other_is_reference = reference(passing.caller, other.root).has_value();
      const bool may_alias = other.root == passing.root ||
                             (is_reference && (other_is_reference || !is_local(other.root))) ||
                             (other_is_reference && !is_local(passing.root));
      return written_[id(other)] && may_alias &&
             (!is_scalar(other.type) || other.type == passing.type);
    });
  }

  /// A reference that is passed on is safe if it has itself become a value.
  void find_those_that_stay() {
    stays_ = written_;
    for (std::uint32_t function = 0; function < first_.size(); ++function) {
      for (std::uint32_t at = 0; at < module_.functions[function].parameter_count; ++at) {
        const bytecode::Variable& parameter = module_.functions[function].locals[at];
        if (!parameter.by_reference || !is_scalar(parameter.type)) {
          stays_[first_[function] + at] = true;
        }
      }
    }
    std::vector<bytecode::Graph::Edge> to_callees;
    for (std::size_t at = 0; at + 1 < call_starts_.size(); ++at) {
      const std::span call(passings_.data() + call_starts_[at],
                           passings_.data() + call_starts_[at + 1]);
      for (const Passing& passing : call) {
        if (!may_change(passing, call)) {
          continue;
        }
        if (const auto own = reference(passing.caller, passing.root)) {
          to_callees.emplace_back(*own, id(passing));
        } else {
          stays_[id(passing)] = true;
        }
      }
    }
    spread(stays_, to_callees);
  }

  const Context& context_;
  const bytecode::Module& module_;
  IndexList first_; ///< By function: the number of its first parameter, among all.
  std::uint32_t count_ = 0;
  std::vector<Passing> passings_;
  std::vector<std::size_t> call_starts_ = {0}; ///< Into passings_, and then its end.
  std::vector<bytecode::Graph::Edge> to_callers_;
  std::vector<bool> written_;
  std::vector<bool> stays_;
};

/// Loads the converted arguments before the call. A subscript is checked when its argument is
/// passed, so the loads come after a check of each place that stays and that stands before them.
void rewrite_call(const Context& context, const Analysis& analysis, Function& caller,
                  Instruction call, std::vector<Instruction>& code) {
  const std::uint32_t index = call.operands[0].index();
  const Function& callee = context.module.functions[index];
  Operands operands(call.operands.begin(), call.operands.begin() + (callee.result ? 2 : 1));
  std::vector<Place> unchecked;
  for_each_argument(context.module, call, [&](std::uint32_t parameter, Place place) {
    if (!analysis.converts(index, parameter)) {
      operands.insert(operands.end(), place.begin(), place.end());
      unchecked.push_back(place);
      return;
    }
    if (has_subscripts(place)) {
      for (const Place earlier : std::exchange(unchecked, {})) {
        check_subscripts(context, caller, earlier, call.position, code);
      }
    }
    operands.push_back(add_local(caller, callee.locals[parameter].type));
    code.push_back({Op::Load, call.position, {operands.back()}});
    code.back().operands.insert(code.back().operands.end(), place.begin(), place.end());
  });
  call.operands = std::move(operands);
  code.push_back(std::move(call));
}

} // namespace

void check_subscripts(const Context& context, Function& function, Place place,
                      bytecode::Position position, std::vector<Instruction>& code) {
  if (!has_subscripts(place)) {
    return;
  }
  Instruction load{Op::Load, position, {Operand()}};
  load.operands.insert(load.operands.end(), place.begin(), place.end());
  TypeId type = Scope(context.module, function).type_of(place);
  while (!is_scalar(type)) {
    const bytecode::Type& outer = context.module.type(type);
    const bool is_record = outer.kind == bytecode::Type::Kind::Record;
    load.operands.push_back(is_record ? Operand::field(0)
                                      : context.builder.integer(outer.lower).step());
    type = is_record ? outer.fields[0].type : outer.element;
  }
  load.operands[0] = add_local(function, type);
  code.push_back(std::move(load));
}

bool pass_by_value(Context& context) {
  const Analysis analysis(context);
  if (!analysis.converts_any()) {
    return false;
  }
  std::vector<Function>& functions = context.module.functions;
  for (const auto& [index, block] : analysis.calling_blocks) {
    Function& caller = functions[index];
    std::vector<Instruction>& code = caller.blocks[block].code;
    std::vector<Instruction> old = std::exchange(code, {});
    code.reserve(old.size() + 2);
    for (Instruction& instruction : old) {
      if (instruction.op == Op::Call) {
        rewrite_call(context, analysis, caller, std::move(instruction), code);
      } else {
        code.push_back(std::move(instruction));
      }
    }
  }
  for (std::uint32_t index = 0; index < functions.size(); ++index) {
    for (std::uint32_t parameter = 0; parameter < functions[index].parameter_count; ++parameter) {
      if (analysis.converts(index, parameter)) {
        functions[index].locals[parameter].by_reference = false;
      }
    }
  }
  return analysis.converts_a_global();
}

} // namespace ant::compiler::opt
