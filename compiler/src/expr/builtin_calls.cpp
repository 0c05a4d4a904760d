// Calls of builtins: choosing an overload, converting the arguments and filling in defaults.

#include "base/parse_number.hpp"
#include "expr/expr.hpp"
#include "opt/fold.hpp"
#include "stage/stage.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

using bytecode::Parameter;

bool is_omitted(const Argument& argument) {
  return argument.expr != nullptr && argument.expr->is<parser::OmittedExpr>();
}

bool has_role(const Parameter& parameter, const Argument& argument) {
  return !parameter.role.empty() && argument.expr != nullptr;
}

TypeId type_of(Program& program, const Parameter& parameter) {
  return parameter.is_array ? program.builder.array_of(parameter.type) : parameter.type;
}

bool fits_count(const Overload& overload, std::span<const Argument> arguments) {
  const auto& parameters = overload.signature.parameters;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if ((index >= arguments.size() || is_omitted(arguments[index])) &&
        !parameters[index].default_value) {
      return false;
    }
  }
  return arguments.size() <= parameters.size();
}

/// Lower is better. Rounding a float is worse than widening any number of integers.
int conversion_cost(Program& program, const Parameter& parameter, const Argument& argument) {
  constexpr int rounds = 100;
  constexpr int impossible = 10'000;
  const TypeId given = argument.value.type;
  if (is_omitted(argument)) {
    return 0;
  }
  if (has_role(parameter, argument)) {
    // Where an overload takes a plain number too, only TICKS picks the duration.
    const int fitting = parameter.role == "DURATION" && !argument.in_ticks ? 2 : 0;
    return stage::role_accepts(parameter.role, given) ? fitting : impossible;
  }
  const TypeId wanted = type_of(program, parameter);
  if (given == wanted || !is_number(given) || !is_number(wanted)) {
    return given == wanted && !argument.in_ticks ? 0 : impossible;
  }
  return wanted == TypeId::Float ? 1 : rounds;
}

/// The nearest, even if its types do not fit: converting then reports the argument at fault.
const Overload* choose(Program& program, std::span<const Overload> overloads,
                       std::span<const Argument> arguments) {
  const Overload* best = nullptr;
  int least = 0;
  for (const Overload& overload : overloads) {
    if (!fits_count(overload, arguments)) {
      continue;
    }
    int cost = 0;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      cost += conversion_cost(program, overload.signature.parameters[index], arguments[index]);
    }
    if (best == nullptr || cost < least) {
      best = &overload;
      least = cost;
    }
  }
  return best;
}

std::string usage_of(const bytecode::Signature& signature, std::string_view name) {
  const bool is_function = signature.kind == bytecode::Signature::Kind::Function;
  std::string list;
  for (const Parameter& parameter : signature.parameters) {
    const std::string item = fmt::format("{}{}{}", list.empty() ? "" : ", ", parameter.name,
                                         parameter.is_array ? "()" : "");
    list += parameter.default_value ? "[" + item + "]" : item;
  }
  if (list.empty()) {
    return std::string(name);
  }
  return is_function ? fmt::format("{}({})", name, list) : fmt::format("{} {}", name, list);
}

void report_count(Routine& routine, std::span<const Overload> overloads, Span span) {
  std::string_view name = overloads.front().signature.name;
  if (name.starts_with('@')) {
    name = routine.program.text(span);
    name = name.substr(0, name.find_first_of(" ("));
  }
  std::string usages;
  std::size_t shown = overloads.size() + 1;
  for (const Overload& overload : overloads) {
    if (overload.signature.parameters.size() != shown || usages.empty()) {
      usages += (usages.empty() ? "" : " or ") + usage_of(overload.signature, name);
      shown = overload.signature.parameters.size();
    }
  }
  report_usage(routine, span, name, usages);
}

Value default_of(Routine& routine, const Parameter& parameter) {
  const std::string_view text = parameter.default_value.value_or("");
  if (text.starts_with('"')) {
    return routine.string(text.substr(1, text.size() - 2));
  }
  if (parameter.type == TypeId::Integer) {
    return routine.integer(parse_number<std::int64_t>(text).value_or(0));
  }
  return parameter.type == TypeId::Float
             ? routine.number(parse_number<double>(text).value_or(0))
             : Value{routine.program.builder.zero(parameter.type), parameter.type};
}

Value convert_argument(Routine& routine, const Parameter& parameter, const Argument& argument,
                       Span call) {
  if (has_role(parameter, argument)) {
    return stage::convert_for_role(routine, parameter, argument);
  }
  const Span span = argument.expr != nullptr ? argument.expr->span : call;
  if (argument.in_ticks) {
    routine.error(span, "TICKS belongs only after a duration");
    return {};
  }
  return convert(routine, argument.value, type_of(routine.program, parameter), span);
}

