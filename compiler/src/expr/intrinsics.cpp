// The functions that no signature can describe, and so are not in the builtin table.

#include "expr/expr.hpp"

#include <numbers>

namespace ant::compiler {
namespace {

using parser::Exprs;

Value lower_pi(Routine& routine, Exprs /*arguments*/, Span /*span*/) {
  return routine.number(std::numbers::pi);
}

template <std::int64_t value>
Value lower_truth(Routine& routine, Exprs /*arguments*/, Span /*span*/) {
  return routine.integer(value);
}

Value lower_nothing(Routine& routine, Exprs /*arguments*/, Span /*span*/) {
  return {routine.program.builder.zero(TypeId::Target), TypeId::Target};
}

Value lower_error_number(Routine& routine, Exprs /*arguments*/, Span /*span*/) {
  const Value pending = routine.compute(Op::ErrorNumber, TypeId::Integer, {});
  const std::optional<Value> ignored = routine.program.piece.ignored_error;
  return ignored ? routine.compute(Op::Max, TypeId::Integer, {pending.operand, ignored->operand})
                 : pending;
}

Value lower_error_line(Routine& routine, Exprs /*arguments*/, Span /*span*/) {
  return routine.compute(Op::ErrorLine, TypeId::Integer, {});
}

/// The bounds of a record's array are part of its type.
Value field_bound(Routine& routine, Exprs arguments, bool is_upper) {
  Program& program = routine.program;
  const auto* call = arguments[0]->get_if<parser::CallExpr>();
  const Expr& name = call != nullptr && call->arguments.empty() ? *call->callee : *arguments[0];
  const Place field = lower_reference(routine, name, Access::Pass);
  TypeId type = field.type.id;
  if (!program.is_array(type)) {
    if (field.ok()) {
      routine.error(name.span, "'{}' is not an array", program.text(name.span));
    }
    return {};
  }
  if (arguments.size() == 2) {
    const auto dimension = whole_constant(program, routine.site, *arguments[1], "this dimension");
    for (std::int64_t at = 1; at < dimension.value_or(1) && program.is_array(type); ++at) {
      type = program.module.type(type).element;
    }
    if (dimension && (*dimension < 1 || !program.is_array(type))) {
      routine.error(arguments[1]->span, "the array has no dimension {}", *dimension);
      return {};
    }
  }
  const bytecode::Type& vector = program.module.type(type);
  return routine.integer(vector.lower + (is_upper ? vector.count - 1 : 0));
}

template <Op op> Value lower_bound(Routine& routine, Exprs arguments, Span span) {
  if (arguments.empty() || arguments.size() > 2) {
    const std::string name = op == Op::UpperBound ? "UBOUND" : "LBOUND";
    return report_usage(routine, span, name, name + "(array[, dimension])");
  }
  const std::optional<Place> array = lower_whole_array(routine, *arguments[0], true);
  if (!array) {
    return field_bound(routine, arguments, op == Op::UpperBound);
  }
  const Value dimension = arguments.size() == 2 ? lower_as(routine, *arguments[1], TypeId::Integer)
                                                : routine.integer(1);
  if (!array->ok() || !dimension.ok()) {
    return {};
  }
  routine.at(span);
  return routine.compute(op, TypeId::Integer, {array->path[0], dimension.operand});
}

/// Of a string, its characters; of a variable of any other type, its bytes in a file.
Value lower_length(Routine& routine, Exprs arguments, Span span) {
  if (arguments.size() != 1) {
    return report_usage(routine, span, "LEN", "LEN(s$)");
  }
  const Place place = lower_reference(routine, *arguments[0], Access::Read);
  if (const std::optional<std::uint64_t> size = stored_size(routine.program, place.type)) {
    return routine.integer(static_cast<std::int64_t>(*size));
  }
  if (routine.program.is_record(place.type.id)) {
    routine.error(place.span, "this record has no fixed length")
        .hint("it may hold only numbers and STRING * n");
    return {};
  }
  const Value text = convert(routine, load(routine, place), TypeId::String, place.span);
  routine.at(span);
  return text.ok() ? routine.compute(Op::Length, TypeId::Integer, {text.operand}) : text;
}

template <Op op> Value lower_extreme(Routine& routine, Exprs arguments, Span span) {
  if (arguments.size() < 2) {
    const std::string name = op == Op::Min ? "MIN" : "MAX";
    return report_usage(routine, span, name, name + "(a, b[, ...])");
  }
  const std::vector<Value> values = lower_values(routine, arguments);
  TypeId type = TypeId::Integer;
  for (const Value value : values) {
    type = value.type == TypeId::Integer ? type : TypeId::Float;
  }
  routine.at(span);
  Value result = convert(routine, values[0], type, arguments[0]->span);
  for (std::size_t index = 1; index < values.size(); ++index) {
    const Value next = convert(routine, values[index], type, arguments[index]->span);
    result = result.ok() && next.ok() ? routine.compute(op, type, {result.operand, next.operand})
                                      : Value{};
  }
  return result;
}

Value reject_hardware(Routine& routine, Exprs /*arguments*/, Span span) {
  const std::string_view call = routine.program.text(span);
  routine.error(span, "{} is not supported: programs have no access to the hardware",
                call.substr(0, call.find_first_of(" (")));
  return {};
}

Value reject_outside_print(Routine& routine, Exprs /*arguments*/, Span span) {
  routine.error(span, "{} can only be an item of PRINT", routine.program.text(span))
      .hint("SPACE$(n) is a string of n spaces");
  return {};
}

constexpr Intrinsic intrinsics[] = {
    {"PI", TypeId::Float, false, true, lower_pi},
    {"TRUE", TypeId::Integer, false, true, lower_truth<-1>},
    {"FALSE", TypeId::Integer, false, true, lower_truth<0>},
    {"NOTHING", TypeId::Target, false, true, lower_nothing},
    {"ERR", TypeId::Integer, false, false, lower_error_number},
    {"ERL", TypeId::Integer, false, false, lower_error_line},
    {"LBOUND", TypeId::Integer, true, false, lower_bound<Op::LowerBound>},
    {"UBOUND", TypeId::Integer, true, false, lower_bound<Op::UpperBound>},
    {"LEN", TypeId::Integer, true, true, lower_length},
    {"MIN", TypeId::Float, true, true, lower_extreme<Op::Min>},
    {"MAX", TypeId::Float, true, true, lower_extreme<Op::Max>},
    {"PEEK", error_type, true, false, reject_hardware},
    {"INP", error_type, true, false, reject_hardware},
    {"USR", error_type, true, false, reject_hardware},
    {"VARPTR", error_type, true, false, reject_hardware},
    {"VARSEG", error_type, true, false, reject_hardware},
    {"SADD", error_type, true, false, reject_hardware},
    {"STICK", error_type, true, false, reject_hardware},
    {"STRIG", error_type, true, false, reject_hardware},
    {"PEN", error_type, true, false, reject_hardware},
    {"PLAY", error_type, true, false, reject_hardware},
    {"LPOS", error_type, true, false, reject_hardware},
    {"PMAP", error_type, true, false, reject_hardware},
    {"SETMEM", error_type, true, false, reject_hardware},
    {"IOCTL$", error_type, true, false, reject_hardware},
    {"TAB", error_type, true, false, reject_outside_print},
    {"SPC", error_type, true, false, reject_outside_print},
};

} // namespace

const Intrinsic* find_intrinsic(const Name& name, bool has_arguments) {
  for (const Intrinsic& intrinsic : intrinsics) {
    if (intrinsic.takes_arguments == has_arguments && name.is(intrinsic.name)) {
      return &intrinsic;
    }
  }
  return nullptr;
}

} // namespace ant::compiler
