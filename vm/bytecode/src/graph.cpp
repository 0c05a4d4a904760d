#include "bytecode/flow.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace ant::bytecode {

Graph::Graph(std::size_t size, std::span<const Edge> edges)
    : starts_(size + 1), targets_(edges.size()) {
  for (const Edge& edge : edges) {
    ++starts_[edge.first];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (const Edge& edge : edges | std::views::reverse) {
    targets_[--starts_[edge.first]] = edge.second;
  }
}

Graph Graph::reversed() const {
  Edges edges;
  edges.reserve(targets_.size());
  for (std::uint32_t node = 0; node < size(); ++node) {
    for (const std::uint32_t target : (*this)[node]) {
      edges.emplace_back(target, node);
    }
  }
  return {size(), edges};
}

Graph control_flow(const Function& function) {
  Graph::Edges edges;
  for (BlockId block = 0; block < function.blocks.size(); ++block) {
    for_each_label(function.blocks[block],
                   [&](Operand label) { edges.emplace_back(block, label.index()); });
  }
  return {function.blocks.size(), edges};
}

// Tarjan's algorithm, with a stack of its own because programs can be long.
Components::Components(const Graph& graph)
    : component(graph.size(), no_index), cyclic(graph.size()) {
  struct Visit {
    std::uint32_t node;
    std::uint32_t next_edge;
  };
  IndexList number(graph.size(), no_index);
  IndexList lowest(graph.size());
  IndexList open;
  std::vector<Visit> path;
  std::uint32_t numbered = 0;
  std::uint32_t closed = 0;

  const auto enter = [&](std::uint32_t node) {
    number[node] = lowest[node] = numbered++;
    open.push_back(node);
    path.push_back({node, 0});
  };
  const auto close = [&](std::uint32_t root) {
    const bool several = open.back() != root;
    while (component[root] == no_index) {
      component[open.back()] = closed;
      cyclic[open.back()] = several || cyclic[open.back()];
      order.push_back(open.back());
      open.pop_back();
    }
    ++closed;
  };

  for (std::uint32_t start = 0; start < graph.size(); ++start) {
    if (number[start] == no_index) {
      enter(start);
    }
    while (!path.empty()) {
      const std::uint32_t node = path.back().node;
      if (path.back().next_edge < graph[node].size()) {
        const std::uint32_t target = graph[node][path.back().next_edge++];
        cyclic[node] = cyclic[node] || target == node;
        if (number[target] == no_index) {
          enter(target);
        } else if (component[target] == no_index) {
          lowest[node] = std::min(lowest[node], number[target]);
        }
        continue;
      }
      path.pop_back();
      if (lowest[node] == number[node]) {
        close(node);
      } else {
        lowest[path.back().node] = std::min(lowest[path.back().node], lowest[node]);
      }
    }
  }
}

// Level by level: the cycles that remain once the edges to the headers found so far are cut are
// the next loops inward.
Loops::Loops(const Graph& flow) : innermost(flow.size(), no_index) {
  constexpr int max_depth = 8;
  std::vector<Graph::Edge> edges;
  for (BlockId block = 0; block < flow.size(); ++block) {
    for (const BlockId target : flow[block]) {
      edges.emplace_back(block, target);
    }
  }
  for (int depth = 0; depth < max_depth; ++depth) {
    const Components parts(Graph(flow.size(), edges));
    const std::size_t first_new = loops.size();
    IndexList loop_of(flow.size(), no_index);
    // The walk's first block of a component is the last of its group.
    for (const std::uint32_t block : parts.order | std::views::reverse) {
      if (parts.cyclic[block] && loop_of[parts.component[block]] == no_index) {
        loop_of[parts.component[block]] = static_cast<std::uint32_t>(loops.size());
        Loop& loop = loops.emplace_back();
        loop.header = block;
        loop.parent = innermost[block];
      }
    }
    if (loops.size() == first_new) {
      break;
    }
    for (BlockId block = 0; block < flow.size(); ++block) {
      const std::uint32_t loop = loop_of[parts.component[block]];
      if (loop != no_index) {
        innermost[block] = loop;
        loops[loop].blocks.push_back(block);
      }
      for (const BlockId target : flow[block]) {
        const std::uint32_t entered = loop_of[parts.component[target]];
        if (entered != no_index && entered != loop && loops[entered].header != target) {
          loops[entered].single_entry = false;
        }
      }
    }
    std::erase_if(edges, [&](const Graph::Edge& edge) {
      const std::uint32_t loop = loop_of[parts.component[edge.second]];
      return loop != no_index && loop == loop_of[parts.component[edge.first]] &&
             loops[loop].header == edge.second;
    });
  }
}

} // namespace ant::bytecode
