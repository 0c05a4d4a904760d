// Scenes. Each is a function that lays out its steps; its caller gets the new timeline.
//
// A scene without parameters keeps one timeline in a global. Playing that anew lays the scene out
// again and moves the result in, so every variable that names the timeline stays right.
#include "stage/parts.hpp"

#include <algorithm>

namespace ant::compiler::stage {
namespace {

NamedScene* named_scene(Program& program, Symbol name) {
  std::vector<NamedScene>& scenes = state_of(program).scenes;
  const auto found = std::find_if(scenes.begin(), scenes.end(),
                                  [&](const NamedScene& scene) { return scene.name == name; });
  return found != scenes.end() ? &*found : nullptr;
}

const Procedure* scene_procedure(Program& program, const Name& name) {
  const Procedure* procedure = find_procedure(program, name);
  return procedure != nullptr && procedure->kind() == parser::BlockKind::Scene ? procedure
                                                                               : nullptr;
}

/// The scene that `expr` names or calls, if it does.
const Procedure* scene_in(Routine& routine, const Expr& expr) {
  if (const auto* paren = expr.get_if<parser::ParenExpr>()) {
    return scene_in(routine, *paren->inner);
  }
  const auto* call = expr.get_if<parser::CallExpr>();
  const auto* name = (call != nullptr ? call->callee : &expr)->get_if<parser::NameExpr>();
  if (name == nullptr || find_variable(routine.program, routine.site, name->name,
                                       call != nullptr ? Shape::Array : Shape::Scalar) != nullptr) {
    return nullptr;
  }
  return scene_procedure(routine.program, name->name);
}

const NamedScene* named_scene_in(Routine& routine, const Expr& expr) {
  const Procedure* scene = expr.is<parser::NameExpr>() ? scene_in(routine, expr) : nullptr;
  return scene != nullptr ? named_scene(routine.program, scene->signature->name.symbol) : nullptr;
}

Value lay_out(Routine& routine, std::uint32_t function, std::span<const Place> arguments = {}) {
  Operands operands{Operand::immediate(function)};
  for (const Place& argument : arguments) {
    operands.insert(operands.end(), argument.path.begin(), argument.path.end());
  }
  call_builtin(routine, "@LAYOUT_BEGIN");
  routine.emit(Op::Call, std::move(operands));
  return call_builtin(routine, "@LAYOUT_END");
}

/// Goes on if the value is zero or NOTHING, and jumps to `otherwise` if not.
void unless_zero(Routine& routine, Value value, Operand otherwise) {
  const Operand next = routine.label();
  routine.emit(Op::IfEqual,
               {value.operand, routine.program.builder.zero(value.type), next, otherwise});
  routine.start(next);
}

void lay_out_anew(Routine& routine, const NamedScene& scene) {
  const Value fresh = lay_out(routine, scene.function);
  const Value kept = call_builtin(routine, "@TIMELINE_REPLACE", {scene.timeline, fresh});
  routine.emit(Op::Move, {scene.timeline.operand, kept.operand});
}

/// The timeline that a PLAY statement names, laid out again if it is a scene that starts anew.
Value timeline_to_play(Routine& routine, const Expr& expr) {
  const NamedScene* scene = named_scene_in(routine, expr);
  const Value timeline = scene != nullptr
                             ? scene->timeline
                             : routine.stable(lower_handle(routine, expr, TypeId::Timeline));
  State& state = state_of(routine.program);
  const bool may_be_named =
      scene_in(routine, expr) == nullptr && (!state.scenes.empty() || routine.program.module.open);
  if (!timeline.ok() || (scene == nullptr && !may_be_named)) {
    return timeline;
  }
  const Operand ready = routine.label();
  unless_zero(routine, call_builtin(routine, "@TIMELINE_UNDER_WAY", {timeline}), ready);
  if (scene != nullptr) {
    lay_out_anew(routine, *scene);
  } else {
    if (!state.refresh) {
      state.refresh = routine.program.reserve_function();
      state.latest.needs_refresh_body = true;
    }
    routine.emit(Op::Call, {Operand::immediate(*state.refresh), timeline.operand});
  }
  routine.start(ready);
  return timeline;
}

std::uint32_t write_refresh(Program& program, std::optional<std::uint32_t> reserved) {
  Routine refresh(program, Routine::Kind::Glue, "");
  const Value timeline = refresh.parameter(TypeId::Timeline);
  const Operand done = refresh.label();
  const Operand search = refresh.label();
  refresh.emit(Op::IfEqual,
               {timeline.operand, program.builder.zero(TypeId::Timeline), done, search});
  refresh.start(search);
  for (const NamedScene& scene : state_of(program).scenes) {
    const Operand found = refresh.label();
    const Operand next = refresh.label();
    refresh.emit(Op::IfEqual, {timeline.operand, scene.timeline.operand, found, next});
    refresh.start(found);
    lay_out_anew(refresh, scene);
    refresh.jump(done);
    refresh.start(next);
  }
  refresh.start(done);
  return refresh.finish(reserved);
}

} // namespace

void declare_scene(Routine& main, const parser::SceneStmt& stmt) {
  Program& program = main.program;
  const Name& name = stmt.signature.name;
  const Procedure* procedure = scene_procedure(program, name);
  if (procedure == nullptr || procedure->definition != &stmt) {
    return;
  }
  State& state = state_of(program);
  NamedScene* earlier = named_scene(program, name.symbol);
  if (earlier != nullptr) {
    main.at(stmt.span);
    call_builtin(main, "STOP", {earlier->timeline});
    main.emit(Op::Move, {earlier->timeline.operand, program.builder.zero(TypeId::Timeline)});
  }
  if (!stmt.signature.parameters.empty()) {
    std::erase_if(state.scenes, [&](const NamedScene& scene) { return scene.name == name.symbol; });
  } else if (earlier != nullptr) {
    earlier->function = procedure->function;
  } else {
    const Value timeline = program.global(TypeId::Timeline, std::string(program.text(name.span)));
    state.scenes.push_back({name.symbol, timeline, procedure->function});
  }
  state.latest.adds_scene = true;
}

void lower_scene(Routine& main, const parser::SceneStmt& stmt) {
  Program& program = main.program;
  const parser::Signature& signature = stmt.signature;
  const Procedure* procedure = scene_procedure(program, signature.name);
  if (procedure == nullptr || procedure->definition != &stmt) {
    return;
  }
  Routine scene(program, Routine::Kind::Scene,
                fmt::format("SCENE {}", program.text(signature.name.span)), &stmt);
  for (const parser::Declarator& declarator : signature.parameters) {
    const Value parameter = scene.declare_parameter(declarator);
    if (&declarator == signature.parameters.data() && parameter.type == TypeId::Target) {
      call_builtin(scene, "@LAYOUT_OWNER", {parameter});
    }
  }
  lower_body(scene, stmt.body);
  state_of(program).latest.layouts.push_back(scene.finish(*procedure));
}

Value scene_value(Routine& routine, const Procedure& scene, parser::Exprs arguments, Span span) {
  const std::optional<std::vector<Place>> places =
      lower_arguments_by_value(routine, scene, arguments, span);
  if (!places) {
    return {};
  }
  const NamedScene* named = named_scene(routine.program, scene.signature->name.symbol);
  if (named == nullptr) {
    return lay_out(routine, scene.function, *places);
  }
  const Operand ready = routine.label();
  unless_zero(routine, named->timeline, ready);
  routine.emit(Op::Move, {named->timeline.operand, lay_out(routine, named->function).operand});
  routine.start(ready);
  return routine.stable(named->timeline);
}

Value lower_nested_timeline(Routine& routine, const Expr& expr) {
  const NamedScene* scene = named_scene_in(routine, expr);
  return scene != nullptr ? lay_out(routine, scene->function)
                          : lower_handle(routine, expr, TypeId::Timeline);
}

void lower_play(Routine& routine, const parser::PlayStmt& stmt) {
  const bool is_stage = is_word(routine, *stmt.subject, "STAGE");
  if (!is_stage && peek_type(routine.program, routine.site, *stmt.subject) != TypeId::String) {
    const Value timeline = timeline_to_play(routine, *stmt.subject);
    routine.at(stmt.span);
    draft_play(routine, stmt, timeline);
    call_builtin(routine, "@DRAFT_RUN");
  } else if (!stmt.clauses.empty()) {
    routine.error(stmt.clauses.front().span, "PLAY takes clauses only for a timeline");
  } else if (is_stage) {
    call_builtin(routine, "@STAGE_PLAY");
  } else {
    lower_builtin_call(routine, routine.program.builtins.find("PLAY", Builtins::Kind::Command),
                       {&stmt.subject, 1}, stmt.span);
  }
}

bool reject_new_timeline(Routine& routine, const Expr& expr, std::string_view statement) {
  const Procedure* scene = scene_in(routine, expr);
  if (scene == nullptr || scene->parameters.empty()) {
    return false;
  }
  routine
      .error(expr.span, "each call of '{}' makes a new timeline, so {} would have no effect",
             routine.program.text(scene->signature->name.span), statement)
      .hint(fmt::format("keep the timeline in a variable: 'tl = {}: PLAY tl: {} tl'",
                        routine.program.text(expr.span), statement));
  return true;
}

void finish_scenes(Program& program) {
  State& state = state_of(program);
  if (state.latest.needs_refresh_body) {
    write_refresh(program, state.refresh);
  } else if (state.refresh && state.latest.adds_scene) {
    const std::uint32_t newer = write_refresh(program, std::nullopt);
    program.module.functions[newer].replaces = state.refresh;
    state.refresh = newer;
  }
}

} // namespace ant::compiler::stage
