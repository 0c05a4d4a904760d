// Checking and lowering, which are one pass: each function reports what is wrong with a piece of
// the tree and emits its code. After an error it gives something that is not `ok()`, which every
// function here accepts in silence. Code emitted beside an error is thrown away.
#pragma once

#include "routine.hpp"

namespace ant::compiler {

// ---- Statements ----

/// Lowers the whole body of a routine, with its labels and loops. At most once for a routine.
void lower_body(Routine& routine, parser::Block body);
void lower_block(Routine& routine, parser::Block block);
/// Without offering it to `stage::lower_statement` first.
void lower_core_statement(Routine& routine, const Stmt& stmt);

// ---- Values ----

/// Any scalar.
Value lower_value(Routine& routine, const Expr& expr);
/// Converted to the scalar `type`.
Value lower_as(Routine& routine, const Expr& expr, TypeId type);
/// Of either numeric type.
Value lower_number(Routine& routine, const Expr& expr);
/// Left to right, and a later one's calls do not change an earlier one's value.
std::vector<Value> lower_values(Routine& routine, parser::Exprs exprs);
/// Numbers convert to each other and NOTHING to a timeline. All else is an error at `span`.
Value convert(Routine& routine, Value value, TypeId type, Span span);
Value apply(Routine& routine, parser::BinaryOp op, Value left, Value right, Span span);
/// The `+` of `+=`, and so on.
parser::BinaryOp operator_of(parser::AssignOp op);
/// Ends the block with a jump to one of the labels.
void lower_condition(Routine& routine, const Expr& expr, Operand if_true, Operand if_false);
/// The type that `expr` will have, without lowering it or reporting anything. Any number may come
/// out as Float, and what cannot be told as `error_type`.
TypeId peek_type(Program& program, const Site& site, const Expr& expr);

// ---- Places ----

/// A place to write: a variable, element, field or property. It may hold a record.
Place lower_place(Routine& routine, const Expr& expr);
/// The place that `expr` names, for reading only, or else a temporary that holds its value.
Place lower_operand(Routine& routine, const Expr& expr);
/// For a scalar place. `store` converts, and both keep a `STRING * n` at its length.
Value load(Routine& routine, const Place& place);
void store(Routine& routine, const Place& place, Value value, Span value_span);
Place field_of(Routine& routine, Place record, std::uint32_t index);
/// One step into an array or a record's fixed array.
Place element_of(Routine& routine, Place array, Value subscript);
/// The bytes that it takes in a binary file, unless that depends on its value.
std::optional<std::uint64_t> stored_size(const Program& program, DataType type);

// ---- Names ----

/// The program's own variable or constant that this name means here, if any. Declares nothing.
Variable* find_variable(Program& program, const Site& site, const Name& name, Shape shape);
Procedure* find_procedure(Program& program, const Name& name);
/// From `AS`, else the suffix, else DEFINT and its kin. Bounds make no difference.
DataType resolve_type(Program& program, const Site& site, const Name& name,
                      const parser::TypeRef& type);
/// Adds "did you mean ...?" if a candidate is close to `written`, and says whether it did.
bool suggest(lexer::Diagnostic& diagnostic, std::string_view written,
             std::span<const std::string_view> candidates);

// ---- Calls ----

/// Calls a builtin function or command on values, with overloads, conversions and defaults. A
/// command's result is not `ok()`. Errors are reported at `routine.span()`.
Value call_builtin(Routine& routine, std::string_view name, std::span<const Value> arguments);
Value call_builtin(Routine& routine, std::string_view name,
                   std::initializer_list<Value> arguments = {});
/// The same on arguments as the user wrote them, so parameter roles apply too.
Value lower_builtin_call(Routine& routine, std::span<const Overload> overloads,
                         parser::Exprs arguments, Span span);
/// Checks the arguments of a procedure or scene. Each is a place that Call or Bind takes as it is;
/// a scalar's is one variable or constant, holding its value.
std::optional<std::vector<Place>> lower_arguments_by_value(Routine& routine,
                                                           const Procedure& procedure,
                                                           parser::Exprs arguments, Span span);

} // namespace ant::compiler
