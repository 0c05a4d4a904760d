// BASIC accepts any name as a new variable. These checks catch the uses that are probably slips.

#include "base/text.hpp"
#include "names/names.hpp"
#include "parser/habits.hpp"
#include "stage/stage.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

using Role = Variable::Role;

/// Shorter names are all close to one another.
constexpr std::size_t min_length_for_guess = 4;

Variable* hidden_module_variable(Program& program, const Site& site, const Name& name,
                                 Shape shape) {
  if (site.scope->kind != Scope::Kind::Procedure) {
    return nullptr;
  }
  Variable* variable = program.definitions.scope.find(name, shape, site.defaults);
  return variable != nullptr && variable->home ? variable : nullptr;
}

void check_shadowing(Routine& routine, const Variable& local, const Name& name, Access access) {
  Program& program = routine.program;
  const Variable* outer = hidden_module_variable(program, local.site, name, local.shape);
  if (outer == nullptr) {
    return;
  }
  const bool is_error = access == Access::Update && !local.site.scope->is_static;
  explain_scope(program,
                program.diagnostics->report(
                    is_error ? lexer::Severity::Error : lexer::Severity::Warning, name.span,
                    fmt::format("'{}' here is a new local that has not been assigned, not the "
                                "module's variable",
                                program.text(name.span))),
                *outer);
}

bool has_member(Program& program, TypeId owner, const Name& member) {
  return program.is_record(owner)
             ? find_field(program, owner, member).has_value()
             : owner == TypeId::Target && stage::member_type(program, owner, member);
}

/// Old programs may have `ship2.x` beside a record `ship`, so only for a target is it an error.
bool check_misspelt_owner(Routine& routine, const Name& root, const Name& member) {
  Program& program = routine.program;
  const std::string similar = similar_name(program, routine.site, root, Shape::Scalar);
  const Name other{program.context.symbols.find(similar)};
  Variable* meant = other ? find_variable(program, routine.site, other, Shape::Scalar) : nullptr;
  const TypeId type = meant != nullptr ? type_of(program, *meant).id : error_type;
  if (!has_member(program, type, member)) {
    return false;
  }
  const bool is_target = type == TypeId::Target;
  hint_name(program.diagnostics->report(
                is_target ? lexer::Severity::Error : lexer::Severity::Warning, root.span,
                fmt::format("there is no {} named '{}'", is_target ? "target" : "record",
                            program.text(root.span))),
            similar);
  return is_target;
}

/// Reports a plain name with a dot in it that was meant as a field or a property.
bool check_dotted(Routine& routine, const Variable& variable, const Name& name) {
  Program& program = routine.program;
  const std::size_t dot = name.symbol->key.find('.');
  if (dot == std::string_view::npos) {
    return false;
  }
  const Name root{program.context.symbols.intern(name.symbol->key.substr(0, dot)),
                  {name.span.begin, name.span.begin + static_cast<std::uint32_t>(dot)}};
  const std::string_view written = program.text(root.span);
  Variable* outer = hidden_module_variable(program, routine.site, root, Shape::Scalar);
  const Variable* own = find_variable(program, routine.site, root, Shape::Scalar);
  if (own == nullptr && outer != nullptr && program.has_members(type_of(program, *outer).id)) {
    explain_scope(program,
                  routine.error(root.span, "procedures do not see the module's '{}'", written),
                  *outer);
    return true;
  }
  const Name member{program.context.symbols.intern(name.symbol->key.substr(dot + 1)), name.span};
  const bool is_property = program.piece.uses_stage && has_member(program, TypeId::Target, member);
  if (own != nullptr && own->role == Role::Parameter && is_property) {
    routine.error(root.span, "'{}' is not a target, so it has no properties", written)
        .hint(fmt::format("declare the parameter as {} AS TARGET", written));
    return true;
  }
  if (own == nullptr && check_misspelt_owner(routine, root, member)) {
    return true;
  }
  if (is_property && !variable.assigned) {
    routine.error(root.span, "there is no target named '{}'", written);
    return true;
  }
  return false;
}

