// Chooses the steps for each portable instruction.
#include "step_writer.hpp"

#include "bytecode/arithmetic.hpp"
#include "bytecode/file.hpp"

#include <algorithm>

namespace ant::vm {
namespace {

using bytecode::Arguments;
using bytecode::BlockId;
using bytecode::Instruction;
using bytecode::Op;
using bytecode::Operand;
using bytecode::Operands;
using bytecode::Place;

struct Arithmetic {
  Code integer;
  Code number;
};

std::optional<Arithmetic> arithmetic_for(Op op) {
  switch (op) {
#define ANT_CASE(name, integer, number)                                                            \
  case Op::name: return {{Code::integer, Code::number}};
    ANT_ARITHMETIC(ANT_CASE)
#undef ANT_CASE
  default: return std::nullopt;
  }
}

std::uint32_t distance(StepIndex from, StepIndex to) {
  return (to - from) * std::uint32_t{sizeof(Step)};
}

class Threader {
public:
  Threader(Program& program, FunctionId id)
      : program_(program), id_(id), function_(program.module.functions[id]),
        routine_(program.routines[id]), scope_(program.scope(id)), out_(program, id) {}

  void run() {
    routine_.entry = out_.next();
    enter();
    for (block_ = 0; block_ < function_.blocks.size(); ++block_) {
      routine_.block_steps.push_back(out_.next());
      block(block_);
    }
    routine_.frame_bytes = out_.frame_end() - routine_.frame_start;
    if (routine_.is_static) {
      program_.allocate_static(routine_.frame_bytes);
    }
    for (const auto& [step, block] : jumps_) {
      program_.steps[step].c = distance(step, routine_.block_steps[block]);
    }
    for (const StepIndex step : returns_) {
      program_.steps[step].b = routine_.stack_bytes();
    }
    use_held_floats(program_, routine_.entry, arrivals());
  }

private:
  /// By step from the entry: whether control can come to it from other than the step before.
  [[nodiscard]] std::vector<bool> arrivals() const {
    std::vector<bool> arrives(out_.next() + 1 - routine_.entry);
    for (const auto& [step, block] : jumps_) {
      arrives[routine_.block_steps[block] - routine_.entry] = true;
    }
    for (const ResumePoint& point : routine_.resume_points) {
      arrives[point.start - routine_.entry] = true;
    }
    if (routine_.handler_slot || !routine_.resume_points.empty()) {
      for (const StepIndex start : routine_.block_steps) {
        arrives[start - routine_.entry] = true;
      }
    }
    return arrives;
  }

  [[nodiscard]] TypeId type_of(Operand operand) const { return scope_.type_of(operand); }
  [[nodiscard]] std::uint32_t any(Operand operand) const { return out_.locate(operand).any(); }
  [[nodiscard]] bool is_borrowed(Operand operand) const {
    return operand.is(Operand::Kind::Local) && routine_.borrowed[operand.index()];
  }

  /// Calls a native that takes a type and the address of a local, then any `source`.
  void on_local(Native native, TypeId type, std::uint32_t offset, std::optional<Location> source) {
    std::vector<Location> arguments = {out_.scratch(), out_.scratch()};
    out_.immediate(arguments[0], static_cast<std::uint64_t>(type));
    out_.emit(Code::FindLocal, arguments[1].offset, offset);
    if (source) {
      arguments.push_back(*source);
    }
    out_.call_native(native, out_.in_heap(unused_slot), arguments);
  }

  /// Until the first step that can fail, a frame is not yet safe to unwind.
  void enter() {
    if (routine_.cleared_bytes != 0) {
      out_.emit(Code::Zero, routine_.cleared_start, routine_.cleared_bytes);
    }
    const auto parameters = std::span(function_.locals).first(function_.parameter_count);
    for (std::uint32_t at = 0; at < parameters.size(); ++at) {
      if (!parameters[at].by_reference && parameters[at].type == TypeId::String) {
        out_.emit(Code::Retain, routine_.offsets[at]);
      }
    }
    for (std::uint32_t at = 0; at < parameters.size(); ++at) {
      if (!parameters[at].by_reference && !is_scalar(parameters[at].type)) {
        on_local(copy_value, parameters[at].type, routine_.offsets[at],
                 Location{routine_.frame_start + at * slot_bytes});
      }
    }
  }

