// Declaring variables, and giving them storage on first use.

#include "bytecode/limits.hpp"
#include "names/names.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

using Role = Variable::Role;

/// The upper bound of an array that has no DIM.
constexpr std::int64_t default_upper_bound = 10;

/// Whether a CONST without a suffix is a string, told without evaluating anything.
bool starts_as_string(const Site& site, const Expr* expr) {
  while (expr != nullptr) {
    if (const auto* binary = expr->get_if<parser::BinaryExpr>()) {
      expr = binary->op == parser::BinaryOp::Add ? binary->left : nullptr;
    } else if (const auto* paren = expr->get_if<parser::ParenExpr>()) {
      expr = paren->inner;
    } else if (const auto* call = expr->get_if<parser::CallExpr>()) {
      expr = call->callee;
    } else if (const Name name = plain_name(*expr)) {
      const Variable* other = site.scope->find(name, Shape::Scalar, site.defaults);
      return (other != nullptr ? other->alias : name.suffix) == Suffix::String;
    } else {
      return expr->is<parser::StringExpr>() || expr->is<parser::InterpolationExpr>();
    }
  }
  return false;
}

/// A name declared with AS, a constant and a result answer to the name alone, whatever DEFINT says.
void choose_suffixes(Variable& variable) {
  const Name& name = variable.name;
  const Suffix own =
      name.suffix != Suffix::None ? name.suffix : variable.site.defaults.of(name.symbol);
  if (variable.declared_type.kind != parser::TypeRef::Kind::None) {
    variable.suffix = variable.role == Role::Result ? Suffix::None : name.suffix;
    variable.alias = suffix_for(variable.declared_type);
  } else if (variable.role == Role::Constant && name.suffix == Suffix::None) {
    const bool is_string = starts_as_string(variable.site, variable.declarator->value);
    variable.alias = is_string ? Suffix::String : Suffix::Single;
  } else if (variable.role == Role::Constant || variable.role == Role::Result) {
    const Name bare{name.symbol, name.span};
    const Variable* namesake =
        variable.site.scope->find(bare, Shape::Scalar, variable.site.defaults);
    variable.suffix = namesake != nullptr && !namesake->home ? own : Suffix::None;
    variable.alias = own;
  } else {
    variable.suffix = own;
  }
}

Routine& outermost(Routine& routine) {
  return routine.enclosing != nullptr ? outermost(*routine.enclosing) : routine;
}

Operand captured(Routine& routine, Value value) {
  if (routine.enclosing == nullptr) {
    return value.operand;
  }
  return routine.capture({captured(*routine.enclosing, value), value.type}).operand;
}

/// The routine whose prologue prepares the variable.
Routine& preparer(Routine& routine, Operand home) {
  return home.is(Operand::Kind::Global) ? *routine.program.piece.main : outermost(routine);
}

bool has_constant_bounds(Program& program, const Variable& array) {
  const auto varies = [&](const Expr* bound) {
    return bound != nullptr && find_varying_part(program, array.site, *bound) != nullptr;
  };
  const auto& bounds = array.declarator->bounds;
  return !bounds.empty() && std::none_of(bounds.begin(), bounds.end(), [&](const auto& pair) {
    return varies(pair.lower) || varies(pair.upper);
  });
}

/// In the REPL a second DIM of the same type keeps the global, so that earlier code sees it.
Operand new_home(Routine& routine, const Variable& variable, TypeId type) {
  Program& program = routine.program;
  if (variable.earlier_home && routine.variable(*variable.earlier_home).type == type) {
    Routine& main = *program.piece.main;
    const Emitter::Prologue prologue(main);
    main.emit(variable.shape == Shape::Array ? Op::Erase : Op::Clear, {*variable.earlier_home});
    return *variable.earlier_home;
  }
  std::string name(program.text(variable.name.span));
  const Scope& scope = *variable.site.scope;
  const bool lasts = scope.kind == Scope::Kind::Module || variable.is_static || scope.is_static;
  if (lasts && variable.role != Role::Result) {
    return program.global(type, std::move(name)).operand;
  }
  return outermost(routine).local(type, std::move(name)).operand;
}

void give_storage(Routine& routine, Variable& variable, DataType type) {
  const Operand home = new_home(routine, variable, type.id);
  variable.home = home;
  if (variable.shape == Shape::Array && variable.declarator != nullptr && !variable.dynamic &&
      has_constant_bounds(routine.program, variable)) {
    variable.allocated_once = true;
    Routine& owner = preparer(routine, home);
    const Emitter::Prologue prologue(owner);
    const BorrowedSite borrowed(owner, variable.site);
    allocate_array(owner, {{home}, type}, *variable.declarator, std::nullopt);
  }
}

void give_default_bounds(Routine& routine, Variable& array, Operand home, Span span) {
  Routine& owner = preparer(routine, home);
  const Emitter::Prologue prologue(owner);
  Operands operands{home};
  for (std::uint32_t dimension = 0; dimension < array.rank; ++dimension) {
    operands.push_back(owner.integer(owner.program.definitions.array_base).operand);
    operands.push_back(owner.integer(default_upper_bound).operand);
  }
  owner.at(span);
  owner.emit(Op::Dim, std::move(operands));
  array.allocated_once = true;
}

} // namespace

Site implicit_site(Program& program, const Site& site) {
  return site.scope->kind == Scope::Kind::Block ? Site{&program.definitions.scope, site.defaults}
                                                : site;
}

