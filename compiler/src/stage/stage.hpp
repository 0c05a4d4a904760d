// Where the core hands over to the lowering of targets, steps, scenes and handlers.
#pragma once

#include "routine.hpp"

namespace ant::compiler::stage {

/// After types are declared, and before that of any variable is inferred.
void declare_own_properties(Routine& main);
/// After types and procedures are declared, and before any statement of `program.piece.tree` is
/// lowered. Code goes to the main routine's prologue.
void begin(Routine& main);
/// After every function of the piece is in the module, and before they are optimised.
void end(Program& program);

/// Is offered every statement first, and returns whether it took it. It must take those of the
/// stage, but for FOR EACH. Scenes and handlers come only at module level.
bool lower_statement(Routine& routine, const Stmt& stmt);

/// `object.member` on a TARGET or TIMELINE. Unset if there is no such member; reports nothing.
std::optional<TypeId> member_type(Program& program, TypeId owner, const Name& member);
void report_unknown_member(Routine& routine, TypeId owner, const Name& member);
/// These two get only members that exist. `value` has not been converted.
Value read_member(Routine& routine, Value object, const Name& member);
void write_member(Routine& routine, Value object, const Name& member, parser::AssignOp op,
                  Value value, Span value_span);

/// Whether a name that the program has not taken stands for a group of values: STAGE, MOUSE,
/// CONTACT. `group_member_type` reports nothing, and the other two report an unknown member.
bool is_group(Program& program, const Name& name);
std::optional<TypeId> group_member_type(Program& program, const Name& group, const Name& member);
Value read_group_member(Routine& routine, const Name& group, const Name& member);
void write_group_member(Routine& routine, const Name& group, const Name& member, Value value,
                        Span value_span);

/// A scene's name, alone or called, as a TIMELINE.
Value scene_value(Routine& routine, const Procedure& scene, parser::Exprs arguments, Span span);

/// For choosing among overloads: whether a parameter with this role takes a value of this type.
bool role_accepts(std::string_view role, TypeId type);
/// Checks the argument, and gives it as the parameter's type.
Value convert_for_role(Routine& routine, const bytecode::Parameter& parameter,
                       const Argument& argument);

/// FOR EACH. `begin_each` gives the loop's state, in `Routine::hidden` variables, and `next_each`
/// the next target, or NOTHING after the last. A jump may leave the loop at any time.
std::vector<Value> begin_each(Routine& routine, const parser::ForEachStmt& stmt);
Value next_each(Routine& routine, std::span<const Value> state);

} // namespace ant::compiler::stage
