#include "compiler/index.hpp"

#include "base/text.hpp"
#include "names/names.hpp"
#include "parser/walk.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace ant::compiler {
namespace {

using namespace parser;
using Kind = Definition::Kind;
using Owner = std::optional<std::size_t>;

class Indexer {
public:
  explicit Indexer(Program& program) : program_(program) {}

  Index run(const Site& main) {
    define_block(program_.piece.tree, main, std::nullopt);
    define_variables(*main.scope, std::nullopt);
    mention_block(program_.piece.tree, main, std::nullopt);
    std::ranges::stable_sort(index_.mentions, {}, [](const auto& each) { return each.span.begin; });
    const auto same_span = [](const Mention& a, const Mention& b) { return a.span == b.span; };
    index_.mentions.erase(std::unique(index_.mentions.begin(), index_.mentions.end(), same_span),
                          index_.mentions.end());
    return std::move(index_);
  }

private:
  // ---- Definitions. Each is known by the offset of its name. ----

  std::size_t define(Definition definition) {
    const auto [entry, is_new] =
        by_offset_.try_emplace(definition.name.begin, index_.definitions.size());
    if (is_new) {
      definition.extent = definition.extent ? definition.extent : definition.name;
      if (definition.kind != Kind::Handler) {
        index_.mentions.push_back({.span = definition.name, .definition = entry->second});
      }
      index_.definitions.push_back(std::move(definition));
    }
    return entry->second;
  }

  void define_value(Definition definition, std::string_view prefix, bool is_array, TypeId type) {
    const std::string name = program_.type_name(type);
    definition.declaration = fmt::format("{}{}{}{}{}", prefix, program_.text(definition.name),
                                         is_array ? "()" : "", name.empty() ? "" : " AS ", name);
    definition.type = to_upper(name);
    define(std::move(definition));
  }

  void define_variables(Scope& scope, Owner owner) {
    using Role = Variable::Role;
    std::vector<Variable*> variables = scope.variables();
    std::ranges::sort(variables, {}, [](const Variable* each) { return each->name.span.begin; });
    for (Variable* variable : variables) {
      if (variable->site.scope != &scope || is_property_in_disguise(*variable)) {
        continue;
      }
      const Role role = variable->role;
      define_value({.kind = role == Role::Constant    ? Kind::Constant
                            : role == Role::Parameter ? Kind::Parameter
                                                      : Kind::Variable,
                    .name = variable->name.span,
                    .parent = owner,
                    .is_shared = variable->shared},
                   role == Role::Constant    ? "CONST "
                   : role == Role::Parameter ? ""
                   : variable->is_static     ? "STATIC "
                   : variable->shared        ? "DIM SHARED "
                                             : "DIM ",
                   variable->shape == Shape::Array, type_of(program_, *variable).id);
      if (role == Role::Constant && variable->declarator && variable->declarator->value) {
        index_.definitions[by_offset_.at(variable->name.span.begin)].declaration +=
            fmt::format(" = {}", program_.text(variable->declarator->value->span));
      }
    }
  }

  /// The survey enters `hero.x = 1` as a plain name too. It is defined only if a mention means it.
  static bool is_property_in_disguise(const Variable& variable) {
    return variable.role == Variable::Role::Implicit && variable.name.symbol->key.contains('.');
  }

  void define_routine(const Stmt& stmt, Definition definition, Block body, Span end) {
    // One that was never closed goes on to the end of its file.
    const lexer::SourceFile& file = *program_.context.sources.locate(stmt.span).file;
    const auto file_end = static_cast<std::uint32_t>(file.base + file.text.size() - 1);
    definition.extent = {stmt.span.begin,
                         end.end > stmt.span.end ? std::min(end.end, file_end) : file_end};
    definition.declaration = program_.text(stmt.span);
    const std::size_t own = define(std::move(definition));
    Scope& scope = program_.piece.scopes.at(&stmt);
    routines_.push_back({&scope, body, own});
    define_variables(scope, own);
    define_block(body, {&scope, scope.defaults}, own);
  }

