// The broad phase for boxes that stand still: a tree that is built once and then only searched.
#pragma once

#include "proxy.hpp"

namespace ant::collision {

class Tree {
public:
  /// There must be at least one proxy.
  explicit Tree(std::vector<Proxy> proxies);

  [[nodiscard]] std::span<const Proxy> proxies() const { return proxies_; }

  /// Calls `visit(slot)` for each box that meets this one and has a role among `wanted`.
  template <typename Visit> void search(const Proxy& box, Roles wanted, Visit visit) const {
    const auto meets = [&](const Proxy& other) {
      return (other.roles & wanted) != 0 && meet(box, other);
    };
    for (std::size_t at = 0; at < nodes_.size();) {
      const Node& node = nodes_[at];
      if (!meets(node.all)) {
        at = node.after;
        continue;
      }
      for (std::uint32_t leaf = node.all.slot; leaf < node.all.slot + node.leaves; ++leaf) {
        if (meets(proxies_[leaf])) {
          visit(proxies_[leaf].slot);
        }
      }
      ++at;
    }
  }

private:
  /// Nodes are in depth-first order, so a search needs no stack.
  struct Node {
    Proxy all;                ///< Covers everything below. `slot` is the first proxy's index.
    std::uint32_t leaves = 0; ///< 0 if it has children.
    std::uint32_t after = 0;  ///< The next node that is not below it.
  };

  void build(std::uint32_t first, std::uint32_t count);

  std::vector<Proxy> proxies_;
  std::vector<Node> nodes_;
};

} // namespace ant::collision
