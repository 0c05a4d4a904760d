// The survey reads the whole tree before any of it is lowered. It enters declarations first and
// assignments second, so that what a name means does not depend on the order of the text.

#include "names/names.hpp"
#include "parser/walk.hpp"
#include "stage/stage.hpp"

#include <utility>

namespace ant::compiler {
namespace {

using parser::BlockKind;
using parser::Declarator;
using parser::StmtKind;
using Keyword = parser::DimStmt::Keyword;
using Role = Variable::Role;

class Survey {
public:
  explicit Survey(Program& program) : program_(program), definitions_(program.definitions) {}

  void run() {
    const Site main = program_.piece.main->site;
    enter_declarations(program_.piece.tree, main);
    for (const auto& [stmt, site] : shares_) {
      enter_share(*stmt, site);
    }
    for (const auto& [stmt, site] : redims_) {
      enter_redim(stmt->as<parser::DimStmt>(), site);
    }
    enter_assignments(program_.piece.tree, main, nullptr);
    for (const Assignment& assignment : over_builtins_) {
      enter_over_builtin(assignment);
    }
    for (const auto& [first, second] : repeated_dims_) {
      check_repeated_dim(*first, *second);
    }
    for (const auto& [stmt, site] : types_) {
      declare_record(program_, site, stmt->as<parser::TypeStmt>());
    }
    stage::declare_own_properties(*program_.piece.main);
    // In this order, a type seldom depends on one that is not settled yet.
    for (Variable* variable : inferred_) {
      type_of(program_, *variable);
    }
    settle_signatures(program_);
    if (!animates_ && !program_.piece.procedures.empty()) {
      enter_outputs(program_, program_.piece.tree, main);
    }
  }

private:
  using Postponed = std::vector<std::pair<const Stmt*, Site>>;

  struct Assignment {
    const Expr* place;
    Site site;
    const Expr* value = nullptr;
    TypeId type = error_type;
  };

  void enter_declarations(parser::Block block, Site site) {
    parser::for_each_own_stmt(block, [&](const Stmt& stmt) { enter_declaration(stmt, site); });
  }

  void enter_declaration(const Stmt& stmt, Site& site) {
    program_.piece.uses_stage |= stmt.kind >= StmtKind::Target;
    animates_ |= stmt.kind >= StmtKind::Target && stmt.kind != StmtKind::Play;
    switch (stmt.kind) {
    case StmtKind::DefType: site.defaults.apply(stmt.as<parser::DefTypeStmt>()); break;
    case StmtKind::Option: enter_option(stmt.as<parser::OptionStmt>().option); break;
    case StmtKind::Dim: enter_dim(stmt.as<parser::DimStmt>(), site); break;
    case StmtKind::Goto: has_jumps_ = true; break;
    case StmtKind::Type: types_.emplace_back(&stmt, site); break;
    case StmtKind::Target: shares_.emplace_back(&stmt, site); break;
    case StmtKind::OnError: enter_on_error(stmt.as<parser::OnErrorStmt>()); break;
    case StmtKind::Const:
      for (const Declarator& constant : stmt.as<parser::ConstStmt>().constants) {
        declare(program_, site, constant, Role::Constant).shared = true;
      }
      break;
    case StmtKind::For:
      enter_counter(*stmt.as<parser::ForStmt>().variable, stmt.as<parser::ForStmt>().type, site);
      break;
    case StmtKind::ForEach:
      enter_counter(*stmt.as<parser::ForEachStmt>().variable, {}, site);
      break;
    case StmtKind::Declare:
      declare_procedure(program_, site, stmt.as<parser::DeclareStmt>().signature, nullptr);
      break;
    case StmtKind::Procedure: {
      const auto& procedure = stmt.as<parser::ProcedureStmt>();
      enter_definition(stmt, procedure.signature, procedure.body, procedure.is_static, site);
      break;
    }
    case StmtKind::Scene: {
      const auto& scene = stmt.as<parser::SceneStmt>();
      enter_definition(stmt, scene.signature, scene.body, false, site);
      break;
    }
    case StmtKind::Handler: enter_handler(stmt.as<parser::HandlerStmt>(), site); break;
    default: break;
    }
  }

