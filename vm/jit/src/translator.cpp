// Entries, blocks and the choice of translation for each instruction.
#include "translator.hpp"

#include <algorithm>

namespace ant::jit {
namespace {

std::vector<Type> parameter_types(const Ir& ir, const bytecode::Function& function) {
  std::vector<Type> types = {ir.pointer, ir.pointer};
  for (const bytecode::Variable& parameter :
       std::span(function.locals).first(function.parameter_count)) {
    types.push_back(parameter.type == TypeId::Float && !parameter.by_reference ? ir.number
                                                                               : ir.integer);
  }
  return types;
}

void translate_function(Ir& ir, const Plan& plan, const vm::Helpers& helpers,
                        const Functions& functions) {
  const Value function = functions.at(plan.unit.function);
  std::vector<Value> arguments(LLVMCountParams(function));
  LLVMGetParams(function, arguments.data());
  ir.begin(function);
  const Value heap = arguments[0];
  Frame frame(ir, plan, heap,
              plan.routine.is_static ? heap : ir.offset(arguments[1], sizeof(vm::Link)),
              ir.offset(arguments[1], plan.routine.stack_bytes()));
  const Type result = LLVMGetReturnType(LLVMGlobalGetValueType(function));
  Value failure[] = {LLVMGetPoison(LLVMStructGetTypeAtIndex(result, 0)), ir.constant(ir.flag, 0)};
  frame.set_failure(LLVMConstStructInContext(ir.context, failure, 2, 0));
  Translator translator(frame, helpers, functions);
  translator.enter_function(std::span(arguments).subspan(2));
  translator.translate_blocks();
}

} // namespace

Value declare_function(Ir& ir, const vm::Program& program, vm::FunctionId function,
                       const std::string& name) {
  const bytecode::Function& code = program.module.functions[function];
  std::vector<Type> parameters = parameter_types(ir, code);
  const Value declared = ir.add_function(
      name, ir.pair_of(code.result == TypeId::Float ? ir.number : ir.integer, ir.flag), parameters);
  LLVMSetFunctionCallConv(declared, LLVMFastCallConv);
  return declared;
}

void translate(Ir& ir, const Plan& plan, const vm::Helpers& helpers, const Functions& functions,
               const std::string& entry_name) {
  if (!plan.unit.entry) {
    translate_function(ir, plan, helpers, functions);
  }
  Type parameters[] = {ir.pointer, ir.pointer, ir.pointer};
  const Value entry = ir.add_function(entry_name, ir.byte, parameters);
  ir.begin(entry);
  const Value heap = LLVMGetParam(entry, 0);
  Frame frame(ir, plan, heap, plan.routine.is_static ? heap : LLVMGetParam(entry, 1),
              LLVMGetParam(entry, 2));
  if (plan.unit.entry) {
    frame.set_failure(ir.constant(ir.byte, 0));
    Translator translator(frame, helpers, functions);
    translator.enter_loop();
    translator.translate_blocks();
    return;
  }
  const std::vector<Type> types = parameter_types(ir, plan.scope.function());
  std::vector<Value> arguments = {heap,
                                  ir.offset(frame.top, -std::int64_t{plan.routine.stack_bytes()})};
  for (std::uint32_t at = 0; at + 2 < types.size(); ++at) {
    arguments.push_back(ir.load(
        types[at + 2], {ir.offset(frame.slots, plan.routine.frame_start + at * vm::slot_bytes),
                        frame.kinds.variable}));
  }
  const Value function = functions.at(plan.unit.function);
  const Value outcome =
      ir.call(LLVMGetReturnType(LLVMGlobalGetValueType(function)), function, arguments);
  LLVMSetInstructionCallConv(outcome, LLVMFastCallConv);
  ir.store(frame.in_cursor(offsetof(vm::Cursor, native_result)), ir.part(outcome, 0));
  LLVMBuildRet(ir.builder, ir.cast(LLVMZExt, ir.part(outcome, 1), ir.byte));
}

/// The slots of string temporaries are zero for as long as native code runs.
void Translator::enter_loop() {
  const BlockId entry = *plan_.unit.entry;
  OperandSet live;
  for (const Operand variable : plan_.cached) {
    if (plan_.matters_at(entry, variable)) {
      live.insert(variable);
    } else if (plan_.owns_string(variable)) {
      release(ir_.load(ir_.integer, frame_.home_of(variable)));
      ir_.store(frame_.home_of(variable), ir_.constant(0));
    }
  }
  reload(live, plan_.step_of(entry, 0));
  refresh_bounds();
}

void Translator::enter_function(std::span<const Value> arguments) {
  const vm::Routine& routine = plan_.routine;
  const bytecode::Function& function = scope_.function();
  OperandSet in_memory;
  for (std::uint32_t index = 0; index < function.locals.size(); ++index) {
    const Operand local = Operand::local(index);
    const bytecode::Variable& variable = function.locals[index];
    const bool is_parameter = index < function.parameter_count;
    const bool is_cleared = index < routine.offsets.size() &&
                            routine.offsets[index] - routine.cleared_start < routine.cleared_bytes;
    if (is_cleared && (!plan_.cached.contains(local) || plan_.owns_string(local))) {
      LLVMBuildMemSet(ir_.builder, frame_.home_of(local).address, ir_.constant(ir_.byte, 0),
                      ir_.constant(plan_.program.layouts[variable.type].bytes), sizeof(vm::Slot));
      frame_.reload(local);
    } else if (is_cleared) {
      frame_.write(local, ir_.constant(plan_.whole.contains(local) ? ir_.integer
                                                                   : frame_.type_for(variable.type),
                                       0));
    } else if (is_parameter && plan_.whole.contains(local)) {
      ir_.store(frame_.home_of(local), arguments[index]);
      in_memory.insert(local);
    } else if (is_parameter) {
      frame_.write(local, arguments[index]);
    }
    if (is_parameter && plan_.owns_string(local)) {
      retain(arguments[index]);
    } else if (is_parameter && !variable.by_reference && !is_scalar(variable.type)) {
      ir_.call(ir_.none, helpers_.copy_record,
               {core_, ir_.constant(static_cast<std::uint64_t>(variable.type)),
                frame_.heap_offset(frame_.home_of(local).address), arguments[index]});
    }
  }
  std::copy_if(plan_.cached.begin(), plan_.cached.end(), std::inserter(in_memory, in_memory.end()),
               [](Operand variable) { return variable.is(Operand::Kind::Global); });
  reload(in_memory, plan_.step_of(0, 0));
  refresh_bounds();
}

/// If a whole variable turns out not to be, the interpreter goes on at `after`.
void Translator::reload(const OperandSet& variables, vm::StepIndex after) {
  for (const Operand variable : variables) {
    frame_.reload(variable, plan_.whole.contains(variable)
                                ? frame_.way_out_to(after, vm::bet_on_whole(variable))
                                : nullptr);
  }
}

void Translator::translate_blocks() {
  for (const BlockId block : plan_.unit.blocks) {
    labels_[block] = ir_.label();
  }
  const BlockId first = plan_.unit.entry.value_or(0);
  if (plan_.revisited[first]) {
    frame_.settle_for(first);
  }
  frame_.pass_on(first);
  ir_.jump(labels_[first]);
  for (const BlockId block : plan_.unit.blocks) {
    block_ = block;
    ir_.place(labels_[block]);
    frame_.begin_block(block);
    std::vector<std::vector<Operand>> deaths = plan_.deaths_in(block);
    const std::vector<Instruction>& code = scope_.function().blocks[block].code;
    vm::LineMarks marks;
    for (index_ = 0; index_ < code.size(); ++index_) {
      frame_.begin_instruction(index_);
      if (const std::uint64_t mark = plan_.program.marks_lines ? marks.before(code[index_]) : 0) {
        ir_.publish({ir_.offset(frame_.heap, vm::line_slot), frame_.kinds.machine},
                    ir_.constant(mark));
      }
      dying_ = std::move(deaths[index_]);
      if (index_ + 1 == code.size()) {
        end_block(code.back());
        break;
      }
      instruction(code[index_]);
      std::for_each(dying_.begin(), dying_.end(), [&](Operand local) { retire(local); });
    }
    held_.clear();
    polled_ = false;
  }
}

void Translator::retire(Operand local) {
  if (held_.erase(local) != 0) {
    release(frame_.read(local));
  }
  if (plan_.is_temporary(local) || !plan_.owns_string(local)) {
    frame_.forget(local);
  }
}

Label Translator::failure(vm::Bet lost) {
  frame_.catch_up();
  return frame_.way_out(lost);
}

Value Translator::unhurried() const {
  return ir_.test(LLVMIntEQ, ir_.poll(ir_.byte, frame_.in_cursor(offsetof(vm::Cursor, attention))),
                  0);
}

Label Translator::edge(Operand label) {
  const BlockId target = label.index();
  if (!plan_.covers(target)) {
    return frame_.way_out_to(plan_.step_of(target, 0));
  }
  if (!plan_.revisited[target]) {
    frame_.pass_on(target);
    return labels_[target];
  }
  return frame_.on_edge([&] {
    frame_.settle_for(target);
    if (target > block_) {
      return ir_.jump(labels_[target]);
    }
    ir_.branch(unhurried(), labels_[target], frame_.way_out_to(plan_.step_of(target, 0)),
               Odds::Likely);
  });
}

void Translator::end_block(const Instruction& last) {
  if (last.op == Op::Return) {
    return leave(last);
  }
  if (last.op > Op::Return) {
    return ir_.jump(frame_.way_out());
  }
  const Operands& operands = last.operands;
  Value chosen = nullptr;
  if (last.op == Op::Switch) {
    chosen = frame_.read(operands[0]);
  } else if (last.op != Op::Jump) {
    const Op test = last.op == Op::IfEqual  ? Op::Equal
                    : last.op == Op::IfLess ? Op::Less
                                            : Op::LessEqual;
    chosen = compare(test, operands[0], operands[1]);
  }
  std::for_each(dying_.begin(), dying_.end(), [&](Operand local) { retire(local); });
  if (std::any_of(operands.begin(), operands.end(), [&](Operand each) {
        return each.is(Operand::Kind::Label) && each.index() <= block_;
      })) {
    frame_.catch_up();
  }
  if (last.op == Op::Jump) {
    ir_.jump(edge(operands[0]));
  } else if (last.op == Op::Switch) {
    std::map<BlockId, Label> edges;
    for (const Operand label : std::span(operands).subspan(1)) {
      if (!edges.contains(label.index())) {
        edges[label.index()] = edge(label);
      }
    }
    const auto count = static_cast<unsigned>(operands.size() - 2);
    const Value select = LLVMBuildSwitch(ir_.builder, chosen, edges[operands[1].index()], count);
    for (unsigned at = 0; at < count; ++at) {
      LLVMAddCase(select, ir_.constant(at), edges[operands[at + 2].index()]);
    }
  } else {
    const Label yes = edge(operands[2]);
    ir_.branch(chosen, yes, edge(operands[3]));
  }
}

void Translator::instruction(const Instruction& each) {
  const bool waits =
      each.op == Op::Builtin &&
      plan_.program.import_effects[each.operands[0].index()] == bytecode::Effect::Waits;
  if (each.op == Op::Statement || string_instruction(each) || arithmetic(each) ||
      place_instruction(each)) {
    return;
  }
  if (each.op == Op::Call) {
    return call(each);
  }
  const std::optional<vm::Callout> callout =
      helpers_.callout_for(plan_.program, plan_.unit.function, scope_, each);
  if (callout && !waits) {
    return callout_instruction(each, *callout);
  }
  // The rest of the block is translated all the same, and LLVM drops it.
  ir_.jump(frame_.way_out());
  ir_.place(ir_.label());
}

} // namespace ant::jit
