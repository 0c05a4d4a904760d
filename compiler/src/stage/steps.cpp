// Chains, in a scene and outside one. Their code is the layout: it hands each step to the run.
//
// A command is a step of its own kind if the builtin table has its name with @STEP_ in front.
// Any other simple statement becomes a call, which @STEP_CALL lays out unless the table has the
// command's name with @CALL_ in front.
#include "stage/parts.hpp"

namespace ant::compiler::stage {
namespace {

using parser::ChainStmt;

/// Whether it declares something or steers the script, and so cannot be put off until later.
bool is_structural(const Stmt& stmt) {
  switch (stmt.kind) {
  case StmtKind::Error:
  case StmtKind::Label:
  case StmtKind::If:
  case StmtKind::Select:
  case StmtKind::For:
  case StmtKind::ForEach:
  case StmtKind::Next:
  case StmtKind::Loop:
  case StmtKind::Exit:
  case StmtKind::Continue:
  case StmtKind::Goto:
  case StmtKind::OnGoto:
  case StmtKind::Return:
  case StmtKind::OnError:
  case StmtKind::Resume:
  case StmtKind::Dim:
  case StmtKind::Const:
  case StmtKind::Type:
  case StmtKind::DefType:
  case StmtKind::Option:
  case StmtKind::Procedure:
  case StmtKind::Declare:
  case StmtKind::Data:
  case StmtKind::Property:
  case StmtKind::Scene:
  case StmtKind::Handler: return true;
  default: return false;
  }
}

/// Empty if the statement is no command of the library.
std::string command_of(Routine& routine, const Stmt& stmt) {
  if (const auto* play = stmt.get_if<parser::PlayStmt>()) {
    return is_word(routine, *play->subject, "STAGE") ? "" : "PLAY";
  }
  const auto* command = stmt.get_if<parser::CommandStmt>();
  return command != nullptr && means_builtin(routine.program, command->word) ? command->word.key()
                                                                             : "";
}

/// A call has copies of the locals, so what it assigns to one is seen by nothing.
void warn_of_lost_assignment(Routine& routine, const Stmt& stmt) {
  const auto* assignment = stmt.get_if<parser::AssignStmt>();
  const auto* place =
      assignment != nullptr ? assignment->place->get_if<parser::NameExpr>() : nullptr;
  if (place == nullptr) {
    return;
  }
  const Variable* variable =
      routine.site.scope->find(place->name, Shape::Scalar, routine.site.defaults);
  if (variable != nullptr && variable->home && variable->home->is(Operand::Kind::Local)) {
    const std::string_view name = routine.program.text(place->name.span);
    routine.program.diagnostics
        ->warning(place->name.span, "this step assigns only its own copy of the local '{}'", name)
        .hint(fmt::format("make it a module's variable with 'DIM SHARED {}', or EMIT an event",
                          name));
  }
}

void add_call(Routine& routine, const Stmt& stmt) {
  Routine call(routine, "a step");
  const Stmt* const block[] = {&stmt};
  lower_block(call, block);
  warn_of_lost_assignment(routine, stmt);
  const std::string own = fmt::format("@CALL_{}", command_of(routine, stmt));
  const bool has_own = !routine.program.builtins.find(own, Builtins::Kind::Command).empty();
  call_builtin(routine, has_own ? std::string_view(own) : "@STEP_CALL", {call.bind()});
}

void add_gap(Routine& routine, const parser::WaitStmt& stmt) {
  using Form = parser::WaitStmt::Form;
  if (stmt.form == Form::NextTick) {
    call_builtin(routine, "@STEP_WAIT", {call_builtin(routine, "@TICKS", {routine.number(1)})});
  } else if (stmt.form == Form::Duration) {
    call_builtin(routine, "@STEP_WAIT", {lower_duration(routine, *stmt.operand)});
  } else {
    routine
        .error(stmt.span, "a step can only WAIT for a fixed time, as a timeline is laid out "
                          "before it plays")
        .hint("wait in a SUB or a handler, and PLAY the next part from there");
  }
}

/// Adds the step that the builtin table has for this command, if it has one.
bool add_from_table(Routine& routine, std::string_view command, parser::Exprs arguments) {
  const auto overloads =
      routine.program.builtins.find(fmt::format("@STEP_{}", command), Builtins::Kind::Command);
  if (overloads.empty() || command == "CALL") {
    return false;
  }
  lower_builtin_call(routine, overloads, arguments, routine.span());
  return true;
}

bool add_play(Routine& routine, const parser::PlayStmt& stmt) {
  if (is_word(routine, *stmt.subject, "STAGE") ||
      peek_type(routine.program, routine.site, *stmt.subject) == TypeId::String) {
    return false;
  }
  const Value timeline = lower_nested_timeline(routine, *stmt.subject);
  routine.at(stmt.span);
  draft_play(routine, stmt, timeline);
  call_builtin(routine, "@DRAFT_ADD");
  return true;
}

/// Returns false for a statement that can only be a call.
bool add_action(Routine& routine, const Stmt& stmt) {
  switch (stmt.kind) {
  case StmtKind::Wait: add_gap(routine, stmt.as<parser::WaitStmt>()); return true;
  case StmtKind::Play: return add_play(routine, stmt.as<parser::PlayStmt>());
  case StmtKind::Command: {
    const auto& command = stmt.as<parser::CommandStmt>();
    return means_builtin(routine.program, command.word) &&
           add_from_table(routine, command.word.key(), command.arguments);
  }
  case StmtKind::Tween: draft_tween(routine, stmt.as<parser::TweenStmt>()); break;
  case StmtKind::Draw:
    if (stmt.as<parser::DrawStmt>().target == nullptr) {
      return false;
    }
    draft_draw(routine, stmt.as<parser::DrawStmt>());
    break;
  case StmtKind::Assign:
    if (!draft_assignment(routine, stmt.as<parser::AssignStmt>())) {
      return false;
    }
    break;
  default: return false;
  }
  call_builtin(routine, "@DRAFT_ADD");
  return true;
}

void add_step(Routine& routine, const Stmt& stmt) {
  routine.at(stmt.span);
  if (!is_structural(stmt)) {
    if (!add_action(routine, stmt)) {
      add_call(routine, stmt);
    }
  } else if (!stmt.is<parser::ErrorStmt>()) {
    routine.error(stmt.span, "this statement cannot be a step of a chain")
        .hint("put it in a SUB, and call that");
  }
}

void add_links(Routine& routine, const ChainStmt& chain) {
  for (const ChainStmt::Link& link : chain.links) {
    if (&link != chain.links.data() && link.join == ChainStmt::Join::Then) {
      call_builtin(routine, "@LAYOUT_THEN");
    }
    add_step(routine, *link.step);
  }
}

bool starts_with_with(const ChainStmt& chain) {
  return chain.links.front().join == ChainStmt::Join::With;
}

bool is_own_variable(Routine& scene, const Name& name, Shape shape) {
  return scene.site.scope->find(name, shape, scene.site.defaults) != nullptr;
}

/// Whether the place is one of the scene's own variables, or a part of one.
bool is_own_place(Routine& scene, const Expr& place, Shape shape = Shape::Scalar) {
  if (const auto* name = place.get_if<parser::NameExpr>()) {
    return is_own_variable(scene, name->name, shape);
  }
  if (const auto* call = place.get_if<parser::CallExpr>()) {
    const auto* callee = call->callee->get_if<parser::NameExpr>();
    if (callee != nullptr && callee->name.is("MID$") && !call->arguments.empty()) {
      return is_own_place(scene, *call->arguments.front());
    }
    return is_own_place(scene, *call->callee, Shape::Array);
  }
  const auto* member = place.get_if<parser::MemberExpr>();
  if (member == nullptr) {
    return false;
  }
  const TypeId owner = peek_type(scene.program, scene.site, *member->object);
  return owner != TypeId::Target && owner != TypeId::Timeline &&
         (is_own_place(scene, *member->object) ||
          (member->dotted && is_own_variable(scene, member->dotted, shape)));
}

bool assigns_own_variables(Routine& scene, const Stmt& stmt) {
  switch (stmt.kind) {
  case StmtKind::Assign: return is_own_place(scene, *stmt.as<parser::AssignStmt>().place);
  case StmtKind::Target: return is_own_place(scene, *stmt.as<parser::TargetStmt>().place);
  case StmtKind::Read: return is_own_place(scene, *stmt.as<parser::ReadStmt>().places.front());
  case StmtKind::Erase:
    return is_own_variable(scene, stmt.as<parser::EraseStmt>().arrays.front(), Shape::Array);
  case StmtKind::Swap:
    return is_own_place(scene, *stmt.as<parser::SwapStmt>().first) &&
           is_own_place(scene, *stmt.as<parser::SwapStmt>().second);
  default: return false;
  }
}

} // namespace

void lower_chain(Routine& routine, const ChainStmt& stmt) {
  if (stmt.at != nullptr) {
    routine.error(stmt.span, "AT places a step in a SCENE")
        .hint("outside one, write 'WAIT d THEN ...'");
  } else if (starts_with_with(stmt)) {
    routine.error(stmt.span, "a statement can start with WITH only in a SCENE")
        .hint("outside one, steps already run together: leave the WITH out");
  }
  call_builtin(routine, "@LAYOUT_BEGIN");
  add_links(routine, stmt);
  routine.at(stmt.span);
  call_builtin(routine, "@LAYOUT_PLAY");
}

bool lower_scene_statement(Routine& scene, const Stmt& stmt) {
  if (is_structural(stmt) || assigns_own_variables(scene, stmt)) {
    return false;
  }
  const auto* chain = stmt.get_if<ChainStmt>();
  if (chain == nullptr) {
    call_builtin(scene, "@LAYOUT_AFTER");
    add_step(scene, stmt);
    return true;
  }
  if (chain->at != nullptr) {
    call_builtin(scene, "@LAYOUT_AT", {lower_duration(scene, *chain->at)});
  } else {
    call_builtin(scene, starts_with_with(*chain) ? "@LAYOUT_WITH" : "@LAYOUT_AFTER");
  }
  add_links(scene, *chain);
  return true;
}

} // namespace ant::compiler::stage
