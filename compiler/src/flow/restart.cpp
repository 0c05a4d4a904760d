// CLEAR and RUN. Both call one function that empties every module variable, which can be written
// only when all of them are known.

#include "flow/flow.hpp"
#include "io/io.hpp"
#include "names/names.hpp"

namespace ant::compiler {
namespace {

void emit_clear(Routine& routine) {
  std::optional<std::uint32_t>& function = routine.program.piece.clearing_function;
  if (!function) {
    function = routine.program.reserve_function();
  }
  call_builtin(routine, "CLOSE");
  routine.emit(Op::Call, {Operand::immediate(*function)});
}

} // namespace

/// The parser takes what follows RUN for an expression.
parser::Label line_to_run(Program& program, const parser::CommandStmt& stmt) {
  const auto* line =
      stmt.arguments.size() == 1 ? stmt.arguments[0]->get_if<parser::NumberExpr>() : nullptr;
  if (line == nullptr || !line->is_integer || !stmt.word.is("RUN")) {
    return {};
  }
  return {program.context.symbols.intern(std::to_string(line->integer)), line->span,
          static_cast<std::int32_t>(line->integer & Operand::max_index)};
}

/// The arguments set the sizes of QBasic's memory areas, and mean nothing here.
void lower_clear(Routine& routine, const parser::CommandStmt& stmt) {
  if (routine.kind != Routine::Kind::Main) {
    routine.error(stmt.span, "CLEAR can stand only in the main program");
    return;
  }
  emit_clear(routine);
}

void lower_run(Routine& routine, const parser::CommandStmt& stmt) {
  const parser::Label line = line_to_run(routine.program, stmt);
  if (!stmt.arguments.empty() && !line) {
    routine.error(stmt.span, "RUN of another program is not supported")
        .hint("INCLUDE can join two files into one program");
    return;
  }
  if (routine.kind != Routine::Kind::Main) {
    routine.error(stmt.span, "RUN is not supported outside the main program");
    return;
  }
  emit_clear(routine);
  parser::RestoreStmt restore{};
  restore.kind = parser::StmtKind::Restore;
  restore.span = stmt.span;
  io::lower_statement(routine, restore);
  if (routine.program.piece.traps_errors) {
    routine.emit(Op::OnErrorOff, {});
  }
  routine.jump(line ? jump_target(routine, line) : routine.flow->start);
}

void finish_clearing(Program& program) {
  if (!program.piece.clearing_function) {
    return;
  }
  std::vector<bool> loses_bounds(program.module.globals.size());
  for (const Variable* variable : program.definitions.scope.variables()) {
    if (variable->shape == Shape::Array && variable->home && !variable->allocated_once) {
      loses_bounds[variable->home->index()] = true;
    }
  }
  Routine routine(program, Routine::Kind::Glue, {});
  for (std::uint32_t index = 0; index < loses_bounds.size(); ++index) {
    if (!program.module.globals[index].name.empty()) {
      routine.emit(loses_bounds[index] ? Op::Erase : Op::Clear, {Operand::global(index)});
    }
  }
  routine.finish(program.piece.clearing_function);
}

} // namespace ant::compiler