  void enter_option(parser::OptionStmt::Option option) {
    using Option = parser::OptionStmt::Option;
    switch (option) {
    case Option::Base0: definitions_.array_base = 0; break;
    case Option::Base1: definitions_.array_base = 1; break;
    case Option::Explicit: definitions_.explicit_names = true; break;
    case Option::DynamicArrays: dynamic_arrays_ = true; break;
    case Option::StaticArrays: dynamic_arrays_ = false; break;
    }
  }

  void enter_on_error(const parser::OnErrorStmt& stmt) {
    Piece& piece = program_.piece;
    piece.traps_errors = true;
    if (stmt.action == parser::OnErrorStmt::Action::ResumeNext && !piece.ignored_error) {
      piece.ignored_error = program_.global(TypeId::Integer);
    }
  }

  Site open_scope(const Stmt& owner, Scope::Kind kind, const Site& outer) {
    Scope& scope = program_.piece.scopes.try_emplace(&owner, kind).first->second;
    scope.defaults = outer.defaults;
    return {&scope, outer.defaults};
  }

  void enter_definition(const Stmt& stmt, const parser::Signature& signature, parser::Block body,
                        bool is_static, const Site& outer) {
    const bool is_block = signature.block == BlockKind::Def || signature.block == BlockKind::Scene;
    const Site site =
        open_scope(stmt, is_block ? Scope::Kind::Block : Scope::Kind::Procedure, outer);
    site.scope->is_static = is_static;
    declare_procedure(program_, site, signature, &stmt);
    enter_block(body, site, signature.block == BlockKind::Scene);
  }

  void enter_handler(const parser::HandlerStmt& stmt, const Site& outer) {
    const Site site = open_scope(stmt, Scope::Kind::Block, outer);
    if (stmt.parameter.name) {
      declare(program_, site, stmt.parameter, Role::Parameter);
    }
    enter_block(stmt.body, site, true);
  }

  void enter_block(parser::Block body, const Site& site, bool owns_counters) {
    const bool outer = std::exchange(owns_counters_, owns_counters);
    enter_declarations(body, site);
    owns_counters_ = outer;
  }

  void enter_counter(const Expr& counter, const parser::TypeRef& type, const Site& site) {
    const Name name = plain_name(counter);
    const bool is_typed = type.kind != parser::TypeRef::Kind::None;
    if (name && (is_typed || owns_counters_) &&
        site.scope->find(name, Shape::Scalar, site.defaults) == nullptr) {
      declare(program_, site, {.name = name, .type = type}, Role::Declared).declarator = nullptr;
    }
  }

  void enter_dim(const parser::DimStmt& stmt, const Site& site) {
    if (stmt.keyword == Keyword::Shared || stmt.keyword == Keyword::Common) {
      shares_.emplace_back(&stmt, site);
    } else if (stmt.keyword != Keyword::Redim) {
      for (const Declarator& declarator : stmt.variables) {
        Variable& variable = enter_dimensioned(declarator, site);
        variable.shared |= stmt.shared;
        variable.is_static |= stmt.keyword == Keyword::Static;
      }
    } else if (site.scope->kind == Scope::Kind::Module) {
      enter_redim(stmt, site);
    } else {
      redims_.emplace_back(&stmt, site);
    }
  }

  /// An array may be declared without bounds first, and may get new ones after ERASE.
  Variable& enter_dimensioned(const Declarator& declarator, const Site& site) {
    Variable* known = site.scope->find(declarator.name, shape_of(declarator), site.defaults);
    if (known == nullptr || !declarator.is_array || known->role != Role::Declared ||
        known->piece != definitions_.piece) {
      Variable& variable = declare(program_, site, declarator, Role::Declared);
      variable.dynamic |= dynamic_arrays_;
      return variable;
    }
    if (known->declarator->bounds.empty()) {
      known->declarator = &declarator;
      known->rank = static_cast<std::uint32_t>(declarator.bounds.size());
      known->dynamic |= dynamic_arrays_;
    } else {
      repeated_dims_.emplace_back(known, &declarator);
    }
    return *known;
  }

