// Expressions as scalar values, and conversions between them.

#include "expr/expr.hpp"

namespace ant::compiler {
namespace {

Value lower_literal(Routine& routine, const parser::NumberExpr& number) {
  if (number.is_integer) {
    return routine.integer(number.integer);
  }
  const Value value = routine.number(number.value);
  const bool is_whole = number.suffix == Suffix::Integer || number.suffix == Suffix::Long;
  return is_whole ? convert(routine, value, TypeId::Integer, number.span) : value;
}

Value as_text(Routine& routine, Value value, const Expr& part) {
  if (!value.ok() || value.type == TypeId::String) {
    return value;
  }
  if (!is_number(value.type)) {
    auto& error = routine.error(part.span, "{} cannot be shown in a string",
                                routine.program.describe(value.type));
    if (value.type == TypeId::Target) {
      error.hint(fmt::format("show a property, such as {}.name", routine.program.text(part.span)));
    }
    return {};
  }
  routine.at(part.span);
  return call_builtin(routine, "@TEXT$", {value});
}

Value lower_interpolation(Routine& routine, const parser::InterpolationExpr& expr) {
  std::optional<Value> whole;
  for (const Expr* part : expr.parts) {
    const Emitter::Mark mark = routine.mark();
    const Value text = as_text(routine, lower_value(routine, *part), *part);
    if (whole) {
      whole->operand = whole->ok() ? routine.preserved(mark, whole->operand) : Operand();
    }
    whole = whole ? apply(routine, parser::BinaryOp::Add, *whole, text, part->span) : text;
  }
  return whole ? *whole : routine.string("");
}

Value misplaced(Routine& routine, const Expr& expr, std::string_view message) {
  routine.error(expr.span, "{}", message);
  return {};
}

} // namespace

const Expr& without_parentheses(const Expr& expr) {
  const auto* paren = expr.get_if<parser::ParenExpr>();
  return paren != nullptr ? without_parentheses(*paren->inner) : expr;
}

Value lower_value(Routine& routine, const Expr& expr) {
  using parser::ExprKind;
  switch (expr.kind) {
  case ExprKind::Number: return lower_literal(routine, expr.as<parser::NumberExpr>());
  case ExprKind::String: return routine.string(expr.as<parser::StringExpr>().value);
  case ExprKind::Interpolation:
    return lower_interpolation(routine, expr.as<parser::InterpolationExpr>());
  case ExprKind::Name:
  case ExprKind::Member:
  case ExprKind::Call: return load(routine, lower_reference(routine, expr, Access::Read));
  case ExprKind::Paren: return lower_value(routine, *expr.as<parser::ParenExpr>().inner);
  case ExprKind::Unary: return lower_unary(routine, expr.as<parser::UnaryExpr>());
  case ExprKind::Binary: return lower_binary(routine, expr.as<parser::BinaryExpr>());
  case ExprKind::Omitted: return misplaced(routine, expr, "this argument cannot be left out");
  case ExprKind::FileNumber: return misplaced(routine, expr, "a file number does not belong here");
  case ExprKind::Ticks: return misplaced(routine, expr, "TICKS belongs only after a duration");
  case ExprKind::Range: return misplaced(routine, expr, "a range does not belong here");
  case ExprKind::Error: break;
  }
  return {};
}

Value lower_as(Routine& routine, const Expr& expr, TypeId type) {
  return convert(routine, lower_value(routine, expr), type, expr.span);
}

Value lower_number(Routine& routine, const Expr& expr) {
  const Value value = lower_value(routine, expr);
  return is_number(value.type) ? value : convert(routine, value, TypeId::Float, expr.span);
}

std::vector<Value> lower_values(Routine& routine, parser::Exprs exprs) {
  std::vector<Value> values;
  std::vector<Emitter::Mark> marks;
  for (const Expr* expr : exprs) {
    values.push_back(lower_value(routine, *expr));
    marks.push_back(routine.mark());
  }
  for (std::size_t index = values.size(); index-- > 0;) {
    if (values[index].ok()) {
      values[index].operand = routine.preserved(marks[index], values[index].operand);
    }
  }
  return values;
}

void report_mismatch(Routine& routine, TypeId wanted, TypeId found, Span span) {
  const Program& program = routine.program;
  auto& error = routine.error(span, "type mismatch: expected {}, but this is {}",
                              program.describe(wanted), program.describe(found));
  if (wanted == TypeId::String && is_number(found)) {
    error.hint("STR$(...) or $\"{...}\" makes a string of a number");
  } else if (is_number(wanted) && found == TypeId::String) {
    error.hint("VAL(...) reads a number from a string; a string variable's name ends in $");
  } else if (is_number(wanted) && found == TypeId::Target) {
    error.hint("a variable or parameter that holds a target is declared AS TARGET");
  }
}

Value convert(Routine& routine, Value value, TypeId type, Span span) {
  if (!value.ok() || type == error_type) {
    return {};
  }
  if (value.type == type) {
    return value;
  }
  if (is_number(value.type) && is_number(type)) {
    const Span outer = routine.span();
    routine.at(span);
    value =
        routine.compute(type == TypeId::Float ? Op::ToFloat : Op::ToInteger, type, {value.operand});
    routine.at(outer);
    return value;
  }
  if (value.is_constant() && value.type == TypeId::Target && type == TypeId::Timeline) {
    return {routine.program.builder.zero(type), type};
  }
  report_mismatch(routine, type, value.type, span);
  return {};
}

} // namespace ant::compiler