bool is_function(Program& program, std::string_view written) {
  const Symbol symbol =
      program.context.symbols.find(written.substr(0, written.find_first_of("$%&!#")));
  return program.definitions.procedures.contains(symbol) ||
         !program.builtins.find(written, Builtins::Kind::Function).empty();
}

void report_unassigned_array(Program& program, const Variable& array, Span use) {
  const std::string_view name = program.text(use);
  const Procedure* procedure = find_procedure(program, array.name);
  if (procedure != nullptr) {
    program.diagnostics->error(use, "'{}' is a SUB, which gives no value", name)
        .hint("call it as a statement, or make it a FUNCTION")
        .note(procedure->signature->name.span, "it is defined here");
    return;
  }
  const std::string_view key = array.name.symbol->key;
  const std::string similar =
      key.size() < 3 ? "" : similar_name(program, array.site, array.name, Shape::Array);
  if (key.starts_with("FN") || is_function(program, similar) ||
      !parser::advice_for_function(key).empty()) {
    report_unknown_function(program, {array.name.symbol, use, array.name.suffix}, similar);
  } else {
    auto& warning = program.diagnostics->warning(
        use, "'{}' is no function, so it is an array that has no DIM and is never assigned", name);
    hint_name(warning, similar);
  }
}

void report_unassigned_scalar(Program& program, const Variable& variable, Span use) {
  const std::string_view name = program.text(use);
  if (const Procedure* procedure = find_procedure(program, variable.name)) {
    program.diagnostics->warning(use, "'{}' is a SUB, and gives no value", name)
        .note(procedure->signature->name.span, "it is defined here");
  } else if (const Variable* array =
                 find_variable(program, variable.site, variable.name, Shape::Array);
             array != nullptr && array->dimensioned) {
    program.diagnostics->warning(use, "'{}' is never assigned, and is not the array", name)
        .hint(fmt::format("name an element, as in {}(1)", name));
  } else if (variable.name.symbol->key.size() >= min_length_for_guess) {
    const std::string similar = similar_name(program, variable.site, variable.name, Shape::Scalar);
    if (!similar.empty()) {
      hint_name(program.diagnostics->warning(use, "'{}' is never assigned", name), similar);
    }
  }
}

} // namespace

bool suggest(lexer::Diagnostic& diagnostic, std::string_view written,
             std::span<const std::string_view> candidates) {
  const std::string_view closest = closest_match(written, candidates).value_or("");
  hint_name(diagnostic, closest);
  return !closest.empty();
}

void explain_scope(Program& program, lexer::Diagnostic& diagnostic, const Variable& outer) {
  diagnostic
      .hint(fmt::format("to use the module's, write SHARED {}{} here or declare it with DIM SHARED",
                        program.text(outer.name.span), outer.shape == Shape::Array ? "()" : ""))
      .note(outer.name.span, "the module's variable is here");
}

void hint_name(lexer::Diagnostic& diagnostic, std::string_view similar) {
  if (!similar.empty()) {
    diagnostic.hint(fmt::format("did you mean '{}'?", similar));
  }
}

void report_unknown_function(Program& program, const Name& name, std::string_view similar) {
  auto& error = program.diagnostics->error(name.span, "there is no function or array named '{}'",
                                           program.text(name.span));
  const std::string_view advice = parser::advice_for_function(name.symbol->key);
  const bool is_own = program.builtins.find(similar, Builtins::Kind::Function).empty();
  if (advice.empty() || (is_own && !similar.empty())) {
    hint_name(error, similar);
  } else {
    error.hint(std::string(advice));
  }
}

