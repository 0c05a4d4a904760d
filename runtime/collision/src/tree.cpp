#include "tree.hpp"

#include <algorithm>

namespace ant::collision {

namespace {

constexpr std::uint32_t max_leaves = 8;

void cover(Proxy& all, const Proxy& one) {
  all = {std::min(all.left, one.left),   std::min(all.top, one.top),
         std::max(all.right, one.right), std::max(all.bottom, one.bottom),
         all.roles | one.roles,          all.slot};
}

/// Whether the centres of a few of the boxes lie further apart across than down.
bool spreads_across(std::span<const Proxy> proxies) {
  const auto centre_of = [](const Proxy& box) {
    return Proxy{box.left + box.right, box.top + box.bottom, box.left + box.right,
                 box.top + box.bottom};
  };
  Proxy centres = centre_of(proxies.back());
  for (std::size_t at = 0; at < proxies.size(); at += proxies.size() / 32 + 1) {
    cover(centres, centre_of(proxies[at]));
  }
  return centres.right - centres.left > centres.bottom - centres.top;
}

} // namespace

Tree::Tree(std::vector<Proxy> proxies) : proxies_(std::move(proxies)) {
  build(0, static_cast<std::uint32_t>(proxies_.size()));
}

void Tree::build(std::uint32_t first, std::uint32_t count) {
  const std::size_t index = nodes_.size();
  nodes_.emplace_back();
  const std::span<Proxy> below(proxies_.data() + first, count);
  Proxy all = below.front();
  if (count <= max_leaves) {
    for (const Proxy& proxy : below) {
      cover(all, proxy);
    }
  } else {
    const bool across = spreads_across(below);
    std::nth_element(below.begin(), below.begin() + count / 2, below.end(),
                     [across](const Proxy& a, const Proxy& b) {
                       return across ? a.left + a.right < b.left + b.right
                                     : a.top + a.bottom < b.top + b.bottom;
                     });
    build(first, count / 2);
    build(first + count / 2, count - count / 2);
    all = nodes_[index + 1].all;
    cover(all, nodes_[nodes_[index + 1].after].all);
  }
  all.slot = first;
  nodes_[index] = {all, count <= max_leaves ? count : 0, static_cast<std::uint32_t>(nodes_.size())};
}

} // namespace ant::collision
