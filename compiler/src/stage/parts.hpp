// What the files of this folder ask of one another.
#pragma once

#include "lowering.hpp"
#include "stage/stage.hpp"

namespace ant::compiler::stage {

using parser::AssignOp;
using parser::StmtKind;

inline State& state_of(Program& program) {
  return program.definitions.stage;
}

// ---- Operands: operands.cpp ----

/// Seconds or `n TICKS`, in units of timeline time.
Value lower_duration(Routine& routine, const Expr& expr);
/// A string, checked now if it is constant. `role` is PATH, MUSIC, EASING or COLOR.
Value lower_text(Routine& routine, const Expr& expr, std::string_view role);
void check_text(Routine& routine, Value text, std::string_view role, Span span);
/// A TARGET or a TIMELINE. A name that stands for nothing gets a message of its own.
Value lower_handle(Routine& routine, const Expr& expr, TypeId type);
/// Reports such a name as "there is no `what` named ...", and says whether it did.
bool reject_unknown_name(Routine& routine, const Expr& expr, std::string_view what);
/// Whether `expr` is the word `key`, and not a target, timeline or string of the program's own.
bool is_word(Routine& routine, const Expr& expr, std::string_view key);
/// The text without spaces and in capitals, strings apart: equal for what reads the same.
std::string normal_text(const Program& program, Span span);
/// Whether a statement or call with this word means the builtin.
bool means_builtin(Program& program, const Name& word);

// ---- Properties: members.cpp ----

struct PropertyRef {
  std::string_view name;
  PropertyType kind = PropertyType::Number;
  TypeId type = error_type; ///< As a script sees it.
  bool declared = false;
  bool read_only = false;
};

void declare_properties(Routine& main, const parser::PropertyStmt& stmt);
/// Reports a property that is unknown or cannot be written.
std::optional<PropertyRef> writable_property(Routine& routine, const Name& name);
/// Checks a value and gives it as it is stored: a float, a string or a target.
Value property_value(Routine& routine, const PropertyRef& property, Value value, Span span);
/// The property's number at run time.
Value property_id(Routine& routine, const PropertyRef& property);
void set_name(Routine& routine, Value target, Value name);
void lower_stage_settings(Routine& routine, const parser::StageStmt& stmt);

// ---- Targets: targets.cpp ----

void lower_target(Routine& routine, const parser::TargetStmt& stmt);

// ---- Steps: steps.cpp, drafts.cpp ----

/// Describes a DRAW of a target, a TWEEN or a PLAY to the run. Another builtin then uses the draft.
void draft_draw(Routine& routine, const parser::DrawStmt& stmt);
void draft_tween(Routine& routine, const parser::TweenStmt& stmt);
void draft_play(Routine& routine, const parser::PlayStmt& stmt, Value timeline);
/// `target.member = value`, `+=` or `-=`. Returns false, and emits nothing, for another assignment.
bool draft_assignment(Routine& routine, const parser::AssignStmt& stmt);

/// A chain outside a scene.
void lower_chain(Routine& routine, const parser::ChainStmt& stmt);
/// Returns false for a statement that runs at layout.
bool lower_scene_statement(Routine& scene, const Stmt& stmt);

// ---- Scenes: scenes.cpp ----

void declare_scene(Routine& main, const parser::SceneStmt& stmt);
void lower_scene(Routine& main, const parser::SceneStmt& stmt);
void lower_play(Routine& routine, const parser::PlayStmt& stmt);
/// The timeline that PLAY copies as a step. A named scene is laid out afresh.
Value lower_nested_timeline(Routine& routine, const Expr& expr);
/// Reports a call of a scene where only a timeline that already exists makes sense.
bool reject_new_timeline(Routine& routine, const Expr& expr, std::string_view statement);
void finish_scenes(Program& program);

// ---- Scripts: scripts.cpp, handlers.cpp ----

void lower_wait(Routine& routine, const parser::WaitStmt& stmt);
void lower_start(Routine& routine, const parser::StartStmt& stmt);
void lower_handler(Routine& main, const parser::HandlerStmt& stmt);

} // namespace ant::compiler::stage
