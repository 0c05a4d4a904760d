// Loaded code: the module, where its variables lie, and the steps that the interpreter runs.
// It only grows, and no snapshot covers it.
#pragma once

#include "steps.hpp"
#include "string_ops.hpp"
#include "values.hpp"

#include "bytecode/flow.hpp"
#include "bytecode/summary.hpp"
#include "vm/machine.hpp"

#include <vector>

namespace ant::vm {

using StepIndex = std::uint32_t;
using FunctionId = std::uint32_t;

inline constexpr std::uint32_t slot_bytes = sizeof(Slot);

/// Precedes each frame on a script's stack. A function with a static frame pushes only this.
struct Link {
  std::uint64_t call; ///< The caller's step, in bytes from the first.
  Offset frame;       ///< The caller's.
};

/// Slots that the machine itself uses.
inline constexpr Offset result_slot = tiny_strings_end; ///< What the last script returned.
inline constexpr Offset zero_slot = result_slot + sizeof(Slot);
inline constexpr Offset unused_slot =
    zero_slot + sizeof(Slot); ///< Takes results that nobody wants.
inline constexpr Offset line_slot = unused_slot + sizeof(Slot); ///< See LineMarks.
inline constexpr Offset first_static = line_slot + sizeof(Slot);

/// For a profile, the interpreter and native code both store a mark in `line_slot` as they come to
/// each line. This says where, for the instructions of one block in turn.
class LineMarks {
public:
  /// The mark to store before the instruction, or 0 for none.
  std::uint64_t before(const bytecode::Instruction& each) {
    const std::uint64_t mark = std::uint64_t{each.position.file} << 32U | each.position.line;
    // Other code may run before a call or a builtin returns.
    const bool leaves = each.op == bytecode::Op::Call || each.op == bytecode::Op::Builtin;
    return std::exchange(last_, leaves ? 0 : mark) == mark ? 0 : mark;
  }

private:
  std::uint64_t last_ = 0;
};

inline bytecode::Position marked_line(std::uint64_t mark) {
  return {.line = static_cast<std::uint32_t>(mark),
          .file = static_cast<std::uint32_t>(mark >> 32U)};
}

struct TypedSlot {
  std::uint32_t offset;
  TypeId type;
};

struct ResumePoint {
  StepIndex start;
  bytecode::BlockId next;
  std::uint32_t line_number;
};

/// A loaded function. Offsets are from its frame, which for a static one is the heap's start.
struct Routine {
  bool is_static = false;
  std::uint32_t frame_start = 0; ///< Its arguments arrive here, one slot each.
  std::uint32_t frame_bytes = 0;
  std::vector<std::uint32_t> offsets; ///< By local.
  std::vector<bool> borrowed;         ///< By local; see bytecode::Usage.

  /// The part of the frame that a call clears. It starts with the strings that it owns.
  std::uint32_t cleared_start = 0;
  std::uint32_t cleared_bytes = 0;
  std::uint32_t string_count = 0;
  std::vector<TypedSlot> owned; ///< All that leaving the frame must free.
  std::vector<TypedSlot> timelines;
  std::uint32_t scratch_start = 0; ///< Slots for the steps of one instruction to talk through.
  /// With OnErrorJump: a slot that holds the handler's step, or zero.
  std::optional<std::uint32_t> handler_slot;
  bool is_handler = false; ///< Some OnErrorCall names it.

  StepIndex entry = 0;
  std::vector<StepIndex> block_steps;
  std::vector<ResumePoint> resume_points; ///< In the order of the code.
  FunctionId current = 0;                 ///< Itself, or the function that replaced it.
  std::vector<StepIndex> callers;

  [[nodiscard]] std::uint32_t stack_bytes() const {
    return std::uint32_t{sizeof(Link)} + (is_static ? 0 : frame_bytes);
  }
};

inline constexpr std::uint32_t no_slot = UINT32_MAX;

/// The instruction that a step came from.
struct Origin {
  FunctionId function;
  bytecode::BlockId block;
  std::uint32_t index;
  Code code;
  bool first;                   ///< The instruction's first step: from here it can be run afresh.
  std::uint32_t held = no_slot; ///< The slot that the held float must equal when the step starts.
};

struct Program {
  bytecode::Module module;
  Layouts layouts;
  std::vector<std::uint32_t> constants; ///< Heap offsets, as are those of globals.
  std::vector<std::uint32_t> globals;
  std::vector<const Builtin*> imports;
  std::vector<bytecode::Effect> import_effects;
  std::vector<bytecode::Summary> summaries; ///< As of the last `summarise`.
  std::vector<PropertyId> properties;
  std::vector<Routine> routines;
  std::vector<Native> natives; ///< Those that steps call, by number.
  Offset statics_end = first_static;
  bool marks_lines = false;

  /// The first two end a script: its outermost frame's link points at the first.
  std::vector<Step> steps;
  std::vector<Origin> origins;

  /// Throws bytecode::InvalidModule past Heap::static_limit.
  void summarise();
  std::uint32_t allocate_static(std::uint64_t bytes);

  [[nodiscard]] bytecode::Scope scope(FunctionId function) const {
    return {module, module.functions[function]};
  }
  [[nodiscard]] const bytecode::Instruction& instruction(StepIndex step) const {
    const Origin& origin = origins[step];
    return module.functions[origin.function].blocks[origin.block].code[origin.index];
  }
  [[nodiscard]] StepIndex index_of(const Step* step) const {
    return static_cast<StepIndex>(step - steps.data());
  }
  [[nodiscard]] StepIndex first_step_of(StepIndex step) const {
    while (!origins[step].first) {
      --step;
    }
    return step;
  }
  /// Where a value or variable lies: in the function's frame if it is a local, else in the heap.
  [[nodiscard]] std::uint32_t offset_of(FunctionId function, bytecode::Operand operand) const {
    using Kind = bytecode::Operand::Kind;
    return (operand.is(Kind::Local)    ? routines[function].offsets
            : operand.is(Kind::Global) ? globals
                                       : constants)[operand.index()];
  }
};

/// How to find a place: from the variable, or from an element of it if there are subscripts, go
/// `offset` bytes on, and then on to an element of each vector.
struct Route {
  struct VectorStep {
    bytecode::Operand subscript;
    TypeId vector;
  };

  Route(const Program& program, const bytecode::Scope& scope, bytecode::Place place);

  bytecode::Operand root;
  bool by_reference;
  bytecode::Place subscripts;
  std::uint32_t stride = 0; ///< Of the array's elements.
  std::uint32_t offset = 0;
  std::vector<VectorStep> vectors;

  /// Whether it lies at a fixed offset from its variable.
  [[nodiscard]] bool is_direct() const {
    return !by_reference && subscripts.empty() && vectors.empty();
  }
};

/// For the functions from `first` on.
void choose_static_frames(Program& program, FunctionId first);
/// Places a function's locals. A static frame starts at statics_end, and is not allocated yet.
void lay_out_frame(Program& program, FunctionId function);
/// Makes the routines and steps of the functions from `first` on.
void thread_routines(Program& program, FunctionId first);
/// Lets the steps from `first` on take a float from the register that holds it. `arrives` marks
/// those, counting from `first`, that control can jump to.
void use_held_floats(Program& program, StepIndex first, const std::vector<bool>& arrives);
/// Points each step from `first` on at the code that runs it, or it and those that follow.
void bind_handlers(Program& program, StepIndex first);

} // namespace ant::vm