  void leave(const Instruction& each) {
    if (routine_.handler_slot || routine_.is_handler) {
      out_.emit(Code::LeaveHandler);
    }
    std::uint32_t result = 0;
    if (function_.result == TypeId::String) {
      result = out_.scratch().offset;
      out_.move({result}, out_.locate(each.operands[0]));
      out_.emit(Code::Retain, result);
    } else if (function_.result) {
      result = out_.near(each.operands[0]);
    }
    const std::uint32_t strings_end = routine_.cleared_start + routine_.string_count * slot_bytes;
    for (const TypedSlot& owned : routine_.owned) {
      if (owned.type != TypeId::String) {
        on_local(destroy_value, owned.type, owned.offset, {});
      } else if (owned.offset < routine_.cleared_start || owned.offset >= strings_end) {
        out_.emit(Code::Release, owned.offset, 1);
      }
    }
    if (routine_.string_count != 0) {
      out_.emit(Code::Release, routine_.cleared_start, routine_.string_count);
    }
    returns_.push_back(out_.emit(function_.result ? Code::ReturnValue : Code::Return, result));
  }

  void block(BlockId id) {
    const std::vector<Instruction>& code = function_.blocks[id].code;
    LineMarks marks;
    for (std::uint32_t index = 0; index < code.size(); ++index) {
      out_.begin(id, index);
      if (const std::uint64_t mark = program_.marks_lines ? marks.before(code[index]) : 0) {
        out_.immediate(out_.in_heap(line_slot), mark);
      }
      if (index + 2 == code.size() && loop(code[index], code.back())) {
        return;
      }
      instruction(code[index]);
    }
  }

  /// A jump to a loop's test or a return is better spent on a copy of it.
  void jump_or_repeat(Operand label) {
    const std::vector<Instruction>& code = function_.blocks[label.index()].code;
    const Op last = code.back().op;
    const bool small = code.size() == 1 || (code.size() == 2 && code[0].op == Op::Add);
    if (label.index() != block_ + 1 && small && routine_.resume_points.empty() &&
        ((last >= Op::IfEqual && last <= Op::IfLessEqual) ||
         (last == Op::Return && routine_.owned.empty()))) {
      block(label.index());
    } else {
      jump(label);
    }
  }

  void jump_step(Code code, Operand label, std::uint32_t a = 0, std::uint32_t b = 0,
                 std::uint64_t bits = 0) {
    jumps_.emplace_back(out_.emit(code, a, b, 0, 0, static_cast<std::uint32_t>(bits),
                                  static_cast<std::uint32_t>(bits >> 32U)),
                        label.index());
  }

  void jump(Operand label) {
    if (label.index() != block_ + 1) {
      jump_step(Code::Jump, label);
    }
  }

  /// The end of a FOR: adds a constant to a variable and tests it against a limit.
  bool loop(const Instruction& add, const Instruction& test) {
    if (add.op != Op::Add || test.op != Op::IfLessEqual || add.operands[0] != add.operands[1] ||
        !add.operands[2].is(Operand::Kind::Constant) || test.operands[0] == test.operands[1]) {
      return false;
    }
    const Operand counter = add.operands[0];
    const bool up = test.operands[0] == counter;
    if ((!up && test.operands[1] != counter) || out_.locate(counter).far) {
      return false;
    }
    const Location limit = out_.locate(test.operands[up ? 1 : 0]);
    const Code first = type_of(counter) == TypeId::Float ? Code::LoopUpFloat : Code::LoopUpInt;
    jump_step(first + ((up ? 0 : 2) + (limit.far ? 1 : 0)), test.operands[2],
              out_.locate(counter).offset, limit.offset, scope_.constant(add.operands[2]).bits);
    jump(test.operands[3]);
    return true;
  }

  /// Leaves in place of two strings a pair of integers that compare as they do.
  void order_strings(Location& left, Location& right) {
    const Location order = out_.scratch();
    out_.emit(Code::CompareStrings, order.offset, left.any(), right.any());
    left = order;
    right = out_.in_heap(zero_slot);
  }

