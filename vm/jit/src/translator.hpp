// Turns one unit's portable instructions into LLVM's.
#pragma once

#include "frame.hpp"

namespace ant::jit {

/// The native functions of one module, by FunctionId. Each takes the heap, its caller's top of
/// stack and then its arguments, and returns its result with a flag that is false if it gave up.
using Functions = std::map<vm::FunctionId, Value>;

Value declare_function(Ir& ir, const vm::Program& program, vm::FunctionId function,
                       const std::string& name);
/// Adds the vm::NativeEntry for a unit under that name, and for a whole function its body too.
void translate(Ir& ir, const Plan& plan, const vm::Helpers& helpers, const Functions& functions,
               const std::string& entry_name);

class Translator {
public:
  Translator(Frame& frame, const vm::Helpers& helpers, const Functions& functions)
      : frame_(frame), ir_(frame.ir), plan_(frame.plan), scope_(frame.plan.scope),
        helpers_(helpers), functions_(functions), core_(frame.ir.address(helpers.core)) {}

  // translator.cpp
  void enter_loop();
  void enter_function(std::span<const Value> arguments);
  void translate_blocks();

private:
  void instruction(const Instruction& each);
  void retire(Operand local);
  Label edge(Operand label);
  void end_block(const Instruction& last);
  void reload(const OperandSet& variables, vm::StepIndex after);
  [[nodiscard]] Value unhurried() const;
  [[nodiscard]] TypeId type_of(Operand operand) const { return scope_.type_of(operand); }

  // numbers.cpp
  /// False if it is not arithmetic.
  bool arithmetic(const Instruction& each);
  Value on_integers(Op op, Value a, Value b);
  Value on_floats(Op op, Value a, Value b);
  Value rounded_whole(const Instruction& each);
  Value on_wholes(const Instruction& each);
  Value checked(const char* intrinsic, Value a, Value b, Label otherwise);
  Value compare(Op op, Operand left, Operand right);
  /// The way out of an instruction that may fail, with memory brought up to date for it.
  Label failure(vm::Bet lost = vm::Bet::None);

  // places.cpp
  struct Bounds {
    Value data{}, lower{}, count{}, rows{}, column_lower{}, columns{};
    static constexpr Value Bounds::* fields[] = {&Bounds::data,         &Bounds::lower,
                                                 &Bounds::count,        &Bounds::rows,
                                                 &Bounds::column_lower, &Bounds::columns};
  };
  [[nodiscard]] const vm::ArrayHeader* settled(Operand array) const;
  Value header_of(Operand array);
  Bounds load_bounds(Operand array);
  Bounds bounds_of(Operand array);
  void refresh_bounds();
  Value index_in(Operand subscript, Value lower, Value count);
  Pointer element_of(const vm::Route& route);
  /// Null for a variable that may be in a register.
  Pointer find(Place place);
  Value address_of(Place place);
  Value load(Place place, Pointer found);
  void store(Place place, Pointer found, Value value);
  /// False if it is not about places, or takes a callout.
  bool place_instruction(const Instruction& each);
  bool copy_or_swap(const Instruction& each);
  void gosub_stack(const Instruction& each);
  void property(const Instruction& each);

  // strings.cpp
  [[nodiscard]] Pointer in_string(Value string, std::size_t field) const;
  Value length_of(Value string);
  Value is_narrow(Value string);
  Pointer character_in(Value string, Value index) const;
  Value is_tiny(Value string) const;
  Value tiny_string(Value code) const;
  Value tiny_code(Value string) const;
  void retain(Value string);
  void release(Value string);
  /// Takes over a share, when the variable's last one is already seen to.
  void hold(Operand variable, Value string);
  /// Takes over a share, and lets go of the variable's last one.
  void adopt(Operand variable, Value string);
  /// A share of the operand's string: its very own, if this is its last use.
  Value share_of(Operand operand);
  Value old_string(Operand variable);
  Value made(Value string);
  Value join(Value old, Value left, Value right, bool appends);
  Value compare_strings(LLVMIntPredicate how, Value left, Value right);
  void middle(const Instruction& each);
  bool string_instruction(const Instruction& each);

  // calls.cpp
  [[nodiscard]] OperandSet lent_by(const Instruction& each) const;
  Pointer lent_flag_of(Operand array);
  void call(const Instruction& each);
  /// Leaves any result as bits.
  Value call_directly(const vm::Callout& callout);
  Value call_out(const vm::Callout& callout);
  void callout_instruction(const Instruction& each, const vm::Callout& callout);
  void leave(const Instruction& each);
  void receive(Operand result, Value value);

  Frame& frame_;
  Ir& ir_;
  const Plan& plan_;
  const bytecode::Scope& scope_;
  const vm::Helpers& helpers_;
  const Functions& functions_;
  Value core_;
  std::map<BlockId, Label> labels_;
  std::map<Operand, Bounds, ByBits> bounds_cells_;
  BlockId block_ = 0;
  std::uint32_t index_ = 0;
  std::vector<Operand> dying_; ///< Locals that the current instruction uses for the last time.
  bool polled_ = false;        ///< This block has looked for an interrupt.
  Value room_ = nullptr;       ///< For the arguments of callouts.
  std::size_t room_size_ = 0;
  OperandSet held_; ///< String temporaries that have a share now.
};

} // namespace ant::jit
