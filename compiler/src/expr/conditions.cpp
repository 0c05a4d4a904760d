// Conditions become branches. AND and OR always evaluate both sides, so they branch early only
// where nobody could tell.

#include "expr/expr.hpp"

#include <ranges>

namespace ant::compiler {
namespace {

using parser::BinaryExpr;
using parser::BinaryOp;

/// Deeper operands are simply evaluated.
constexpr int max_harmless_depth = 12;

bool is_short_circuit(BinaryOp op) {
  return op == BinaryOp::AndAlso || op == BinaryOp::OrElse;
}

bool is_and_or(BinaryOp op) {
  return op == BinaryOp::And || op == BinaryOp::Or;
}

/// Whether it can only be -1 or 0.
bool is_boolean(const Expr& root) {
  const Expr* expr = &without_parentheses(root);
  while (true) {
    const auto* unary = expr->get_if<parser::UnaryExpr>();
    const auto* binary = expr->get_if<BinaryExpr>();
    if (unary != nullptr && unary->op == parser::UnaryOp::Not) {
      expr = &without_parentheses(*unary->operand);
    } else if (binary != nullptr && is_and_or(binary->op) && is_boolean(*binary->right)) {
      expr = &without_parentheses(*binary->left);
    } else {
      return binary != nullptr && (is_comparison(binary->op) || is_short_circuit(binary->op));
    }
  }
}

std::optional<TypeId> harmless_type(Routine& routine, const Expr& root, int depth);

std::optional<TypeId> harmless_operation(Routine& routine, const BinaryExpr& binary, int depth) {
  const std::optional<TypeId> left = harmless_type(routine, *binary.left, depth);
  const std::optional<TypeId> right = left ? harmless_type(routine, *binary.right, depth) : left;
  if (!right) {
    return std::nullopt;
  }
  const bool has_float = left == TypeId::Float || right == TypeId::Float;
  if (is_comparison(binary.op) || is_short_circuit(binary.op) ||
      (is_and_or(binary.op) && !has_float)) {
    return TypeId::Integer;
  }
  const bool never_fails = binary.op == BinaryOp::Add || binary.op == BinaryOp::Subtract ||
                           binary.op == BinaryOp::Multiply;
  return never_fails && has_float ? std::optional(TypeId::Float) : std::nullopt;
}

std::optional<TypeId> harmless_name(Routine& routine, const Expr& expr, int depth) {
  const Meaning meaning = meaning_of(routine.program, routine.site, expr);
  const bool is_field = meaning.kind == Meaning::Kind::Member &&
                        routine.program.is_record(meaning.owner) &&
                        harmless_type(routine, *meaning.object, depth);
  const bool is_constant =
      meaning.kind == Meaning::Kind::Intrinsic && meaning.intrinsic->is_constant;
  if (meaning.kind == Meaning::Kind::Variable || is_field || is_constant) {
    return peek_type(routine.program, routine.site, expr);
  }
  return std::nullopt;
}

/// Its type, if evaluating it can neither fail nor have an effect.
std::optional<TypeId> harmless_type(Routine& routine, const Expr& root, int depth) {
  if (depth-- == 0) {
    return std::nullopt;
  }
  const Expr& expr = without_parentheses(root);
  switch (expr.kind) {
  case parser::ExprKind::Number:
    return expr.as<parser::NumberExpr>().is_integer ? TypeId::Integer : TypeId::Float;
  case parser::ExprKind::String: return TypeId::String;
  case parser::ExprKind::Name:
  case parser::ExprKind::Member: return harmless_name(routine, expr, depth);
  case parser::ExprKind::Binary: return harmless_operation(routine, expr.as<BinaryExpr>(), depth);
  case parser::ExprKind::Unary: {
    const auto& unary = expr.as<parser::UnaryExpr>();
    const std::optional<TypeId> type = harmless_type(routine, *unary.operand, depth);
    const bool is_safe = unary.op == parser::UnaryOp::Not
                             ? type == TypeId::Integer
                             : type == TypeId::Float || unary.operand->is<parser::NumberExpr>();
    return is_safe ? type : std::nullopt;
  }
  default: return std::nullopt;
  }
}

/// The operators down the left of `expr` that can become branches, outermost first.
std::vector<const BinaryExpr*> branching_spine(Routine& routine, const Expr& expr) {
  std::vector<const BinaryExpr*> spine;
  for (const auto* node = expr.get_if<BinaryExpr>(); node != nullptr;
       node = node->left->get_if<BinaryExpr>()) {
    if (!is_short_circuit(node->op) &&
        !(is_and_or(node->op) && is_boolean(*node->right) &&
          harmless_type(routine, *node->right, max_harmless_depth))) {
      break;
    }
    spine.push_back(node);
  }
  if (!spine.empty() && !is_boolean(*spine.back()->left)) {
    while (!spine.empty() && is_and_or(spine.back()->op)) {
      spine.pop_back();
    }
  }
  return spine;
}

void lower_simple_condition(Routine& routine, const Expr& expr, Operand if_true, Operand if_false) {
  const auto* unary = expr.get_if<parser::UnaryExpr>();
  const auto* binary = expr.get_if<BinaryExpr>();
  if (const auto* paren = expr.get_if<parser::ParenExpr>()) {
    lower_condition(routine, *paren->inner, if_true, if_false);
  } else if (unary != nullptr && unary->op == parser::UnaryOp::Not && is_boolean(*unary->operand)) {
    lower_condition(routine, *unary->operand, if_false, if_true);
  } else if (binary != nullptr && is_comparison(binary->op)) {
    const Expr* const sides[] = {binary->left, binary->right};
    const std::vector<Value> values = lower_values(routine, sides);
    branch_on_comparison(routine, binary->op, values[0], values[1], binary->op_span, if_true,
                         if_false);
  } else {
    branch_on_value(routine, lower_value(routine, expr), expr.span, if_true, if_false);
  }
}

} // namespace

void branch_on_comparison(Routine& routine, BinaryOp op, Value left, Value right, Span span,
                          Operand if_true, Operand if_false) {
  routine.at(span);
  if (!prepare_comparison(routine, op, left, right, span)) {
    routine.jump(if_false);
    return;
  }
  if (op == BinaryOp::Greater || op == BinaryOp::GreaterEqual) {
    std::swap(left, right);
  } else if (op == BinaryOp::NotEqual) {
    std::swap(if_true, if_false);
  }
  Op instruction = Op::IfLessEqual;
  if (op == BinaryOp::Equal || op == BinaryOp::NotEqual) {
    instruction = Op::IfEqual;
  } else if (op == BinaryOp::Less || op == BinaryOp::Greater) {
    instruction = Op::IfLess;
  }
  routine.emit(instruction, {left.operand, right.operand, if_true, if_false});
}

void branch_on_value(Routine& routine, Value value, Span span, Operand if_true, Operand if_false) {
  if (const std::optional<double> known = routine.program.constant_number(value)) {
    routine.jump(*known != 0 ? if_true : if_false);
    return;
  }
  if (value.ok() && !is_number(value.type)) {
    const std::string_view written = routine.program.text(span);
    routine
        .error(span, "type mismatch: a condition must be a number, but this is {}",
               routine.program.describe(value.type))
        .hint(fmt::format("compare it, as in {} <> {}", written,
                          value.type == TypeId::String ? "\"\"" : "NOTHING"));
    value = {};
  }
  branch_on_comparison(routine, BinaryOp::NotEqual, value, routine.integer(0), span, if_true,
                       if_false);
}

void lower_condition(Routine& routine, const Expr& expr, Operand if_true, Operand if_false) {
  struct Pending {
    const Expr* right;
    Operand start;
    Operand if_true;
    Operand if_false;
  };
  std::vector<Pending> pending;
  const Expr* first = &expr;
  for (const BinaryExpr* node : branching_spine(routine, expr)) {
    pending.push_back({node->right, routine.label(), if_true, if_false});
    const bool is_and = node->op == BinaryOp::And || node->op == BinaryOp::AndAlso;
    (is_and ? if_true : if_false) = pending.back().start;
    first = node->left;
  }
  lower_simple_condition(routine, *first, if_true, if_false);
  for (const auto& next : pending | std::views::reverse) {
    routine.start(next.start);
    lower_condition(routine, *next.right, next.if_true, next.if_false);
  }
}

} // namespace ant::compiler
