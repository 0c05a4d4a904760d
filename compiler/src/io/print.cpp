// PRINT and WRITE. Each item is printed before the next is worked out, as a function in a later
// one may print too.

#include "io/statements.hpp"

namespace ant::compiler::io {
namespace {

using Separator = parser::PrintStmt::Separator;

Value lower_channel(Routine& routine, const Expr* file) {
  if (file == nullptr) {
    return routine.integer(0);
  }
  return call_builtin(routine, "@CHANNEL", {lower_file_number(routine, *file)});
}

Value lower_item(Routine& routine, const Expr& expr) {
  const Value value = lower_value(routine, expr);
  routine.at(expr.span);
  if (value.ok() && !is_number(value.type) && value.type != TypeId::String) {
    routine.error(expr.span, "cannot print {}", routine.program.describe(value.type))
        .hint(fmt::format("print one of its properties, such as '.{}'",
                          value.type == TypeId::Target ? "name" : "time"));
    return {};
  }
  return value;
}

/// Lowers the item if it is TAB(n) or SPC(n).
bool lower_gap(Routine& routine, Value channel, const Expr& expr) {
  const auto* call = expr.get_if<parser::CallExpr>();
  const auto* callee = call == nullptr ? nullptr : call->callee->get_if<parser::NameExpr>();
  if (callee == nullptr || !(callee->name.is("TAB") || callee->name.is("SPC")) ||
      find_procedure(routine.program, callee->name) != nullptr) {
    return false;
  }
  const Variable* own = find_variable(routine.program, routine.site, callee->name, Shape::Array);
  if (own != nullptr && (own->assigned || own->role != Variable::Role::Implicit)) {
    return false;
  }
  if (call->arguments.size() != 1) {
    routine.error(expr.span, "{} takes one number", callee->name.key());
    return true;
  }
  const Value amount = lower_as(routine, *call->arguments[0], TypeId::Integer);
  routine.at(expr.span);
  call_builtin(routine, "@PRINT_" + callee->name.key(), {channel, amount});
  return true;
}

void end_line(Routine& routine, Value channel) {
  call_builtin(routine, "@PRINT", {channel, routine.string(""), routine.integer(1)});
}

void lower_print_using(Routine& routine, const parser::PrintStmt& stmt, Value channel) {
  const Value format = routine.stable(lower_as(routine, *stmt.format, TypeId::String));
  Value position = routine.integer(0);
  for (const parser::PrintStmt::Item& item : stmt.items) {
    if (item.value != nullptr && !lower_gap(routine, channel, *item.value)) {
      position = call_builtin(routine, "@PRINT_USING",
                              {channel, format, position, lower_item(routine, *item.value)});
    }
  }
  if (stmt.items.empty() || stmt.items.back().separator == Separator::None) {
    end_line(routine, channel);
  }
}

} // namespace

void lower_print(Routine& routine, const parser::PrintStmt& stmt) {
  const Value channel = lower_channel(routine, stmt.file);
  if (stmt.format != nullptr) {
    lower_print_using(routine, stmt, channel);
    return;
  }
  if (stmt.items.empty()) {
    end_line(routine, channel);
  }
  for (const parser::PrintStmt::Item& item : stmt.items) {
    // TAB and SPC are followed by a semicolon, written or not.
    if (item.value != nullptr && !lower_gap(routine, channel, *item.value)) {
      const Value ends = routine.integer(item.separator == Separator::None ? 1 : 0);
      call_builtin(routine, "@PRINT", {channel, lower_item(routine, *item.value), ends});
    }
    if (item.separator == Separator::Comma) {
      call_builtin(routine, "@PRINT_ZONE", {channel});
    }
  }
}

void lower_write(Routine& routine, const parser::WriteStmt& stmt) {
  const Value channel = lower_channel(routine, stmt.file);
  if (stmt.values.empty()) {
    end_line(routine, channel);
  }
  for (const Expr* const& value : stmt.values) {
    const Value last = routine.integer(&value == &stmt.values.back() ? 1 : 0);
    call_builtin(routine, "@WRITE", {channel, lower_item(routine, *value), last});
  }
}

} // namespace ant::compiler::io