  void branch(const Instruction& each) {
    const TypeId type = type_of(each.operands[0]);
    Location left = out_.locate(each.operands[0]);
    Location right = out_.locate(each.operands[1]);
    bool sense = each.operands[2].index() != block_ + 1;
    const Operand taken = each.operands[sense ? 2 : 3];
    const Operand otherwise = each.operands[sense ? 3 : 2];
    if (type == TypeId::String && each.op == Op::IfEqual) {
      jump_step(sense ? Code::IfEqualString : Code::UnlessEqualString, taken, left.any(),
                right.any());
      return jump(otherwise);
    }
    if (type == TypeId::String) {
      order_strings(left, right);
    }
    // Steps come in fours, by test: equal, less, less or equal and, for floats, the two reversed.
    unsigned test = static_cast<unsigned>(each.op) - static_cast<unsigned>(Op::IfEqual);
    if (left.far && !right.far) {
      std::swap(left, right);
      if (test != 0 && type == TypeId::Float) {
        test += 2;
      } else if (test != 0) {
        test = 3 - test;
        sense = !sense;
      }
    }
    const Code first = type == TypeId::Float ? Code::IfEqualFloat : Code::IfEqualInt;
    jump_step(first + (4 * test + (sense ? 0 : 2) + (right.far ? 1 : 0)), taken, out_.near(left),
              right.offset);
    jump(otherwise);
  }

  /// A table of jumps follows the step, with the default last.
  void select(const Instruction& each) {
    const auto cases = std::span(each.operands).subspan(2);
    out_.emit(Code::Switch, out_.near(each.operands[0]), static_cast<std::uint32_t>(cases.size()));
    for (const Operand label : cases) {
      jump_step(Code::Jump, label);
    }
    jump_step(Code::Jump, each.operands[1]);
  }

  void arithmetic(const Instruction& each, const Arithmetic& steps) {
    const TypeId type = type_of(each.operands[1]);
    const Code code = type == TypeId::Float ? steps.number : steps.integer;
    Location left = out_.locate(each.operands[1]);
    Location right = each.operands.size() == 3 ? out_.locate(each.operands[2]) : Location();
    if (type == TypeId::String) {
      order_strings(left, right);
    } else if (bytecode::commutes(each.op) && left.far) {
      std::swap(left, right);
    }
    out_.produce(out_.locate(each.operands[0]), [&](std::uint32_t result) {
      out_.emit(code + (right.far ? 1 : 0), result, out_.near(left), right.offset);
    });
  }

  void load(Operand result, Place place) {
    if (type_of(result) != TypeId::String || is_borrowed(result)) {
      return out_.load(out_.locate(result), place);
    }
    const Location string = out_.scratch();
    out_.load(string, place);
    out_.emit(Code::AssignString, any(result), string.any());
  }

  void store(Place place, Location value, TypeId type) {
    if (type != TypeId::String) {
      return out_.store(place, value);
    }
    const StepWriter::Address address = out_.find(out_.route(place));
    out_.emit(Code::StoreStringAt, value.any(), address.slot, address.beyond);
  }

  void append(Place place, Operand tail) {
    if (const Route route = out_.route(place); route.is_direct()) {
      out_.emit(Code::Concat, out_.direct(route).any(), out_.direct(route).any(), any(tail));
    } else {
      const StepWriter::Address address = out_.find(route);
      out_.emit(Code::AppendAt, any(tail), address.slot, address.beyond);
    }
  }

  /// False if it takes a callout.
  bool copy_or_swap(Op op, Place first, Place second) {
    const Layout& layout = program_.layouts[scope_.type_of(first)];
    if (op == Op::Copy && layout.owns) {
      return false;
    }
    if (op == Op::Swap && out_.route(first).is_direct() && out_.route(second).is_direct() &&
        layout.bytes == sizeof(Slot)) {
      const Location held = out_.scratch();
      out_.load(held, first);
      out_.load(out_.direct(out_.route(first)), second);
      out_.store(second, held);
      return true;
    }
    const std::uint32_t to = out_.address_of(first);
    const std::uint32_t from = out_.address_of(second);
    out_.emit(op == Op::Copy ? Code::CopyAt : Code::SwapAt, to, from, layout.bytes);
    return true;
  }

