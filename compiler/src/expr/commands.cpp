// Statements that are a word and its arguments: a SUB, or a command of the library.

#include "expr/expr.hpp"
#include "flow/flow.hpp"
#include "io/io.hpp"
#include "lexer/token.hpp"
#include "parser/habits.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

using parser::BlockKind;

void lower_assert(Routine& routine, const parser::CommandStmt& stmt) {
  if (stmt.arguments.empty() || stmt.arguments.size() > 2) {
    report_usage(routine, stmt.span, "ASSERT", "ASSERT condition[, message$]");
    return;
  }
  const Operand fails = routine.label();
  const Operand holds = routine.label();
  lower_condition(routine, *stmt.arguments[0], holds, fails);
  routine.start(fails);
  const Value detail = stmt.arguments.size() == 2
                           ? lower_as(routine, *stmt.arguments[1], TypeId::String)
                           : routine.string(routine.program.text(stmt.arguments[0]->span));
  const Value message = apply(routine, parser::BinaryOp::Add, routine.string("assertion failed: "),
                              detail, stmt.span);
  const Value code = routine.integer(static_cast<int>(ErrorCode::IllegalFunctionCall));
  routine.emit(Op::Raise, {code.operand, message.operand});
  routine.start(holds);
}

void lower_raise(Routine& routine, const parser::CommandStmt& stmt) {
  if (stmt.arguments.empty() || stmt.arguments.size() > 2) {
    report_usage(routine, stmt.span, "ERROR", "ERROR number[, message$]");
    return;
  }
  const std::vector<Value> values = lower_values(routine, stmt.arguments);
  const Value code = convert(routine, values[0], TypeId::Integer, stmt.arguments[0]->span);
  const Value message = values.size() == 2
                            ? convert(routine, values[1], TypeId::String, stmt.arguments[1]->span)
                            : routine.string("");
  routine.at(stmt.span);
  routine.emit(Op::Raise, {code.operand, message.operand});
}

void lower_own_command(Routine& routine, Procedure& procedure, const parser::CommandStmt& stmt) {
  if (procedure.kind() == BlockKind::Sub) {
    lower_procedure_call(routine, procedure, stmt.arguments, stmt.span);
    return;
  }
  const std::string_view name = routine.program.text(stmt.word.span);
  routine.error(stmt.word.span, "'{}' is a {}, not a SUB", name, keyword_of(procedure.kind()))
      .hint(procedure.kind() == BlockKind::Scene ? fmt::format("write PLAY {}", name)
                                                 : "assign or print its result");
}

void report_unknown_command(Routine& routine, const parser::CommandStmt& stmt) {
  Program& program = routine.program;
  const std::string_view word = program.text(stmt.word.span);
  if (!program.builtins.find(stmt.word.key(), Builtins::Kind::Function).empty()) {
    routine.error(stmt.word.span, "{} is a function, not a statement", word)
        .hint("assign or print its result");
    return;
  }
  const bool is_variable = find_variable(program, routine.site, stmt.word, Shape::Scalar) ||
                           find_variable(program, routine.site, stmt.word, Shape::Array);
  if (is_variable) {
    routine.error(stmt.word.span, "'{}' is a variable, not a statement", word)
        .hint("an assignment needs '='");
    return;
  }
  auto& error = routine.error(stmt.word.span, "there is no SUB or statement named '{}'", word);
  if (program.piece.suggestions_left-- <= 0) {
    return;
  }
  if (stmt.arguments.empty() && routine.flow->labels.contains(stmt.word.symbol)) {
    error.hint(fmt::format("to jump to the label, write GOTO {0} or GOSUB {0}", word));
    return;
  }
  std::vector<std::string_view> candidates;
  for (const auto& [symbol, procedure] : program.definitions.procedures) {
    candidates.push_back(program.text(procedure.signature->name.span));
  }
  std::sort(candidates.begin(), candidates.end());
  if (suggest(error, word, candidates)) {
    return;
  }
  if (const std::string_view advice = parser::advice_for_statement(stmt.word.symbol->key);
      !advice.empty()) {
    error.hint(std::string(advice));
    return;
  }
  candidates = lexer::keywords();
  std::erase(candidates, stmt.word.symbol->key);
  for (const std::string_view name : program.builtins.names(Builtins::Kind::Command)) {
    candidates.push_back(name);
  }
  suggest(error, word, candidates);
}

/// A function that changes the stage, as SPAWN does, is of use without its result.
std::span<const Overload> library_command(Program& program, const Name& word) {
  const auto commands = program.builtins.find(word.key(), Builtins::Kind::Command);
  const auto functions = program.builtins.find(word.key(), Builtins::Kind::Function);
  const bool acts = commands.empty() && !functions.empty() &&
                    functions.front().declaration->effect == bytecode::Effect::ChangesStage;
  return acts ? functions : commands;
}

} // namespace

void lower_command(Routine& routine, const parser::CommandStmt& stmt) {
  Program& program = routine.program;
  if (Procedure* procedure = find_procedure(program, stmt.word);
      procedure != nullptr &&
      (procedure->kind() == BlockKind::Sub || library_command(program, stmt.word).empty())) {
    lower_own_command(routine, *procedure, stmt);
  } else if (stmt.word.is("ASSERT")) {
    lower_assert(routine, stmt);
  } else if (stmt.word.is("ERROR")) {
    lower_raise(routine, stmt);
  } else if (stmt.word.is("CLEAR")) {
    lower_clear(routine, stmt);
  } else if (stmt.word.is("RUN")) {
    lower_run(routine, stmt);
  } else if (stmt.word.is("CHAIN") || stmt.word.is("TRON") || stmt.word.is("TROFF")) {
    routine.error(stmt.word.span, "{} is not supported", stmt.word.key());
  } else if (io::lower_statement(routine, stmt)) {
    return;
  } else if (const auto overloads = library_command(program, stmt.word); !overloads.empty()) {
    lower_builtin_call(routine, overloads, stmt.arguments, stmt.span);
  } else {
    report_unknown_command(routine, stmt);
  }
}

} // namespace ant::compiler
