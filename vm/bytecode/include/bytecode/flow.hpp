// Analyses of a function's control-flow graph. Each takes time about linear in its size.
#pragma once

#include "bytecode/inspect.hpp"

#include <vector>

namespace ant::bytecode {

using BlockId = std::uint32_t;
/// Most functions are small enough for their analyses to allocate nothing.
using IndexList = absl::InlinedVector<std::uint32_t, 22>;
inline constexpr std::uint32_t no_index = UINT32_MAX;

/// A directed graph, stored flat.
class Graph {
public:
  using Edge = std::pair<std::uint32_t, std::uint32_t>;
  using Edges = absl::InlinedVector<Edge, 64>;

  Graph(std::size_t size, std::span<const Edge> edges);

  [[nodiscard]] std::uint32_t size() const {
    return static_cast<std::uint32_t>(starts_.size() - 1);
  }
  std::span<const std::uint32_t> operator[](std::uint32_t node) const {
    return std::span(targets_).subspan(starts_[node], starts_[node + 1] - starts_[node]);
  }
  [[nodiscard]] Graph reversed() const;

private:
  IndexList starts_;
  IndexList targets_;
};

/// An edge for each label.
Graph control_flow(const Function& function);

/// The strongly connected components, each after all those that it leads to.
struct Components {
  explicit Components(const Graph& graph);

  IndexList order;          ///< Nodes, grouped by component.
  IndexList component;      ///< By node.
  std::vector<bool> cyclic; ///< By node: it can reach itself.
};

/// Cycles of blocks, nested. A loop that GOTO enters in the middle counts too.
struct Loops {
  struct Loop {
    BlockId header = 0; ///< The block by which a depth-first walk came in.
    std::uint32_t parent = no_index;
    bool single_entry = true; ///< Nothing outside leads to any block but the header.
    IndexList blocks;         ///< Those of inner loops too, in ascending order.
  };

  explicit Loops(const Graph& flow);

  std::vector<Loop> loops; ///< A loop comes before those inside it.
  IndexList innermost;     ///< By block: a loop, or no_index.
};

/// How a function uses each of its locals.
struct Usage {
  explicit Usage(const Scope& scope);

  /// A scalar that every block writes before it reads it, so that no value passes between blocks.
  std::vector<bool> temporary;
  /// A temporary string that is only ever loaded from an element, field or reference, and is done
  /// with before that can change. It needs no share of its own.
  std::vector<bool> borrowed;
};

/// Which locals hold a value that may yet be read, at the start of each block.
class Liveness {
public:
  Liveness(const Scope& scope, const Graph& flow);

  /// Without those that are live everywhere.
  [[nodiscard]] std::span<const std::uint32_t> live_in(BlockId block) const { return live_[block]; }
  /// True of what is not a scalar value, and wherever working it out would cost too much.
  [[nodiscard]] bool everywhere(std::uint32_t local) const { return everywhere_[local]; }

private:
  std::vector<bool> everywhere_;
  Graph live_;
};

} // namespace ant::bytecode
