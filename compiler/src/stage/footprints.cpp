#include "stage/checks.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <unordered_set>

namespace ant::compiler::stage {

using bytecode::Effect;
using bytecode::Instruction;

namespace {

/// Past this many calls, a reference that is handed on counts as assigned.
constexpr int max_depth = 64;

void drop_repeats(std::vector<std::uint32_t>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace

Footprints::Footprints(Program& program)
    : program_(program), imports_(program.module.imports.size()) {}

bool Footprints::reads_clock(const Instruction& instruction) const {
  constexpr std::string_view readers[] = {"TICK", "TIME", "KEY", "PRESSED", "RELEASED", "AXIS"};
  if (instruction.op != Op::Builtin) {
    return false;
  }
  const bytecode::Import& import = program_.module.imports[instruction.operands.front().index()];
  return import.result && std::ranges::count(readers, import.name) != 0;
}

Effect Footprints::effect(const Instruction& instruction) {
  if (instruction.op == Op::GetProperty) {
    return Effect::ReadsStage;
  }
  if (instruction.op != Op::Builtin) {
    return instruction.op == Op::SetProperty ? Effect::ChangesStage : Effect::None;
  }
  const std::uint32_t index = instruction.operands.front().index();
  std::optional<Effect>& known = imports_[index];
  if (!known) {
    const bytecode::Import& import = program_.module.imports[index];
    const auto overloads = program_.builtins.find(
        import.name, import.result ? Builtins::Kind::Function : Builtins::Kind::Command);
    Effect most = overloads.empty() ? Effect::ChangesStage : Effect::None;
    for (const Overload& overload : overloads) {
      most = std::max(most, overload.declaration->effect);
    }
    known = most;
  }
  return *known;
}

bool Footprints::assigns(const bytecode::Scope& scope, const Instruction& call,
                         const Operand& argument) {
  const std::uint32_t callee = call.operands.front().index();
  if (call.op != Op::Call || depth_ == max_depth) {
    return call.op == Op::Call;
  }
  const bytecode::Function& function = program_.module.functions[callee];
  std::optional<std::vector<bool>>& assigned = assigned_[callee];
  if (!assigned) {
    assigned.emplace(function.locals.size());
    ++depth_;
    const bytecode::Scope inner(program_.module, function);
    for (const bytecode::Block& block : function.blocks) {
      for (const Instruction& instruction : block.code) {
        for_each_write(inner, instruction, [&](Operand variable) {
          if (variable.is(Operand::Kind::Local)) {
            (*assigned)[variable.index()] = true;
          }
        });
      }
    }
    --depth_;
  }
  const Operand* first = call.operands.data() + (scope.result_index(call) ? 2 : 1);
  return (*assigned)[std::count_if(first, &argument, [](Operand at) { return !at.is_step(); })];
}

const Footprint& Footprints::of(std::uint32_t function) {
  std::optional<Footprint>& known = functions_[function];
  if (known) {
    return *known;
  }
  Footprint footprint;
  std::vector<std::uint32_t> pending{function};
  std::unordered_set<std::uint32_t> seen{function};
  const auto add = [&](const bytecode::Scope& scope, const Instruction& instruction) {
    const Effect own = effect(instruction);
    if (own == Effect::ReadsStage) {
      (reads_clock(instruction) ? footprint.reads_clock : footprint.reads_stage) = true;
    }
    footprint.varies = footprint.varies || own == Effect::Outside;
    footprint.changes_stage = footprint.changes_stage || own == Effect::ChangesStage;
    footprint.waits = footprint.waits || own == Effect::Waits;
    scope.for_each_variable(instruction, [&](Operand operand, bytecode::Access access) {
      if (operand.is(Operand::Kind::Global) && access != bytecode::Access::Write) {
        footprint.reads.push_back(operand.index());
      }
    });
    for_each_write(scope, instruction, [&](Operand variable) {
      if (variable.is(Operand::Kind::Global)) {
        footprint.writes.push_back(variable.index());
      }
    });
    if (instruction.op == Op::Call && seen.insert(instruction.operands.front().index()).second) {
      pending.push_back(instruction.operands.front().index());
    }
  };
  while (!pending.empty()) {
    const bytecode::Scope scope(program_.module, program_.module.functions[pending.back()]);
    pending.pop_back();
    for (const bytecode::Block& block : scope.function().blocks) {
      for (const Instruction& instruction : block.code) {
        add(scope, instruction);
      }
    }
  }
  drop_repeats(footprint.reads);
  drop_repeats(footprint.writes);
  footprint.varies = footprint.varies || !footprint.writes.empty();
  return known.emplace(std::move(footprint));
}

Span span_at(const Program& program, const bytecode::Position& position) {
  if (position.line == 0) {
    return {};
  }
  const lexer::SourceFile& file = program.context.sources.file(position.file);
  const std::string_view line = file.line(position.line);
  std::size_t offset = 0;
  for (std::uint32_t column = 1; column < position.column && offset < line.size(); ++column) {
    next_code_point(line, offset);
  }
  const auto begin =
      static_cast<std::uint32_t>(file.base + file.line_starts[position.line - 1] + offset);
  return {begin, begin + 1};
}

} // namespace ant::compiler::stage
