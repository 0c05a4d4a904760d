// What a name means, and the type of an expression as far as that can be told without lowering it.

#include "names/names.hpp"
#include "stage/stage.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

using Kind = Meaning::Kind;

bool needs_no_arguments(const Overload& overload) {
  const auto& parameters = overload.signature.parameters;
  return parameters.empty() || parameters.front().default_value.has_value();
}

std::span<const Overload> builtin_function(Program& program, const Name& name) {
  std::string key = name.key();
  if (program.options.cp437 && (key == "CHR$" || key == "ASC")) {
    key = key == "ASC" ? "@ASC437" : "@CHR437$";
  }
  return program.builtins.find(key, Builtins::Kind::Function);
}

/// The program's own variables come first, then its procedures, then what is built in.
void resolve_name(Program& program, const Site& site, Access access, Meaning& meaning) {
  const Shape shape = meaning.has_parentheses ? Shape::Array : Shape::Scalar;
  meaning.kind = Kind::Variable;
  meaning.variable = find_variable(program, site, meaning.name, shape);
  if (meaning.variable != nullptr && meaning.variable->role != Variable::Role::Result) {
    return;
  }
  Procedure* procedure = find_procedure(program, meaning.name);
  if (meaning.variable != nullptr) {
    // As in QBasic, reading a function's own name calls it, if it needs no arguments.
    if (access != Access::Read || procedure == nullptr ||
        !procedure->signature->parameters.empty()) {
      return;
    }
  }
  if (procedure != nullptr && procedure->kind() != parser::BlockKind::Sub) {
    meaning.kind = Kind::Procedure;
    meaning.procedure = procedure;
  } else if (const Intrinsic* intrinsic =
                 find_intrinsic(meaning.name, !meaning.arguments.empty())) {
    meaning.kind = Kind::Intrinsic;
    meaning.intrinsic = intrinsic;
  } else if (const auto overloads = builtin_function(program, meaning.name);
             meaning.has_parentheses
                 ? !overloads.empty()
                 : std::any_of(overloads.begin(), overloads.end(), needs_no_arguments)) {
    meaning.kind = Kind::Builtin;
    meaning.overloads = overloads;
  }
}

TypeId builtin_result(const Meaning& meaning) {
  for (const Overload& overload : meaning.overloads) {
    if (overload.signature.parameters.size() >= meaning.arguments.size()) {
      return overload.signature.result.value_or(error_type);
    }
  }
  return meaning.overloads.front().signature.result.value_or(error_type);
}

TypeId type_of_meaning(Program& program, const Site& site, const Meaning& meaning) {
  const auto subscripted = [&](TypeId type) {
    return meaning.arguments.empty() ? type : program.element_type(type);
  };
  switch (meaning.kind) {
  case Kind::Variable:
    return meaning.variable != nullptr ? subscripted(type_of(program, *meaning.variable).id)
                                       : resolve_type(program, site, meaning.name, {}).id;
  case Kind::Procedure: return result_of(program, *meaning.procedure).id;
  case Kind::Builtin: return builtin_result(meaning);
  case Kind::Intrinsic: return meaning.intrinsic->type;
  case Kind::GroupMember:
    return stage::group_member_type(program, meaning.group, meaning.name).value_or(error_type);
  case Kind::Member:
    if (program.is_record(meaning.owner)) {
      const auto field = find_field(program, meaning.owner, meaning.name);
      return field ? subscripted(program.fields(meaning.owner)[*field].type.id) : error_type;
    }
    if (program.has_members(meaning.owner)) {
      return stage::member_type(program, meaning.owner, meaning.name).value_or(error_type);
    }
    return error_type;
  default: return error_type;
  }
}

/// An old program's `mouse.x` or `other.name$` is a plain variable, though the stage has the name.
bool is_own_dotted_name(Program& program, const Site& site, const Name& dotted, Shape shape,
                        bool can_be_written) {
  const Variable* variable = find_variable(program, site, dotted, shape);
  return variable != nullptr && (variable->role != Variable::Role::Implicit ||
                                 !program.piece.uses_stage || !can_be_written);
}