  void define_procedure(const Stmt& stmt, const Signature& signature, Block body, Span end) {
    const bool is_scene = signature.block == BlockKind::Scene;
    Procedure* procedure = find_procedure(program_, signature.name);
    const bool has_result = procedure != nullptr && procedure->kind() != BlockKind::Sub;
    define_routine(
        stmt,
        {.kind = is_scene ? Kind::Scene : Kind::Procedure,
         .name = signature.name.span,
         .type = has_result ? to_upper(program_.type_name(result_of(program_, *procedure).id)) : "",
         .hides_module = !is_scene && signature.block != BlockKind::Def},
        body, end);
  }

  void define_type(const TypeStmt& type, const Site& site) {
    const Span last = type.fields.empty() ? type.span : type.fields.back().name.span;
    const std::size_t own = define({.kind = Kind::Type,
                                    .name = type.name.span,
                                    .extent = join(type.span, last),
                                    .declaration = std::string(program_.text(type.span))});
    types_.try_emplace(type.name.symbol, own);
    for (const Declarator& field : type.fields) {
      define_value({.kind = Kind::Field, .name = field.name.span, .parent = own}, "",
                   field.is_array, resolve_type(program_, site, field.name, field.type).id);
    }
  }

  void define_block(Block block, const Site& site, Owner owner) {
    for_each_own_stmt(block, [&](const Stmt& stmt) {
      if (const auto* procedure = stmt.get_if<ProcedureStmt>()) {
        define_procedure(stmt, procedure->signature, procedure->body, procedure->end);
      } else if (const auto* scene = stmt.get_if<SceneStmt>()) {
        define_procedure(stmt, scene->signature, scene->body, scene->end);
      } else if (const auto* handler = stmt.get_if<HandlerStmt>()) {
        define_routine(stmt, {.kind = Kind::Handler, .name = stmt.span}, handler->body,
                       handler->end);
      } else if (const auto* type = stmt.get_if<TypeStmt>()) {
        define_type(*type, site);
      } else if (const auto* label = stmt.get_if<LabelStmt>()) {
        labels_.try_emplace({owner, label->label.symbol},
                            define({.kind = Kind::Label,
                                    .name = label->label.span,
                                    .declaration = std::string(program_.text(label->label.span)),
                                    .parent = owner}));
      } else if (const auto* list = stmt.get_if<PropertyStmt>()) {
        for (const Declarator& property : list->properties) {
          properties_.try_emplace(property.name.symbol, property.name.span);
          define_value({.kind = Kind::Property, .name = property.name.span}, "PROPERTY ", false,
                       resolve_type(program_, site, property.name, property.type).id);
        }
      }
    });
  }

  // ---- Mentions ----

  void mention(Span span, Span defined_at) {
    if (const auto found = by_offset_.find(defined_at.begin); found != by_offset_.end()) {
      index_.mentions.push_back({.span = span, .definition = found->second});
    }
  }

  void mention_word(const Name& name) {
    if (name) {
      index_.mentions.push_back({Mention::Kind::Word, name.span});
    }
  }

  void mention_variable(Span span, Variable* variable, Owner owner) {
    if (variable == nullptr) {
      return;
    }
    if (is_property_in_disguise(*variable)) {
      const bool is_local = variable->site.scope->kind != Scope::Kind::Module;
      define_value({.name = variable->name.span,
                    .parent = is_local ? owner : std::nullopt,
                    .is_shared = false},
                   "DIM ", variable->shape == Shape::Array, type_of(program_, *variable).id);
    }
    mention(span, variable->name.span);
  }

  void mention_procedure(const Name& name) {
    if (const Procedure* procedure = name ? find_procedure(program_, name) : nullptr) {
      mention(name.span, procedure->signature->name.span);
    } else {
      mention_word(name);
    }
  }

  void mention_property(const Name& name) {
    if (const auto own = properties_.find(name.symbol); own != properties_.end()) {
      mention(name.span, own->second);
    } else {
      index_.mentions.push_back({Mention::Kind::Property, name.span});
    }
  }

