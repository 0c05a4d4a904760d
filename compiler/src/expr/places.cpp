// Variables, elements, fields and properties: finding them, reading them and writing them.

#include "expr/expr.hpp"
#include "stage/stage.hpp"

namespace ant::compiler {
namespace {

using Kind = Meaning::Kind;

/// Evaluates the subscripts, which may be floats, and adds them to the path.
bool add_subscripts(Routine& routine, Place& place, parser::Exprs exprs) {
  const Emitter::Mark mark = routine.mark();
  const std::vector<Value> subscripts = lower_values(routine, exprs);
  preserve(routine, mark, place);
  bool ok = true;
  for (std::size_t index = 0; index < exprs.size(); ++index) {
    Value subscript = subscripts[index];
    if (!is_number(subscript.type) || subscript.is_constant()) {
      subscript = convert(routine, subscript, TypeId::Integer, exprs[index]->span);
    }
    ok = ok && subscript.ok();
    place.path.push_back(subscript.operand.step());
  }
  return ok;
}

bool has_only_numbers(Routine& routine, parser::Exprs exprs) {
  for (const Expr* expr : exprs) {
    const TypeId type = peek_type(routine.program, routine.site, *expr);
    if (type != error_type && !is_number(type)) {
      return false;
    }
  }
  return true;
}

/// Something that nothing declares or assigns, and that cannot be an element, was meant as a call.
bool is_unknown_function(Routine& routine, const Meaning& meaning) {
  if (meaning.variable != nullptr ||
      (!meaning.arguments.empty() && has_only_numbers(routine, meaning.arguments))) {
    return false;
  }
  Program& program = routine.program;
  const std::string_view name = program.text(meaning.name.span);
  if (find_procedure(program, meaning.name) != nullptr ||
      !program.builtins.find(meaning.name.key(), Builtins::Kind::Command).empty()) {
    routine.error(meaning.name.span, "'{}' is a statement, and gives no value", name);
  } else {
    report_unknown_function(program, meaning.name,
                            similar_name(program, routine.site, meaning.name, Shape::Array));
  }
  check_unused_arguments(routine, meaning.arguments);
  return true;
}

Place variable_reference(Routine& routine, const Meaning& meaning, Span span, Access access) {
  if (!meaning.has_parentheses) {
    return place_of(routine, use_variable(routine, meaning.name, Shape::Scalar, access), span);
  }
  if (is_unknown_function(routine, meaning)) {
    return {};
  }
  Variable& array = use_variable(routine, meaning.name, Shape::Array, access);
  Place place = place_of(routine, array, span);
  if (meaning.arguments.empty()) {
    return place;
  }
  const bool ok = place.ok() && check_rank(routine, array, meaning.arguments.size(), span);
  if (!add_subscripts(routine, place, meaning.arguments) || !ok) {
    return {};
  }
  place.type.id = routine.program.module.type(place.type.id).element;
  return place;
}

void report_unknown_field(Routine& routine, TypeId record, const Name& field) {
  const Program& program = routine.program;
  std::vector<std::string_view> names;
  for (const RecordField& other : program.fields(record)) {
    names.push_back(program.text(other.name.span));
  }
  auto& error = routine.error(field.span, "'{}' has no field named '{}'",
                              program.module.type(record).name, program.text(field.span));
  if (!suggest(error, program.text(field.span), names)) {
    error.note(program.definitions.records.at(record).span, "the type is defined here");
  }
}

Place field_reference(Routine& routine, Place record, const Meaning& meaning) {
  const Program& program = routine.program;
  const std::optional<std::uint32_t> index = find_field(program, record.type.id, meaning.name);
  if (!index) {
    report_unknown_field(routine, record.type.id, meaning.name);
    return {};
  }
  Place field = field_of(routine, std::move(record), *index);
  if (!meaning.has_parentheses || !field.ok()) {
    return field;
  }
  std::size_t rank = 0;
  for (; program.is_array(field.type.id); ++rank) {
    field.type.id = program.module.type(field.type.id).element;
  }
  const std::string_view name = program.text(meaning.name.span);
  if (rank == 0) {
    routine.error(meaning.name.span, "the field '{}' is not an array", name);
  } else if (rank != meaning.arguments.size()) {
    routine.error(meaning.name.span, "'{}' takes {} subscript{}, not {}", name, rank,
                  rank == 1 ? "" : "s", meaning.arguments.size());
  } else if (add_subscripts(routine, field, meaning.arguments)) {
    return field;
  }
  return {};
}

bool check_no_subscripts(Routine& routine, const Meaning& meaning) {
  if (meaning.has_parentheses) {
    routine.error(meaning.name.span, "'{}' is a property, and takes no parentheses",
                  routine.program.text(meaning.name.span));
  }
  return !meaning.has_parentheses;
}

Place member_reference(Routine& routine, const Meaning& meaning, Access access) {
  Program& program = routine.program;
  Place object = lower_reference(routine, *meaning.object,
                                 program.is_record(meaning.owner) ? access : Access::Read);
  const TypeId owner = object.type.id;
  if (program.is_record(owner)) {
    return field_reference(routine, std::move(object), meaning);
  }
  if (owner != TypeId::Target && owner != TypeId::Timeline) {
    if (object.ok()) {
      routine.error(meaning.name.span, "'{}' is {}, so it has no '{}'",
                    program.text(meaning.object->span), program.describe(owner),
                    program.text(meaning.name.span));
    }
    return {};
  }
  const std::optional<TypeId> type = stage::member_type(program, owner, meaning.name);
  if (!type) {
    stage::report_unknown_member(routine, owner, meaning.name);
  }
  if (!type || !check_no_subscripts(routine, meaning)) {
    return {};
  }
  return {.path = {load(routine, object).operand},
          .type = {*type},
          .member = meaning.name,
          .owner = owner};
}

Place group_reference(Routine& routine, const Meaning& meaning) {
  const auto type = stage::group_member_type(routine.program, meaning.group, meaning.name);
  if (!type) {
    return holding(stage::read_group_member(routine, meaning.group, meaning.name), {});
  }
  const auto overloads = routine.program.builtins.find(
      fmt::format("{}.{}", meaning.group.key(), meaning.name.key()), Builtins::Kind::Function);
  // A member with a second form, such as MOUSE.x(player), is called like any function.
  if (meaning.has_parentheses && overloads.size() > 1) {
    const Span span = meaning.name.span;
    return holding(lower_builtin_call(routine, overloads, meaning.arguments, span), span);
  }
  if (!check_no_subscripts(routine, meaning)) {
    return {};
  }
  return {.type = {*type}, .member = meaning.name, .group = meaning.group};
}

Place named_reference(Routine& routine, const Meaning& meaning, Span span, Access access) {
  switch (meaning.kind) {
  case Kind::Variable: return variable_reference(routine, meaning, span, access);
  case Kind::Member: return member_reference(routine, meaning, access);
  case Kind::GroupMember: return group_reference(routine, meaning);
  case Kind::Builtin:
    if (!meaning.has_parentheses) {
      check_hidden_namesake(routine, meaning.name);
    }
    return holding(lower_builtin_call(routine, meaning.overloads, meaning.arguments, span), span);
  case Kind::Intrinsic:
    return holding(meaning.intrinsic->lower(routine, meaning.arguments, span), span);
  case Kind::Procedure:
    if (meaning.procedure->kind() == parser::BlockKind::Scene) {
      return holding(stage::scene_value(routine, *meaning.procedure, meaning.arguments, span),
                     span);
    }
    return lower_procedure_call(routine, *meaning.procedure, meaning.arguments, span);
  case Kind::Invalid: break;
  }
  return {};
}

bool check_scalar(Routine& routine, const Place& place) {
  if (!place.ok() || bytecode::is_scalar(place.type.id)) {
    return place.ok();
  }
  const Program& program = routine.program;
  auto& error = routine.error(place.span, "type mismatch: '{}' is {}, but one value is needed here",
                              program.text(place.span), program.describe(place.type.id));
  if (!program.is_record(place.type.id)) {
    error.hint("name an element by its subscript");
  } else if (const auto& fields = program.fields(place.type.id); !fields.empty()) {
    error.hint(fmt::format("name a field, such as {}.{}", program.text(place.span),
                           program.text(fields.front().name.span)));
  }
  return false;
}

bool is_plain_variable(const Routine& routine, const Place& place) {
  return place.path.size() == 1 && !routine.is_reference(place.path[0]);
}

Value fit_length(Routine& routine, Value text, DataType type) {
  return type.is_fixed_string()
             ? call_builtin(routine, "@FIT$", {text, routine.integer(type.width)})
             : text;
}

} // namespace

Place holding(Value value, Span span) {
  return {.path = {value.operand}, .type = {value.type}, .span = span, .temporary = true};
}

void preserve(Routine& routine, Emitter::Mark mark, Place& place) {
  if (!place.ok()) {
    return;
  }
  const bool starts_with_value =
      place.member || (place.temporary && place.path.size() == 1 && is_scalar(place.type.id));
  for (std::size_t index = starts_with_value ? 0 : 1; index < place.path.size(); ++index) {
    place.path[index] = routine.preserved(mark, place.path[index]);
  }
}

void pin(Routine& routine, Place& place) {
  for (std::size_t index = place.member ? 0 : 1; index < place.path.size(); ++index) {
    const Operand step = place.path[index];
    if (step.is_variable()) {
      const Operand copy = routine.stable({step.plain(), routine.variable(step).type}).operand;
      place.path[index] = step.is_step() ? copy.step() : copy;
    }
  }
}

Place lower_reference(Routine& routine, const Expr& expr, Access access) {
  if (const auto* paren = expr.get_if<parser::ParenExpr>()) {
    Place inner = lower_reference(routine, *paren->inner, Access::Read);
    if (inner.ok() && is_scalar(inner.type.id)) {
      return holding(load(routine, inner), expr.span);
    }
    inner.temporary = true;
    return inner;
  }
  const Meaning meaning = meaning_of(routine.program, routine.site, expr, access);
  if (meaning.kind == Kind::Invalid) {
    const bool has_faulty_head = expr.is<parser::CallExpr>() || expr.is<parser::MemberExpr>();
    return has_faulty_head ? Place{} : holding(lower_value(routine, expr), expr.span);
  }
  Place place = named_reference(routine, meaning, expr.span, access);
  place.span = expr.span;
  return place;
}

bool check_writable(Routine& routine, const Place& place) {
  if (place.ok() && place.temporary) {
    routine.error(place.span, "'{}' is not a variable, so it cannot be changed",
                  routine.program.text(place.span));
  }
  return place.ok() && !place.temporary;
}

Place lower_place(Routine& routine, const Expr& expr) {
  Place place = lower_reference(routine, expr, Access::Write);
  return check_writable(routine, place) ? place : Place{};
}

Place lower_operand(Routine& routine, const Expr& expr) {
  Place place = lower_reference(routine, expr, Access::Read);
  if (place.ok() && !place.member && !place.path[0].is_variable()) {
    const Value copy = routine.local(place.type.id);
    routine.emit(Op::Move, {copy.operand, place.path[0]});
    place.path = {copy.operand};
  }
  return place;
}

Variable* find_array(Routine& routine, const Name& name, Access access) {
  Program& program = routine.program;
  if (find_variable(program, routine.site, name, Shape::Array) != nullptr) {
    return &use_variable(routine, name, Shape::Array, access);
  }
  const std::string similar = similar_name(program, routine.site, name, Shape::Array);
  auto& error = routine.error(name.span, "there is no array named '{}'", program.text(name.span));
  hint_name(error, similar);
  if (const Variable* outer =
          program.definitions.scope.find(name, Shape::Array, routine.site.defaults)) {
    explain_scope(program, error, *outer);
  }
  return nullptr;
}

std::optional<Place> lower_whole_array(Routine& routine, const Expr& expr, bool may_be_bare) {
  const auto* call = expr.get_if<parser::CallExpr>();
  if (call != nullptr ? !call->arguments.empty() : !may_be_bare) {
    return std::nullopt;
  }
  const Name name = plain_name(call != nullptr ? *call->callee : expr);
  const Kind kind = meaning_of(routine.program, routine.site, expr).kind;
  if (!name || (kind != Kind::Variable && call != nullptr) || kind == Kind::Member) {
    return std::nullopt;
  }
  Variable* array = find_array(routine, name, Access::Pass);
  return array != nullptr ? place_of(routine, *array, expr.span) : Place{};
}

Place field_of(Routine& routine, Place record, std::uint32_t index) {
  record.type = routine.program.fields(record.type.id)[index].type;
  record.path.push_back(Operand::field(index));
  return record;
}

Place element_of(Routine& routine, Place array, Value subscript) {
  array.type.id = routine.program.module.type(array.type.id).element;
  array.path.push_back(subscript.operand.step());
  return array;
}

/// A `STRING * n` that was never assigned is empty, so reading pads it too.
Value load(Routine& routine, const Place& place) {
  if (!check_scalar(routine, place)) {
    return {};
  }
  if (place.member) {
    routine.at(place.span);
    return place.group ? stage::read_group_member(routine, place.group, place.member)
                       : stage::read_member(routine, {place.path[0], place.owner}, place.member);
  }
  Value value{place.path[0], place.type.id};
  if (!is_plain_variable(routine, place)) {
    value = routine.local(place.type.id);
    Operands operands{value.operand};
    operands.insert(operands.end(), place.path.begin(), place.path.end());
    routine.at(place.span);
    routine.emit(Op::Load, std::move(operands));
    routine.note_result(0);
  }
  return fit_length(routine, value, place.type);
}

void store(Routine& routine, const Place& place, Value value, Span value_span) {
  if (!value.ok() || !check_scalar(routine, place)) {
    return;
  }
  routine.at(place.span);
  if (place.group) {
    stage::write_group_member(routine, place.group, place.member, value, value_span);
    return;
  }
  if (place.member) {
    stage::write_member(routine, {place.path[0], place.owner}, place.member, parser::AssignOp::Set,
                        value, value_span);
    return;
  }
  value = fit_length(routine, convert(routine, value, place.type.id, value_span), place.type);
  Operands operands = place.path;
  operands.push_back(value.operand);
  routine.emit(is_plain_variable(routine, place) ? Op::Move : Op::Store, std::move(operands));
}

} // namespace ant::compiler