  void check_repeated_dim(Variable& array, const Declarator& again) {
    const auto is_fixed = [&](const Declarator& declarator) {
      return !declarator.bounds.empty() &&
             find_varying_part(program_, array.site, *declarator.bounds[0].upper) == nullptr;
    };
    if (!has_jumps_ && !array.erased && !array.resized && is_fixed(*array.declarator) &&
        is_fixed(again)) {
      program_.diagnostics
          ->error(again.name.span, "the array '{}' is already dimensioned",
                  program_.text(again.name.span))
          .hint("use REDIM to give it new bounds")
          .note(array.name.span, "its first DIM is here");
    }
    array.dynamic = true;
  }

  void enter_redim(const parser::DimStmt& stmt, const Site& site) {
    for (const Declarator& declarator : stmt.variables) {
      Variable* array = find_variable(program_, site, declarator.name, shape_of(declarator));
      if (array == nullptr) {
        array = &declare(program_, implicit_site(program_, site), declarator, Role::Declared);
        array->dynamic = true;
      }
      array->dimensioned = true;
      array->resized = true;
      array->shared |= stmt.shared;
    }
  }

  /// SHARED, COMMON and TARGET refer to a variable, and declare it only if nothing else does.
  void enter_share(const Stmt& stmt, const Site& site) {
    if (const auto* target = stmt.get_if<parser::TargetStmt>()) {
      enter_target(*target->place, site);
      return;
    }
    const auto& dim = stmt.as<parser::DimStmt>();
    const Site module{&definitions_.scope, site.defaults};
    for (const Declarator& declarator : dim.variables) {
      Variable* variable = module.scope->find(declarator.name, shape_of(declarator), site.defaults);
      if (variable == nullptr) {
        variable = &declare(program_, module, declarator, Role::Declared);
        variable->dimensioned = false;
        variable->dynamic = true;
      }
      variable->shared |= dim.shared;
      if (site.scope != module.scope) {
        site.scope->share(*variable);
      }
    }
  }

  void enter_target(const Expr& place, const Site& site) {
    const auto* element = place.get_if<parser::CallExpr>();
    const Expr& head = element != nullptr ? *element->callee : place;
    if (!head.is<parser::NameExpr>()) {
      return;
    }
    const Name name = plain_name(head);
    const Shape shape = element != nullptr ? Shape::Array : Shape::Scalar;
    Variable* variable = find_variable(program_, site, name, shape);
    if (variable == nullptr) {
      variable = &implicit_site(program_, site)
                      .scope->add({.name = name,
                                   .suffix = name.suffix,
                                   .shape = shape,
                                   .role = Role::Declared,
                                   .site = implicit_site(program_, site),
                                   .first_type = TypeId::Target,
                                   .assigned = true,
                                   .piece = definitions_.piece});
    }
    variable->shared |= site.scope->kind == Scope::Kind::Module;
  }

  void enter_assignments(parser::Block block, Site site, const Name* result) {
    parser::for_each_own_stmt(block,
                              [&](const Stmt& stmt) { enter_assignments(stmt, site, result); });
  }

  void enter_assignments(const Stmt& stmt, Site& site, const Name* result) {
    const auto enter_all = [&](parser::Exprs places, TypeId type = error_type) {
      for (const Expr* place : places) {
        enter({place, site, nullptr, type});
      }
    };
    const auto inner_site = [&] { return Site{&program_.piece.scopes.at(&stmt), site.defaults}; };
    switch (stmt.kind) {
    case StmtKind::DefType: site.defaults.apply(stmt.as<parser::DefTypeStmt>()); break;
    case StmtKind::Assign:
      enter({stmt.as<parser::AssignStmt>().place, site, stmt.as<parser::AssignStmt>().value});
      break;
    case StmtKind::For: enter({stmt.as<parser::ForStmt>().variable, site}); break;
    case StmtKind::ForEach:
      enter({stmt.as<parser::ForEachStmt>().variable, site, nullptr, TypeId::Target});
      break;
    case StmtKind::Target:
      enter({stmt.as<parser::TargetStmt>().place, site, nullptr, TypeId::Target});
      break;
    case StmtKind::Read: enter_all(stmt.as<parser::ReadStmt>().places); break;
    case StmtKind::Input: {
      const auto& input = stmt.as<parser::InputStmt>();
      enter_all(input.places, input.whole_line ? TypeId::String : error_type);
      break;
    }
    case StmtKind::Swap: {
      const auto& swap = stmt.as<parser::SwapStmt>();
      enter({swap.first, site, swap.second});
      enter({swap.second, site, swap.first});
      break;
    }
    case StmtKind::Dim: enter_initial_values(stmt.as<parser::DimStmt>(), site); break;
    case StmtKind::Erase:
      for (const Name& name : stmt.as<parser::EraseStmt>().arrays) {
        if (Variable* array = find_variable(program_, site, name, Shape::Array)) {
          array->erased = true;
        }
      }
      break;
    case StmtKind::Return:
      if (const Expr* value = stmt.as<parser::ReturnStmt>().value; value && result != nullptr) {
        enter_name(*result, Shape::Scalar, {nullptr, site, value});
      }
      break;
    case StmtKind::Procedure: {
      const auto& procedure = stmt.as<parser::ProcedureStmt>();
      const bool has_result = procedure.signature.block != BlockKind::Sub;
      enter_assignments(procedure.body, inner_site(),
                        has_result ? &procedure.signature.name : nullptr);
      break;
    }
    case StmtKind::Scene:
      enter_assignments(stmt.as<parser::SceneStmt>().body, inner_site(), nullptr);
      break;
    case StmtKind::Handler:
      enter_assignments(stmt.as<parser::HandlerStmt>().body, inner_site(), nullptr);
      break;
    default: break;
    }
  }

