#include "bytecode/inspect.hpp"

#include <algorithm>

namespace ant::bytecode {

TypeId Scope::type_of(Place place) const {
  TypeId type = type_of(place.front());
  std::size_t at = 1;
  if (place.size() > 1 && module_->type(type).kind == Type::Kind::Array) {
    at += subscript_count(place);
    type = module_->type(type).element;
  }
  for (const Operand step : place.subspan(at)) {
    const Type& outer = module_->type(type);
    type = step.is(Operand::Kind::Field) ? outer.fields[step.index()].type : outer.element;
  }
  return type;
}

bool Scope::gives_result(const Instruction& call) const {
  const std::uint32_t callee = call.operands[0].index();
  return call.op == Op::Call ? module_->functions[callee].result.has_value()
                             : module_->imports[callee].result.has_value();
}

Access Scope::access(const Instruction& instruction, std::size_t argument) const {
  switch (instruction.op) {
  case Op::Store:
  case Op::Copy:
  case Op::Clear:
  case Op::Append:
  case Op::Overwrite:
  case Op::Dim:
  case Op::Redim:
  case Op::Erase:
  case Op::Push: return argument == 0 ? Access::Modify : Access::Read;
  case Op::Swap:
  case Op::Pop: return Access::Modify;
  case Op::Call: {
    const Function& callee = module_->functions[instruction.operands[0].index()];
    const Variable& parameter = callee.locals[argument - (callee.result ? 2 : 1)];
    return parameter.by_reference ? Access::Reference : Access::Read;
  }
  default: return Access::Read;
  }
}

bool same_signature(const Function& one, const Function& other) {
  return one.result == other.result && one.parameter_count == other.parameter_count &&
         std::equal(one.locals.begin(), one.locals.begin() + one.parameter_count,
                    other.locals.begin(), [](const Variable& a, const Variable& b) {
                      return a.type == b.type && a.by_reference == b.by_reference;
                    });
}

TypeId script_type(PropertyType type) {
  switch (type) {
  case PropertyType::Color:
  case PropertyType::Text: return TypeId::String;
  case PropertyType::Target: return TypeId::Target;
  default: return TypeId::Float;
  }
}

bool handles_errors(const Function& function) {
  return std::any_of(function.blocks.begin(), function.blocks.end(), [](const Block& block) {
    return std::any_of(block.code.begin(), block.code.end(), [](const Instruction& instruction) {
      return instruction.op == Op::Statement || instruction.op == Op::OnErrorJump;
    });
  });
}

} // namespace ant::bytecode
