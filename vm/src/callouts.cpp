#include "callouts.hpp"

#include "core.hpp"

#include "bytecode/arithmetic.hpp"
#include "bytecode/limits.hpp"

#include <algorithm>

namespace ant::vm {
namespace {

using bytecode::Op;
using bytecode::Operand;
using ArgumentKind = CalloutArgument::Kind;

TypeId type_in(Slot slot) {
  return static_cast<TypeId>(slot.bits);
}

/// The array instructions get their variable, for its type and name, and then its address.
struct ArrayArgument {
  ArrayArgument(Machine& machine, const Slot* arguments)
      : core(machine.core()),
        variable(core.program.scope(static_cast<FunctionId>(arguments[0].bits >> 32U))
                     .variable(Operand::from_bits(static_cast<std::uint32_t>(arguments[0].bits)))),
        header(*core.heap.at<ArrayHeader>(arguments[1].bits)) {}

  void check_not_lent(std::string_view statement) const {
    const std::uint64_t stride =
        core.program.layouts[core.program.module.type(variable.type).element].bytes;
    if (header.lent != 0 &&
        is_referred_to(core, header.data, core.values().element_count(header) * stride)) {
      fail(ErrorCode::DuplicateDefinition,
           "cannot {} {} while one of its elements is passed to a procedure", statement,
           variable.name);
    }
    header.lent = 0;
  }

  /// The rank, and then each dimension's lower and upper bound.
  void reshape(const Slot* bounds, bool preserve) const {
    std::array<Dimension, bytecode::max_rank> shape; // NOLINT(*-member-init)
    const std::uint64_t rank = bounds[0].bits;
    for (std::size_t at = 0; at < rank; ++at) {
      const std::int64_t lower = bounds[2 * at + 1].integer;
      const std::int64_t upper = bounds[2 * at + 2].integer;
      if (upper < lower || lower < -bytecode::max_bound || upper > bytecode::max_bound) {
        fail(ErrorCode::SubscriptOutOfRange,
             "subscript out of range: {} cannot have the bounds {} TO {}{}", variable.name, lower,
             upper,
             upper < lower ? "" : fmt::format("; the limit is {} either way", bytecode::max_bound));
      }
      shape[at] = {lower, static_cast<std::uint64_t>(upper - lower) + 1};
    }
    if (preserve && header.rank != 0 && header.rank != rank) {
      fail(ErrorCode::SubscriptOutOfRange,
           "REDIM PRESERVE cannot change the number of dimensions of {}, which is {}",
           variable.name, header.rank);
    }
    core.values().reshape(variable.type, header, std::span(shape).first(rank), preserve);
  }

  [[nodiscard]] Dimension dimension(std::int64_t number) const {
    if (header.rank == 0) {
      fail(ErrorCode::SubscriptOutOfRange, "subscript out of range: {} is not dimensioned",
           variable.name);
    }
    if (number < 1 || number > header.rank) {
      fail(ErrorCode::SubscriptOutOfRange,
           "subscript out of range: {} has no dimension {}, only {}", variable.name, number,
           header.rank);
    }
    return core.values().dimensions(header)[number - 1];
  }

