// No time passes while a script runs, so a loop that only watches the stage never ends.
//
// A value is steady if it is the same in every pass of the loop. A loop is stuck if every way out
// tests steady values, and one of them comes from the stage. When in doubt, a value is not steady.
// The tick and the inputs are steady whatever the loop does to the stage, and so are some
// properties if all that it does is to assign others.
#include "bytecode/flow.hpp"
#include "stage/checks.hpp"

#include <algorithm>
#include <unordered_map>

namespace ant::compiler::stage {
namespace {

using bytecode::BlockId;
using bytecode::Effect;
using bytecode::Instruction;

/// How many instructions are looked at in one function, for each that it has.
constexpr std::size_t effort = 8;

/// In this order, so that the later of two is what combining them gives.
enum class Nature : std::uint8_t { Steady, FromStage, Varying };

class LoopCheck {
public:
  LoopCheck(const bytecode::Module& module, Footprints& footprints, const bytecode::Scope& scope,
            const bytecode::Graph& flow, const bytecode::IndexList& blocks)
      : module_(module), footprints_(footprints), scope_(scope), flow_(flow), blocks_(blocks) {}

  /// The test that can never change, if the loop is stuck.
  const Instruction* stuck_test() {
    if (!count_writes()) {
      clock_reading_ = nullptr;
      return nullptr;
    }
    const Instruction* stuck = nullptr;
    // The blocks before this one can be jumped over in some passes and not in others.
    BlockId certain_from = 0;
    for (const BlockId block : blocks_) {
      const bool certain = block >= certain_from;
      const std::vector<Instruction>& code = scope_.function().blocks[block].code;
      for (const Instruction& instruction : code) {
        follow(instruction, certain);
      }
      const Nature test = certain ? nature_of(code.back()) : Nature::Varying;
      for (const BlockId next : flow_[block]) {
        if (std::binary_search(blocks_.begin(), blocks_.end(), next)) {
          if (test == Nature::Varying) {
            certain_from = std::max(certain_from, next > block ? next : blocks_.back() + 1);
          }
          continue;
        }
        clock_reading_ = nullptr;
        if (test == Nature::Varying) {
          return nullptr;
        }
        if (test == Nature::FromStage) {
          stuck = &code.back();
        }
      }
    }
    return stuck;
  }

  /// After `stuck_test`: where a loop that neither ends nor waits reads the tick or an input.
  [[nodiscard]] const Instruction* futile_reading() const { return clock_reading_; }

private:
  struct Written {
    int count = 0;
    Nature nature = Nature::Varying; ///< Until the pass has got past the write.
  };

  /// Returns false if the loop may wait.
  bool count_writes() {
    for (const BlockId block : blocks_) {
      for (const Instruction& instruction : scope_.function().blocks[block].code) {
        const Effect effect = footprints_.effect(instruction);
        if (effect == Effect::Waits) {
          return false;
        }
        if (instruction.op == Op::SetProperty) {
          assigned_properties_.push_back(property_of(instruction));
        } else if (effect == Effect::ChangesStage) {
          changes_anything_ = true;
        } else if (clock_reading_ == nullptr && footprints_.reads_clock(instruction)) {
          clock_reading_ = &instruction;
        }
        footprints_.for_each_write(scope_, instruction, [&](Operand variable) {
          ++written_[variable.bits()].count;
          note_aliasing(variable);
        });
        if (instruction.op == Op::Call) {
          const Footprint& callee = footprints_.of(instruction.operands.front().index());
          if (callee.waits) {
            return false;
          }
          changes_anything_ = changes_anything_ || callee.changes_stage;
          for (const std::uint32_t global : callee.writes) {
            written_[Operand::global(global).bits()].count += 2;
            writes_shared_ = true;
          }
        }
      }
    }
    return true;
  }

  void note_aliasing(Operand variable) {
    const bool is_reference = scope_.variable(variable).by_reference;
    writes_reference_ = writes_reference_ || is_reference;
    writes_shared_ = writes_shared_ || is_reference || variable.is(Operand::Kind::Global);
  }

  Nature nature_of(Operand variable) const {
    if (scope_.variable(variable).by_reference
            ? writes_shared_
            : writes_reference_ && variable.is(Operand::Kind::Global)) {
      return Nature::Varying;
    }
    const auto found = written_.find(variable.plain().bits());
    return found == written_.end() ? Nature::Steady : found->second.nature;
  }

  [[nodiscard]] std::string_view property_of(const Instruction& access) const {
    const Operand& property = access.operands[access.op == Op::GetProperty ? 2 : 1];
    return module_.properties[property.index()].name;
  }

