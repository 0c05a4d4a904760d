// Assignment in all its forms, and SWAP.

#include "base/text.hpp"
#include "expr/expr.hpp"
#include "parser/walk.hpp"
#include "stage/stage.hpp"

#include <algorithm>
#include <limits>

namespace ant::compiler {
namespace {

using parser::AssignOp;
using parser::BinaryOp;

Operands joined(const Place& place, std::span<const Operand> rest) {
  Operands operands = place.path;
  operands.insert(operands.end(), rest.begin(), rest.end());
  return operands;
}

bool is_stored_string(const Place& place) {
  return place.type.id == TypeId::String && !place.member && !place.type.is_fixed_string();
}

/// Whether both are written alike, and so name one place provided that evaluating has no effect.
bool is_written_alike(const Program& program, const Expr& a, const Expr& b) {
  const auto without_spaces = [&](const Expr& expr) {
    std::string text(program.text(expr.span));
    if (!text.contains('"')) {
      std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
      text = to_upper(text);
    }
    return text;
  };
  return a.kind == b.kind && without_spaces(a) == without_spaces(b);
}

bool has_no_effect(Routine& routine, const Expr& expr) {
  bool result = true;
  parser::for_each_expr(expr, [&](const Expr& part) {
    const Meaning meaning = meaning_of(routine.program, routine.site, part);
    result = result && meaning.kind != Meaning::Kind::Procedure &&
             std::none_of(meaning.overloads.begin(), meaning.overloads.end(), [](const auto& one) {
               return one.declaration->effect > bytecode::Effect::ReadsStage;
             });
  });
  return result;
}

/// The terms after the first of `place = place + a + b`. Empty if it is not of that form.
std::vector<const Expr*> appended_terms(Routine& routine, const parser::AssignStmt& stmt) {
  std::vector<const Expr*> terms;
  const Expr* first = stmt.value;
  for (const parser::BinaryExpr* sum = nullptr;
       (sum = first->get_if<parser::BinaryExpr>()) != nullptr && sum->op == BinaryOp::Add;
       first = sum->left) {
    terms.push_back(sum->right);
  }
  if (terms.empty() || first->kind != stmt.place->kind ||
      peek_type(routine.program, routine.site, *stmt.place) != TypeId::String ||
      !is_written_alike(routine.program, *first, *stmt.place) || !has_no_effect(routine, *first)) {
    return {};
  }
  std::reverse(terms.begin(), terms.end());
  return terms;
}

/// Extends a string where it lies, so that building one up takes linear time.
void append(Routine& routine, Place place, parser::Exprs terms) {
  const Emitter::Mark mark = routine.mark();
  std::vector<Value> values = lower_values(routine, terms);
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[index] = convert(routine, values[index], TypeId::String, terms[index]->span);
    const bool may_be_the_place =
        values[index].operand == place.path[0] || routine.is_reference(place.path[0]);
    if (index > 0 && may_be_the_place) {
      values[index] = routine.stable(values[index]);
    }
  }
  routine.at(place.span);
  if (routine.has_called_since(mark)) {
    // A call may have changed the string. Put the old one back, and let go of the second reference.
    const Value before = routine.local(TypeId::String);
    const Place old = holding(before, place.span);
    const bool is_direct = place.path.size() == 1 && !routine.is_reference(place.path[0]);
    routine.insert_at(mark, is_direct ? Op::Move : Op::Load, joined(old, place.path));
    preserve(routine, mark, place);
    store(routine, place, before, place.span);
    routine.emit(Op::Clear, old.path);
  }
  for (const Value value : values) {
    routine.emit(Op::Append, joined(place, {&value.operand, 1}));
  }
}

void update(Routine& routine, Place place, AssignOp op, parser::Exprs terms) {
  if (op == AssignOp::Add && is_stored_string(place)) {
    append(routine, std::move(place), terms);
    return;
  }
  const Emitter::Mark mark = routine.mark();
  if (place.member && !place.group && is_number(place.type.id)) {
    const Value change = lower_value(routine, *terms[0]);
    preserve(routine, mark, place);
    routine.at(place.span);
    if (change.ok()) {
      stage::write_member(routine, {place.path[0], place.owner}, place.member, op, change,
                          terms[0]->span);
    }
    return;
  }
  Value value = load(routine, place);
  for (const Expr* term : terms) {
    const Emitter::Mark loaded = routine.mark();
    const Value right = lower_value(routine, *term);
    value.operand = value.ok() ? routine.preserved(loaded, value.operand) : Operand();
    value = apply(routine, operator_of(op), value, right, term->span);
  }
  preserve(routine, mark, place);
  assign(routine, place, holding(value, place.span), terms[0]->span);
}

/// `MID$(place, start [, count]) = value`
void lower_overwrite(Routine& routine, const parser::AssignStmt& stmt, parser::Exprs arguments) {
  if (arguments.size() < 2 || arguments.size() > 3 || stmt.op != AssignOp::Set) {
    routine.error(stmt.place->span, "this must be written MID$(s$, start [, count]) = text$");
    return;
  }
  Place place = lower_reference(routine, *arguments[0], Access::Update);
  const Emitter::Mark mark = routine.mark();
  std::vector<const Expr*> exprs(arguments.begin() + 1, arguments.end());
  exprs.push_back(stmt.value);
  const std::vector<Value> values = lower_values(routine, exprs);
  preserve(routine, mark, place);
  const Value count = arguments.size() == 3
                          ? convert(routine, values[1], TypeId::Integer, exprs[1]->span)
                          : routine.integer(std::numeric_limits<std::int32_t>::max());
  const Operand rest[] = {
      convert(routine, values[0], TypeId::Integer, exprs[0]->span).operand, count.operand,
      convert(routine, values.back(), TypeId::String, stmt.value->span).operand};
  if (!check_writable(routine, place)) {
    return;
  }
  if (is_stored_string(place)) {
    routine.at(stmt.place->span);
    routine.emit(Op::Overwrite, joined(place, rest));
    return;
  }
  const Value text =
      routine.stable(convert(routine, load(routine, place), TypeId::String, place.span));
  routine.at(stmt.place->span);
  routine.emit(Op::Overwrite, joined(holding(text, place.span), rest));
  store(routine, place, text, place.span);
}

/// A builtin function can be assigned if the library has a command `@SET_` for it.
bool lower_builtin_assignment(Routine& routine, const parser::AssignStmt& stmt,
                              const Meaning& meaning) {
  if (meaning.name.is("MID$")) {
    lower_overwrite(routine, stmt, meaning.arguments);
    return true;
  }
  const auto setter =
      routine.program.builtins.find("@SET_" + meaning.name.key(), Builtins::Kind::Command);
  if (setter.empty()) {
    return false;
  }
  if (stmt.op != AssignOp::Set) {
    routine.error(stmt.place->span, "{} can only be assigned with '='", meaning.name.key());
    return true;
  }
  std::vector<const Expr*> arguments(meaning.arguments.begin(), meaning.arguments.end());
  arguments.push_back(stmt.value);
  lower_builtin_call(routine, setter, arguments, stmt.place->span);
  return true;
}

bool report_unassignable(Routine& routine, const Meaning& meaning) {
  const std::string_view name = routine.program.text(meaning.name.span);
  if (meaning.kind == Meaning::Kind::Variable && meaning.variable != nullptr &&
      meaning.variable->role == Variable::Role::Constant) {
    routine.error(meaning.name.span, "'{}' is a constant, so it cannot be changed", name)
        .note(meaning.variable->name.span, "it is declared here");
    return true;
  }
  if (meaning.kind == Meaning::Kind::Procedure) {
    const bool is_own = meaning.procedure == routine.procedure;
    routine
        .error(meaning.name.span, "'{}' is a {}, so it cannot be assigned here", name,
               keyword_of(meaning.procedure->kind()))
        .hint(is_own ? fmt::format("its result is set by {} = value", name) : "")
        .note(meaning.procedure->signature->name.span, "it is defined here");
    return true;
  }
  return false;
}

} // namespace

