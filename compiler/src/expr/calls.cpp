// Calls of the program's own procedures.
//
// A variable of the parameter's type is passed by reference. Anything else goes through a
// temporary, and if it is a place, such as a property, a change to the temporary is written back.

#include "expr/expr.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

struct WriteBack {
  Place place;
  Value passed;
  Value original;
};

class Call {
public:
  Call(Routine& routine, const Procedure& procedure, bool by_value)
      : routine_(routine), program_(routine.program), procedure_(procedure), by_value_(by_value) {}

  std::optional<std::vector<Place>> lower_arguments(parser::Exprs exprs, Span span) {
    if (exprs.size() != procedure_.parameters.size()) {
      report_count(exprs.size(), span);
      check_unused_arguments(routine_, exprs);
      return std::nullopt;
    }
    std::vector<Place> arguments;
    std::vector<Emitter::Mark> marks;
    for (std::size_t index = 0; index < exprs.size(); ++index) {
      arguments.push_back(lower_argument(procedure_.parameters[index], *exprs[index]));
      marks.push_back(routine_.mark());
    }
    for (std::size_t index = arguments.size(); index-- > 0;) {
      preserve(routine_, marks[index], arguments[index]);
    }
    const bool ok = std::all_of(arguments.begin(), arguments.end(),
                                [](const Place& argument) { return argument.ok(); });
    return ok ? std::optional(std::move(arguments)) : std::nullopt;
  }

  void write_back() {
    for (const auto& [place, passed, original] : write_backs_) {
      const Operand changed = routine_.label();
      const Operand done = routine_.label();
      routine_.emit(Op::IfEqual, {passed.operand, original.operand, done, changed});
      routine_.start(changed);
      store(routine_, place, passed, place.span);
      routine_.start(done);
    }
  }

private:
  [[nodiscard]] std::string_view name() const {
    return program_.text(procedure_.signature->name.span);
  }

  void report_count(std::size_t given, Span span) {
    const std::size_t wanted = procedure_.parameters.size();
    routine_
        .error(span, "'{}' takes {} argument{}, but {} {} given", name(), wanted,
               wanted == 1 ? "" : "s", given, given == 1 ? "is" : "are")
        .note(procedure_.signature->name.span, "it is defined here");
  }

  void report_type(const Procedure::Parameter& parameter, TypeId found, Span span) {
    const Name& own = parameter.declarator->name;
    auto& error = routine_.error(span, "type mismatch: '{}' of '{}' is {}, but this is {}",
                                 program_.text(own.span), name(),
                                 program_.describe(parameter.type.id), program_.describe(found));
    error.note(own.span, "the parameter is declared here");
    const bool is_untyped = own.suffix == Suffix::None &&
                            parameter.declarator->type.kind == parser::TypeRef::Kind::None;
    if (is_untyped) {
      error.hint(fmt::format("give the parameter a type with AS, as in {}{} AS {}",
                             program_.text(own.span), program_.is_array(found) ? "()" : "",
                             program_.type_name(found)));
    }
  }

  Place lower_array(const Procedure::Parameter& parameter, const Expr& expr) {
    const std::optional<Place> array = lower_whole_array(routine_, expr, true);
    if (!array) {
      routine_
          .error(expr.span, "'{}' of '{}' is a whole array",
                 program_.text(parameter.declarator->name.span), name())
          .hint("pass an array by its name and empty parentheses, as in a()");
      return {};
    }
    if (array->ok() && parameter.type.id != error_type && array->type.id != parameter.type.id) {
      report_type(parameter, array->type.id, expr.span);
      return {};
    }
    return *array;
  }

