// Blocks of statements, and the structured ones: IF, DO and WHILE.

#include "expr/expr.hpp"
#include "flow/flow.hpp"
#include "io/io.hpp"
#include "stage/stage.hpp"

namespace ant::compiler {
namespace {

using parser::StmtKind;

/// The label of a branch that is nothing but a GOTO, so that its condition can jump there itself.
const Flow::Label* sole_target(Routine& routine, parser::Block body) {
  const auto* jump = body.size() == 1 ? body[0]->get_if<parser::GotoStmt>() : nullptr;
  if (jump == nullptr || jump->is_gosub || routine.kind == Routine::Kind::Scene) {
    return nullptr;
  }
  const auto found = routine.flow->labels.find(jump->label.symbol);
  return found != routine.flow->labels.end() ? &found->second : nullptr;
}

void lower_if(Routine& routine, const parser::IfStmt& stmt) {
  const Operand done = routine.label();
  for (const auto& branch : stmt.branches) {
    const bool is_last = &branch == &stmt.branches.back() && stmt.otherwise.empty();
    const Operand otherwise = is_last ? done : routine.label();
    mark_statement(routine, branch.condition->span, done);
    if (const Flow::Label* target = sole_target(routine, branch.body)) {
      lower_condition(routine, *branch.condition, target->block, otherwise);
    } else {
      const Operand body = routine.label();
      lower_condition(routine, *branch.condition, body, otherwise);
      routine.start(body);
      lower_block(routine, branch.body);
      if (!is_last) {
        routine.jump(done);
      }
    }
    if (!is_last) {
      routine.start(otherwise);
    }
  }
  lower_block(routine, stmt.otherwise);
  routine.start(done);
}

/// A test at the top is repeated at the bottom, so that each pass takes one branch.
void lower_loop(Routine& routine, const parser::LoopStmt& stmt) {
  const Operand body = routine.label();
  const Operand test = routine.label();
  const Operand done = routine.label();
  const auto lower_test = [&] {
    mark_statement(routine, stmt.condition->span, done);
    lower_condition(routine, *stmt.condition, stmt.until ? done : body, stmt.until ? body : done);
  };
  const lexer::Diagnostics& diagnostics = *routine.program.diagnostics;
  const std::size_t errors_before = diagnostics.error_count();
  if (stmt.condition != nullptr && stmt.tests_first) {
    lower_test();
  }
  const bool is_faulty = diagnostics.error_count() != errors_before;

  routine.start(body);
  routine.flow->constructs.push_back({stmt.block, test, done});
  lower_block(routine, stmt.body);
  routine.flow->constructs.pop_back();
  routine.start(test);
  if (stmt.condition != nullptr && !is_faulty) {
    lower_test();
  } else {
    routine.at(stmt.span);
    routine.jump(body);
  }
  routine.start(done);
}

void lower_end(Routine& routine, const parser::EndStmt& stmt) {
  const Value status = stmt.status != nullptr ? lower_as(routine, *stmt.status, TypeId::Integer)
                                              : routine.integer(0);
  routine.at(stmt.span);
  call_builtin(routine, "@END", {status});
  // Never reached. It tells the optimiser that the code below does not follow on.
  routine.raise(ErrorCode::IllegalFunctionCall, "");
}

/// Reports a definition that stands inside another, or inside a block.
bool check_at_module_level(Routine& routine, const Stmt& stmt) {
  std::string_view keyword = "ON";
  bool may_nest = false;
  if (const auto* procedure = stmt.get_if<parser::ProcedureStmt>()) {
    keyword = keyword_of(procedure->signature.block);
    may_nest = procedure->signature.block == parser::BlockKind::Def;
  } else if (stmt.kind == StmtKind::Scene) {
    keyword = "SCENE";
  } else if (stmt.kind != StmtKind::Handler) {
    return true;
  }
  if (may_nest || (routine.kind == Routine::Kind::Main && routine.flow->depth == 1)) {
    return true;
  }
  routine.error(stmt.span, "{} must stand at module level, outside every other block", keyword);
  return false;
}

/// Whether an error in it can be resumed. Block statements mark their own conditions.
bool needs_mark(const Stmt& stmt) {
  switch (stmt.kind) {
  case StmtKind::Label:
  case StmtKind::If:
  case StmtKind::Select:
  case StmtKind::Loop:
  case StmtKind::For:
  case StmtKind::Next:
  case StmtKind::Data:
  case StmtKind::Scene:
  case StmtKind::Handler: return false;
  default: return stmt.kind < StmtKind::Const || stmt.kind > StmtKind::Declare;
  }
}

void lower_statement(Routine& routine, const Stmt& stmt) {
  if (!check_at_module_level(routine, stmt)) {
    return;
  }
  std::optional<Operand> next;
  if (routine.program.piece.traps_errors && needs_mark(stmt)) {
    next = routine.label();
    mark_statement(routine, stmt.span, *next);
  }
  routine.at(stmt.span);
  if (!stage::lower_statement(routine, stmt)) {
    lower_core_statement(routine, stmt);
  }
  if (next) {
    routine.start(*next);
  }
}

} // namespace

void lower_core_statement(Routine& routine, const Stmt& stmt) {
  routine.at(stmt.span);
  switch (stmt.kind) {
  case StmtKind::Label: lower_label(routine, stmt.as<parser::LabelStmt>()); break;
  case StmtKind::Assign: lower_assignment(routine, stmt.as<parser::AssignStmt>()); break;
  case StmtKind::Command: lower_command(routine, stmt.as<parser::CommandStmt>()); break;
  case StmtKind::Swap: lower_swap(routine, stmt.as<parser::SwapStmt>()); break;
  case StmtKind::Erase: lower_erase(routine, stmt.as<parser::EraseStmt>()); break;
  case StmtKind::If: lower_if(routine, stmt.as<parser::IfStmt>()); break;
  case StmtKind::Select: lower_select(routine, stmt.as<parser::SelectStmt>()); break;
  case StmtKind::For: lower_for(routine, stmt.as<parser::ForStmt>()); break;
  case StmtKind::ForEach: lower_for_each(routine, stmt.as<parser::ForEachStmt>()); break;
  case StmtKind::Next: lower_next(routine, stmt.as<parser::NextStmt>()); break;
  case StmtKind::Loop: lower_loop(routine, stmt.as<parser::LoopStmt>()); break;
  case StmtKind::Exit: lower_exit(routine, stmt.as<parser::ExitStmt>()); break;
  case StmtKind::Continue: lower_continue(routine, stmt.as<parser::ContinueStmt>()); break;
  case StmtKind::Goto: lower_goto(routine, stmt.as<parser::GotoStmt>()); break;
  case StmtKind::OnGoto: lower_on_goto(routine, stmt.as<parser::OnGotoStmt>()); break;
  case StmtKind::Return: lower_return(routine, stmt.as<parser::ReturnStmt>()); break;
  case StmtKind::OnError: lower_on_error(routine, stmt.as<parser::OnErrorStmt>()); break;
  case StmtKind::Resume: lower_resume(routine, stmt.as<parser::ResumeStmt>()); break;
  case StmtKind::End: lower_end(routine, stmt.as<parser::EndStmt>()); break;
  case StmtKind::Dim: lower_dim(routine, stmt.as<parser::DimStmt>()); break;
  case StmtKind::Const: lower_const(routine, stmt.as<parser::ConstStmt>()); break;
  case StmtKind::DefType: routine.site.defaults.apply(stmt.as<parser::DefTypeStmt>()); break;
  case StmtKind::Declare:
    check_declaration(routine, stmt.as<parser::DeclareStmt>().signature);
    break;
  case StmtKind::Error:
  case StmtKind::Type:
  case StmtKind::Option:
  case StmtKind::Procedure: break;
  default: io::lower_statement(routine, stmt);
  }
}

void lower_block(Routine& routine, parser::Block block) {
  ++routine.flow->depth;
  for (const Stmt* stmt : block) {
    lower_statement(routine, *stmt);
  }
  --routine.flow->depth;
}

void lower_body(Routine& routine, parser::Block body) {
  collect_labels(routine, body);
  prepare_for_loops(routine, body);
  routine.flow->start = routine.label();
  routine.start(routine.flow->start);
  lower_block(routine, body);
  if (routine.flow->gosubs || !routine.flow->trackers.empty()) {
    const Operand end = routine.label();
    routine.jump(end);
    emit_gosub_dispatch(routine);
    emit_loop_dispatch(routine);
    routine.start(end);
  }
}

} // namespace ant::compiler