  void mention_member(const Name& name, std::string_view owner) {
    index_.mentions.push_back({.kind = Mention::Kind::Member, .span = name.span, .owner = owner});
  }

  void mention_label(const Label& label, Owner owner) {
    auto found = labels_.find({owner, label.symbol});
    found = found != labels_.end() ? found : labels_.find({std::nullopt, label.symbol});
    if (found != labels_.end()) {
      index_.mentions.push_back({.span = label.span, .definition = found->second});
    }
  }

  void mention_type(const TypeRef& type) {
    if (const auto own = types_.find(type.name.symbol); own != types_.end()) {
      index_.mentions.push_back({.span = type.name.span, .definition = own->second});
    } else {
      mention_word(type.name);
    }
  }

  void mention_types(List<Declarator> declarators) {
    for (const Declarator& declarator : declarators) {
      mention_type(declarator.type);
    }
  }

  void mention_signature(const Signature& signature) {
    mention_procedure(signature.name);
    mention_types(signature.parameters);
    mention_type(signature.result);
  }

  void mention_field_or_property(const Meaning& meaning) {
    if (meaning.owner == TypeId::Target) {
      mention_property(meaning.name);
    } else if (meaning.owner == TypeId::Timeline) {
      mention_member(meaning.name, "TIMELINE");
    } else if (program_.is_record(meaning.owner)) {
      if (const auto field = find_field(program_, meaning.owner, meaning.name)) {
        mention(meaning.name.span, program_.fields(meaning.owner)[*field].name.span);
      }
    }
  }

  /// A name that is only read has no variable, unless it is a whole array as UBOUND takes it.
  void mention_unassigned(const Name& name, const Site& site, Owner owner) {
    if (name.is("TAB") || name.is("SPC") || name.is("ANY") || name.is("STAGE")) {
      mention_word(name);
    } else {
      mention_variable(name.span, find_variable(program_, site, name, Shape::Array), owner);
    }
  }

  void mention_expr(const Expr& expr, const Site& site, Owner owner) {
    if (covered_.erase(&expr) != 0) {
      return;
    }
    const Meaning meaning = meaning_of(program_, site, expr);
    const Expr* head = &expr;
    if (const auto* call = expr.get_if<CallExpr>()) {
      covered_.insert(head = call->callee);
    }
    // Unless the dot takes a member, what stands before it is only a part of the name.
    while (meaning.kind != Meaning::Kind::Member && head->is<MemberExpr>()) {
      covered_.insert(head = head->as<MemberExpr>().object);
    }
    switch (meaning.kind) {
    case Meaning::Kind::Invalid: return;
    case Meaning::Kind::Variable:
      return meaning.variable != nullptr
                 ? mention_variable(meaning.name.span, meaning.variable, owner)
                 : mention_unassigned(meaning.name, site, owner);
    case Meaning::Kind::Procedure: return mention_procedure(meaning.name);
    case Meaning::Kind::Builtin:
    case Meaning::Kind::Intrinsic: return mention_word(meaning.name);
    case Meaning::Kind::Member: return mention_field_or_property(meaning);
    case Meaning::Kind::GroupMember:
      mention_word(meaning.group);
      return mention_member(meaning.name, meaning.group.symbol->key);
    }
  }