  Place lower_argument(const Procedure::Parameter& parameter, const Expr& expr) {
    if (parameter.declarator->is_array) {
      return lower_array(parameter, expr);
    }
    const bool by_reference = parameter.by_reference && !by_value_;
    Access access = Access::Read;
    if (by_reference && meaning_of(program_, routine_.site, expr).procedure == nullptr) {
      access = parameter.assigned ? Access::Write : Access::Pass;
    }
    Place place = lower_reference(routine_, expr, access);
    const TypeId wanted = parameter.type.id;
    if (!place.ok() || wanted == error_type) {
      return {};
    }
    const bool is_nothing = wanted == TypeId::Timeline && place.type.id == TypeId::Target &&
                            place.temporary && !place.path[0].is_variable();
    if (place.type.id != wanted && !(is_number(place.type.id) && is_number(wanted)) &&
        !is_nothing) {
      report_type(parameter, place.type.id, expr.span);
      return {};
    }
    if (program_.is_record(wanted)) {
      return by_reference && place.temporary ? copied_record(place) : place;
    }
    if (!by_reference) {
      return holding(convert(routine_, load(routine_, place), wanted, expr.span), expr.span);
    }
    const bool is_exact = place.type.id == wanted && !place.member &&
                          (!place.type.is_fixed_string() || parameter.type.is_fixed_string());
    return is_exact && !place.temporary ? place : through_temporary(parameter, std::move(place));
  }

  Place copied_record(const Place& record) {
    Place copy{{routine_.local(record.type.id).operand}, record.type, record.span};
    assign(routine_, copy, record, record.span);
    return copy;
  }

  Place through_temporary(const Procedure::Parameter& parameter, Place place) {
    const TypeId wanted = parameter.type.id;
    if (place.type.id != wanted && parameter.assigned && !place.temporary && !place.member) {
      routine_
          .error(place.span, "type mismatch: '{}' assigns its {} parameter '{}', but '{}' is {}",
                 name(), program_.type_name(wanted), program_.text(parameter.declarator->name.span),
                 program_.text(place.span), program_.type_name(place.type.id))
          .hint(fmt::format("give both the same type, or pass a copy by writing ({})",
                            program_.text(place.span)));
      return {};
    }
    const bool writes_back =
        !place.temporary && !place.group && (!place.member || parameter.assigned);
    if (writes_back) {
      pin(routine_, place);
    }
    const Value value = convert(routine_, load(routine_, place), wanted, place.span);
    const Value passed = routine_.local(wanted);
    Place temporary{{passed.operand}, {wanted}, place.span};
    assign(routine_, temporary, holding(value, place.span), place.span);
    if (writes_back) {
      write_backs_.push_back({std::move(place), passed, routine_.stable(passed)});
    }
    return temporary;
  }

  Routine& routine_;
  Program& program_;
  const Procedure& procedure_;
  bool by_value_;
  std::vector<WriteBack> write_backs_;
};

} // namespace

void check_unused_arguments(Routine& routine, parser::Exprs arguments) {
  for (const Expr* argument : arguments) {
    if (argument->kind < parser::ExprKind::Omitted) {
      lower_reference(routine, *argument, Access::Pass);
    }
  }
}

std::optional<std::vector<Place>> lower_arguments_by_value(Routine& routine,
                                                           const Procedure& procedure,
                                                           parser::Exprs arguments, Span span) {
  return Call(routine, procedure, true).lower_arguments(arguments, span);
}

Place lower_procedure_call(Routine& routine, Procedure& procedure, parser::Exprs arguments,
                           Span span) {
  Program& program = routine.program;
  if (procedure.definition == nullptr && !program.module.open) {
    routine
        .error(span, "'{}' is declared, but never defined",
               program.text(procedure.signature->name.span))
        .note(procedure.signature->name.span, "the DECLARE is here");
    return {};
  }
  Call call(routine, procedure, false);
  const std::optional<std::vector<Place>> places = call.lower_arguments(arguments, span);
  if (!places) {
    return {};
  }
  const TypeId type = result_of(program, procedure).id;
  const Value result = type != error_type ? routine.local(type) : Value{};
  const bool is_returned = result.ok() && is_scalar(type);

  Operands operands{Operand::immediate(procedure.function)};
  if (is_returned) {
    operands.push_back(result.operand);
  }
  for (const Place& place : *places) {
    operands.insert(operands.end(), place.path.begin(), place.path.end());
  }
  if (result.ok() && !is_returned) {
    operands.push_back(result.operand);
  }
  routine.at(span);
  routine.emit(Op::Call, std::move(operands));
  if (is_returned) {
    routine.note_result(1);
  }
  call.write_back();
  return holding(result, span);
}

} // namespace ant::compiler