BinaryOp operator_of(AssignOp op) {
  switch (op) {
  case AssignOp::Subtract: return BinaryOp::Subtract;
  case AssignOp::Multiply: return BinaryOp::Multiply;
  case AssignOp::Divide: return BinaryOp::Divide;
  default: return BinaryOp::Add;
  }
}

void assign(Routine& routine, const Place& target, const Place& source, Span source_span) {
  if (!target.ok() || !source.ok()) {
    return;
  }
  const Program& program = routine.program;
  if (program.is_array(target.type.id)) {
    routine.error(target.span, "a whole array cannot be assigned")
        .hint("copy its elements in a loop");
  } else if (program.is_record(target.type.id) && source.type.id != target.type.id) {
    report_mismatch(routine, target.type.id, source.type.id, source_span);
  } else if (program.is_record(target.type.id)) {
    routine.at(source_span);
    routine.emit(Op::Copy, joined(target, source.path));
  } else {
    Value value = load(routine, source);
    const bool is_direct = target.path.size() == 1 && !target.member &&
                           !target.type.is_fixed_string() && !routine.is_reference(target.path[0]);
    if (is_direct) {
      value = convert(routine, value, target.type.id, source_span);
    }
    if (!is_direct || !value.ok() || !routine.redirect(value, target.path[0])) {
      store(routine, target, value, source_span);
    }
  }
}

