// What the files that lower expressions, calls and assignments share.
#pragma once

#include "names/names.hpp"

namespace ant::compiler {

/// Any expression as a place. One that names no place is `temporary`, and a scalar's path is then
/// just its value.
Place lower_reference(Routine& routine, const Expr& expr, Access access);
Place holding(Value value, Span span);
/// The place's subscripts, or its value if it is temporary, as they were at the mark.
void preserve(Routine& routine, Emitter::Mark mark, Place& place);
/// Copies the place's subscripts, so that it stays the same place whatever is assigned later.
void pin(Routine& routine, Place& place);
/// Reports an error if the program has no such array.
Variable* find_array(Routine& routine, const Name& name, Access access);
/// The array that `a()` names, or `a` if `may_be_bare`. Unset if `expr` is not of that form.
std::optional<Place> lower_whole_array(Routine& routine, const Expr& expr, bool may_be_bare);
/// Reports an error unless the place can be written.
bool check_writable(Routine& routine, const Place& place);
const Expr& without_parentheses(const Expr& expr);

/// Scalars and records. Nothing else may use `source` afterwards.
void assign(Routine& routine, const Place& target, const Place& source, Span source_span);
void lower_assignment(Routine& routine, const parser::AssignStmt& stmt);
void lower_swap(Routine& routine, const parser::SwapStmt& stmt);

Value lower_unary(Routine& routine, const parser::UnaryExpr& expr);
Value lower_binary(Routine& routine, const parser::BinaryExpr& expr);
void report_mismatch(Routine& routine, TypeId wanted, TypeId found, Span span);

constexpr bool is_comparison(parser::BinaryOp op) {
  return op >= parser::BinaryOp::Equal && op <= parser::BinaryOp::GreaterEqual;
}

/// Gives both operands of a comparison one type. Returns false after an error.
bool prepare_comparison(Routine& routine, parser::BinaryOp op, Value& left, Value& right,
                        Span span);
/// Each of these ends the block.
void branch_on_comparison(Routine& routine, parser::BinaryOp op, Value left, Value right, Span span,
                          Operand if_true, Operand if_false);
void branch_on_value(Routine& routine, Value value, Span span, Operand if_true, Operand if_false);

/// A temporary that holds the result, if there is one.
Place lower_procedure_call(Routine& routine, Procedure& procedure, parser::Exprs arguments,
                           Span span);
void lower_command(Routine& routine, const parser::CommandStmt& stmt);
/// Reports a builtin with the wrong number of arguments, and gives what is not `ok()`.
Value report_usage(Routine& routine, Span span, std::string_view name, std::string_view usage);
/// Lowers arguments that nothing takes, only to report their own errors.
void check_unused_arguments(Routine& routine, parser::Exprs arguments);

} // namespace ant::compiler
