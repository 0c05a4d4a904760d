// A unit's variables, and how it gives up.
//
// Variables are read from registers. Memory catches up only before an instruction that may give up,
// so a way out is little more than a step's number, and there are few values for LLVM to carry
// there. Temporaries, and locals outside loops, are stored only on the way out itself.
#pragma once

#include "ir.hpp"
#include "plan.hpp"

#include <functional>

namespace ant::jit {

/// The kinds of memory that native code tells apart.
struct Kinds {
  explicit Kinds(Ir& ir)
      : data(ir.kind("data")), variable(ir.kind("variable", data)),
        element(ir.kind("element", data)), bounds(ir.kind("bounds")), owners(ir.kind("owners")),
        text(ir.kind("text")), characters(ir.kind("characters")), machine(ir.kind("machine")),
        view(ir.kind("view")), column(ir.kind("column")), marks(ir.kind("marks")) {}

  Kind data; ///< Whatever a reference may stand for.
  Kind variable, element, bounds, owners, text, characters, machine, view, column, marks;
};

class Frame {
public:
  /// `top` is the stack just past this frame.
  Frame(Ir& ir, const Plan& plan, Value heap, Value slots, Value top);

  Ir& ir;
  const Plan& plan;
  Kinds kinds;
  Value heap;
  Value slots;
  Value top;

  [[nodiscard]] Type type_for(TypeId type) const {
    return type == TypeId::Float ? ir.number : ir.integer;
  }
  /// The variable's own slots.
  [[nodiscard]] Pointer home_of(Operand variable) const;
  [[nodiscard]] Pointer in_cursor(std::size_t field) const;
  [[nodiscard]] Value heap_offset(Value address) const;

  /// A scalar, or the offset that a reference holds.
  Value read(Operand operand);
  /// For a float that Plan::is_whole.
  Value read_whole(Operand operand);
  /// Any string's share is the caller's business. A whole variable takes an integer.
  void write(Operand variable, Value value);
  /// To nearest; bytecode::no_integer if out of range.
  Value round(Value number) const;
  /// The float as an integer, giving up at `otherwise` if that would change it.
  Value to_whole(Value number, Label otherwise) const;
  /// Likewise unless a float holds the integer exactly, and so would any sum on the way to it.
  void require_small(Value whole, Label otherwise) const;

  /// Reads a variable from memory again. A whole one must be whole there, or else `otherwise` runs.
  void reload(Operand variable, Label otherwise = nullptr);
  /// Brings one variable's memory up to date; or all that need it on the main path; or all.
  void spill(Operand variable);
  void catch_up();
  void spill_all();
  /// Before an edge to a block that Plan::revisited, which expects only its loop's laggards stale.
  void settle_for(BlockId block);
  /// Its value no longer matters.
  void forget(Operand variable);

  void begin_block(BlockId block);
  /// What is out of date in memory stays so at the start of that block.
  void pass_on(BlockId block);
  /// Fills a block off the main path. What it spills stays stale here.
  Label on_edge(const std::function<void()>& fill);
  void begin_instruction(std::uint32_t index);
  [[nodiscard]] vm::StepIndex step() const { return plan.step_of(block_, index_); }

  /// Where to go to give up before the current instruction. Call catch_up() first.
  Label way_out(vm::Bet lost = vm::Bet::None);
  /// Gives up at any step, with variables as they are now.
  Label way_out_to(vm::StepIndex step, vm::Bet lost = vm::Bet::None);
  /// For when a callee has given up: completes this frame under it.
  Label way_out_under(vm::StepIndex call);
  /// What the function returns when it gives up.
  void set_failure(Value failure) { failure_ = failure; }

private:
  [[nodiscard]] bool can_lag(Operand variable) const;
  void store(Operand variable);
  template <typename Fill> Label aside(const Fill& fill);
  Label exit_storing(const OperandSet& variables);

  std::map<Operand, Value, ByBits> cells_;
  OperandSet stale_;   ///< In memory.
  OperandSet spilled_; ///< String temporaries whose slot is not zero.
  std::map<BlockId, OperandSet> stale_at_;
  std::map<std::vector<std::uint32_t>, Label> exits_; ///< By what each stores.
  BlockId block_ = 0;
  std::uint32_t index_ = 0;
  Label way_out_ = nullptr;

  Value failure_ = nullptr;
};

} // namespace ant::jit
