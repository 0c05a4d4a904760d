// FIELD, LSET and RSET. In QBasic a fielded variable is a window on a file's record. Here it is an
// ordinary string with a number: LSET and RSET also write to the record, GET reloads it, and
// PUT first saves any other change that kept its length.

#include "io/statements.hpp"
#include "names/names.hpp"

#include <algorithm>

namespace ant::compiler::io {
namespace {

/// Set if the expression is `name` or `name(subscript)`.
std::optional<FieldName> field_name_of(const Expr& expr) {
  const auto* call = expr.get_if<parser::CallExpr>();
  if (call != nullptr && call->arguments.size() != 1) {
    return std::nullopt;
  }
  const Name name = plain_name(call != nullptr ? *call->callee : expr);
  const Shape shape = call != nullptr ? Shape::Array : Shape::Scalar;
  return name ? std::optional(FieldName{name, shape}) : std::nullopt;
}

bool is_fielded(const Program& program, const FieldName& wanted) {
  const std::vector<FieldName>& names = program.definitions.io.field_names;
  return std::any_of(names.begin(), names.end(), [&](const FieldName& field) {
    return field.name.symbol == wanted.name.symbol && field.shape == wanted.shape;
  });
}

/// The run-time number of what the name means at the routine's site, if that is a variable.
std::optional<Value> number_of(Routine& routine, const FieldName& field) {
  Program& program = routine.program;
  const Variable* variable = find_variable(program, routine.site, field.name, field.shape);
  if (variable == nullptr) {
    return std::nullopt;
  }
  const bool is_modules =
      variable == program.definitions.scope.find(field.name, field.shape, routine.site.defaults);
  const FieldVariable key{field.name.symbol, field.shape,
                          is_modules ? nullptr : routine.site.scope};
  std::vector<FieldVariable>& known = program.definitions.io.field_variables;
  const auto index = std::find(known.begin(), known.end(), key) - known.begin();
  if (static_cast<std::size_t>(index) == known.size()) {
    known.push_back(key);
  }
  return routine.integer(index);
}

/// The subscript matters only for an array.
Place place_of(Routine& routine, const FieldName& field, Value subscript) {
  const Span span = field.name.span;
  const parser::NameExpr word{{{parser::ExprKind::Name, span}}, field.name};
  if (field.shape == Shape::Scalar) {
    return lower_place(routine, word);
  }
  const parser::NumberExpr stand_in{{{parser::ExprKind::Number, span}}, 1, 1, true, Suffix::None};
  const Expr* const arguments[] = {&stand_in};
  Place place =
      lower_place(routine, parser::CallExpr{{{parser::ExprKind::Call, span}}, &word, arguments});
  if (place.ok()) {
    place.path.back() = subscript.operand.step();
  }
  return place;
}

Value lower_subscript(Routine& routine, const Expr& expr) {
  const auto* call = expr.get_if<parser::CallExpr>();
  return call == nullptr ? routine.integer(0)
                         : routine.stable(lower_as(routine, *call->arguments[0], TypeId::Integer));
}

void exchange(Routine& routine, Value file, const FieldName& field, Value number, bool is_put) {
  const Value count = call_builtin(routine, "@FIELD_COUNT", {file, number});
  emit_counted_loop(routine, routine.integer(0), count, [&](Value index) {
    const Value subscript = call_builtin(routine, "@FIELD_SUBSCRIPT", {file, number, index});
    const Place place = place_of(routine, field, subscript);
    if (place.type.id == TypeId::String && is_put) {
      call_builtin(routine, "@FIELD_SAVE", {number, subscript, load(routine, place)});
    } else if (place.type.id == TypeId::String) {
      store(routine, place, call_builtin(routine, "@FIELD_VALUE$", {number, subscript}),
            place.span);
    }
  });
}

} // namespace

void collect_fields(Program& program, const parser::Signature* procedure,
                    const parser::FieldStmt& stmt) {
  for (const parser::FieldStmt::Item& item : stmt.items) {
    if (const std::optional<FieldName> field = field_name_of(*item.place)) {
      program.definitions.io.field_names.push_back({field->name, field->shape, procedure});
    }
  }
}

void exchange_fields(Routine& routine, Value file, bool is_put) {
  const parser::Signature* here =
      routine.procedure != nullptr ? routine.procedure->signature : nullptr;
  std::vector<Operand> done;
  const auto refresh = [&](const FieldName& field, bool declares) {
    if (declares) {
      place_of(routine, field, routine.integer(0)); // The FIELD may be further down.
    }
    const std::optional<Value> number = number_of(routine, field);
    if (number && !std::ranges::contains(done, number->operand)) {
      done.push_back(number->operand);
      exchange(routine, file, field, *number, is_put);
    }
  };
  for (const FieldName& field : routine.program.definitions.io.field_names) {
    refresh(field, field.procedure == here);
    // A procedure's GET also reaches the module's variables, shared or not.
    const BorrowedSite borrowed(routine, routine.program.piece.main->site);
    refresh(field, field.procedure == nullptr);
  }
}

void lower_field(Routine& routine, const parser::FieldStmt& stmt) {
  const Value file = lower_file_number(routine, *stmt.file);
  Value offset = routine.integer(0);
  for (const parser::FieldStmt::Item& item : stmt.items) {
    const Value width = routine.stable(lower_as(routine, *item.width, TypeId::Integer));
    const std::optional<FieldName> field = field_name_of(*item.place);
    const Value subscript = field ? lower_subscript(routine, *item.place) : Value();
    const Place place =
        field ? place_of(routine, *field, subscript) : lower_place(routine, *item.place);
    if (!require_string(routine, place, "FIELD")) {
      continue;
    }
    const std::optional<Value> number = field ? number_of(routine, *field) : std::nullopt;
    if (!number) {
      routine.error(item.place->span,
                    "FIELD needs a string variable, or an element of a one-dimensional array");
      continue;
    }
    routine.at(item.place->span);
    offset = call_builtin(routine, "@FIELD", {file, *number, subscript, offset, width});
    store(routine, place, call_builtin(routine, "@FIELD_VALUE$", {*number, subscript}), place.span);
  }
}

void lower_justify(Routine& routine, const parser::JustifyStmt& stmt) {
  const std::optional<FieldName> field = field_name_of(*stmt.place);
  const bool fielded = field && is_fielded(routine.program, *field);
  const Value subscript = fielded ? lower_subscript(routine, *stmt.place) : Value();
  const Place place =
      fielded ? place_of(routine, *field, subscript) : lower_place(routine, *stmt.place);
  if (!stmt.right && place.ok() && routine.program.is_record(place.type.id)) {
    overlay_record(routine, place, *stmt.value);
    return;
  }
  if (!require_string(routine, place, stmt.right ? "RSET" : "LSET")) {
    return;
  }
  const Value value = routine.stable(lower_as(routine, *stmt.value, TypeId::String));
  routine.at(stmt.span);
  const std::optional<Value> number = fielded ? number_of(routine, *field) : std::nullopt;
  const Value old = load(routine, place);
  const Value right = routine.integer(stmt.right ? 1 : 0);
  store(routine, place,
        number ? call_builtin(routine, "@FIELD_SET$", {*number, subscript, old, value, right})
               : call_builtin(routine, "@JUSTIFY$", {old, value, right}),
        stmt.span);
}

} // namespace ant::compiler::io
