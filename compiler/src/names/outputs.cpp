// An old program may give its own `players` or `time` a value only by passing it to a SUB.

#include "names/names.hpp"
#include "parser/walk.hpp"

#include <unordered_set>

namespace ant::compiler {
namespace {

/// TIMER, RND and their like are QBasic's own, so no program has them for variables.
bool is_stage_function(const Meaning& meaning) {
  if (meaning.kind != Meaning::Kind::Builtin) {
    return false;
  }
  const bytecode::Effect effect = meaning.overloads.front().declaration->effect;
  return effect == bytecode::Effect::ReadsStage || effect == bytecode::Effect::ChangesStage;
}

using Parameters = std::unordered_set<const Procedure::Parameter*>;

/// Whether the procedure assigns the parameter, or hands it on to a SUB that does.
bool is_output(Program& program, const Procedure& procedure, std::size_t index, Parameters& seen) {
  const Procedure::Parameter& parameter = procedure.parameters[index];
  if (!parameter.by_reference || !is_number(parameter.type.id) || !seen.insert(&parameter).second) {
    return false;
  }
  bool found = parameter.assigned;
  if (found || procedure.definition == nullptr || procedure.piece != program.definitions.piece) {
    return found;
  }
  parser::for_each_own_stmt(
      procedure.definition->as<parser::ProcedureStmt>().body, [&](const Stmt& stmt) {
        const auto* call = stmt.get_if<parser::CommandStmt>();
        const Procedure* inner = call != nullptr ? find_procedure(program, call->word) : nullptr;
        if (inner == nullptr || inner->parameters.size() != call->arguments.size()) {
          return;
        }
        for (std::size_t at = 0; at < call->arguments.size() && !found; ++at) {
          found = plain_name(*call->arguments[at]).symbol == parameter.declarator->name.symbol &&
                  seen.size() < max_inference_depth && is_output(program, *inner, at, seen);
        }
      });
  return found;
}

void enter_arguments(Program& program, const Site& site, const Name& callee,
                     parser::Exprs arguments) {
  const Procedure* procedure = callee ? find_procedure(program, callee) : nullptr;
  if (procedure == nullptr || procedure->parameters.size() != arguments.size()) {
    return;
  }
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const auto* word = arguments[index]->get_if<parser::NameExpr>();
    Parameters seen;
    if (word != nullptr && is_stage_function(meaning_of(program, site, *word)) &&
        is_output(program, *procedure, index, seen)) {
      add_implicit(implicit_site(program, site), word->name, Shape::Scalar).assigned = true;
    }
  }
}

} // namespace

void enter_outputs(Program& program, parser::Block block, Site site) {
  const parser::ExprVisitor enter_call = [&](const Expr& expr) {
    if (const auto* call = expr.get_if<parser::CallExpr>()) {
      enter_arguments(program, site, plain_name(*call->callee), call->arguments);
    }
  };
  parser::for_each_own_stmt(block, [&](const Stmt& stmt) {
    if (const auto* defaults = stmt.get_if<parser::DefTypeStmt>()) {
      site.defaults.apply(*defaults);
    } else if (const auto* command = stmt.get_if<parser::CommandStmt>()) {
      enter_arguments(program, site, command->word, command->arguments);
    } else if (const auto* procedure = stmt.get_if<parser::ProcedureStmt>()) {
      enter_outputs(program, procedure->body, {&program.piece.scopes.at(&stmt), site.defaults});
    }
    parser::for_each_operand(stmt,
                             [&](const Expr& root) { parser::for_each_expr(root, enter_call); });
  });
}

} // namespace ant::compiler