Variable& add_implicit(const Site& site, const Name& name, Shape shape) {
  Variable variable{.name = name, .shape = shape, .site = site};
  choose_suffixes(variable);
  return site.scope->add(variable);
}

Variable& declare(Program& program, const Site& site, const parser::Declarator& declarator,
                  Role role) {
  Variable variable{.name = declarator.name,
                    .shape = shape_of(declarator),
                    .role = role,
                    .site = site,
                    .declarator = &declarator,
                    .declared_type = declarator.type,
                    .dimensioned = declarator.is_array,
                    .piece = program.definitions.piece,
                    .rank = static_cast<std::uint32_t>(declarator.bounds.size())};
  if (role == Role::Parameter) {
    variable.rank = 0;
  }
  choose_suffixes(variable);
  if (Variable* known = site.scope->find(declarator.name, variable.shape, site.defaults)) {
    const bool is_from_earlier_piece =
        site.scope->kind == Scope::Kind::Module && known->home.has_value();
    if (!is_from_earlier_piece) {
      program.diagnostics
          ->error(declarator.name.span, "'{}' is already declared",
                  program.text(declarator.name.span))
          .note(known->name.span, "its first declaration is here");
      return *known;
    }
    // `DIM SHARED n`, typed once n has a value, must not lose it.
    if (role == Role::Declared && known->role != Role::Constant && !declarator.is_array &&
        declarator.type.kind == parser::TypeRef::Kind::None && declarator.value == nullptr) {
      known->role = role;
      return *known;
    }
    if (known->role != Role::Constant) {
      variable.earlier_home = known->home;
      variable.shared = known->shared;
    }
    site.scope->remove(*known);
  }
  return site.scope->add(variable);
}

Variable& use_variable(Routine& routine, const Name& name, Shape shape, Access access) {
  Variable* variable = find_variable(routine.program, routine.site, name, shape);
  if (variable == nullptr) {
    variable = &add_implicit(implicit_site(routine.program, routine.site), name, shape);
  }
  check_use(routine, *variable, name, access);
  variable->written |= access != Access::Read;
  variable->read |= access != Access::Write;
  if (routine.observer) {
    if (access != Access::Write) {
      routine.observer(*variable, name.span, false);
    }
    if (access == Access::Write || access == Access::Update) {
      routine.observer(*variable, name.span, true);
    }
  }
  return *variable;
}

Place place_of(Routine& routine, Variable& variable, Span span) {
  const DataType type = type_of(routine.program, variable);
  if (type.id == error_type) {
    return {};
  }
  if (!variable.home) {
    give_storage(routine, variable, type);
  }
  return {.path = {captured(routine, {variable.home.value_or(Operand()), type.id})},
          .type = type,
          .span = span,
          .temporary = variable.role == Role::Constant};
}

bool check_rank(Routine& routine, Variable& array, std::size_t rank, Span span) {
  const std::string_view name = routine.program.text(array.name.span);
  if (rank > bytecode::max_rank) {
    routine.error(span, "an array may have at most {} dimensions", bytecode::max_rank);
    return false;
  }
  if (array.rank == 0) {
    array.rank = static_cast<std::uint32_t>(rank);
    if (!array.dimensioned && array.home) {
      give_default_bounds(routine, array, *array.home, span);
    }
  } else if (array.rank != rank) {
    routine
        .error(span, "'{}' has {} dimension{}, not {}", name, array.rank,
               array.rank == 1 ? "" : "s", rank)
        .note(array.name.span, array.dimensioned ? "it is declared here" : "it is also used here");
    return false;
  }
  return true;
}

void allocate_array(Routine& routine, const Place& array, const parser::Declarator& declarator,
                    std::optional<bool> keeps_elements) {
  Operands operands = array.path;
  if (keeps_elements) {
    operands.push_back(Operand::immediate(*keeps_elements ? 1 : 0));
  }
  const auto bound = [&](const Expr& expr) {
    return routine.stable(lower_as(routine, expr, TypeId::Integer));
  };
  for (const auto& [lower_expr, upper_expr] : declarator.bounds) {
    const Value lower = lower_expr != nullptr
                            ? bound(*lower_expr)
                            : routine.integer(routine.program.definitions.array_base);
    const Value upper = bound(*upper_expr);
    const std::optional<double> low = routine.program.constant_number(lower);
    const std::optional<double> high = routine.program.constant_number(upper);
    if (low && high && *high < *low && !keeps_elements) {
      routine.error(upper_expr->span, "the upper bound {} is below the lower bound {}", *high,
                    *low);
    }
    operands.insert(operands.end(), {lower.operand, upper.operand});
  }
  routine.at(declarator.name.span);
  routine.emit(keeps_elements ? Op::Redim : Op::Dim, std::move(operands));
}

Value bind_parameter(Routine& routine, const parser::Declarator& declarator, bool by_reference) {
  const Shape shape = shape_of(declarator);
  Variable* variable = routine.site.scope->find(declarator.name, shape, routine.site.defaults);
  if (variable == nullptr) {
    variable = &declare(routine.program, routine.site, declarator, Role::Parameter);
  }
  const Value value =
      routine.parameter(type_of(routine.program, *variable).id,
                        std::string(routine.program.text(declarator.name.span)), by_reference);
  variable->home = value.operand;
  variable->written = true;
  return value;
}

} // namespace ant::compiler
