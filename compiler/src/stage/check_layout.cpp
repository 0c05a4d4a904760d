// A scene is laid out before any of its calls runs, so layout cannot see what they assign.
#include "bytecode/flow.hpp"
#include "stage/checks.hpp"

#include <map>

namespace ant::compiler::stage {
namespace {

using bytecode::Instruction;

/// Each global that some call assigns, with that call.
using Assigned = std::map<std::uint32_t, const Instruction*>;

class LayoutCheck {
public:
  LayoutCheck(Program& program, Footprints& footprints, const bytecode::Function& scene)
      : program_(program), footprints_(footprints), scope_(program.module, scene) {}

  void run() {
    const auto& blocks = scope_.function().blocks;
    const bytecode::Graph flow = bytecode::control_flow(scope_.function());
    std::vector<Assigned> before(blocks.size());
    std::vector<bytecode::BlockId> pending(blocks.size());
    for (std::size_t at = 0; at < pending.size(); ++at) {
      pending[at] = static_cast<bytecode::BlockId>(pending.size() - 1 - at);
    }
    while (!pending.empty()) {
      const bytecode::BlockId block = pending.back();
      pending.pop_back();
      Assigned assigned = before[block];
      for (const Instruction& instruction : blocks[block].code) {
        if (!visit(instruction, assigned)) {
          return;
        }
      }
      for (const bytecode::BlockId next : flow[block]) {
        const std::size_t known = before[next].size();
        before[next].insert(assigned.begin(), assigned.end());
        if (before[next].size() != known) {
          pending.push_back(next);
        }
      }
    }
  }

private:
  /// Returns false once it has reported an error.
  bool visit(const Instruction& instruction, Assigned& assigned) {
    if (instruction.op == Op::Bind) {
      for (const std::uint32_t global : footprints_.of(instruction.operands[1].index()).writes) {
        if (is_a_variable(global)) {
          assigned.emplace(global, &instruction);
        }
      }
      return true;
    }
    if (assigned.empty()) {
      return true;
    }
    std::vector<std::uint32_t> reads;
    if (instruction.op == Op::Call) {
      reads = footprints_.of(instruction.operands.front().index()).reads;
    }
    scope_.for_each_variable(instruction, [&](Operand operand, bytecode::Access access) {
      if (operand.is(Operand::Kind::Global) && access != bytecode::Access::Write) {
        reads.push_back(operand.index());
      }
    });
    for (const std::uint32_t global : reads) {
      if (const auto call = assigned.find(global); call != assigned.end()) {
        report(instruction, *call->second, program_.module.globals[global].name);
        return false;
      }
    }
    return true;
  }

  /// Whether the program named it, as it did not a scene's timeline.
  [[nodiscard]] bool is_a_variable(std::uint32_t global) const {
    for (const NamedScene& scene : program_.definitions.stage.scenes) {
      if (scene.timeline.operand.index() == global) {
        return false;
      }
    }
    return !program_.module.globals[global].name.empty();
  }

  void report(const Instruction& read, const Instruction& call, std::string_view name) {
    program_.diagnostics
        ->error(span_at(program_, read.position),
                "'{}' is read when the scene is laid out, before the step that assigns it has run",
                name)
        .hint(fmt::format("assign it before the scene plays, or DIM '{}' in the scene so that it "
                          "is assigned at layout",
                          name))
        .note(span_at(program_, call.position), "this step assigns it");
  }

  Program& program_;
  Footprints& footprints_;
  bytecode::Scope scope_;
};

} // namespace

void check_layout(Program& program, Footprints& footprints, std::uint32_t scene) {
  LayoutCheck(program, footprints, program.module.functions[scene]).run();
}

} // namespace ant::compiler::stage
