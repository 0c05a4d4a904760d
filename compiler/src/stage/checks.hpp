// Mistakes that show only in what a function and all that it calls can do. They are found in the
// lowered code, before it is optimised.
#pragma once

#include "bytecode/inspect.hpp"
#include "program.hpp"

#include <optional>
#include <unordered_map>
#include <vector>

namespace ant::compiler::stage {

/// What running some code may do.
struct Footprint {
  bool reads_clock = false; ///< See `Footprints::reads_clock`.
  bool reads_stage = false; ///< Any other part of it.
  bool changes_stage = false;
  bool waits = false;
  bool varies = false;               ///< It has state of its own, or asks the outside world.
  std::vector<std::uint32_t> reads;  ///< Globals, in no order.
  std::vector<std::uint32_t> writes; ///< Likewise.
};

/// Works out footprints when they are first asked for.
class Footprints {
public:
  explicit Footprints(Program& program);

  /// Of a function, with everything that it calls.
  const Footprint& of(std::uint32_t function);
  /// The effect of an instruction itself, leaving out any function that it calls.
  bytecode::Effect effect(const bytecode::Instruction& instruction);
  /// Whether it reads the tick or an input, which no script can change without waiting.
  [[nodiscard]] bool reads_clock(const bytecode::Instruction& instruction) const;
  /// Calls `visit` with each variable that the instruction may assign, by reference too.
  template <typename Visit>
  void for_each_write(const bytecode::Scope& scope, const bytecode::Instruction& instruction,
                      Visit visit) {
    scope.for_each_variable(instruction, [&](const Operand& operand, bytecode::Access access) {
      if (access == bytecode::Access::Reference ? assigns(scope, instruction, operand)
                                                : access != bytecode::Access::Read) {
        visit(operand.plain());
      }
    });
  }

private:
  bool assigns(const bytecode::Scope& scope, const bytecode::Instruction& call,
               const Operand& argument);

  Program& program_;
  std::vector<std::optional<bytecode::Effect>> imports_;
  std::unordered_map<std::uint32_t, std::optional<Footprint>> functions_;
  /// For each function, the locals that it may assign.
  std::unordered_map<std::uint32_t, std::optional<std::vector<bool>>> assigned_;
  int depth_ = 0;
};

/// The place in the source that a position stands for.
Span span_at(const Program& program, const bytecode::Position& position);

/// Reports layout that reads a variable which an earlier call in the scene assigns.
void check_layout(Program& program, Footprints& footprints, std::uint32_t scene);
/// Reports loops that never wait, and can end only through parts of the stage that they leave
/// alone.
void check_loops(Program& program, Footprints& footprints);

} // namespace ant::compiler::stage