Value emit_call(Routine& routine, const Overload& overload, Operands operands) {
  Program& program = routine.program;
  const bytecode::Signature& signature = overload.signature;
  const std::optional<Op> instruction = overload.declaration->instruction;
  if (instruction && signature.result) {
    if (const std::optional<Operand> folded = fold(program.builder, *instruction, operands)) {
      return {*folded, *signature.result};
    }
  }
  const Value result = signature.result ? routine.local(*signature.result) : Value{};
  if (result.ok()) {
    operands.insert(operands.begin(), result.operand);
  }
  if (!instruction) {
    bytecode::Import import{std::string(signature.name), {}, signature.result};
    for (const Parameter& parameter : signature.parameters) {
      import.parameters.push_back(type_of(program, parameter));
    }
    operands.insert(operands.begin(), program.builder.import(import));
  }
  routine.emit(instruction.value_or(Op::Builtin), std::move(operands));
  if (result.ok()) {
    routine.note_result(instruction ? 0 : 1);
  }
  return result;
}

Value call_overload(Routine& routine, std::span<const Overload> overloads,
                    std::span<const Argument> arguments, Span span) {
  if (std::any_of(arguments.begin(), arguments.end(),
                  [](const Argument& one) { return !one.value.ok() && !is_omitted(one); })) {
    return {};
  }
  const Overload* overload = choose(routine.program, overloads, arguments);
  if (overload == nullptr) {
    report_count(routine, overloads, span);
    return {};
  }
  Operands operands;
  for (const Parameter& parameter : overload->signature.parameters) {
    const std::size_t index = operands.size();
    const Value value = index < arguments.size() && !is_omitted(arguments[index])
                            ? convert_argument(routine, parameter, arguments[index], span)
                            : default_of(routine, parameter);
    if (!value.ok()) {
      return {};
    }
    operands.push_back(value.operand);
  }
  routine.at(span);
  return emit_call(routine, *overload, std::move(operands));
}

Argument lower_argument(Routine& routine, const Expr& expr, bool may_be_array) {
  if (expr.is<parser::OmittedExpr>()) {
    return {{}, &expr};
  }
  if (const auto* ticks = expr.get_if<parser::TicksExpr>()) {
    return {lower_number(routine, *ticks->count), &expr, true};
  }
  if (const auto* file = expr.get_if<parser::FileNumberExpr>()) {
    return {lower_number(routine, *file->number), &expr};
  }
  if (const std::optional<Place> array =
          may_be_array ? lower_whole_array(routine, expr, true) : std::nullopt) {
    return {array->ok() ? Value{array->path[0], array->type.id} : Value{}, &expr};
  }
  return {lower_value(routine, expr), &expr};
}

} // namespace

Value report_usage(Routine& routine, Span span, std::string_view name, std::string_view usage) {
  routine.error(span, "wrong number of arguments for {}", name)
      .hint(fmt::format("write {}", usage));
  return {};
}

Value lower_builtin_call(Routine& routine, std::span<const Overload> overloads, parser::Exprs exprs,
                         Span span) {
  std::vector<Argument> arguments;
  std::vector<Emitter::Mark> marks;
  for (const Expr* expr : exprs) {
    const bool is_array = std::any_of(overloads.begin(), overloads.end(), [&](const auto& one) {
      const auto& parameters = one.signature.parameters;
      return arguments.size() < parameters.size() && parameters[arguments.size()].is_array;
    });
    arguments.push_back(lower_argument(routine, *expr, is_array));
    marks.push_back(routine.mark());
  }
  for (std::size_t index = arguments.size(); index-- > 0;) {
    if (Value& value = arguments[index].value; is_scalar(value.type)) {
      value.operand = routine.preserved(marks[index], value.operand);
    }
  }
  return call_overload(routine, overloads, arguments, span);
}

Value call_builtin(Routine& routine, std::string_view name, std::span<const Value> values) {
  Builtins& builtins = routine.program.builtins;
  std::span<const Overload> overloads = builtins.find(name, Builtins::Kind::Function);
  if (overloads.empty()) {
    overloads = builtins.find(name, Builtins::Kind::Command);
  }
  if (overloads.empty()) {
    routine.error(routine.span(), "this needs the builtin {}, which the library lacks", name);
    return {};
  }
  std::vector<Argument> arguments;
  arguments.reserve(values.size());
  for (const Value value : values) {
    arguments.push_back({value});
  }
  return call_overload(routine, overloads, arguments, routine.span());
}

Value call_builtin(Routine& routine, std::string_view name, std::initializer_list<Value> values) {
  return call_builtin(routine, name, std::span(values.begin(), values.size()));
}

} // namespace ant::compiler
