// Declaring SUBs, FUNCTIONs, DEF FNs and scenes, and lowering the bodies of the first three.

#include "flow/flow.hpp"
#include "names/names.hpp"

namespace ant::compiler {
namespace {

using parser::BlockKind;

bool has_result(BlockKind kind) {
  return kind == BlockKind::Function || kind == BlockKind::Def;
}

/// `FNA` and `FNA$` are two functions, but a FUNCTION's suffix is optional in a call.
Procedure* find_namesake(Program& program, const parser::Signature& signature, Suffix suffix) {
  auto [entry, end] = program.definitions.procedures.equal_range(signature.name.symbol);
  for (; entry != end; ++entry) {
    const bool both_def =
        signature.block == BlockKind::Def && entry->second.kind() == BlockKind::Def;
    if (!both_def || entry->second.suffix == suffix) {
      return &entry->second;
    }
  }
  return nullptr;
}

Suffix result_suffix(const Site& site, const parser::Signature& signature) {
  if (!has_result(signature.block)) {
    return Suffix::None;
  }
  if (signature.result.kind != parser::TypeRef::Kind::None) {
    return suffix_for(signature.result);
  }
  return signature.name.suffix != Suffix::None ? signature.name.suffix
                                               : site.defaults.of(signature.name.symbol);
}

Variable* enter_own_names(Program& program, const Site& site, const parser::Signature& signature) {
  for (const parser::Declarator& parameter : signature.parameters) {
    declare(program, site, parameter, Variable::Role::Parameter);
  }
  Variable* result = nullptr;
  if (has_result(signature.block)) {
    result = &declare(program, site, {.name = signature.name, .type = signature.result},
                      Variable::Role::Result);
    result->declarator = nullptr;
  }
  return result;
}

bool is_any(const parser::Declarator& parameter) {
  return parameter.type.kind == parser::TypeRef::Kind::Named && parameter.type.name.is("ANY");
}

DataType declared_parameter_type(Program& program, const Site& site,
                                 const parser::Declarator& parameter) {
  DataType type =
      is_any(parameter) ? DataType{} : resolve_type(program, site, parameter.name, parameter.type);
  if (parameter.is_array && type.id != error_type) {
    type.id = program.builder.array_of(type.id);
  }
  return type;
}

void settle_signature(Program& program, Procedure& procedure) {
  const BlockKind kind = procedure.kind();
  const Site& site = procedure.site;
  for (const parser::Declarator& declarator : procedure.signature->parameters) {
    const bool may_refer = kind == BlockKind::Sub || kind == BlockKind::Function;
    Procedure::Parameter parameter{&declarator, {}, may_refer && !declarator.by_value, false};
    const Shape shape = shape_of(declarator);
    if (procedure.definition == nullptr) {
      parameter.type = declared_parameter_type(program, site, declarator);
    } else if (Variable* variable = site.scope->find(declarator.name, shape, site.defaults)) {
      parameter.type = type_of(program, *variable);
      parameter.assigned = variable->assigned;
    }
    procedure.parameters.push_back(parameter);
  }
  procedure.result = result_of(program, procedure);
}

/// A scalar result is returned, and a record is written to a last parameter.
void prepare_result(Routine& routine, Procedure& procedure) {
  const TypeId type = result_of(routine.program, procedure).id;
  if (!has_result(procedure.kind()) || type == error_type) {
    return;
  }
  if (bytecode::is_scalar(type)) {
    routine.set_result(type);
    return;
  }
  const std::string name(routine.program.text(procedure.signature->name.span));
  const Operand home = routine.parameter(type, name, true).operand;
  routine.emit(Op::Clear, {home});
  if (procedure.result_variable != nullptr) {
    procedure.result_variable->home = home;
  }
}

/// In the REPL, a DECLARE lets code call a procedure that a later entry will define.
void lower_placeholder(Routine& routine, const Procedure& procedure) {
  routine.at(procedure.signature->name.span);
  routine.raise(ErrorCode::IllegalFunctionCall,
                fmt::format("'{}' is declared but not defined yet",
                            routine.program.text(procedure.signature->name.span)));
}

} // namespace

Procedure* find_procedure(Program& program, const Name& name) {
  Procedure* best = nullptr;
  auto [entry, end] = program.definitions.procedures.equal_range(name.symbol);
  for (; entry != end; ++entry) {
    Procedure& procedure = entry->second;
    if (procedure.signature->name.suffix == name.suffix) {
      return &procedure;
    }
    const bool fits = name.suffix == Suffix::None ||
                      (procedure.suffix != Suffix::None &&
                       suffix_type(procedure.suffix).id == suffix_type(name.suffix).id);
    if (fits && (best == nullptr || procedure.function < best->function)) {
      best = &procedure;
    }
  }
  return best;
}

void declare_procedure(Program& program, const Site& site, const parser::Signature& signature,
                       const Stmt* definition) {
  if (!signature.name) {
    return;
  }
  Procedure procedure{.signature = &signature,
                      .definition = definition,
                      .site = site,
                      .suffix = result_suffix(site, signature),
                      .piece = program.definitions.piece};
  if (definition != nullptr) {
    procedure.result_variable = enter_own_names(program, site, signature);
  }
  Procedure* known = find_namesake(program, signature, procedure.suffix);
  if (known != nullptr && definition == nullptr) {
    return;
  }
  if (known != nullptr && known->piece == procedure.piece) {
    if (known->definition != nullptr) {
      program.diagnostics
          ->error(signature.name.span, "'{}' is already defined", program.text(signature.name.span))
          .note(known->signature->name.span, "its first definition is here");
    } else {
      procedure.function = known->function;
      *known = procedure;
    }
    return;
  }
  procedure.function = program.reserve_function();
  if (known != nullptr) {
    program.piece.replaced.emplace(known, *known);
    procedure.superseded = known->function;
    *known = procedure;
  } else {
    known = &program.definitions.procedures.emplace(signature.name.symbol, procedure)->second;
  }
  program.piece.procedures.push_back(known);
}

void settle_signatures(Program& program) {
  for (Procedure* procedure : program.piece.procedures) {
    settle_signature(program, *procedure);
  }
}

DataType result_of(Program& program, Procedure& procedure) {
  if (procedure.result) {
    return *procedure.result;
  }
  if (!has_result(procedure.kind())) {
    return {procedure.kind() == BlockKind::Scene ? TypeId::Timeline : error_type};
  }
  if (procedure.result_variable != nullptr) {
    return type_of(program, *procedure.result_variable);
  }
  return resolve_type(program, procedure.site, procedure.signature->name,
                      procedure.signature->result);
}

/// The definition is what counts, so only differences that would mislead a reader are errors.
void check_declaration(Routine& routine, const parser::Signature& declared) {
  Program& program = routine.program;
  const Procedure* procedure =
      declared.name ? find_namesake(program, declared, Suffix::None) : nullptr;
  if (procedure == nullptr || procedure->definition == nullptr) {
    return;
  }
  const auto report = [&](Span span, const std::string& difference) {
    routine
        .error(span, "this does not match the definition of '{}', {}",
               program.text(declared.name.span), difference)
        .note(procedure->signature->name.span, "the definition is here");
  };
  const std::size_t count = procedure->parameters.size();
  if (procedure->kind() != declared.block) {
    report(declared.name.span, fmt::format("which is a {}", keyword_of(procedure->kind())));
  } else if (!declared.parameters.empty() && declared.parameters.size() != count) {
    report(declared.name.span,
           fmt::format("which has {} parameter{}", count, count == 1 ? "" : "s"));
  } else {
    for (std::size_t index = 0; index < declared.parameters.size(); ++index) {
      const parser::Declarator& parameter = declared.parameters[index];
      const TypeId stated = declared_parameter_type(program, routine.site, parameter).id;
      const TypeId actual = procedure->parameters[index].type.id;
      const bool is_stated = parameter.name.suffix != Suffix::None ||
                             parameter.type.kind != parser::TypeRef::Kind::None;
      if (is_stated && stated != actual && stated != error_type && actual != error_type &&
          !(is_number(stated) && is_number(actual))) {
        report(parameter.name.span, "where this parameter is " + program.describe(actual));
      }
    }
  }
}

void lower_procedure(Program& program, Procedure& procedure) {
  if (procedure.kind() == BlockKind::Scene) {
    return;
  }
  Routine routine(program, Routine::Kind::Procedure,
                  fmt::format("{} {}", keyword_of(procedure.kind()),
                              program.text(procedure.signature->name.span)),
                  procedure.definition);
  routine.procedure = &procedure;
  for (const Procedure::Parameter& parameter : procedure.parameters) {
    if (procedure.definition != nullptr) {
      bind_parameter(routine, *parameter.declarator, parameter.by_reference);
    } else if (parameter.type.id != error_type) {
      routine.parameter(parameter.type.id, {}, parameter.by_reference);
    }
  }
  prepare_result(routine, procedure);
  if (procedure.definition != nullptr) {
    const auto& stmt = procedure.definition->as<parser::ProcedureStmt>();
    lower_body(routine, stmt.body);
    check_result_is_set(routine, procedure);
    routine.at(stmt.end ? stmt.end : stmt.span);
    emit_return(routine);
  } else {
    lower_placeholder(routine, procedure);
  }
  routine.finish(procedure);
  procedure.result_variable = nullptr;
}

} // namespace ant::compiler
