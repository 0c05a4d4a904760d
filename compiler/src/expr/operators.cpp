// The operators: which types each takes, and the instruction that it becomes.

#include "expr/expr.hpp"
#include "opt/fold.hpp"

#include <ranges>

namespace ant::compiler {
namespace {

using parser::BinaryOp;

std::string_view symbol_of(BinaryOp op) {
  constexpr std::string_view symbols[] = {"^",       "*",  "/",      "\\",  "MOD", "+",  "-",
                                          "=",       "<>", "<",      "<=",  ">",   ">=", "AND",
                                          "ANDALSO", "OR", "ORELSE", "XOR", "EQV", "IMP"};
  return symbols[static_cast<std::size_t>(op)];
}

void report_operands(Routine& routine, BinaryOp op, TypeId left, TypeId right, Span span) {
  const Program& program = routine.program;
  auto& error = routine.error(span, "type mismatch: '{}' cannot {} {} and {}", symbol_of(op),
                              is_comparison(op) ? "compare" : "take", program.describe(left),
                              program.describe(right));
  const bool mixes =
      (left == TypeId::String && is_number(right)) || (right == TypeId::String && is_number(left));
  if (mixes && op == BinaryOp::Add) {
    error.hint("STR$(...) or $\"{...}\" makes a string of a number");
  } else if (mixes) {
    error.hint("VAL(...) reads a number from a string");
  } else if (op == BinaryOp::And && left == TypeId::String && right == TypeId::String) {
    error.hint("'+' joins strings");
  } else if (left == TypeId::Target || right == TypeId::Target) {
    error.hint("a target can only be compared, by = or <>, with a target or NOTHING");
  }
}

Value compute_as(Routine& routine, Op op, TypeId type, Value left, Value right) {
  left = convert(routine, left, type, routine.span());
  right = convert(routine, right, type, routine.span());
  return routine.compute(op, type, {left.operand, right.operand});
}

/// Constants too large for 64 bits become floats, as a literal that large does.
Value arithmetic(Routine& routine, Op op, Value left, Value right) {
  bool is_whole = left.type == TypeId::Integer && right.type == TypeId::Integer;
  if (is_whole && left.is_constant() && right.is_constant()) {
    const Operand operands[] = {left.operand, right.operand};
    is_whole = fold(routine.program.builder, op, operands).has_value();
  }
  return compute_as(routine, op, is_whole ? TypeId::Integer : TypeId::Float, left, right);
}

Value complement(Routine& routine, Value value) {
  return routine.compute(Op::Not, TypeId::Integer,
                         {convert(routine, value, TypeId::Integer, routine.span()).operand});
}

Value compare(Routine& routine, BinaryOp op, Value left, Value right) {
  if (op == BinaryOp::Greater || op == BinaryOp::GreaterEqual) {
    std::swap(left, right);
  }
  Op instruction = op == BinaryOp::Equal ? Op::Equal : Op::NotEqual;
  if (op == BinaryOp::Less || op == BinaryOp::Greater) {
    instruction = Op::Less;
  } else if (op == BinaryOp::LessEqual || op == BinaryOp::GreaterEqual) {
    instruction = Op::LessEqual;
  }
  return routine.compute(instruction, TypeId::Integer, {left.operand, right.operand});
}

Value apply_to_numbers(Routine& routine, BinaryOp op, Value left, Value right) {
  const auto whole = [&](Op instruction) {
    return compute_as(routine, instruction, TypeId::Integer, left, right);
  };
  switch (op) {
  case BinaryOp::Power: return compute_as(routine, Op::Power, TypeId::Float, left, right);
  case BinaryOp::Divide: return compute_as(routine, Op::Divide, TypeId::Float, left, right);
  case BinaryOp::Multiply: return arithmetic(routine, Op::Multiply, left, right);
  case BinaryOp::Add: return arithmetic(routine, Op::Add, left, right);
  case BinaryOp::Subtract: return arithmetic(routine, Op::Subtract, left, right);
  case BinaryOp::IntegerDivide: return whole(Op::Quotient);
  case BinaryOp::Mod: return whole(Op::Remainder);
  case BinaryOp::And: return whole(Op::And);
  case BinaryOp::Or: return whole(Op::Or);
  case BinaryOp::Xor: return whole(Op::Xor);
  case BinaryOp::Eqv: return complement(routine, whole(Op::Xor));
  default: left = complement(routine, left); return whole(Op::Or);
  }
}

/// ANDALSO and ORELSE give -1 or 0.
Value short_circuit(Routine& routine, const parser::BinaryExpr& expr, Value left) {
  const bool is_and = expr.op == BinaryOp::AndAlso;
  if (const std::optional<double> known = routine.program.constant_number(left);
      known && (*known != 0) == is_and) {
    return apply(routine, BinaryOp::NotEqual, lower_number(routine, *expr.right),
                 routine.integer(0), expr.op_span);
  }
  const Operand second = routine.label();
  const Operand holds = routine.label();
  const Operand fails = routine.label();
  const Operand done = routine.label();
  const Value result = routine.local(TypeId::Integer);
  branch_on_value(routine, left, expr.left->span, is_and ? second : holds, is_and ? fails : second);
  routine.start(second);
  lower_condition(routine, *expr.right, holds, fails);
  for (const Operand outcome : {holds, fails}) {
    routine.start(outcome);
    routine.emit(Op::Move, {result.operand, routine.integer(outcome == holds ? -1 : 0).operand});
    routine.jump(done);
  }
  routine.start(done);
  return result;
}

} // namespace

bool prepare_comparison(Routine& routine, BinaryOp op, Value& left, Value& right, Span span) {
  if (!left.ok() || !right.ok()) {
    return false;
  }
  const bool is_equality = op == BinaryOp::Equal || op == BinaryOp::NotEqual;
  const auto is_nothing = [](Value value) {
    return value.is_constant() && value.type == TypeId::Target;
  };
  TypeId common = left.type;
  if (is_number(left.type) && is_number(right.type)) {
    common = left.type == right.type ? left.type : TypeId::Float;
  } else if (is_equality && ((left.type == TypeId::Timeline && is_nothing(right)) ||
                             (right.type == TypeId::Timeline && is_nothing(left)))) {
    common = TypeId::Timeline;
  } else if (left.type != right.type || (!is_equality && left.type != TypeId::String)) {
    report_operands(routine, op, left.type, right.type, span);
    return false;
  }
  left = convert(routine, left, common, span);
  right = convert(routine, right, common, span);
  return true;
}

Value apply(Routine& routine, BinaryOp op, Value left, Value right, Span span) {
  routine.at(span);
  if (is_comparison(op)) {
    return prepare_comparison(routine, op, left, right, span) ? compare(routine, op, left, right)
                                                              : Value{};
  }
  if (is_number(left.type) && is_number(right.type)) {
    return apply_to_numbers(routine, op, left, right);
  }
  if (op == BinaryOp::Add && left.type == TypeId::String && right.type == TypeId::String) {
    return routine.compute(Op::Concat, TypeId::String, {left.operand, right.operand});
  }
  if (left.ok() && right.ok()) {
    report_operands(routine, op, left.type, right.type, span);
  }
  return {};
}

Value lower_unary(Routine& routine, const parser::UnaryExpr& expr) {
  const Value value = lower_number(routine, *expr.operand);
  if (!value.ok() || expr.op == parser::UnaryOp::Plus) {
    return value;
  }
  routine.at(expr.span);
  return expr.op == parser::UnaryOp::Not ? complement(routine, value)
                                         : routine.compute(Op::Negate, value.type, {value.operand});
}

Value lower_binary(Routine& routine, const parser::BinaryExpr& expr) {
  std::vector<const parser::BinaryExpr*> spine{&expr};
  while (const auto* inner = spine.back()->left->get_if<parser::BinaryExpr>()) {
    spine.push_back(inner);
  }
  Value left = lower_value(routine, *spine.back()->left);
  for (const parser::BinaryExpr* node : spine | std::views::reverse) {
    const parser::BinaryExpr& step = *node;
    if (step.op == BinaryOp::AndAlso || step.op == BinaryOp::OrElse) {
      left = short_circuit(routine, step, left);
      continue;
    }
    const Emitter::Mark mark = routine.mark();
    const Value right = lower_value(routine, *step.right);
    if (left.ok()) {
      left.operand = routine.preserved(mark, left.operand);
    }
    left = apply(routine, step.op, left, right, step.op_span);
  }
  return left;
}

} // namespace ant::compiler
