#include "routine.hpp"

#include "bytecode/inspect.hpp"
#include "flow/flow.hpp"
#include "names/names.hpp"

#include <algorithm>

namespace ant::compiler {

Routine::Routine(Program& whole, Kind routine_kind, std::string name, const Stmt* owner)
    : Emitter(whole, std::move(name)), kind(routine_kind), flow(std::make_unique<Flow>()) {
  if (kind == Kind::Main) {
    site = {&program.definitions.scope, program.definitions.defaults};
  } else if (owner != nullptr) {
    Scope& scope = program.piece.scopes.at(owner);
    site = {&scope, scope.defaults};
    at(owner->span);
  } else {
    site = {&own_scope_, program.piece.main->site.defaults};
    at(program.piece.main->span());
  }
}

Routine::Routine(Routine& outer, std::string name)
    : Emitter(outer.program, std::move(name)), kind(Kind::Closure), enclosing(&outer),
      site(outer.site), flow(std::make_unique<Flow>()) {
  at(outer.span());
  flow->line_number = outer.flow->line_number;
}

Routine::~Routine() = default;

Value Routine::declare_parameter(const parser::Declarator& declarator) {
  return bind_parameter(*this, declarator, false);
}

/// An error handler is a copy of the main program, and must share its state.
Value Routine::hidden(TypeId type) {
  return kind == Kind::Main && program.piece.traps_errors ? program.global(type) : local(type);
}

Value Routine::capture(Value outer) {
  if (enclosing == nullptr || !outer.ok() || !outer.operand.is(Operand::Kind::Local)) {
    return outer;
  }
  for (const auto& [known, inner] : captures_) {
    if (known.operand == outer.operand) {
      return inner;
    }
  }
  captures_.emplace_back(outer, parameter(outer.type, enclosing->variable(outer.operand).name));
  return captures_.back().second;
}

std::uint32_t Routine::finish(std::optional<std::uint32_t> reserved) {
  if (const std::optional<TypeId> type = result_type()) {
    emit(Op::Return, {bytecode::is_scalar(*type) ? program.builder.zero(*type) : Operand()});
  } else {
    emit(Op::Return, {});
  }
  const std::uint32_t index = reserved ? *reserved : program.reserve_function();
  program.module.functions[index] = take_function();
  return index;
}

std::uint32_t Routine::finish(const Procedure& defined) {
  bytecode::Function& function = program.module.functions[finish(defined.function)];
  if (defined.superseded &&
      same_signature(function, program.module.functions[*defined.superseded])) {
    function.replaces = defined.superseded;
  }
  return defined.function;
}

Value Routine::bind() {
  const Value call = enclosing->local(TypeId::Integer);
  Operands operands{call.operand, Operand::immediate(finish())};
  for (const auto& [outer, inner] : captures_) {
    const bool needs_load =
        bytecode::is_scalar(outer.type) && enclosing->is_reference(outer.operand);
    operands.push_back(needs_load
                           ? enclosing->compute(Op::Load, outer.type, {outer.operand}).operand
                           : outer.operand);
  }
  enclosing->emit(Op::Bind, std::move(operands));
  return call;
}

} // namespace ant::compiler
