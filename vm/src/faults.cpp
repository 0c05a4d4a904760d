// The messages of steps that fail. A step only finds that something is wrong; its instruction and
// that instruction's operands, which are still as they were, say what.
#include "core.hpp"

#include "bytecode/arithmetic.hpp"

namespace ant::vm {
namespace {

using bytecode::Op;
using bytecode::Operand;
using bytecode::Place;

class Fault {
public:
  explicit Fault(Core& core)
      : core_(core), frame_(core.frame()), function_(core.program.origins[frame_.step].function),
        scope_(core.program.scope(function_)), instruction_(core.program.instruction(frame_.step)) {
  }

  [[noreturn]] void raise() const {
    for (bytecode::Arguments arguments(instruction_); !arguments.done();) {
      check_subscripts(arguments.place());
    }
    const Operand last = instruction_.operands.back();
    switch (instruction_.op) {
    case Op::Divide:
    case Op::Remainder: fail(ErrorCode::DivisionByZero, "division by zero");
    case Op::Quotient:
      if (value(last).integer == 0) {
        fail(ErrorCode::DivisionByZero, "division by zero");
      }
      break;
    case Op::Sqrt:
      fail(ErrorCode::IllegalFunctionCall, "illegal function call: SQR of a negative number, {}",
           text(last));
    case Op::Asc:
      fail(ErrorCode::IllegalFunctionCall, "illegal function call: ASC of an empty string");
    case Op::Pop:
      fail(ErrorCode::ReturnWithoutGosub,
           "RETURN without GOSUB: is an END missing above this subroutine?");
    case Op::ToInteger:
      fail(ErrorCode::Overflow, "overflow: {} does not fit an INTEGER", text(last));
    default: break;
    }
    fail(ErrorCode::Overflow, "overflow: the result does not fit an INTEGER, which has 64 bits");
  }

private:
  [[nodiscard]] Offset address(Operand operand) const {
    return core_.program.offset_of(function_, operand) +
           (operand.is(Operand::Kind::Local) ? frame_.slots : 0);
  }
  [[nodiscard]] Slot value(Operand operand) const { return *core_.heap.at<Slot>(address(operand)); }

  [[nodiscard]] std::int64_t whole(Operand operand) const {
    return scope_.type_of(operand) == TypeId::Integer
               ? value(operand).integer
               : bytecode::round_to_integer(value(operand).number);
  }

  [[nodiscard]] std::string text(Operand operand) const {
    if (scope_.type_of(operand) == TypeId::Integer) {
      return std::to_string(value(operand).integer);
    }
    const double number = value(operand).number;
    return std::isnan(number) ? "NaN" : fmt::format("{:.15G}", number == 0 ? 0.0 : number);
  }

  void check(const std::string& name, Place subscripts, std::span<const Dimension> shape) const {
    bool inside = subscripts.size() == shape.size();
    std::string given;
    for (std::size_t at = 0; at < subscripts.size(); ++at) {
      given += (at == 0 ? "" : ", ") + text(subscripts[at]);
      inside = inside && static_cast<std::uint64_t>(whole(subscripts[at])) - shape[at].lower <
                             shape[at].count;
    }
    if (shape.empty()) {
      fail(ErrorCode::SubscriptOutOfRange,
           "subscript out of range: {0}({1}), but {0} is not dimensioned", name, given);
    }
    std::string bounds;
    for (const auto& [lower, count] : shape) {
      bounds += fmt::format("{}{} TO {}", bounds.empty() ? "" : ", ", lower,
                            lower + static_cast<std::int64_t>(count) - 1);
    }
    if (!inside) {
      fail(ErrorCode::SubscriptOutOfRange,
           "subscript out of range: {}({}), but its bounds are ({})", name, given, bounds);
    }
  }

  void check_subscripts(Place place) const {
    if (place.size() == 1) {
      return;
    }
    const bytecode::Variable& root = scope_.variable(place.front());
    std::size_t at = 1;
    if (scope_.is_array(place.front())) {
      const Offset header = root.by_reference ? value(place.front()).bits : address(place.front());
      at += bytecode::subscript_count(place);
      check(root.name, place.subspan(1, at - 1),
            core_.values().dimensions(*core_.heap.at<ArrayHeader>(header)));
    }
    for (std::string name = root.name; at < place.size(); ++at) {
      const bytecode::Type& outer = scope_.module().type(scope_.type_of(place.first(at)));
      if (place[at].is(Operand::Kind::Field)) {
        name = outer.fields[place[at].index()].name;
      } else {
        const Dimension only{outer.lower, outer.count};
        check(name, place.subspan(at, 1), {&only, 1});
      }
    }
  }

  Core& core_;
  Frame frame_;
  FunctionId function_;
  bytecode::Scope scope_;
  const bytecode::Instruction& instruction_;
};

} // namespace

void raise_fault(Core& core) {
  Fault(core).raise();
}

} // namespace ant::vm
