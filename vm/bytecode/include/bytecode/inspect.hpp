// Questions about instructions that the verifier, the optimiser, the loader and the JIT all ask.
// Apart from Arguments, they expect verified code.
#pragma once

#include "base/property.hpp"
#include "bytecode/module.hpp"

#include <span>

namespace ant::bytecode {

/// One argument: a lone operand, or a variable and its steps.
using Place = std::span<const Operand>;

/// Reads an instruction's operands argument by argument.
class Arguments {
public:
  explicit Arguments(const Instruction& instruction) : rest_(instruction.operands) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }

  Place place() {
    std::size_t size = 1;
    while (size < rest_.size() && rest_[size].is_step()) {
      ++size;
    }
    const Place taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    return taken;
  }
  Operand value() { return place().front(); }

private:
  Place rest_;
};

/// How many subscripts follow the variable of a place.
inline std::size_t subscript_count(Place place) {
  std::size_t count = 0;
  while (count + 1 < place.size() && !place[count + 1].is(Operand::Kind::Field)) {
    ++count;
  }
  return count;
}

/// How an instruction uses one of its variable operands.
enum class Access : std::uint8_t {
  Read,     ///< Its value, or something inside it.
  Write,    ///< The result: replaces the whole value.
  Modify,   ///< A place that the instruction may read and write.
  Reference ///< A place passed to a by-reference parameter.
};

/// A function within its module.
class Scope {
public:
  Scope(const Module& module, const Function& function) : module_(&module), function_(&function) {}

  [[nodiscard]] const Module& module() const { return *module_; }
  [[nodiscard]] const Function& function() const { return *function_; }

  [[nodiscard]] const Variable& variable(Operand operand) const {
    return (operand.is(Operand::Kind::Local) ? function_->locals
                                             : module_->globals)[operand.index()];
  }
  [[nodiscard]] const Constant& constant(Operand operand) const {
    return module_->constants[operand.index()];
  }
  [[nodiscard]] TypeId type_of(Operand value) const {
    return value.is(Operand::Kind::Constant) ? constant(value).type : variable(value).type;
  }
  [[nodiscard]] TypeId type_of(Place place) const;
  [[nodiscard]] bool is_array(Operand root) const {
    return module_->type(type_of(root)).kind == Type::Kind::Array;
  }
  /// Whether a variable can stand as a value: a scalar that is not a reference.
  [[nodiscard]] bool is_value(Operand root) const {
    return is_scalar(variable(root).type) && !variable(root).by_reference;
  }

  /// Which operand is the result, if there is one.
  [[nodiscard]] std::optional<std::size_t> result_index(const Instruction& instruction) const {
    if (instruction.op == Op::Call || instruction.op == Op::Builtin) {
      return gives_result(instruction) ? std::optional<std::size_t>(1) : std::nullopt;
    }
    return info(instruction.op).has_result ? std::optional<std::size_t>(0) : std::nullopt;
  }

  /// Calls `visit(operand, access)` for each variable operand, the result last.
  template <typename Code, typename Visit> void for_each_variable(Code& code, Visit visit) const {
    const std::optional<std::size_t> result = result_index(code);
    const bool acts = info(code.op).traits == OpTraits::Acts;
    std::size_t argument = 0;
    const std::span operands(code.operands);
    for (std::size_t at = 0; at < operands.size(); ++at) {
      auto& operand = operands[at];
      if (operand.is_variable() && at != result) {
        visit(operand, acts && !operand.is_step() ? access(code, argument) : Access::Read);
      }
      argument += operand.is_step() ? 0 : 1;
    }
    if (result) {
      visit(operands[*result], Access::Write);
    }
  }

private:
  [[nodiscard]] bool gives_result(const Instruction& call) const;
  [[nodiscard]] Access access(const Instruction& instruction, std::size_t argument) const;

  const Module* module_;
  const Function* function_;
};

/// Calls `visit(operand)` for each label in a block, those of Statement and OnErrorJump too.
template <typename AnyBlock, typename Visit> void for_each_label(AnyBlock& block, Visit visit) {
  for (auto& instruction : block.code) {
    if (instruction.op >= Op::Jump) {
      for (auto& operand : instruction.operands) {
        if (operand.is(Operand::Kind::Label)) {
          visit(operand);
        }
      }
    }
  }
}

/// Whether the two sources can change places.
constexpr bool commutes(Op op) {
  return op == Op::Add || op == Op::Multiply || op == Op::And || op == Op::Or || op == Op::Xor ||
         op == Op::Equal || op == Op::NotEqual;
}

/// Calls `visit(instruction)` for each of a function's instructions.
template <typename AnyFunction, typename Visit>
void for_each_instruction(AnyFunction& function, Visit visit) {
  for (auto& block : function.blocks) {
    for (auto& instruction : block.code) {
      visit(instruction);
    }
  }
}

/// Calls `visit(parameter number, argument)` for each argument of a Call.
template <typename Visit>
void for_each_argument(const Module& module, const Instruction& call, Visit visit) {
  const Function& callee = module.functions[call.operands[0].index()];
  Arguments arguments(call);
  arguments.value();
  if (callee.result) {
    arguments.value();
  }
  for (std::uint32_t parameter = 0; parameter < callee.parameter_count; ++parameter) {
    visit(parameter, arguments.place());
  }
}

/// Whether an error can send control somewhere in the function that its labels do not show.
bool handles_errors(const Function& function);

bool same_signature(const Function& one, const Function& other);

/// The type that a program sees a property as: a colour is a string.
TypeId script_type(PropertyType type);

} // namespace ant::bytecode