void lower_assignment(Routine& routine, const parser::AssignStmt& stmt) {
  const Meaning meaning = meaning_of(routine.program, routine.site, *stmt.place, Access::Write);
  if (meaning.kind == Meaning::Kind::Builtin && lower_builtin_assignment(routine, stmt, meaning)) {
    return;
  }
  if (report_unassignable(routine, meaning)) {
    lower_reference(routine, *stmt.value, Access::Read);
    return;
  }
  if (stmt.op != AssignOp::Set) {
    Place place = lower_reference(routine, *stmt.place, Access::Update);
    update(routine, check_writable(routine, place) ? place : Place{}, stmt.op, {&stmt.value, 1});
    return;
  }
  if (const std::vector<const Expr*> terms = appended_terms(routine, stmt); !terms.empty()) {
    if (meaning.kind == Meaning::Kind::Variable && !meaning.has_parentheses) {
      use_variable(routine, meaning.name, Shape::Scalar, Access::Read);
    }
    update(routine, lower_place(routine, *stmt.place), AssignOp::Add, terms);
    return;
  }
  // As in QBasic, the value is worked out before the subscripts of its destination.
  Place source = lower_reference(routine, *stmt.value, Access::Read);
  if (source.ok() && is_scalar(source.type.id)) {
    source = holding(load(routine, source), source.span);
  }
  const Emitter::Mark mark = routine.mark();
  const Place target = lower_place(routine, *stmt.place);
  preserve(routine, mark, source);
  assign(routine, target, source, stmt.value->span);
}

void lower_swap(Routine& routine, const parser::SwapStmt& stmt) {
  Place first = lower_place(routine, *stmt.first);
  const Emitter::Mark mark = routine.mark();
  Place second = lower_place(routine, *stmt.second);
  preserve(routine, mark, first);
  if (!first.ok() || !second.ok()) {
    return;
  }
  const Program& program = routine.program;
  if (first.type.id != second.type.id && !(is_number(first.type.id) && is_number(second.type.id))) {
    routine.error(stmt.span, "type mismatch: SWAP cannot exchange {} and {}",
                  program.describe(first.type.id), program.describe(second.type.id));
    return;
  }
  const bool is_alike = first.type.id == second.type.id && !first.member && !second.member &&
                        (first.type == second.type || first.type.id != TypeId::String);
  if (is_alike && !program.is_array(first.type.id)) {
    routine.at(stmt.span);
    routine.emit(Op::Swap, joined(first, second.path));
    return;
  }
  pin(routine, second);
  const Value from_first = routine.stable(load(routine, first));
  if (from_first.ok()) {
    store(routine, first, load(routine, second), second.span);
    store(routine, second, from_first, first.span);
  }
}

} // namespace ant::compiler
