// TARGET, TEMPLATE and FOR EACH.
#include "stage/parts.hpp"

namespace ant::compiler::stage {
namespace {

TypeId type_of_value(Routine& routine, Operand value) {
  return value.is_variable() ? routine.variable(value).type
                             : routine.program.module.constants[value.index()].type;
}

/// The name that a target takes from its variable: "hero", or "dots(3)" for an element.
Value name_for(Routine& routine, const Expr& expr, const Place& place) {
  const auto* element = expr.get_if<parser::CallExpr>();
  if (element == nullptr || !element->callee->is<parser::NameExpr>()) {
    return routine.string(routine.program.text(expr.span));
  }
  Value name = routine.string(routine.program.text(element->callee->span));
  const Span span = expr.span;
  for (const Operand step : std::span(place.path).subspan(1)) {
    const Value subscript{step.plain(), type_of_value(routine, step.plain())};
    name = call_builtin(routine, "@ELEMENT_NAME$",
                        {name, convert(routine, subscript, TypeId::Integer, span)});
  }
  return name;
}

void lower_setting(Routine& routine, Value target, const parser::Setting& setting) {
  if (setting.from != nullptr) {
    routine.error(setting.from->span, "only TWEEN takes 'a TO b'");
  }
  const Value value = lower_value(routine, *setting.value);
  routine.at(setting.name.span);
  if (member_type(routine.program, TypeId::Target, setting.name)) {
    write_member(routine, target, setting.name, setting.op, value, setting.value->span);
  } else {
    report_unknown_member(routine, TypeId::Target, setting.name);
  }
}

bool names_a_variable(Routine& routine, const Expr& expr) {
  const auto* name = expr.get_if<parser::NameExpr>();
  return name != nullptr &&
         find_variable(routine.program, routine.site, name->name, Shape::Scalar) != nullptr;
}

} // namespace

void lower_target(Routine& routine, const parser::TargetStmt& stmt) {
  const Value target = routine.stable(lower_as(routine, *stmt.shape, TypeId::Target));
  if (target.ok() && names_a_variable(routine, *stmt.shape)) {
    routine.error(stmt.shape->span, "this names a target, but a new one is needed here")
        .hint(fmt::format("for a copy, write 'SPAWN({})'", routine.program.text(stmt.shape->span)));
  }
  const Place place = lower_place(routine, *stmt.place);
  routine.at(stmt.span);
  if (stmt.is_template) {
    call_builtin(routine, "@TEMPLATE", {target});
  }
  if (place.ok()) {
    set_name(routine, target, name_for(routine, *stmt.place, place));
  }
  // The settings come last, so that they can read the new target.
  store(routine, place, target, stmt.shape->span);
  for (const parser::Setting& setting : stmt.settings) {
    lower_setting(routine, target, setting);
  }
}

// The loop's list of targets travels in a string, which needs no care when a jump leaves the loop.
std::vector<Value> begin_each(Routine& routine, const parser::ForEachStmt& stmt) {
  const Value list = routine.hidden(TypeId::String);
  const Value index = routine.hidden(TypeId::Integer);
  const Value tag = lower_as(routine, *stmt.tag, TypeId::String);
  routine.emit(Op::Move, {list.operand, call_builtin(routine, "@EACH$", {tag}).operand});
  routine.emit(Op::Move, {index.operand, routine.integer(0).operand});
  return {list, index};
}

Value next_each(Routine& routine, std::span<const Value> state) {
  routine.emit(Op::Move, {state[1].operand, call_builtin(routine, "@EACH_NEXT", state).operand});
  return call_builtin(routine, "@EACH_TARGET", state);
}

} // namespace ant::compiler::stage
