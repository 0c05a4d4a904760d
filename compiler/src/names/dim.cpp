// DIM, REDIM, STATIC, SHARED, COMMON and ERASE. The survey has entered their names already.

#include "expr/expr.hpp"

namespace ant::compiler {
namespace {

using Keyword = parser::DimStmt::Keyword;

bool check_placement(Routine& routine, const parser::DimStmt& stmt) {
  const bool in_main = routine.kind == Routine::Kind::Main;
  if (stmt.keyword == Keyword::Shared && in_main) {
    routine.error(stmt.span, "SHARED belongs inside a SUB or FUNCTION")
        .hint("write DIM SHARED to let every procedure see a variable");
    return false;
  }
  if ((stmt.shared || stmt.keyword == Keyword::Common) && stmt.keyword != Keyword::Shared &&
      !in_main) {
    routine.error(stmt.span, "shared variables are declared in the main program")
        .hint("move this line there, or write SHARED and the name here");
    return false;
  }
  return true;
}

void check_same_type(Routine& routine, const Variable& variable, const Place& place,
                     const parser::Declarator& again) {
  Program& program = routine.program;
  if (again.type.kind == parser::TypeRef::Kind::None ||
      again.type.name.span == variable.declared_type.name.span) {
    return;
  }
  const TypeId stated = resolve_type(program, routine.site, again.name, again.type).id;
  const TypeId actual = again.is_array ? program.module.type(place.type.id).element : place.type.id;
  if (stated != error_type && stated != actual) {
    routine
        .error(again.type.name.span, "'{}' already has another type", program.text(again.name.span))
        .note(variable.name.span, "it is declared here");
  }
}

/// A variable that outlasts its call takes its initial value only once.
void initialise(Routine& routine, const Variable& variable, const Place& place, const Expr& value) {
  if (variable.shape == Shape::Array) {
    routine.error(value.span, "an array cannot have an initial value")
        .hint("assign its elements, or READ them from DATA");
    return;
  }
  const Operand done = routine.label();
  if (variable.is_static) {
    const Operand is_set = routine.program.global(TypeId::Integer).operand;
    const Operand first_time = routine.label();
    routine.emit(Op::IfEqual, {is_set, routine.integer(0).operand, first_time, done});
    routine.start(first_time);
    routine.emit(Op::Move, {is_set, routine.integer(1).operand});
  }
  assign(routine, place, lower_reference(routine, value, Access::Read), value.span);
  routine.start(done);
}

void give_bounds(Routine& routine, const parser::DimStmt& stmt, Variable& array, const Place& place,
                 const parser::Declarator& declarator) {
  if (stmt.keyword == Keyword::Redim) {
    if (declarator.bounds.empty()) {
      routine.error(declarator.name.span, "REDIM needs the new bounds of '{}'",
                    routine.program.text(declarator.name.span));
    } else if (check_rank(routine, array, declarator.bounds.size(), declarator.name.span)) {
      allocate_array(routine, place, declarator, stmt.preserve);
    }
    return;
  }
  const bool only_names_it = stmt.keyword == Keyword::Shared || stmt.keyword == Keyword::Common;
  if (!only_names_it && !declarator.bounds.empty() &&
      check_rank(routine, array, declarator.bounds.size(), declarator.name.span) &&
      !array.allocated_once) {
    allocate_array(routine, place, declarator, std::nullopt);
  }
}

} // namespace

void lower_dim(Routine& routine, const parser::DimStmt& stmt) {
  if (!check_placement(routine, stmt)) {
    return;
  }
  for (const parser::Declarator& declarator : stmt.variables) {
    const Shape shape = shape_of(declarator);
    Variable* variable = find_variable(routine.program, routine.site, declarator.name, shape);
    if (variable == nullptr || variable->role == Variable::Role::Constant) {
      continue;
    }
    const Place place = place_of(routine, *variable, declarator.name.span);
    if (!place.ok()) {
      continue;
    }
    check_same_type(routine, *variable, place, declarator);
    if (declarator.is_array || stmt.keyword == Keyword::Redim) {
      give_bounds(routine, stmt, *variable, place, declarator);
    }
    if (declarator.value != nullptr) {
      variable->written = true;
      initialise(routine, *variable, place, *declarator.value);
    }
  }
}

/// As in QBasic, an array with constant bounds keeps them. So does a parameter, which may be one.
void lower_erase(Routine& routine, const parser::EraseStmt& stmt) {
  for (const Name& name : stmt.arrays) {
    Variable* array = find_array(routine, name, Access::Write);
    if (array == nullptr) {
      continue;
    }
    const Place place = place_of(routine, *array, name.span);
    const bool keeps_bounds = !array->resized && (array->allocated_once || !array->dimensioned ||
                                                  array->role == Variable::Role::Parameter);
    routine.at(name.span);
    routine.emit(keeps_bounds ? Op::Clear : Op::Erase, place.path);
  }
}

} // namespace ant::compiler