  /// False if it takes a callout.
  bool property(const Instruction& each) {
    const bool reads = each.op == Op::GetProperty;
    const Operand value = each.operands[reads ? 0 : 2];
    if (type_of(value) != TypeId::Float) {
      return false;
    }
    const std::uint32_t target = any(each.operands[reads ? 1 : 0]);
    const auto id =
        static_cast<std::uint32_t>(program_.properties[each.operands[reads ? 2 : 1].index()]);
    if (reads) {
      out_.produce(out_.locate(value),
                   [&](std::uint32_t slot) { out_.emit(Code::GetProperty, slot, target, 0, id); });
    } else {
      out_.emit(Code::SetProperty, out_.near(value), target, 0, id);
    }
    return true;
  }

  void call(Arguments arguments) {
    const FunctionId id = arguments.value().index();
    const bytecode::Function& callee = program_.module.functions[id];
    const Location result = callee.result ? out_.locate(arguments.value()) : Location();
    const std::uint32_t count = callee.parameter_count;
    const Location gathered = out_.scratch(count > 3 ? count : 1);
    std::array<std::uint32_t, 3> slots = {gathered.offset, count, 0};
    for (std::uint32_t at = 0; at < count; ++at) {
      const Place place = arguments.place();
      const bytecode::Variable& parameter = callee.locals[at];
      const std::optional<Location> into =
          count > 3 ? std::optional(Location{gathered.offset + at * slot_bytes}) : std::nullopt;
      std::uint32_t slot = 0;
      if (parameter.by_reference || !is_scalar(parameter.type)) {
        slot = out_.address_of(place, into);
        if (const Route route = out_.route(place);
            parameter.by_reference && !route.subscripts.empty()) {
          out_.emit(Code::Lend, out_.address_of_root(route));
        }
      } else if (into) {
        out_.move(*into, out_.locate(place.front()));
      } else {
        slot = out_.near(place.front());
      }
      if (!into) {
        slots[at] = slot;
      }
    }
    const bool direct = callee.result && callee.result != TypeId::String && !result.far;
    const Location received = direct ? result : gathered;
    const Code first = program_.routines[id].is_static ? Code::CallStatic1 : Code::Call1;
    program_.routines[program_.routines[id].current].callers.push_back(
        out_.emit(first + (std::clamp(count, 1U, 4U) - 1), received.offset, 0, 0, slots[0],
                  slots[1], slots[2]));
    if (callee.result == TypeId::String) {
      out_.emit(Code::AdoptString, result.any(), received.any());
    } else if (callee.result) {
      out_.move(result, received);
    }
  }

  /// False if it is not about strings, or takes a callout.
  bool string_instruction(const Instruction& each) {
    const Operands& operands = each.operands;
    switch (each.op) {
    case Op::Concat:
      out_.emit(Code::Concat, any(operands[0]), any(operands[1]), any(operands[2]));
      break;
    case Op::Length: out_.emit(Code::Length, any(operands[0]), any(operands[1])); break;
    case Op::Asc: out_.emit(Code::Asc, any(operands[0]), any(operands[1])); break;
    case Op::Chr: out_.emit(Code::Chr, any(operands[0]), any(operands[1])); break;
    case Op::Mid:
      out_.emit(Code::Mid, any(operands[0]), any(operands[1]), any(operands[2]), any(operands[3]));
      break;
    case Op::Append: append(Arguments(each).place(), operands.back()); break;
    default: return false;
    }
    return true;
  }

