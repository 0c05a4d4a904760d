#include "bytecode/summary.hpp"

#include "bytecode/flow.hpp"

namespace ant::bytecode {
namespace {

void include(Summary& whole, const Summary& part) {
  whole.touches |= part.touches;
  whole.changes |= part.changes;
  whole.waits = whole.waits || part.waits;
  whole.reshapes = whole.reshapes || part.reshapes;
}

/// Also calls `visit(instruction)` for each, which saves a second pass over a large program.
template <typename Visit>
Summary own_part(const Scope& scope, std::span<const Effect> imports, Visit visit) {
  Summary summary;
  for_each_instruction(scope.function(), [&](const Instruction& instruction) {
    visit(instruction);
    const Op op = instruction.op;
    scope.for_each_variable(instruction, [&](Operand variable, Access access) {
      if (variable.is(Operand::Kind::Global)) {
        summary.touches.add(variable);
        if (access != Access::Read) {
          summary.changes.add(variable);
        }
      }
    });
    summary.reshapes = summary.reshapes || op == Op::Dim || op == Op::Redim || op == Op::Erase;
    summary.waits = summary.waits || (op == Op::Builtin &&
                                      imports[instruction.operands[0].index()] == Effect::Waits);
  });
  if (summary.waits) {
    summary.touches.add_all();
    summary.changes.add_all();
    summary.reshapes = true;
  }
  return summary;
}

/// By function: the one that its calls lead to.
IndexList latest_definitions(const Module& module) {
  const std::size_t count = module.functions.size();
  IndexList first(count);
  IndexList latest(count);
  for (std::uint32_t id = 0; id < count; ++id) {
    const std::optional<std::uint32_t> older = module.functions[id].replaces;
    first[id] = older ? first[*older] : id;
    latest[first[id]] = id;
  }
  for (std::uint32_t id = 0; id < count; ++id) {
    latest[id] = latest[first[id]];
  }
  return latest;
}

} // namespace

std::optional<std::uint32_t> function_named_by(const Instruction& instruction) {
  switch (instruction.op) {
  case Op::Call:
  case Op::OnErrorCall: return instruction.operands[0].index();
  case Op::Bind: return instruction.operands[1].index();
  default: return std::nullopt;
  }
}

std::vector<std::uint32_t> summarise(const Module& module, std::span<const Effect> imports,
                                     std::vector<Summary>& summaries) {
  const auto count = static_cast<std::uint32_t>(module.functions.size());
  const IndexList latest = latest_definitions(module);
  const std::uint32_t any_handler = count;
  std::vector<Graph::Edge> calls;
  std::vector<Summary> own(count);
  for (std::uint32_t caller = 0; caller < count; ++caller) {
    calls.emplace_back(caller, any_handler);
    own[caller] =
        own_part({module, module.functions[caller]}, imports, [&](const Instruction& instruction) {
          const std::optional<std::uint32_t> callee = function_named_by(instruction);
          if (callee && instruction.op != Op::Bind) {
            calls.emplace_back(instruction.op == Op::Call ? caller : any_handler, latest[*callee]);
          }
        });
  }
  const Graph graph(count + 1, calls);
  const Components parts(graph);
  std::vector<Summary> by_part(count + 1);
  std::vector<std::uint32_t> order;
  for (const std::uint32_t node : parts.order) {
    Summary& part = by_part[parts.component[node]];
    part.recurses = parts.cyclic[node];
    if (node != any_handler) {
      include(part, own[node]);
      order.push_back(node);
    }
    for (const std::uint32_t callee : graph[node]) {
      include(part, by_part[parts.component[callee]]);
    }
  }
  for (std::uint32_t node = 0; node < count; ++node) {
    own[node] = by_part[parts.component[node]];
  }
  summaries = std::move(own);
  return order;
}

} // namespace ant::bytecode