  /// The names that a statement holds outside its expressions.
  void mention_names(const Stmt& stmt, const Site& site, Owner owner) {
    const auto variable = [&](const Name& name, Shape shape) {
      mention_variable(name.span, name ? find_variable(program_, site, name, shape) : nullptr,
                       owner);
    };
    const auto label = [&](const Label& each) { mention_label(each, owner); };
    const auto property = [&](const Setting& each) { mention_property(each.name); };
    switch (stmt.kind) {
    case StmtKind::Command: return mention_procedure(stmt.as<CommandStmt>().word);
    case StmtKind::Start: return mention_procedure(stmt.as<StartStmt>().procedure);
    case StmtKind::Declare: return mention_signature(stmt.as<DeclareStmt>().signature);
    case StmtKind::Procedure: return mention_signature(stmt.as<ProcedureStmt>().signature);
    case StmtKind::Scene: return mention_signature(stmt.as<SceneStmt>().signature);
    case StmtKind::Type: return mention_types(stmt.as<TypeStmt>().fields);
    case StmtKind::Property: return mention_types(stmt.as<PropertyStmt>().properties);
    case StmtKind::Const: return mention_types(stmt.as<ConstStmt>().constants);
    case StmtKind::For: return mention_type(stmt.as<ForStmt>().type);
    case StmtKind::Next: return variable(stmt.as<NextStmt>().variable, Shape::Scalar);
    case StmtKind::Goto: return label(stmt.as<GotoStmt>().label);
    case StmtKind::Return: return label(stmt.as<ReturnStmt>().label);
    case StmtKind::OnError: return label(stmt.as<OnErrorStmt>().label);
    case StmtKind::Resume: return label(stmt.as<ResumeStmt>().label);
    case StmtKind::Restore: return label(stmt.as<RestoreStmt>().label);
    case StmtKind::OnGoto: std::ranges::for_each(stmt.as<OnGotoStmt>().labels, label); return;
    case StmtKind::Target: std::ranges::for_each(stmt.as<TargetStmt>().settings, property); return;
    case StmtKind::Tween: std::ranges::for_each(stmt.as<TweenStmt>().settings, property); return;
    case StmtKind::Handler:
      mention_word(stmt.as<HandlerStmt>().word);
      return mention_type(stmt.as<HandlerStmt>().parameter.type);
    case StmtKind::Stage:
      for (const Setting& setting : stmt.as<StageStmt>().settings) {
        mention_member(setting.name, "STAGE");
      }
      return;
    case StmtKind::Erase:
      for (const Name& array : stmt.as<EraseStmt>().arrays) {
        variable(array, Shape::Array);
      }
      return;
    case StmtKind::Dim:
      for (const Declarator& each : stmt.as<DimStmt>().variables) {
        variable(each.name, shape_of(each));
      }
      return mention_types(stmt.as<DimStmt>().variables);
    default: return;
    }
  }

  void mention_block(Block block, Site site, Owner owner) {
    const ExprVisitor visit = [&](const Expr& expr) { mention_expr(expr, site, owner); };
    for_each_own_stmt(block, [&](const Stmt& stmt) {
      if (const auto* defaults = stmt.get_if<DefTypeStmt>()) {
        site.defaults.apply(*defaults);
      }
      mention_names(stmt, site, owner);
      // A handler's guard sees its parameter.
      const Site outer = site;
      if (stmt.is<HandlerStmt>()) {
        site.scope = &program_.piece.scopes.at(&stmt);
      }
      for_each_operand(stmt, [&](const Expr& root) { for_each_expr(root, visit); });
      site = outer;
    });
    if (!owner) {
      for (const Body& routine : routines_) {
        mention_block(routine.statements, {routine.scope, routine.scope->defaults}, routine.owner);
      }
    }
  }

  struct Body {
    Scope* scope;
    Block statements;
    std::size_t owner;
  };

  Program& program_;
  Index index_;
  std::vector<Body> routines_;
  std::unordered_map<std::uint32_t, std::size_t> by_offset_;
  std::unordered_map<Symbol, std::size_t> types_;
  std::unordered_map<Symbol, Span> properties_;
  std::map<std::pair<Owner, Symbol>, std::size_t> labels_;
  std::unordered_set<const Expr*> covered_; ///< Still to be visited, but part of a mention.
};

} // namespace

Index make_index(parser::Context& context, parser::Block tree, const Library& library) {
  lexer::Diagnostics ignored;
  Program program(context, library, {});
  program.diagnostics = &ignored;
  program.piece.tree = tree;
  Routine main(program, Routine::Kind::Main, "");
  program.piece.main = &main;
  survey(program);
  return Indexer(program).run(main.site);
}

} // namespace ant::compiler