  void instruction(const Instruction& each) {
    const Operands& operands = each.operands;
    Arguments arguments(each);
    switch (each.op) {
    case Op::Move:
      if (type_of(operands[0]) == TypeId::String) {
        out_.emit(Code::AssignString, any(operands[0]), any(operands[1]));
      } else {
        out_.move(out_.locate(operands[0]), out_.locate(operands[1]));
      }
      return;
    case Op::Load: return load(operands[0], std::span(operands).subspan(1));
    case Op::Store:
      return store(arguments.place(), out_.locate(operands.back()), type_of(operands.back()));
    case Op::Copy:
    case Op::Swap:
      if (const Place first = arguments.place(); copy_or_swap(each.op, first, arguments.place())) {
        return;
      }
      break;
    case Op::Push: out_.emit(Code::Push, any(operands[1]), any(operands[0])); return;
    case Op::Pop: out_.emit(Code::Pop, any(operands[0]), any(operands[1])); return;
    case Op::GetProperty:
    case Op::SetProperty:
      if (property(each)) {
        return;
      }
      break;
    case Op::PropertyId:
      return out_.immediate(out_.locate(operands[0]),
                            static_cast<std::uint32_t>(program_.properties[operands[1].index()]));
    case Op::Call: return call(arguments);
    case Op::Jump: return jump_or_repeat(operands[0]);
    case Op::IfEqual:
    case Op::IfLess:
    case Op::IfLessEqual: return branch(each);
    case Op::Switch: return select(each);
    case Op::Return: return leave(each);
    case Op::Statement:
      return routine_.resume_points.push_back(
          {out_.next(), operands[0].index(), operands[1].index()});
    default: break;
    }
    if (const std::optional<Arithmetic> steps = arithmetic_for(each.op)) {
      arithmetic(each, *steps);
    } else if (const std::optional<Callout> callout = callout_for(program_, id_, scope_, each)) {
      out_.call_out(*callout);
    } else if (!string_instruction(each)) {
      out_.emit(Code::Control);
    }
  }

  Program& program_;
  FunctionId id_;
  const bytecode::Function& function_;
  Routine& routine_;
  bytecode::Scope scope_;
  StepWriter out_;
  BlockId block_ = 0;
  std::vector<std::pair<StepIndex, BlockId>> jumps_;
  std::vector<StepIndex> returns_;
};

/// Sends the calls of an older function, and of any that it replaced, to a new one.
void replace(Program& program, FunctionId older, FunctionId newer) {
  const FunctionId last = program.routines[older].current;
  for (Routine& routine : std::span(program.routines).first(newer)) {
    routine.current = routine.current == last ? newer : routine.current;
  }
  std::swap(program.routines[newer].callers, program.routines[last].callers);
}

} // namespace

void thread_routines(Program& program, FunctionId first) {
  if (program.steps.empty()) {
    program.steps = {{nullptr, result_slot}, {}};
    program.origins.resize(2, {0, 0, 0, Code::Finish, true});
  }
  const auto end = static_cast<FunctionId>(program.module.functions.size());
  const auto first_step = static_cast<StepIndex>(program.steps.size());
  program.routines.resize(end);
  choose_static_frames(program, first);
  std::size_t instructions = 0;
  for (FunctionId id = first; id < end; ++id) {
    program.routines[id].current = id;
    if (const std::optional<FunctionId> older = program.module.functions[id].replaces) {
      replace(program, *older, id);
    }
    for (const bytecode::Block& block : program.module.functions[id].blocks) {
      instructions += block.code.size();
    }
  }
  if (first == 0) {
    program.steps.reserve(instructions + instructions / 4);
    program.origins.reserve(program.steps.capacity());
  }
  for (FunctionId id = first; id < end; ++id) {
    lay_out_frame(program, id);
    Threader(program, id).run();
  }
  if (program.steps.size() > INT32_MAX / sizeof(Step)) {
    throw bytecode::InvalidModule("it has too much code");
  }

  const auto aim = [&](StepIndex call, const Routine& callee) {
    program.steps[call].b = callee.is_static ? callee.frame_start : callee.stack_bytes();
    program.steps[call].c = distance(call, callee.entry);
  };
  for (FunctionId id = first; id < end; ++id) {
    for (const StepIndex call : program.routines[id].callers) {
      aim(call, program.routines[id]);
    }
  }
  for (StepIndex step = first_step; first != 0 && step < program.steps.size(); ++step) {
    if (is_call(program.origins[step].code)) {
      const Routine& named = program.routines[program.instruction(step).operands[0].index()];
      aim(step, program.routines[named.current]);
    }
  }
}

} // namespace ant::vm