void check_hidden_namesake(Routine& routine, const Name& name) {
  Program& program = routine.program;
  const Variable* outer = hidden_module_variable(program, routine.site, name, Shape::Scalar);
  if (outer != nullptr) {
    explain_scope(program,
                  program.diagnostics->warning(
                      name.span, "'{}' here is the builtin function, not the module's variable",
                      program.text(name.span)),
                  *outer);
  }
}

std::string similar_name(Program& program, const Site& site, const Name& name, Shape shape) {
  if (program.piece.suggestions_left <= 0) {
    return {};
  }
  --program.piece.suggestions_left;
  if (std::string with_suffix = name.key() + '$';
      shape == Shape::Array &&
      !program.builtins.find(with_suffix, Builtins::Kind::Function).empty()) {
    return with_suffix;
  }
  std::vector<std::string_view> candidates;
  for (Scope* scope : {site.scope, &program.definitions.scope}) {
    for (const Variable* variable : scope->variables()) {
      const bool is_real = variable->role != Role::Implicit || variable->assigned;
      const bool is_same =
          variable->name.symbol == name.symbol && variable->name.suffix == name.suffix;
      if (is_real && !is_same && find_variable(program, site, variable->name, shape) == variable) {
        candidates.push_back(program.text(variable->name.span));
      }
    }
  }
  for (const auto& [symbol, procedure] : program.definitions.procedures) {
    if (procedure.kind() != parser::BlockKind::Sub) {
      candidates.push_back(program.text(procedure.signature->name.span));
    }
  }
  std::sort(candidates.begin(), candidates.end());
  for (const std::string_view builtin : program.builtins.names(Builtins::Kind::Function)) {
    const auto overloads = program.builtins.find(builtin, Builtins::Kind::Function);
    const auto& parameters = overloads.front().signature.parameters;
    if (shape == Shape::Array ? !parameters.empty() : parameters.empty()) {
      candidates.push_back(builtin);
    }
  }
  return std::string(closest_match(program.text(name.span), candidates).value_or(""));
}

void check_use(Routine& routine, Variable& variable, const Name& name, Access access) {
  if (variable.role != Role::Implicit || variable.written || variable.read) {
    return;
  }
  Program& program = routine.program;
  if (check_dotted(routine, variable, name)) {
    variable.type = DataType{};
    return;
  }
  if (program.definitions.explicit_names) {
    auto& error = routine.error(name.span, "'{}' is not declared", program.text(name.span));
    if (const Variable* outer =
            hidden_module_variable(program, variable.site, name, variable.shape)) {
      explain_scope(program, error, *outer);
    } else {
      error.hint("OPTION EXPLICIT asks for a DIM for every variable");
      hint_name(error, similar_name(program, routine.site, name, variable.shape));
    }
    variable.type = DataType{};
    return;
  }
  if (access == Access::Write) {
    return;
  }
  const std::size_t reported = program.diagnostics->all().size();
  check_shadowing(routine, variable, name, access);
  if (!variable.assigned && program.diagnostics->all().size() == reported) {
    program.piece.early_reads.emplace_back(&variable, name.span);
  }
}

void check_result_is_set(Routine& routine, const Procedure& procedure) {
  const Variable* result = procedure.result_variable;
  const auto& stmt = procedure.definition->as<parser::ProcedureStmt>();
  if (result == nullptr || result->assigned || result->written || stmt.body.empty() ||
      routine.program.diagnostics->has_errors()) {
    return;
  }
  const Span name = procedure.signature->name.span;
  const std::string_view written = routine.program.text(name);
  routine.program.diagnostics->warning(name, "'{}' never sets its result", written)
      .hint(fmt::format("write {} = value, or RETURN value", written));
}

void report_unassigned(Program& program) {
  for (const auto& [variable, use] : program.piece.early_reads) {
    if (variable->written || variable->dimensioned || variable->type == DataType{}) {
      continue;
    }
    if (variable->shape == Shape::Array) {
      report_unassigned_array(program, *variable, use);
    } else {
      report_unassigned_scalar(program, *variable, use);
    }
  }
}

} // namespace ant::compiler
