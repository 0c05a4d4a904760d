// Strings. Constants, and so single characters, need no counting; testing for them lets LLVM drop
// all of it where it can see that a string is one.
#include "translator.hpp"

#include <algorithm>

namespace ant::jit {

using vm::StringHeader;

Pointer Translator::in_string(Value string, std::size_t field) const {
  return {ir_.offset(ir_.offset(frame_.heap, string), field),
          field == offsetof(StringHeader, owners) ? frame_.kinds.owners
          : field < sizeof(StringHeader)          ? frame_.kinds.text
                                                  : frame_.kinds.characters};
}

Value Translator::length_of(Value string) {
  return ir_.widen(ir_.load(ir_.word, in_string(string, offsetof(StringHeader, length))));
}

Value Translator::is_narrow(Value string) {
  return ir_.test(LLVMIntEQ, ir_.load(ir_.word, in_string(string, offsetof(StringHeader, width))),
                  1);
}

Pointer Translator::character_in(Value string, Value index) const {
  const Pointer first = in_string(string, sizeof(StringHeader));
  return {ir_.offset(first.address, index), first.kind};
}

Value Translator::is_tiny(Value string) const {
  return ir_.test(LLVMIntULT, string, vm::tiny_strings_end);
}

Value Translator::tiny_string(Value code) const {
  return ir_.exact_times(ir_.exact_add(code, ir_.constant(1)), ir_.constant(vm::tiny_string_size));
}

Value Translator::tiny_code(Value string) const {
  return ir_.subtract(ir_.binary(LLVMUDiv, string, ir_.constant(vm::tiny_string_size)),
                      ir_.constant(1));
}

void Translator::retain(Value string) {
  if (LLVMIsAConstantInt(string) == nullptr) {
    ir_.when(ir_.test(LLVMIntUGE, string, vm::Heap::static_limit), Odds::Even, [&] {
      const Pointer owners = in_string(string, offsetof(StringHeader, owners));
      ir_.store(owners, ir_.add(ir_.load(ir_.word, owners), ir_.constant(ir_.word, 1)));
    });
  }
}

void Translator::release(Value string) {
  if (LLVMIsAConstantInt(string) == nullptr) {
    ir_.when(ir_.test(LLVMIntUGE, string, vm::Heap::static_limit), Odds::Even, [&] {
      const Pointer owners = in_string(string, offsetof(StringHeader, owners));
      const Value count = ir_.load(ir_.word, owners);
      // LLVM is told that freeing touches nothing it knows of, so no store may be pending then.
      ir_.either(
          ir_.test(LLVMIntEQ, count, 1), Odds::Unlikely,
          [&] {
            ir_.call(ir_.none, helpers_.free_string, {core_, string}, Touches::Hidden);
            return count;
          },
          [&] {
            ir_.store(owners, ir_.subtract(count, ir_.constant(ir_.word, 1)));
            return count;
          });
    });
  }
}

Value Translator::old_string(Operand variable) {
  return plan_.is_temporary(variable) && !held_.contains(variable) ? ir_.constant(0)
                                                                   : frame_.read(variable);
}

void Translator::hold(Operand variable, Value string) {
  frame_.write(variable, string);
  if (plan_.is_temporary(variable)) {
    held_.insert(variable);
  }
}

void Translator::adopt(Operand variable, Value string) {
  const Value old = old_string(variable);
  hold(variable, string);
  release(old);
}

Value Translator::share_of(Operand operand) {
  const Value string = frame_.read(operand);
  if (!std::ranges::contains(dying_, operand) || held_.erase(operand) == 0) {
    retain(string);
  }
  return string;
}

Value Translator::made(Value string) {
  ir_.require(ir_.test(LLVMIntNE, string, vm::no_string), frame_.way_out());
  return string;
}

Value Translator::join(Value old, Value left, Value right, bool appends) {
  frame_.catch_up();
  const auto by_helper = [&] {
    return made(ir_.call(ir_.integer, helpers_.concatenate, {core_, old, left, right}));
  };
  if (!appends) {
    return by_helper();
  }
  const auto word = [&](std::size_t field) { return ir_.load(ir_.word, in_string(left, field)); };
  const Value length = word(offsetof(StringHeader, length));
  const Value is_character =
      ir_.test(LLVMIntULT, ir_.subtract(right, ir_.constant(1)), vm::tiny_strings_end - 1);
  const Value is_own = ir_.test(
      LLVMIntEQ,
      ir_.binary(LLVMOr, word(offsetof(StringHeader, owners)), word(offsetof(StringHeader, width))),
      1);
  const Value has_room = ir_.test(LLVMIntULT, length, word(offsetof(StringHeader, capacity)));
  return ir_.either(
      ir_.both(is_character, ir_.both(is_own, has_room)), Odds::Even,
      [&] {
        ir_.store(character_in(left, ir_.widen(length)),
                  ir_.cast(LLVMTrunc, tiny_code(right), ir_.byte));
        ir_.store(in_string(left, offsetof(StringHeader, length)),
                  ir_.add(length, ir_.constant(ir_.word, 1)));
        return left;
      },
      by_helper);
}

Value Translator::compare_strings(LLVMIntPredicate how, Value left, Value right) {
  const auto by_offsets = [&] { return ir_.test(how, left, right); };
  const auto by_helper = [&] {
    return ir_.test(
        how, ir_.call(ir_.integer, helpers_.compare_strings, {core_, left, right}, Touches::Reads),
        0);
  };
  return ir_.either(ir_.both(is_tiny(left), is_tiny(right)), Odds::Even, by_offsets, [&] {
    if (how != LLVMIntEQ && how != LLVMIntNE) {
      return by_helper();
    }
    return ir_.either(ir_.test(LLVMIntEQ, length_of(left), length_of(right)), Odds::Even, by_helper,
                      by_offsets);
  });
}

void Translator::middle(const Instruction& each) {
  const Operand result = each.operands[0];
  const Value string = frame_.read(each.operands[1]);
  const Value start = frame_.read(each.operands[2]);
  frame_.catch_up();
  if (plan_.known_bits(each.operands[3]) != 1 || !plan_.request.bets.narrow) {
    return hold(result, made(ir_.call(ir_.integer, helpers_.take_middle,
                                      {core_, old_string(result), string, start,
                                       frame_.read(each.operands[3])})));
  }
  ir_.require(is_narrow(string), frame_.way_out(vm::Bet::Narrow));
  const Value index = ir_.subtract(start, ir_.constant(1));
  adopt(result,
        ir_.either(
            ir_.test(LLVMIntULT, index, length_of(string)), Odds::Likely,
            [&] { return tiny_string(ir_.widen(ir_.load(ir_.byte, character_in(string, index)))); },
            [&] {
              ir_.require(ir_.test(LLVMIntSGT, start, 0), frame_.way_out());
              return ir_.constant(0);
            }));
}

bool Translator::string_instruction(const Instruction& each) {
  const Place operands = each.operands;
  switch (each.op) {
  case Op::Move:
    if (type_of(operands[0]) != TypeId::String) {
      return false;
    }
    if (operands[0] != operands[1]) {
      adopt(operands[0], share_of(operands[1]));
    }
    return true;
  case Op::Concat:
    hold(operands[0], join(old_string(operands[0]), frame_.read(operands[1]),
                           frame_.read(operands[2]), operands[0] == operands[1]));
    return true;
  case Op::Append: {
    const Place place = operands.first(operands.size() - 1);
    const Pointer found = find(place);
    const Value old = load(place, found);
    store(place, found, join(old, old, frame_.read(operands.back()), true));
    return true;
  }
  case Op::Length: frame_.write(operands[0], length_of(frame_.read(operands[1]))); return true;
  case Op::Mid: middle(each); return true;
  case Op::Asc: {
    const Value string = frame_.read(operands[1]);
    ir_.require(ir_.test(LLVMIntNE, string, 0), failure());
    frame_.write(operands[0], ir_.either(
                                  is_tiny(string), Odds::Even, [&] { return tiny_code(string); },
                                  [&] {
                                    ir_.require(ir_.test(LLVMIntNE, length_of(string), 0),
                                                frame_.way_out());
                                    return ir_.call(ir_.integer, helpers_.first_character,
                                                    {core_, string}, Touches::Reads);
                                  }));
    return true;
  }
  case Op::Chr: {
    const Value code = frame_.read(operands[1]);
    frame_.catch_up();
    if (plan_.request.bets.narrow) {
      ir_.require(ir_.test(LLVMIntULE, code, UINT8_MAX), frame_.way_out(vm::Bet::Narrow));
      adopt(operands[0], tiny_string(code));
    } else {
      hold(operands[0], made(ir_.call(ir_.integer, helpers_.take_character,
                                      {core_, old_string(operands[0]), code})));
    }
    return true;
  }
  default: return false;
  }
}

} // namespace ant::jit
