// Calls of functions and of C++, and returns.
#include "translator.hpp"

#include <algorithm>

namespace ant::jit {

using bytecode::Access;

namespace {

bool makes_calls(const bytecode::Function& function) {
  return std::ranges::any_of(function.blocks, [](const bytecode::Block& block) {
    return std::ranges::contains(block.code, Op::Call, &Instruction::op);
  });
}

} // namespace

void Translator::receive(Operand result, Value value) {
  if (plan_.owns_string(result)) {
    adopt(result, value);
  } else {
    frame_.write(result, value);
  }
}

/// The variables that an instruction hands over by address, and so must read back.
OperandSet Translator::lent_by(const Instruction& each) const {
  OperandSet lent;
  scope_.for_each_variable(each, [&](Operand variable, Access access) {
    if ((access == Access::Modify || access == Access::Reference) && scope_.is_value(variable)) {
      lent.insert(variable);
    }
  });
  return lent;
}

void Translator::call(const Instruction& each) {
  const vm::FunctionId id = plan_.program.routines[each.operands[0].index()].current;
  const bytecode::Function& callee = scope_.module().functions[id];
  const bytecode::Summary& summary = plan_.program.summaries[id];
  frame_.catch_up();
  for (const Operand variable : plan_.cached) {
    if (variable.is(Operand::Kind::Global) && summary.touches.may_have(variable)) {
      frame_.spill(variable);
    }
  }

  Value function = nullptr;
  if (const auto found = functions_.find(id); found != functions_.end()) {
    function = found->second;
  } else {
    function = ir_.load(ir_.pointer, {ir_.address(helpers_.callables + id), nullptr});
    ir_.require(LLVMBuildIsNotNull(ir_.builder, function, ""), frame_.way_out());
  }
  const Value end =
      ir_.load(ir_.pointer, {frame_.in_cursor(offsetof(vm::Cursor, native_end)).address, nullptr});
  ir_.require(
      ir_.test(LLVMIntULE, ir_.offset(frame_.top, plan_.program.routines[id].stack_bytes()), end),
      frame_.way_out());
  // Calls that make calls can go on for ever without a loop, and even without recursion.
  if (!plan_.in_loop(block_) && !polled_ && makes_calls(callee)) {
    ir_.require(unhurried(), frame_.way_out());
    polled_ = true;
  }

  std::vector<Value> arguments = {frame_.heap, frame_.top};
  bytecode::for_each_argument(scope_.module(), each, [&](std::uint32_t at, Place place) {
    const bytecode::Variable& parameter = callee.locals[at];
    const bool by_value = !parameter.by_reference && is_scalar(parameter.type);
    arguments.push_back(by_value ? frame_.read(place.front()) : address_of(place));
    if (parameter.by_reference && place.size() > 1 && scope_.is_array(place.front()) &&
        settled(place.front()) == nullptr) {
      ir_.store(lent_flag_of(place.front()), ir_.constant(ir_.word, 1));
    }
  });
  const Value outcome =
      ir_.call(ir_.pair_of(frame_.type_for(callee.result.value_or(TypeId::Integer)), ir_.flag),
               function, arguments);
  LLVMSetInstructionCallConv(outcome, LLVMFastCallConv);
  if (std::ranges::any_of(plan_.request.units, [&](const vm::Unit& unit) {
        return unit.function == id && unit.is_inlined;
      })) {
    ir_.inline_call(outcome);
  }
  vm::StepIndex step = frame_.step();
  while (!vm::is_call(plan_.program.origins[step].code)) {
    ++step;
  }
  ir_.require(ir_.part(outcome, 1), frame_.way_out_under(step));

  OperandSet changed = lent_by(each);
  std::copy_if(plan_.cached.begin(), plan_.cached.end(), std::inserter(changed, changed.end()),
               [&](Operand variable) {
                 return variable.is(Operand::Kind::Global) && summary.changes.may_have(variable);
               });
  // What is not whole comes first, so that the result can replace the right string. The bets come
  // last, as losing one leaves the interpreter to go on past this instruction.
  OperandSet bets;
  for (const Operand variable : changed) {
    if (plan_.whole.contains(variable)) {
      bets.insert(variable);
    } else {
      frame_.reload(variable);
    }
  }
  if (callee.result) {
    receive(each.operands[1], ir_.part(outcome, 0));
  }
  reload(bets, plan_.step_of(block_, index_ + 1));
  if (summary.reshapes) {
    refresh_bounds();
  }
}

Pointer Translator::lent_flag_of(Operand array) {
  return {ir_.offset(header_of(array), offsetof(vm::ArrayHeader, lent)), frame_.kinds.marks};
}

Value Translator::call_out(const vm::Callout& callout) {
  using Argument = vm::CalloutArgument;
  std::vector<Value> values;
  values.reserve(callout.arguments.size());
  for (const Argument& argument : callout.arguments) {
    values.push_back(argument.kind == Argument::Kind::Immediate ? ir_.constant(argument.bits)
                     : argument.kind == Argument::Kind::Value ? frame_.read(argument.place.front())
                                                              : address_of(argument.place));
  }
  if (values.size() > room_size_ || room_ == nullptr) {
    room_size_ = std::max<std::size_t>(values.size(), 8);
    room_ = ir_.cell(ir_.integer, static_cast<unsigned>(room_size_));
  }
  for (std::uint32_t at = 0; at < values.size(); ++at) {
    ir_.set(ir_.offset(room_, at * vm::slot_bytes), values[at]);
  }
  const Value outcome =
      ir_.call(ir_.pair_of(ir_.integer, ir_.integer), helpers_.call_native,
               {core_, ir_.address(reinterpret_cast<const void*>(callout.native)), room_});
  ir_.require(ir_.test(LLVMIntNE, ir_.part(outcome, 1), 0), frame_.way_out());
  return ir_.part(outcome, 0);
}

Value Translator::call_directly(const vm::Callout& callout) {
  std::vector<Value> values;
  values.reserve(callout.arguments.size());
  for (const vm::CalloutArgument& argument : callout.arguments) {
    values.push_back(frame_.read(argument.place.front()));
  }
  const Value result =
      ir_.call(ir_.number, ir_.address(callout.direct()), values, Touches::Nothing);
  ir_.require(ir_.test(LLVMRealORD, result, result), failure());
  return result;
}

void Translator::callout_instruction(const Instruction& each, const vm::Callout& callout) {
  if (callout.direct != nullptr && callout.result) {
    return frame_.write(*callout.result, call_directly(callout));
  }
  frame_.catch_up();
  // Looking for references to the array needs every frame in memory.
  if (each.op == Op::Redim || each.op == Op::Erase) {
    ir_.require(ir_.test(LLVMIntEQ, ir_.load(ir_.word, lent_flag_of(each.operands[0])), 0),
                frame_.way_out());
  }
  const Value bits = call_out(callout);
  for (const Operand variable : lent_by(each)) {
    frame_.reload(variable);
  }
  if (callout.result) {
    receive(*callout.result,
            ir_.cast(LLVMBitCast, bits, frame_.type_for(type_of(*callout.result))));
  }
  if (each.op >= Op::Dim && each.op <= Op::Erase) {
    refresh_bounds();
  }
}

void Translator::leave(const Instruction& each) {
  const bytecode::Function& function = scope_.function();
  if (plan_.unit.entry) {
    return ir_.jump(frame_.way_out());
  }
  Value result = LLVMGetPoison(ir_.integer);
  std::optional<Operand> given_away;
  if (function.result) {
    const Operand value = each.operands[0];
    result = frame_.read(value);
    if (value.is(Operand::Kind::Local) && plan_.owns_string(value)) {
      given_away = value;
    } else if (function.result == TypeId::String) {
      retain(result);
    }
  }
  for (std::uint32_t index = 0; index < function.locals.size(); ++index) {
    const Operand local = Operand::local(index);
    const bytecode::Variable& variable = function.locals[index];
    if (plan_.owns_string(local) && local != given_away) {
      release(old_string(local));
    } else if (!is_scalar(variable.type) && !variable.by_reference &&
               plan_.program.layouts[variable.type].owns) {
      ir_.call(ir_.none, helpers_.destroy,
               {core_, ir_.constant(static_cast<std::uint64_t>(variable.type)),
                frame_.heap_offset(frame_.home_of(local).address)});
    }
    frame_.forget(local);
  }
  frame_.spill_all();
  Value outcome[] = {result, ir_.constant(ir_.flag, 1)};
  LLVMBuildAggregateRet(ir_.builder, outcome, 2);
}

} // namespace ant::jit