  void enter_initial_values(const parser::DimStmt& stmt, const Site& site) {
    for (const Declarator& declarator : stmt.variables) {
      if (declarator.value != nullptr) {
        enter_name(declarator.name, shape_of(declarator), {nullptr, site, declarator.value});
      }
    }
  }

  /// `p.x = 1` enters the plain name `p.x` too, which means nothing if `p` proves to have members.
  void enter(const Assignment& assignment) {
    const auto* element = assignment.place->get_if<parser::CallExpr>();
    const Name name = plain_name(element != nullptr ? *element->callee : *assignment.place);
    if (element == nullptr) {
      enter_name(name, Shape::Scalar, assignment);
    } else if (name && !builtins_named(name).empty()) {
      over_builtins_.push_back(assignment);
    } else {
      enter_name(name, Shape::Array, assignment);
    }
  }

  std::span<const Overload> builtins_named(const Name& name) {
    return program_.builtins.find(name.key(), Builtins::Kind::Function);
  }

  /// `count(3) = 1` makes an array, but `MID$(s$, 1) = "x"` and `TILE(map, 1, 2) = 3` do not.
  void enter_over_builtin(const Assignment& assignment) {
    const auto& element = assignment.place->as<parser::CallExpr>();
    const Name name = plain_name(*element.callee);
    if (find_variable(program_, assignment.site, name, Shape::Array) != nullptr ||
        (!element.arguments.empty() &&
         is_number(peek_type(program_, assignment.site, *element.arguments[0])))) {
      enter_name(name, Shape::Array, assignment);
    }
  }

  void enter_name(const Name& name, Shape shape, const Assignment& assignment) {
    if (!name) {
      return;
    }
    Variable* variable = find_variable(program_, assignment.site, name, shape);
    if (variable == nullptr) {
      const Procedure* procedure = find_procedure(program_, name);
      if (procedure != nullptr && procedure->kind() != BlockKind::Sub) {
        return;
      }
      variable = &add_implicit(implicit_site(program_, assignment.site), name, shape);
    }
    if (!std::exchange(variable->assigned, true)) {
      variable->first_value = assignment.value;
      variable->first_value_site = assignment.site;
      variable->first_type = assignment.type;
      if (variable->role == Role::Implicit) {
        inferred_.push_back(variable);
      }
    }
  }

  Program& program_;
  Definitions& definitions_;
  Postponed types_;
  Postponed shares_;
  Postponed redims_;
  std::vector<Assignment> over_builtins_;
  std::vector<Variable*> inferred_;
  std::vector<std::pair<Variable*, const Declarator*>> repeated_dims_;
  bool has_jumps_ = false; ///< Then only one of two DIMs of an array may be meant to run.
  bool animates_ = false;  ///< It has a stage statement besides PLAY, which QBasic has too.
  bool dynamic_arrays_ = false;
  bool owns_counters_ = false;
};

} // namespace

void survey(Program& program) {
  Survey(program).run();
}

} // namespace ant::compiler
