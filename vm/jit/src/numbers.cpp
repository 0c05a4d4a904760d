// Arithmetic. bytecode/arithmetic.hpp says what each instruction means.
#include "translator.hpp"

#include "bytecode/arithmetic.hpp"

#include <bit>

namespace ant::jit {

Value Translator::checked(const char* intrinsic, Value a, Value b, Label otherwise) {
  const Value both = ir_.intrinsic(intrinsic, {ir_.integer}, {a, b});
  const Label next = ir_.label();
  ir_.branch(ir_.part(both, 1), otherwise, next, Odds::Unlikely);
  ir_.place(next);
  return ir_.part(both, 0);
}

Value Translator::on_integers(Op op, Value a, Value b) {
  const Value zero = ir_.constant(0);
  switch (op) {
  case Op::Add: return checked("llvm.sadd.with.overflow", a, b, failure());
  case Op::Subtract: return checked("llvm.ssub.with.overflow", a, b, failure());
  case Op::Multiply: return checked("llvm.smul.with.overflow", a, b, failure());
  case Op::Negate: return checked("llvm.ssub.with.overflow", zero, a, failure());
  case Op::Abs:
    ir_.require(ir_.test(LLVMIntNE, a, INT64_MIN), failure());
    return ir_.intrinsic("llvm.abs", {ir_.integer}, {a, ir_.constant(ir_.flag, 1)});
  case Op::Quotient:
  case Op::Remainder:
    // The interpreter takes a divisor of -1 as well as one of 0.
    if (LLVMIsAConstantInt(b) == nullptr || LLVMConstIntGetSExtValue(b) <= 0) {
      ir_.require(ir_.test(LLVMIntUGT, ir_.add(b, ir_.constant(1)), 1), failure());
    }
    return ir_.binary(op == Op::Quotient ? LLVMSDiv : LLVMSRem, a, b);
  case Op::Sign:
    return ir_.subtract(ir_.widen(ir_.test(LLVMIntSGT, a, zero)),
                        ir_.widen(ir_.test(LLVMIntSLT, a, zero)));
  case Op::Min: return ir_.choose(ir_.test(LLVMIntSLT, b, a), b, a);
  case Op::Max: return ir_.choose(ir_.test(LLVMIntSGT, b, a), b, a);
  case Op::And: return ir_.both(a, b);
  case Op::Or: return ir_.binary(LLVMOr, a, b);
  case Op::Xor: return ir_.binary(LLVMXor, a, b);
  case Op::Not: return ir_.binary(LLVMXor, a, ir_.constant(UINT64_MAX));
  default: return ir_.cast(LLVMSIToFP, a, ir_.number);
  }
}

Value Translator::on_floats(Op op, Value a, Value b) {
  const Value zero = ir_.real(0);
  const auto function = [&](const char* name) { return ir_.intrinsic(name, {ir_.number}, {a}); };
  switch (op) {
  case Op::Add: return ir_.binary(LLVMFAdd, a, b);
  case Op::Subtract: return ir_.binary(LLVMFSub, a, b);
  case Op::Multiply: return ir_.binary(LLVMFMul, a, b);
  case Op::Divide:
    if (LLVMIsAConstantFP(b) == nullptr ||
        LLVMConstIntGetZExtValue(ir_.test(LLVMRealUNE, b, zero)) == 0) {
      ir_.require(ir_.test(LLVMRealUNE, b, zero), failure());
    }
    return ir_.binary(LLVMFDiv, a, b);
  case Op::Negate: return LLVMBuildFNeg(ir_.builder, a, "");
  case Op::Abs: return function("llvm.fabs");
  case Op::Floor: return function("llvm.floor");
  case Op::Truncate: return function("llvm.trunc");
  case Op::Sqrt:
    ir_.require(ir_.test(LLVMRealUGE, a, zero), failure());
    return function("llvm.sqrt");
  case Op::Sin: return ir_.call(ir_.number, helpers_.sin, {a}, Touches::Nothing);
  case Op::Cos: return ir_.call(ir_.number, helpers_.cos, {a}, Touches::Nothing);
  case Op::Sign:
    return ir_.subtract(ir_.widen(ir_.test(LLVMRealOGT, a, zero)),
                        ir_.widen(ir_.test(LLVMRealOLT, a, zero)));
  case Op::Min: return ir_.choose(ir_.test(LLVMRealOLT, b, a), b, a);
  case Op::Max: return ir_.choose(ir_.test(LLVMRealOGT, b, a), b, a);
  default: {
    const Value whole = frame_.round(a);
    ir_.require(ir_.test(LLVMIntNE, whole, bytecode::no_integer), failure());
    return whole;
  }
  }
}

/// The result of a Floor or Truncate, if integers alone can give it. Below 2^53, a quotient never
/// rounds up to a whole number that it has not reached.
Value Translator::rounded_whole(const Instruction& each) {
  if (plan_.is_whole(each.operands[1])) {
    return frame_.read_whole(each.operands[1]);
  }
  const Instruction* const before = index_ > 0 ? std::prev(&each) : nullptr;
  const std::optional<std::int64_t> divisor =
      before != nullptr ? plan_.whole_divisor(*before) : std::nullopt;
  if (!divisor || !plan_.is_whole(before->operands[1])) {
    return nullptr;
  }
  const Value dividend = frame_.read_whole(before->operands[1]);
  if (std::has_single_bit(static_cast<std::uint64_t>(*divisor))) {
    return ir_.binary(LLVMAShr, dividend,
                      ir_.constant(std::countr_zero(static_cast<std::uint64_t>(*divisor))));
  }
  const auto divided = [&](Value value) {
    return ir_.binary(LLVMUDiv, value, ir_.constant(*divisor));
  };
  const auto inverted = [&](Value value) { return on_integers(Op::Not, value, nullptr); };
  return ir_.either(
      ir_.test(LLVMIntSGE, dividend, 0), Odds::Likely, [&] { return divided(dividend); },
      [&] { return inverted(divided(inverted(dividend))); });
}

/// The result of an instruction that Plan::gives_whole, as an integer.
Value Translator::on_wholes(const Instruction& each) {
  const Operand first = each.operands[1];
  const vm::Bet bet = vm::bet_on_whole(each.operands[0]);
  if (each.op == Op::Floor || each.op == Op::Truncate) {
    const Value whole = rounded_whole(each);
    return whole != nullptr
               ? whole
               : frame_.to_whole(on_floats(each.op, frame_.read(first), nullptr), failure(bet));
  }
  const Value a = each.op == Op::ToFloat ? frame_.read(first) : frame_.read_whole(first);
  const Value b = each.operands.size() == 3 ? frame_.read_whole(each.operands[2]) : a;
  switch (each.op) {
  case Op::Move: return a;
  case Op::Abs: return ir_.intrinsic("llvm.abs", {ir_.integer}, {a, ir_.constant(ir_.flag, 1)});
  case Op::Min:
  case Op::Max: return on_integers(each.op, a, b);
  default: break;
  }
  const Label lost = failure(bet);
  Value result = a;
  if (each.op == Op::Multiply) {
    result = checked("llvm.smul.with.overflow", a, b, lost);
    const auto is_positive = [](Value factor) {
      return LLVMIsAConstantInt(factor) != nullptr && LLVMConstIntGetSExtValue(factor) > 0;
    };
    if (!is_positive(a) && !is_positive(b)) {
      // Zero times a negative number is -0.
      ir_.require(ir_.binary(LLVMOr, ir_.test(LLVMIntNE, result, 0),
                             ir_.test(LLVMIntSGE, ir_.binary(LLVMOr, a, b), 0)),
                  lost);
    }
  } else if (each.op != Op::ToFloat) {
    result = each.op == Op::Add ? ir_.exact_add(a, b) : LLVMBuildNSWSub(ir_.builder, a, b, "");
  }
  frame_.require_small(result, lost);
  return result;
}

Value Translator::compare(Op op, Operand left, Operand right) {
  constexpr LLVMIntPredicate of_integers[] = {LLVMIntEQ, LLVMIntNE, LLVMIntSLT, LLVMIntSLE};
  constexpr LLVMRealPredicate of_floats[] = {LLVMRealOEQ, LLVMRealUNE, LLVMRealOLT, LLVMRealOLE};
  const int test = static_cast<int>(op) - static_cast<int>(Op::Equal);
  const TypeId type = type_of(left);
  if (type == TypeId::Float && plan_.is_whole(left) && plan_.is_whole(right)) {
    return ir_.test(of_integers[test], frame_.read_whole(left), frame_.read_whole(right));
  }
  const Value a = frame_.read(left);
  const Value b = frame_.read(right);
  if (type == TypeId::String) {
    return compare_strings(of_integers[test], a, b);
  }
  return type == TypeId::Float ? ir_.test(of_floats[test], a, b)
                               : ir_.test(of_integers[test], a, b);
}

bool Translator::arithmetic(const Instruction& each) {
  const Op op = each.op;
  if (op != Op::Move && (op < Op::Add || op > Op::LessEqual || op == Op::Power)) {
    return false;
  }
  const Operand result = each.operands[0];
  const Operand first = each.operands[1];
  Value value = nullptr;
  if (plan_.whole.contains(result)) {
    value = on_wholes(each);
  } else if (op >= Op::Equal) {
    value = ir_.cast(LLVMSExt, compare(op, first, each.operands[2]), ir_.integer);
  } else if (op == Op::Move) {
    value = frame_.read(first);
  } else if (op == Op::ToInteger && plan_.is_whole(first)) {
    value = frame_.read_whole(first);
  } else {
    const Value a = frame_.read(first);
    const Value b = each.operands.size() == 3 ? frame_.read(each.operands[2]) : a;
    value = type_of(first) == TypeId::Float ? on_floats(op, a, b) : on_integers(op, a, b);
  }
  frame_.write(result, value);
  return true;
}

} // namespace ant::jit