  Core& core;
  const bytecode::Variable& variable;
  ArrayHeader& header;
};

Slot dim(Machine& machine, const Slot* arguments) {
  const ArrayArgument array(machine, arguments);
  if (array.header.rank != 0) {
    fail(ErrorCode::DuplicateDefinition, "array already dimensioned: {}; use REDIM to change it",
         array.variable.name);
  }
  array.reshape(arguments + 2, false);
  return {};
}

Slot redim(Machine& machine, const Slot* arguments) {
  const ArrayArgument array(machine, arguments);
  array.check_not_lent("REDIM");
  array.reshape(arguments + 3, arguments[2].bits == 1);
  return {};
}

Slot erase(Machine& machine, const Slot* arguments) {
  const ArrayArgument array(machine, arguments);
  array.check_not_lent("ERASE");
  array.core.values().erase(array.variable.type, array.header);
  return {};
}

Slot lower_bound(Machine& machine, const Slot* arguments) {
  return {.integer = ArrayArgument(machine, arguments).dimension(arguments[2].integer).lower};
}

Slot upper_bound(Machine& machine, const Slot* arguments) {
  const Dimension found = ArrayArgument(machine, arguments).dimension(arguments[2].integer);
  return {found.lower + found.count - 1};
}

Slot swap_values(Machine& machine, const Slot* arguments) {
  const Heap& heap = machine.heap();
  const std::uint32_t bytes = machine.core().program.layouts[type_in(arguments[0])].bytes;
  for (std::uint32_t at = 0; at < bytes; at += sizeof(Slot)) {
    std::swap(*heap.at<Slot>(arguments[1].bits + at), *heap.at<Slot>(arguments[2].bits + at));
  }
  return {};
}

Slot clear_value(Machine& machine, const Slot* arguments) {
  machine.core().values().clear(type_in(arguments[0]), arguments[1].bits);
  return {};
}

double checked_power(double base, double exponent) {
  if (double result = 0; bytecode::op::Power::apply(result, base, exponent)) {
    return result;
  }
  if (base == 0) {
    fail(ErrorCode::DivisionByZero, "division by zero: 0 to a negative power");
  }
  fail(ErrorCode::IllegalFunctionCall,
       "illegal function call: a negative number to a fractional power");
}

Slot power(Machine& /*machine*/, const Slot* arguments) {
  return {.number = checked_power(arguments[0].number, arguments[1].number)};
}

Slot overwrite_at(Machine& machine, const Slot* arguments) {
  overwrite(machine.heap(), *machine.heap().at<Offset>(arguments[0].bits), arguments[1].integer,
            arguments[2].integer, arguments[3].bits);
  return {};
}

Slot get_property(Machine& machine, const Slot* arguments) {
  return machine.environment().get_property(std::bit_cast<TargetId>(arguments[0]),
                                            static_cast<PropertyId>(arguments[1].bits));
}

Slot set_property(Machine& machine, const Slot* arguments) {
  machine.environment().set_property(std::bit_cast<TargetId>(arguments[0]),
                                     static_cast<PropertyId>(arguments[1].bits), arguments[2]);
  return {};
}

Slot bind(Machine& machine, const Slot* arguments) {
  return std::bit_cast<Slot>(
      bind_call(machine.core(), static_cast<FunctionId>(arguments[0].bits), arguments + 1));
}

Slot error_number(Machine& machine, const Slot* /*arguments*/) {
  const Trap& trap = trap_of(machine.core());
  return {trap.active ? static_cast<std::uint64_t>(trap.active->code) : 0};
}

Slot error_line(Machine& machine, const Slot* /*arguments*/) {
  return {trap_of(machine.core()).line_number};
}

Native native_for(Op op) {
  switch (op) {
  case Op::Copy: return copy_value;
  case Op::Swap: return swap_values;
  case Op::Clear: return clear_value;
  case Op::Power: return power;
  case Op::Overwrite: return overwrite_at;
  case Op::Dim: return dim;
  case Op::Redim: return redim;
  case Op::Erase: return erase;
  case Op::LowerBound: return lower_bound;
  case Op::UpperBound: return upper_bound;
  case Op::GetProperty: return get_property;
  case Op::SetProperty: return set_property;
  case Op::Bind: return bind;
  case Op::ErrorNumber: return error_number;
  case Op::ErrorLine: return error_line;
  default: return nullptr;
  }
}

} // namespace

Slot copy_value(Machine& machine, const Slot* arguments) {
  machine.core().values().copy(type_in(arguments[0]), arguments[1].bits, arguments[2].bits);
  return {};
}

Slot destroy_value(Machine& machine, const Slot* arguments) {
  machine.core().values().destroy(type_in(arguments[0]), arguments[1].bits);
  return {};
}

void grow_gosub_stack(Heap& heap, StackHeader& stack) {
  constexpr std::uint64_t deepest = std::uint64_t{1} << 22U;
  if (stack.capacity == deepest) {
    fail(ErrorCode::OutOfStackSpace, "out of stack space: {} GOSUBs have not returned", deepest);
  }
  const std::uint64_t capacity = std::max<std::uint64_t>(2 * stack.capacity, 16);
  const Offset data = heap.allocate(capacity * sizeof(Slot));
  if (stack.capacity != 0) {
    std::copy_n(heap.at<Slot>(stack.data), stack.count, heap.at<Slot>(data));
    heap.free(stack.data, stack.capacity * sizeof(Slot));
  }
  stack = {data, stack.count, capacity};
}

std::optional<Callout> callout_for(const Program& program, FunctionId function,
                                   const bytecode::Scope& scope,
                                   const bytecode::Instruction& instruction) {
  const Op op = instruction.op;
  bytecode::Arguments arguments(instruction);
  Callout callout;
  if (op == Op::Builtin) {
    const Builtin& builtin = *program.imports[arguments.value().index()];
    callout = {builtin.native, builtin.direct};
  } else {
    callout = {native_for(op), op == Op::Power ? direct<checked_power, double, double> : nullptr};
  }
  if (callout.native == nullptr) {
    return std::nullopt;
  }

  const auto immediate = [&](std::uint64_t bits) {
    callout.arguments.push_back({ArgumentKind::Immediate, {}, bits});
  };
  if (scope.result_index(instruction)) {
    callout.result = arguments.value();
  }
  const bool takes_places = op == Op::Copy || op == Op::Swap || op == Op::Clear;
  const bool takes_array = op >= Op::Dim && op <= Op::UpperBound;
  for (bool first = true; !arguments.done(); first = false) {
    const bytecode::Place place = arguments.place();
    if (place.front().is(Operand::Kind::Immediate)) {
      const bool names_property = op == Op::GetProperty || op == Op::SetProperty;
      const std::uint32_t index = place.front().index();
      immediate(names_property ? static_cast<std::uint32_t>(program.properties[index]) : index);
    } else {
      const TypeId type = scope.type_of(place);
      if (first && takes_places) {
        immediate(static_cast<std::uint64_t>(type));
      } else if (first && takes_array) {
        immediate(std::uint64_t{function} << 32U | place.front().bits());
      }
      const bool by_address = takes_places || !is_scalar(type) || (first && op == Op::Overwrite);
      callout.arguments.push_back(
          {by_address ? ArgumentKind::Address : ArgumentKind::Value, place});
    }
    if (op == Op::Dim ? first : op == Op::Redim && place.front().is(Operand::Kind::Immediate)) {
      immediate((instruction.operands.size() - 1) / 2);
    }
  }
  return callout;
}

} // namespace ant::vm
