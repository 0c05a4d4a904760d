#include "frame.hpp"

#include "bytecode/arithmetic.hpp"

#include <algorithm>
#include <bit>

namespace ant::jit {

Frame::Frame(Ir& builder, const Plan& planned, Value heap_start, Value own_slots, Value own_top)
    : ir(builder), plan(planned), kinds(builder), heap(heap_start), slots(own_slots), top(own_top) {
  for (const Operand variable : plan.cached) {
    const bool as_integer = plan.whole.contains(variable) || !plan.scope.is_value(variable);
    cells_[variable] = ir.cell(as_integer ? ir.integer : type_for(plan.scope.type_of(variable)));
  }
}

Pointer Frame::home_of(Operand variable) const {
  return {ir.offset(variable.is(Operand::Kind::Local) ? slots : heap, plan.offset_of(variable)),
          kinds.variable};
}

Pointer Frame::in_cursor(std::size_t field) const {
  return {ir.offset(heap, static_cast<std::int64_t>(field - sizeof(vm::Cursor))), kinds.machine};
}

Value Frame::heap_offset(Value address) const {
  return ir.subtract(ir.cast(LLVMPtrToInt, address, ir.integer),
                     ir.cast(LLVMPtrToInt, heap, ir.integer));
}

Value Frame::read(Operand operand) {
  const Type type = type_for(plan.scope.type_of(operand));
  if (const std::optional<std::uint64_t> bits = plan.known_bits(operand)) {
    return ir.constant(type, *bits);
  }
  const auto cell = cells_.find(operand);
  if (cell == cells_.end()) {
    return ir.load(type, home_of(operand));
  }
  return plan.whole.contains(operand) ? ir.cast(LLVMSIToFP, ir.get(cell->second), ir.number)
                                      : ir.get(cell->second);
}

Value Frame::read_whole(Operand operand) {
  if (const std::optional<std::uint64_t> bits = plan.known_bits(operand)) {
    return ir.constant(static_cast<std::int64_t>(std::bit_cast<double>(*bits)));
  }
  return ir.get(cells_.at(operand));
}

void Frame::write(Operand variable, Value value) {
  if (const auto cell = cells_.find(variable); cell != cells_.end()) {
    ir.set(cell->second, value);
    stale_.insert(variable.plain());
  } else {
    ir.store(home_of(variable), value);
  }
}

Value Frame::round(Value number) const {
#ifdef __x86_64__
  return ir.intrinsic("llvm.lrint", {ir.integer, ir.number}, {number});
#else
  const Value fits =
      ir.test(LLVMRealOLT, ir.intrinsic("llvm.fabs", {ir.number}, {number}), ir.real(0x1p63));
  return ir.choose(
      fits, ir.cast(LLVMFPToSI, ir.intrinsic("llvm.roundeven", {ir.number}, {number}), ir.integer),
      ir.constant(bytecode::no_integer));
#endif
}

Value Frame::to_whole(Value number, Label otherwise) const {
  const Value whole = round(number);
  const auto bits = [&](Value of) { return ir.cast(LLVMBitCast, of, ir.integer); };
  ir.require(ir.test(LLVMIntEQ, bits(ir.cast(LLVMSIToFP, whole, ir.number)), bits(number)),
             otherwise);
  require_small(whole, otherwise);
  return whole;
}

void Frame::require_small(Value whole, Label otherwise) const {
  constexpr std::uint64_t limit = std::uint64_t{1} << 53U;
  ir.require(ir.test(LLVMIntULT, ir.add(whole, ir.constant(limit)), 2 * limit), otherwise);
}

void Frame::reload(Operand variable, Label otherwise) {
  const auto cell = cells_.find(variable);
  if (cell == cells_.end()) {
    return;
  }
  ir.set(cell->second, plan.whole.contains(variable)
                           ? to_whole(ir.load(ir.number, home_of(variable)), otherwise)
                           : ir.load(LLVMGetAllocatedType(cell->second), home_of(variable)));
  stale_.erase(variable);
}

void Frame::store(Operand variable) {
  ir.store(home_of(variable), read(variable));
}

void Frame::spill(Operand variable) {
  if (stale_.erase(variable) != 0) {
    store(variable);
    if (plan.is_temporary(variable) && plan.owns_string(variable)) {
      spilled_.insert(variable.plain());
    }
  }
}

bool Frame::can_lag(Operand variable) const {
  return plan.is_temporary(variable) ||
         (plan.in_loop(block_) ? plan.lagging_in(block_).contains(variable)
                               : variable.is(Operand::Kind::Local));
}

void Frame::catch_up() {
  for (const Operand variable : OperandSet(stale_)) {
    if (!can_lag(variable)) {
      spill(variable);
    }
  }
}

void Frame::spill_all() {
  while (!stale_.empty()) {
    spill(*stale_.begin());
  }
}

void Frame::settle_for(BlockId block) {
  for (const Operand variable : OperandSet(stale_)) {
    if (!plan.lagging_in(block).contains(variable)) {
      spill(variable);
    }
  }
}

void Frame::forget(Operand variable) {
  stale_.erase(variable);
  if (spilled_.erase(variable) != 0) {
    ir.store(home_of(variable), ir.constant(0));
  }
}

void Frame::begin_block(BlockId block) {
  block_ = block;
  stale_ = std::move(stale_at_[block]);
  for (const Operand variable : plan.lagging_in(block)) {
    if (plan.revisited[block] && plan.matters_at(block, variable)) {
      stale_.insert(variable);
    }
  }
}

void Frame::pass_on(BlockId block) {
  for (const Operand variable : stale_) {
    if (plan.matters_at(block, variable)) {
      stale_at_[block].insert(variable);
    }
  }
}

void Frame::begin_instruction(std::uint32_t index) {
  index_ = index;
  way_out_ = nullptr;
}

template <typename Fill> Label Frame::aside(const Fill& fill) {
  const Label current = ir.here();
  const Label start = ir.label();
  ir.place(start);
  fill();
  ir.place(current);
  return start;
}

Label Frame::on_edge(const std::function<void()>& fill) {
  OperandSet stale = stale_;
  const Label start = aside(fill);
  stale_ = std::move(stale);
  return start;
}

Label Frame::exit_storing(const OperandSet& variables) {
  std::vector<std::uint32_t> key;
  for (const Operand variable : variables) {
    key.push_back(variable.bits());
  }
  if (!exits_.contains(key)) {
    exits_[key] = aside([&] {
      std::for_each(variables.begin(), variables.end(), [&](Operand variable) { store(variable); });
      if (!variables.empty()) {
        return ir.jump(exit_storing({}));
      }
      ir.store(in_cursor(offsetof(vm::Cursor, slots)), slots);
      ir.store(in_cursor(offsetof(vm::Cursor, top)), top);
      LLVMBuildRet(ir.builder, failure_);
    });
  }
  return exits_[key];
}

Label Frame::way_out_to(vm::StepIndex step, vm::Bet lost) {
  return aside([&] {
    OperandSet lasting;
    for (const Operand variable : stale_) {
      if (plan.is_temporary(variable)) {
        store(variable);
      } else {
        lasting.insert(variable);
      }
    }
    ir.store(in_cursor(offsetof(vm::Cursor, native_step)), ir.constant(step));
    if (lost != vm::Bet::None) {
      ir.store(in_cursor(offsetof(vm::Cursor, lost_bet)),
               ir.constant(ir.word, static_cast<std::uint32_t>(lost)));
    }
    ir.jump(exit_storing(lasting));
  });
}

Label Frame::way_out(vm::Bet lost) {
  if (lost != vm::Bet::None) {
    return way_out_to(step(), lost);
  }
  if (way_out_ == nullptr) {
    way_out_ = way_out_to(step());
  }
  return way_out_;
}

Label Frame::way_out_under(vm::StepIndex call) {
  return aside([&] {
    std::for_each(stale_.begin(), stale_.end(), [&](Operand variable) { store(variable); });
    ir.store({ir.offset(top, offsetof(vm::Link, call)), kinds.machine},
             ir.constant(call * sizeof(vm::Step)));
    ir.store({ir.offset(top, offsetof(vm::Link, frame)), kinds.machine}, heap_offset(slots));
    LLVMBuildRet(ir.builder, failure_);
  });
}

} // namespace ant::jit
