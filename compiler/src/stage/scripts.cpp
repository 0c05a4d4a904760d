// WAIT and START.
#include "stage/parts.hpp"

#include "parser/walk.hpp"

#include <algorithm>

namespace ant::compiler::stage {
namespace {

void lower_wait_for(Routine& routine, const Expr& subject) {
  if (reject_new_timeline(routine, subject, "WAIT FOR") ||
      reject_unknown_name(routine, subject, "target or scene")) {
    return;
  }
  const Value value = lower_value(routine, subject);
  if (is_number(value.type)) {
    routine.error(subject.span, "WAIT FOR takes a target, a timeline or an event's name")
        .hint(
            fmt::format("to wait for a time, write 'WAIT {}'", routine.program.text(subject.span)));
  } else {
    call_builtin(routine, "@WAIT_FOR", {value});
  }
}

/// Whether the condition can come to hold on a stage where nothing happens any more.
bool changes_by_itself(Routine& routine, const Expr& condition) {
  bool changes = false;
  parser::for_each_expr(condition, [&](const Expr& expr) {
    const auto* word = expr.get_if<parser::NameExpr>();
    if (word == nullptr) {
      return;
    }
    const Name& name = word->name;
    const auto overloads = routine.program.builtins.find(name.key(), Builtins::Kind::Function);
    changes = changes || name.is("TICK") || name.is("TIME") ||
              !means_builtin(routine.program, name) ||
              std::any_of(overloads.begin(), overloads.end(), [](const Overload& overload) {
                return overload.declaration->effect >= bytecode::Effect::Outside;
              });
  });
  return changes;
}

void lower_wait_for_key(Routine& routine, const parser::WaitStmt& stmt) {
  std::vector<Value> arguments{lower_as(routine, *stmt.operand, TypeId::String)};
  if (stmt.player != nullptr) {
    arguments[0] = routine.stable(arguments[0]);
    arguments.push_back(lower_as(routine, *stmt.player, TypeId::Integer));
  }
  call_builtin(routine, "@WAIT_FOR_KEY", arguments);
}

void lower_wait_until(Routine& routine, const parser::WaitStmt& stmt) {
  const Operand test = routine.label();
  const Operand not_yet = routine.label();
  const Operand done = routine.label();
  const Value again = routine.local(TypeId::Integer);
  routine.emit(Op::Move, {again.operand, routine.integer(0).operand});
  routine.start(test);
  lower_condition(routine, *stmt.operand, done, not_yet);
  routine.start(not_yet);
  routine.at(stmt.span);
  call_builtin(routine, "@WAIT_UNTIL",
               {routine.integer(changes_by_itself(routine, *stmt.operand) ? -1 : 0), again});
  routine.emit(Op::Move, {again.operand, routine.integer(-1).operand});
  routine.jump(test);
  routine.start(done);
}

/// A function that takes every argument by value, and lends its copies to the procedure.
std::uint32_t by_value_entry(Routine& routine, const Procedure& procedure) {
  const auto& parameters = procedure.parameters;
  if (std::none_of(parameters.begin(), parameters.end(),
                   [](const Procedure::Parameter& parameter) { return parameter.by_reference; })) {
    return procedure.function;
  }
  Routine entry(routine.program, Routine::Kind::Glue, "");
  entry.at(routine.span());
  Operands operands{Operand::immediate(procedure.function)};
  for (const Procedure::Parameter& parameter : parameters) {
    const std::string name(routine.program.text(parameter.declarator->name.span));
    operands.push_back(entry.parameter(parameter.type.id, name).operand);
  }
  entry.emit(Op::Call, std::move(operands));
  return entry.finish();
}

const Procedure* find_sub(Routine& routine, const Name& name) {
  Program& program = routine.program;
  const Procedure* procedure = find_procedure(program, name);
  const std::string_view written = program.text(name.span);
  if (procedure == nullptr) {
    std::vector<std::string_view> names;
    for (const auto& [symbol, known] : program.definitions.procedures) {
      if (known.kind() == parser::BlockKind::Sub) {
        names.push_back(program.text(known.signature->name.span));
      }
    }
    std::sort(names.begin(), names.end());
    suggest(routine.error(name.span, "there is no SUB '{}'", written), written, names);
  } else if (procedure->kind() == parser::BlockKind::Scene) {
    routine.error(name.span, "'{}' is a scene, and START takes a SUB", written)
        .hint("use PLAY for a scene");
  } else if (procedure->kind() != parser::BlockKind::Sub) {
    routine.error(name.span, "'{}' is a function, and START takes a SUB", written);
  } else {
    return procedure;
  }
  return nullptr;
}

} // namespace

void lower_wait(Routine& routine, const parser::WaitStmt& stmt) {
  using Form = parser::WaitStmt::Form;
  switch (stmt.form) {
  case Form::NextTick: call_builtin(routine, "@WAIT"); break;
  case Form::Duration:
    call_builtin(routine, "@WAIT", {lower_duration(routine, *stmt.operand)});
    break;
  case Form::For: lower_wait_for(routine, *stmt.operand); break;
  case Form::ForKey: lower_wait_for_key(routine, stmt); break;
  case Form::Until: lower_wait_until(routine, stmt); break;
  }
}

void lower_start(Routine& routine, const parser::StartStmt& stmt) {
  const Procedure* procedure = find_sub(routine, stmt.procedure);
  if (procedure == nullptr) {
    return;
  }
  const std::optional<std::vector<Place>> arguments =
      lower_arguments_by_value(routine, *procedure, stmt.arguments, stmt.span);
  if (!arguments) {
    return;
  }
  routine.at(stmt.span);
  const Value call = routine.local(TypeId::Integer);
  Operands operands{call.operand, Operand::immediate(by_value_entry(routine, *procedure))};
  for (const Place& argument : *arguments) {
    operands.insert(operands.end(), argument.path.begin(), argument.path.end());
  }
  routine.emit(Op::Bind, std::move(operands));
  if (!arguments->empty() && arguments->front().type.id == TypeId::Target) {
    call_builtin(routine, "@START", {call, {arguments->front().path.front(), TypeId::Target}});
  } else {
    call_builtin(routine, "@START", {call});
  }
}

} // namespace ant::compiler::stage