  [[nodiscard]] bool changes_stage() const {
    return changes_anything_ || !assigned_properties_.empty();
  }

  /// Whether the loop may change what an instruction reads of the stage.
  [[nodiscard]] bool disturbs(const Instruction& read) const {
    // No other property's assignment changes one of these, as `text` does `width`.
    constexpr std::string_view independent[] = {"x", "y", "heading", "alpha"};
    if (read.op == Op::GetProperty && !changes_anything_ &&
        std::ranges::count(independent, property_of(read)) != 0) {
      return std::ranges::count(assigned_properties_, property_of(read)) != 0;
    }
    return changes_stage() && !footprints_.reads_clock(read);
  }

  Nature nature_of(const Instruction& instruction) {
    const Effect effect = footprints_.effect(instruction);
    if (effect >= Effect::Outside || (effect == Effect::ReadsStage && disturbs(instruction))) {
      return Nature::Varying;
    }
    Nature nature = effect == Effect::ReadsStage ? Nature::FromStage : Nature::Steady;
    if (instruction.op == Op::Call) {
      const Footprint& callee = footprints_.of(instruction.operands.front().index());
      if (callee.varies || callee.changes_stage || (callee.reads_stage && changes_stage())) {
        return Nature::Varying;
      }
      nature = callee.reads_stage || callee.reads_clock ? Nature::FromStage : nature;
      for (const std::uint32_t global : callee.reads) {
        nature = std::max(nature, nature_of(Operand::global(global)));
      }
    }
    scope_.for_each_variable(instruction, [&](Operand operand, bytecode::Access access) {
      if (access != bytecode::Access::Write) {
        nature = std::max(nature, nature_of(operand));
      }
    });
    return nature;
  }

  void follow(const Instruction& instruction, bool certain) {
    const std::optional<std::size_t> result = scope_.result_index(instruction);
    if (certain && result) {
      const Nature nature = nature_of(instruction);
      Written& written = written_[instruction.operands[*result].bits()];
      if (written.count == 1) {
        written.nature = nature;
      }
    }
  }

  const bytecode::Module& module_;
  Footprints& footprints_;
  const bytecode::Scope& scope_;
  const bytecode::Graph& flow_;
  const bytecode::IndexList& blocks_;
  std::unordered_map<std::uint32_t, Written> written_;
  std::vector<std::string_view> assigned_properties_;
  bool changes_anything_ = false; ///< On the stage, by other means than those assignments.
  const Instruction* clock_reading_ = nullptr;
  bool writes_reference_ = false;
  bool writes_shared_ = false;
};

void check_function(Program& program, Footprints& footprints, const bytecode::Function& function) {
  const bytecode::Scope scope(program.module, function);
  const bytecode::Graph flow = bytecode::control_flow(function);
  std::size_t budget = function.blocks.size() * effort;
  for (const bytecode::Loops::Loop& loop : bytecode::Loops(flow).loops) {
    if (loop.blocks.size() > budget) {
      continue;
    }
    budget -= loop.blocks.size();
    LoopCheck check(program.module, footprints, scope, flow, loop.blocks);
    if (const Instruction* test = check.stuck_test()) {
      program.diagnostics
          ->error(span_at(program, test->position),
                  "this loop waits for the stage to change, but no time passes while it runs")
          .hint("put WAIT in the loop, or write 'WAIT UNTIL condition'");
    } else if (const Instruction* reading = check.futile_reading()) {
      program.diagnostics
          ->warning(span_at(program, reading->position),
                    "this never changes, as no time passes while the loop around it runs")
          .hint("put WAIT in the loop");
    }
  }
}

} // namespace

void check_loops(Program& program, Footprints& footprints) {
  State& state = program.definitions.stage;
  const auto functions = std::span(program.module.functions).subspan(state.checked_functions);
  state.checked_functions = program.module.functions.size();
  const auto reads_stage = [&](const bytecode::Function& function) {
    for (const bytecode::Block& block : function.blocks) {
      for (const Instruction& instruction : block.code) {
        if (footprints.effect(instruction) == Effect::ReadsStage) {
          return true;
        }
      }
    }
    return false;
  };
  state.reads_stage = state.reads_stage || std::ranges::any_of(functions, reads_stage);
  // Under ON ERROR, any failure is another way out of a loop.
  if (program.piece.traps_errors || !state.reads_stage) {
    return;
  }
  for (const bytecode::Function& function : functions) {
    check_function(program, footprints, function);
  }
}

} // namespace ant::compiler::stage
