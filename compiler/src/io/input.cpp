// INPUT, LINE INPUT, READ and RESTORE. A place's subscripts are worked out only once the places
// before it have their values, so `READ i, a(i)` uses the new i.

#include "io/statements.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace ant::compiler::io {
namespace {

Place lower_destination(Routine& routine, const Expr& expr, std::string_view statement) {
  Place place = lower_place(routine, expr);
  routine.at(expr.span);
  if (place.ok() && !is_number(place.type.id) && place.type.id != TypeId::String) {
    routine.error(expr.span, "{} needs a number or string variable, but this is {}", statement,
                  routine.program.describe(place.type.id));
    return {};
  }
  return place;
}

/// Gives each place the result of the builtin of `family` that suits it.
void fill_places(Routine& routine, parser::Exprs places, std::string_view statement,
                 std::string_view family, Value source) {
  for (const Expr* expr : places) {
    if (const Place place = lower_destination(routine, *expr, statement); place.ok()) {
      store(routine, place, call_builtin(routine, builtin_for(family, place.type.id), {source}),
            expr->span);
    }
  }
}

Value lower_prompt(Routine& routine, const parser::InputStmt& stmt) {
  const Value prompt =
      stmt.prompt == nullptr ? routine.string("") : lower_as(routine, *stmt.prompt, TypeId::String);
  routine.at(stmt.span);
  return stmt.question
             ? apply(routine, parser::BinaryOp::Add, prompt, routine.string("? "), stmt.span)
             : prompt;
}

void lower_line_input(Routine& routine, const parser::InputStmt& stmt) {
  const Value source =
      stmt.file != nullptr ? lower_file_number(routine, *stmt.file) : lower_prompt(routine, stmt);
  for (const Expr* expr : stmt.places) {
    const Place place = lower_place(routine, *expr);
    if (place.ok() && !require_string(routine, place, "LINE INPUT")) {
      return;
    }
    routine.at(stmt.span);
    const Value line =
        stmt.file != nullptr
            ? call_builtin(routine, "@FILE_LINE$", {source})
            : call_builtin(routine, "@LINE_INPUT$", {source, routine.integer(stmt.stay ? 1 : 0)});
    store(routine, place, line, expr->span);
  }
}

/// The reply is checked against the types of all the places, which are known only once they are
/// lowered. So the code that asks comes last in the text and is jumped to first.
void lower_typed_input(Routine& routine, const parser::InputStmt& stmt) {
  const Value reply = routine.local(TypeId::String);
  const Operand ask = routine.label();
  const Operand assign = routine.label();
  const Operand done = routine.label();
  routine.jump(ask);

  routine.start(assign);
  std::string types;
  for (const Expr* expr : stmt.places) {
    if (const Place place = lower_destination(routine, *expr, "INPUT"); place.ok()) {
      const TypeId type = place.type.id;
      const Value index = routine.integer(static_cast<std::int64_t>(types.size()));
      store(routine, place, call_builtin(routine, builtin_for("@REPLY_", type), {reply, index}),
            expr->span);
      types += type == TypeId::String ? '$' : type == TypeId::Integer ? '%' : '#';
    }
  }
  routine.jump(done);

  routine.start(ask);
  const Value typed = call_builtin(
      routine, "@INPUT$",
      {lower_prompt(routine, stmt), routine.integer(stmt.stay ? 1 : 0), routine.string(types)});
  routine.emit(Op::Move, {reply.operand, typed.operand});
  routine.jump(assign);
  routine.start(done);
}

Value data_variable(Program& program) {
  std::optional<Value>& variable = program.definitions.io.data_variable;
  if (!variable) {
    variable = program.global(TypeId::String);
  }
  return *variable;
}

} // namespace

void lower_input(Routine& routine, const parser::InputStmt& stmt) {
  if (stmt.whole_line) {
    lower_line_input(routine, stmt);
  } else if (stmt.file != nullptr) {
    fill_places(routine, stmt.places, "INPUT #", "@FILE_", lower_file_number(routine, *stmt.file));
  } else {
    lower_typed_input(routine, stmt);
  }
}

void lower_read(Routine& routine, const parser::ReadStmt& stmt) {
  fill_places(routine, stmt.places, "READ", "@READ_", data_variable(routine.program));
}

void lower_restore(Routine& routine, const parser::RestoreStmt& stmt) {
  const auto& labels = routine.program.definitions.io.data_labels;
  const auto found = labels.find(stmt.label.symbol);
  if (!stmt.label || found != labels.end()) {
    call_builtin(routine, "@RESTORE", {routine.integer(stmt.label ? found->second : 0)});
    return;
  }
  const std::string_view written = routine.program.text(stmt.label.span);
  if (stmt.label.number >= 0) {
    const std::string message = fmt::format("there is no line {} to RESTORE to", written);
    routine.program.diagnostics->warning(stmt.label.span, "{}", message);
    routine.raise(ErrorCode::LabelNotDefined, message);
    return;
  }
  std::vector<std::string_view> known;
  known.reserve(labels.size());
  for (const auto& label : labels) {
    known.push_back(label.first->spelling);
  }
  std::sort(known.begin(), known.end());
  suggest(routine.error(stmt.label.span, "there is no label '{}' to RESTORE to", written), written,
          known);
}

void collect_data(Routine& main, std::span<const Stmt* const> data_and_labels) {
  State& state = main.program.definitions.io;
  const std::int64_t length_before = state.data_length;
  for (const Stmt* stmt : data_and_labels) {
    if (const auto* label = stmt->get_if<parser::LabelStmt>()) {
      state.data_labels[label->label.symbol] = state.data_length;
      continue;
    }
    for (const parser::DataStmt::Item& item : stmt->as<parser::DataStmt>().items) {
      state.data += item.quoted ? '"' : ' ';
      state.data += item.text;
      state.data += '\n';
      state.data_length += static_cast<std::int64_t>(count_code_points(item.text)) + 2;
    }
  }
  if (state.data_length != length_before) {
    main.emit(Op::Move, {data_variable(main.program).operand, main.string(state.data).operand});
  }
}

} // namespace ant::compiler::io
