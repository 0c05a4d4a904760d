// Hands each statement of the stage to the file that lowers it.
#include "stage/checks.hpp"
#include "stage/parts.hpp"

#include "parser/walk.hpp"

namespace ant::compiler::stage {
namespace {

void lower_draw(Routine& routine, const parser::DrawStmt& stmt) {
  if (stmt.target != nullptr) {
    draft_draw(routine, stmt);
    call_builtin(routine, "@DRAFT_RUN");
  } else if (!stmt.clauses.empty()) {
    routine.error(stmt.clauses.front().span, "a DRAW with no target draws at once")
        .hint("name the target that is to move: 'DRAW t, path$ ...'");
  } else {
    call_builtin(routine, "@SKETCH", {lower_text(routine, *stmt.path, "PATH")});
  }
}

/// Takes only the commands that their records in the builtin table cannot settle.
bool lower_stage_command(Routine& routine, const parser::CommandStmt& stmt) {
  const Name& word = stmt.word;
  const bool controls = word.is("PAUSE") || word.is("STOP");
  if (!(controls || word.is("MARK")) || !means_builtin(routine.program, word)) {
    return false;
  }
  if (!controls) {
    routine.error(word.span, "MARK names a point in a SCENE, and cannot stand outside one");
    return true;
  }
  if (stmt.arguments.size() != 1) {
    return false;
  }
  if (word.is("PAUSE") && is_word(routine, *stmt.arguments.front(), "STAGE")) {
    call_builtin(routine, "@STAGE_PAUSE");
    return true;
  }
  return reject_new_timeline(routine, *stmt.arguments.front(), word.key());
}

} // namespace

void declare_own_properties(Routine& main) {
  parser::for_each_stmt(main.program.piece.tree, [&](const Stmt& stmt) {
    if (const auto* properties = stmt.get_if<parser::PropertyStmt>()) {
      declare_properties(main, *properties);
    }
  });
}

void begin(Routine& main) {
  state_of(main.program).latest = {};
  parser::for_each_stmt(main.program.piece.tree, [&](const Stmt& stmt) {
    if (const auto* scene = stmt.get_if<parser::SceneStmt>()) {
      declare_scene(main, *scene);
    }
  });
}

void end(Program& program) {
  finish_scenes(program);
  if (program.diagnostics->has_errors()) {
    return;
  }
  const State::Latest& latest = state_of(program).latest;
  Footprints footprints(program);
  for (const std::uint32_t layout : latest.layouts) {
    check_layout(program, footprints, layout);
  }
  check_loops(program, footprints);
}

bool lower_statement(Routine& routine, const Stmt& stmt) {
  routine.at(stmt.span);
  if (routine.kind == Routine::Kind::Scene && lower_scene_statement(routine, stmt)) {
    return true;
  }
  switch (stmt.kind) {
  case StmtKind::Command: return lower_stage_command(routine, stmt.as<parser::CommandStmt>());
  case StmtKind::Target: lower_target(routine, stmt.as<parser::TargetStmt>()); break;
  case StmtKind::Property: break;
  case StmtKind::Stage: lower_stage_settings(routine, stmt.as<parser::StageStmt>()); break;
  case StmtKind::Draw: lower_draw(routine, stmt.as<parser::DrawStmt>()); break;
  case StmtKind::Tween:
    draft_tween(routine, stmt.as<parser::TweenStmt>());
    call_builtin(routine, "@DRAFT_RUN");
    break;
  case StmtKind::Play: lower_play(routine, stmt.as<parser::PlayStmt>()); break;
  case StmtKind::Wait: lower_wait(routine, stmt.as<parser::WaitStmt>()); break;
  case StmtKind::Start: lower_start(routine, stmt.as<parser::StartStmt>()); break;
  case StmtKind::Chain: lower_chain(routine, stmt.as<parser::ChainStmt>()); break;
  case StmtKind::Scene: lower_scene(routine, stmt.as<parser::SceneStmt>()); break;
  case StmtKind::Handler: lower_handler(routine, stmt.as<parser::HandlerStmt>()); break;
  default: return false;
  }
  return true;
}

} // namespace ant::compiler::stage
