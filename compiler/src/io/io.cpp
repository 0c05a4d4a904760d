#include "io/io.hpp"

#include "io/statements.hpp"
#include "parser/walk.hpp"

namespace ant::compiler::io {
namespace {

using parser::StmtKind;

constexpr std::int64_t default_record_length = 128;

void lower_open(Routine& routine, const parser::OpenStmt& stmt) {
  // In the order of OpenStmt::Mode.
  constexpr std::string_view letters = "RIOAB";
  const Value mode = stmt.mode_letter != nullptr
                         ? routine.stable(lower_as(routine, *stmt.mode_letter, TypeId::String))
                         : routine.string(letters.substr(static_cast<std::size_t>(stmt.mode), 1));
  const Value path = routine.stable(lower_as(routine, *stmt.path, TypeId::String));
  const Value file = lower_file_number(routine, *stmt.file);
  const Value length = stmt.record_length != nullptr
                           ? lower_as(routine, *stmt.record_length, TypeId::Integer)
                           : routine.integer(default_record_length);
  routine.at(stmt.span);
  call_builtin(routine, "@OPEN", {mode, file, path, length});
}

void call_with(Routine& routine, std::string_view builtin, const parser::CommandStmt& stmt) {
  lower_builtin_call(routine, routine.program.builtins.find(builtin, Builtins::Kind::Command),
                     stmt.arguments, stmt.span);
}

/// A program that tries each mode under ON ERROR is left to find out as it runs.
bool refuse_pixel_mode(Routine& routine, const parser::CommandStmt& stmt) {
  const auto* mode = stmt.arguments[0]->get_if<parser::NumberExpr>();
  if (mode == nullptr || mode->value == 0 || routine.program.piece.traps_errors) {
    return false;
  }
  routine.error(stmt.span, "SCREEN {} is not supported: there are no pixel modes", mode->value)
      .hint("draw with TARGET and DRAW on the stage, which needs no SCREEN");
  return true;
}

bool lower_io_command(Routine& routine, const parser::CommandStmt& stmt) {
  const Name& word = stmt.word;
  if (word.is("VIEW PRINT")) {
    call_with(routine, "@VIEW_PRINT", stmt);
    return true;
  }
  if (stmt.arguments.empty()) {
    return false;
  }
  if (word.is("CLOSE")) {
    for (const Expr* file : stmt.arguments) {
      call_builtin(routine, "CLOSE", {lower_file_number(routine, *file)});
    }
  } else if (word.is("WIDTH") && stmt.arguments[0]->is<parser::FileNumberExpr>()) {
    call_with(routine, "@FILE_WIDTH", stmt);
  } else if (word.is("LOCK") || word.is("UNLOCK")) {
    call_builtin(routine, word.key(), {lower_file_number(routine, *stmt.arguments[0])});
  } else {
    return word.is("SCREEN") && refuse_pixel_mode(routine, stmt);
  }
  return true;
}

bool calls_screen_function(const Program& program) {
  const Symbol screen = program.context.symbols.find("SCREEN");
  bool found = false;
  const parser::ExprVisitor look = [&](const Expr& expr) {
    const auto* call = expr.get_if<parser::CallExpr>();
    const auto* callee = call == nullptr ? nullptr : call->callee->get_if<parser::NameExpr>();
    found = found || (callee != nullptr && callee->name.symbol == screen);
  };
  if (screen != nullptr) {
    parser::for_each_stmt(program.piece.tree, [&](const Stmt& stmt) {
      parser::for_each_operand(stmt, [&](const Expr& root) { parser::for_each_expr(root, look); });
    });
  }
  return found;
}

} // namespace

Value lower_file_number(Routine& routine, const Expr& expr) {
  const auto* marked = expr.get_if<parser::FileNumberExpr>();
  const Value number =
      lower_as(routine, marked != nullptr ? *marked->number : expr, TypeId::Integer);
  routine.at(expr.span);
  return routine.stable(number);
}

bool require_string(Routine& routine, const Place& place, std::string_view statement) {
  if (place.ok() && place.type.id != TypeId::String) {
    routine.error(place.span, "{} needs a string variable, but this is {}", statement,
                  routine.program.describe(place.type.id));
  }
  return place.type.id == TypeId::String;
}

std::string builtin_for(std::string_view family, TypeId type) {
  return std::string(family) + (type == TypeId::String    ? "STRING$"
                                : type == TypeId::Integer ? "INTEGER"
                                                          : "DOUBLE");
}

void begin(Routine& main) {
  Program& program = main.program;
  const Emitter::Prologue prologue(main);
  std::vector<const Stmt*> data_and_labels;
  bool uses_data = false;
  const parser::ProcedureStmt* procedure = nullptr;
  parser::for_each_stmt(program.piece.tree, [&](const Stmt& stmt) {
    uses_data = uses_data || stmt.kind == StmtKind::Data || stmt.kind == StmtKind::Restore;
    if (stmt.kind == StmtKind::Data || stmt.kind == StmtKind::Label) {
      data_and_labels.push_back(&stmt);
    } else if (stmt.kind == StmtKind::Procedure) {
      procedure = &stmt.as<parser::ProcedureStmt>();
    } else if (const auto* field = stmt.get_if<parser::FieldStmt>()) {
      const bool inside = procedure != nullptr && stmt.span.begin > procedure->span.begin &&
                          stmt.span.begin < procedure->end.begin;
      collect_fields(program, inside ? &procedure->signature : nullptr, *field);
    }
  });
  if (uses_data) {
    collect_data(main, data_and_labels);
  }
  // Keeping a copy of the screen slows PRINT, so it is done only for a program that reads it.
  if (calls_screen_function(program)) {
    call_builtin(main, "@KEEP_SCREEN");
  }
}

bool lower_statement(Routine& routine, const Stmt& stmt) {
  switch (stmt.kind) {
  case StmtKind::Print: lower_print(routine, stmt.as<parser::PrintStmt>()); return true;
  case StmtKind::Write: lower_write(routine, stmt.as<parser::WriteStmt>()); return true;
  case StmtKind::Input: lower_input(routine, stmt.as<parser::InputStmt>()); return true;
  case StmtKind::Data: return true;
  case StmtKind::Read: lower_read(routine, stmt.as<parser::ReadStmt>()); return true;
  case StmtKind::Restore: lower_restore(routine, stmt.as<parser::RestoreStmt>()); return true;
  case StmtKind::Open: lower_open(routine, stmt.as<parser::OpenStmt>()); return true;
  case StmtKind::Record: lower_record(routine, stmt.as<parser::RecordStmt>()); return true;
  case StmtKind::Field: lower_field(routine, stmt.as<parser::FieldStmt>()); return true;
  case StmtKind::Justify: lower_justify(routine, stmt.as<parser::JustifyStmt>()); return true;
  case StmtKind::Command: return lower_io_command(routine, stmt.as<parser::CommandStmt>());
  default: return false;
  }
}

} // namespace ant::compiler::io
