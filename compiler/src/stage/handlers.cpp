// ON blocks. The main program's prologue describes each one to the run:
//
//   @HANDLER number, body          a call, as the next two take
//   @HANDLER_GUARD condition       if there is a WHILE
//   @HANDLER_READ index, reader    for each argument that is not constant
//   @HANDLER_ANY index             for each that is ANY
//   the header's own builtin       with the constant arguments, and "" for the rest
#include "base/text.hpp"
#include "stage/parts.hpp"

#include <algorithm>

namespace ant::compiler::stage {
namespace {

using parser::HandlerStmt;

Value bind(Routine& main, std::uint32_t function, Value parameter = {}) {
  const Value call = main.local(TypeId::Integer);
  Operands operands{call.operand, Operand::immediate(function)};
  if (parameter.ok() && bytecode::is_scalar(parameter.type)) {
    operands.push_back(main.program.builder.zero(parameter.type));
  }
  main.emit(Op::Bind, std::move(operands));
  return call;
}

std::string title_of(const Program& program, const HandlerStmt& stmt) {
  return stmt.word ? "ON " + stmt.word.key()
                   : fmt::format("ON {}", program.text(stmt.arguments.front()->span));
}

/// Declares the header's parameter, if it has one, and gives it the event's value.
Value receive_value(Routine& routine, const HandlerStmt& stmt) {
  const Span span = stmt.parameter.name.span;
  if (!stmt.parameter.name) {
    return {};
  }
  const Value parameter = routine.declare_parameter(stmt.parameter);
  routine.at(span);
  Value value;
  if (is_number(parameter.type)) {
    value = convert(routine, call_builtin(routine, "@EVENT_NUMBER"), parameter.type, span);
  } else if (parameter.type == TypeId::String) {
    value = call_builtin(routine, "@EVENT_TEXT$");
  } else if (parameter.type == TypeId::Target) {
    value = call_builtin(routine, "@EVENT_TARGET");
  } else if (parameter.ok()) {
    routine.error(span, "an event's value is a number, a string or a target, not {}",
                  routine.program.describe(parameter.type));
  }
  routine.emit(Op::Move, {parameter.operand, value.operand});
  return parameter;
}

void add_guard(Routine& main, const HandlerStmt& stmt) {
  Routine guard(main.program, Routine::Kind::Glue, title_of(main.program, stmt));
  guard.set_result(TypeId::Integer);
  const Value parameter = receive_value(guard, stmt);
  const Operand holds = guard.label();
  const Operand fails = guard.label();
  guard.at(stmt.guard->span);
  lower_condition(guard, *stmt.guard, holds, fails);
  guard.start(holds);
  guard.emit(Op::Return, {guard.integer(-1).operand});
  guard.start(fails);
  call_builtin(main, "@HANDLER_GUARD", {bind(main, guard.finish(), parameter)});
}

/// Gives the constant that the header's builtin takes in this argument's place.
Value add_argument(Routine& main, const HandlerStmt& stmt, std::size_t index,
                   const bytecode::Parameter& parameter) {
  Program& program = main.program;
  const Expr& expr = *stmt.arguments[index];
  const bool is_selector = parameter.role == "SELECTOR";
  const Value position = main.integer(static_cast<std::int64_t>(index));
  if (is_selector && is_word(main, expr, "ANY")) {
    call_builtin(main, "@HANDLER_ANY", {position});
    return main.string("");
  }
  Routine reader(program, Routine::Kind::Glue, title_of(program, stmt));
  reader.at(expr.span);
  Value value = lower_value(reader, expr);
  if (is_selector && value.ok() && value.type != TypeId::Target && value.type != TypeId::String) {
    main.error(expr.span, "this must be a target, a tag or ANY, but it is {}",
               program.describe(value.type))
        .hint(fmt::format("a tag is written in quotes: \"{}\"", program.text(expr.span)));
    return {};
  }
  if (!is_selector) {
    value = convert(reader, value, parameter.type, expr.span);
  }
  if (!value.ok() || (value.is_constant() && value.type == parameter.type)) {
    return value;
  }
  if (parameter.type != TypeId::String) {
    auto& error = main.error(expr.span, "'{}' must be a constant here", parameter.name);
    if (parameter.name.starts_with("player")) {
      error.hint("leave it out to hear every player; PLAYER then says which it was");
    }
    return {};
  }
  call_builtin(reader, "@HANDLER_ANSWER", {value});
  call_builtin(main, "@HANDLER_READ", {position, bind(main, reader.finish())});
  return main.string("");
}

const bytecode::Signature* find_header(Routine& main, const HandlerStmt& stmt) {
  Builtins& builtins = main.program.builtins;
  const auto overloads =
      builtins.find(stmt.word ? stmt.word.key() : "@EVENT", Builtins::Kind::Handler);
  for (const Overload& overload : overloads) {
    if (overload.signature.parameters.size() == stmt.arguments.size()) {
      return &overload.signature;
    }
  }
  const std::string_view written = main.program.text(stmt.word.span);
  if (overloads.empty()) {
    lexer::Diagnostic& error = main.error(stmt.word.span, "there is no handler 'ON {}'", written);
    if (!suggest(error, written, builtins.names(Builtins::Kind::Handler))) {
      error.hint(fmt::format("for an event of your own, write 'ON \"{}\"'", written));
    }
  } else {
    const std::size_t count = overloads.front().signature.parameters.size();
    main.error(stmt.word.span, "ON {} takes {} argument{}, not {}", stmt.word.key(), count,
               count == 1 ? "" : "s", stmt.arguments.size());
  }
  return nullptr;
}

/// A handler that is named after a property answers the built-in one.
void warn_if_hidden(Program& program, const HandlerStmt& stmt) {
  const auto is_named = [&](const auto& property) {
    return stmt.word && equal_ignoring_case(property.name, stmt.word.key());
  };
  const std::vector<OwnProperty>& own = state_of(program).properties;
  const auto hider = std::find_if(own.begin(), own.end(), is_named);
  if (hider != own.end() && std::ranges::any_of(program.library.properties, is_named)) {
    program.diagnostics
        ->warning(stmt.word.span,
                  "the program's own property '{}' hides the built-in one, so this never runs",
                  hider->name)
        .hint(fmt::format("take '{}' out of the PROPERTY statement", hider->name));
  }
}

/// In the REPL, a handler takes the number of an earlier entry's that has the same header.
std::int64_t number_for(Program& program, const HandlerStmt& stmt) {
  std::vector<HandlerHeader>& headers = state_of(program).handlers;
  const HandlerHeader header{normal_text(program, stmt.span), program.definitions.piece};
  const auto last = header.piece == 0 ? headers.begin() : headers.end();
  const auto earlier = std::find_if(headers.begin(), last, [&](const HandlerHeader& known) {
    return known.piece != header.piece && known.text == header.text;
  });
  if (earlier != last) {
    *earlier = header;
    return earlier - headers.begin();
  }
  headers.push_back(header);
  return static_cast<std::int64_t>(headers.size()) - 1;
}

void add_header(Routine& main, const HandlerStmt& stmt, const bytecode::Signature& header) {
  bytecode::Import import{std::string(header.name)};
  Operands operands(1);
  for (std::size_t index = 0; index < header.parameters.size(); ++index) {
    import.parameters.push_back(header.parameters[index].type);
    operands.push_back(add_argument(main, stmt, index, header.parameters[index]).operand);
  }
  operands.front() = main.program.builder.import(import);
  main.emit(Op::Builtin, std::move(operands));
}

/// `ON name$ [, parameter]` reads like a header from the table, but its word is a string that holds
/// an event's name. Gives any other header as it is.
const HandlerStmt& with_named_event(Routine& main, const HandlerStmt& stmt) {
  Program& program = main.program;
  const parser::Exprs rest = stmt.arguments;
  const bool has_parameter =
      rest.size() == 2 && rest[0]->is<parser::OmittedExpr>() && rest[1]->is<parser::NameExpr>();
  const parser::NameExpr word{{{parser::ExprKind::Name, stmt.word.span}}, stmt.word};
  if (!stmt.word || !(rest.empty() || has_parameter) ||
      !program.builtins.find(stmt.word.key(), Builtins::Kind::Handler).empty() ||
      find_variable(program, main.site, stmt.word, Shape::Scalar) == nullptr ||
      peek_type(program, main.site, word) != TypeId::String) {
    return stmt;
  }
  lexer::Arena& arena = program.context.arena;
  HandlerStmt& event = *std::construct_at(arena.allocate<HandlerStmt>(), stmt);
  const Expr* const name[] = {std::construct_at(arena.allocate<parser::NameExpr>(), word)};
  event.word = {};
  event.arguments = arena.copy<const Expr*>(name);
  if (has_parameter) {
    event.parameter.name = rest[1]->as<parser::NameExpr>().name;
  }
  return event;
}

} // namespace

void lower_handler(Routine& main, const HandlerStmt& written) {
  Program& program = main.program;
  const HandlerStmt& stmt = with_named_event(main, written);
  Routine body(program, Routine::Kind::Handler, title_of(program, stmt), &written);
  const Value parameter = receive_value(body, stmt);
  lower_body(body, stmt.body);
  const std::uint32_t function = body.finish();

  const bytecode::Signature* header = find_header(main, stmt);
  const Emitter::Prologue prologue(main);
  main.at(stmt.span);
  call_builtin(main, "@HANDLER",
               {main.integer(number_for(program, stmt)), bind(main, function, parameter)});
  if (stmt.guard != nullptr) {
    add_guard(main, stmt);
  }
  if (header != nullptr) {
    add_header(main, stmt, *header);
    warn_if_hidden(program, stmt);
  }
}

} // namespace ant::compiler::stage