/// Returns false if the dots are only part of a plain name.
bool resolve_member(Program& program, const Site& site, const parser::MemberExpr& member,
                    Meaning& meaning) {
  const Meaning object = meaning_of(program, site, *member.object, Access::Pass);
  const Shape shape = meaning.has_parentheses ? Shape::Array : Shape::Scalar;
  meaning.name = member.member;
  if (object.kind == Kind::Variable && object.variable == nullptr && member.dotted &&
      stage::is_group(program, object.name)) {
    meaning.kind = Kind::GroupMember;
    meaning.group = object.name;
    return !is_own_dotted_name(program, site, member.dotted, shape, object.name.is("STAGE"));
  }
  // `MOUSE(2).x` is `MOUSE.x(2)`.
  if (object.kind == Kind::Variable && object.variable == nullptr && object.has_parentheses &&
      !meaning.has_parentheses && stage::is_group(program, object.name)) {
    meaning.kind = Kind::GroupMember;
    meaning.group = object.name;
    meaning.has_parentheses = true;
    meaning.arguments = object.arguments;
    return true;
  }
  meaning.kind = Kind::Member;
  meaning.object = member.object;
  meaning.owner = object.kind == Kind::Invalid ? peek_type(program, site, *member.object)
                                               : type_of_meaning(program, site, object);
  if (!member.dotted || object.kind == Kind::Member || object.kind == Kind::GroupMember) {
    return true;
  }
  if (object.kind == Kind::Builtin &&
      is_own_dotted_name(program, site, member.dotted, shape, true)) {
    return false;
  }
  const bool is_faulty =
      meaning.owner == error_type && object.variable != nullptr && !object.variable->resolving;
  return is_faulty || program.has_members(meaning.owner);
}

/// A sum is a string if any of its terms is, and the first whose type is known tells.
TypeId peek_sum(Program& program, const Site& site, const parser::BinaryExpr& sum) {
  const Expr* first = &sum;
  const Expr* second = nullptr;
  while (first->is<parser::BinaryExpr>() &&
         first->as<parser::BinaryExpr>().op == parser::BinaryOp::Add) {
    second = first->as<parser::BinaryExpr>().right;
    first = first->as<parser::BinaryExpr>().left;
  }
  const TypeId type = peek_type(program, site, *first);
  return type == error_type && second != nullptr ? peek_type(program, site, *second) : type;
}

DataType infer_type(Program& program, Variable& variable) {
  const DataType declared =
      resolve_type(program, variable.site, variable.name, variable.declared_type);
  if (variable.declared_type.kind != parser::TypeRef::Kind::None ||
      variable.name.suffix != Suffix::None || variable.role == Variable::Role::Parameter) {
    return declared;
  }
  TypeId assigned = variable.first_type;
  if (variable.first_value != nullptr) {
    if (variable.first_value->is<parser::ErrorExpr>()) {
      return {};
    }
    if (program.piece.inference_depth < max_inference_depth) {
      ++program.piece.inference_depth;
      assigned = peek_type(program, variable.first_value_site, *variable.first_value);
      --program.piece.inference_depth;
    }
  }
  const bool tells = assigned != error_type && !is_number(assigned) && !program.is_array(assigned);
  return tells ? DataType{assigned} : declared;
}

} // namespace

Variable* find_variable(Program& program, const Site& site, const Name& name, Shape shape) {
  Variable* variable = site.scope->find(name, shape, site.defaults);
  if (variable != nullptr || site.scope->kind == Scope::Kind::Module) {
    return variable;
  }
  variable = program.definitions.scope.find(name, shape, site.defaults);
  const bool is_visible =
      variable != nullptr && (variable->shared || site.scope->kind == Scope::Kind::Block);
  return is_visible ? variable : nullptr;
}

Meaning meaning_of(Program& program, const Site& site, const Expr& expr, Access access) {
  Meaning meaning;
  const Expr* head = &expr;
  if (const auto* call = expr.get_if<parser::CallExpr>()) {
    head = call->callee;
    meaning.arguments = call->arguments;
    meaning.has_parentheses = true;
  }
  const auto* member = head->get_if<parser::MemberExpr>();
  if (member != nullptr && resolve_member(program, site, *member, meaning)) {
    return meaning;
  }
  meaning.name = plain_name(*head);
  if (meaning.name) {
    resolve_name(program, site, access, meaning);
  }
  return meaning;
}

DataType type_of(Program& program, Variable& variable) {
  if (variable.role == Variable::Role::Constant) {
    evaluate_constant(program, variable);
  } else if (!variable.type && !variable.resolving) {
    variable.resolving = true;
    DataType type = infer_type(program, variable);
    if (variable.shape == Shape::Array && type.id != error_type) {
      type.id = program.builder.array_of(type.id);
    }
    variable.type = type;
    variable.resolving = false;
  }
  return variable.type.value_or(DataType{});
}

TypeId peek_type(Program& program, const Site& site, const Expr& expr) {
  using parser::ExprKind;
  switch (expr.kind) {
  case ExprKind::String:
  case ExprKind::Interpolation: return TypeId::String;
  case ExprKind::Paren: return peek_type(program, site, *expr.as<parser::ParenExpr>().inner);
  case ExprKind::Name:
  case ExprKind::Member:
  case ExprKind::Call: return type_of_meaning(program, site, meaning_of(program, site, expr));
  case ExprKind::Binary: {
    const auto& binary = expr.as<parser::BinaryExpr>();
    return binary.op == parser::BinaryOp::Add ? peek_sum(program, site, binary) : TypeId::Float;
  }
  case ExprKind::Error:
  case ExprKind::Omitted: return error_type;
  default: return TypeId::Float;
  }
}

} // namespace ant::compiler
