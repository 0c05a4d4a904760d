#include "broad_phase.hpp"

#include <utility>

namespace ant::collision {

void BroadPhase::leave_tree(stage::Slot slot) {
  if (is_resting(slot) && --resting_count_ == 0) {
    tree_.reset();
  }
}

void BroadPhase::make_awake(stage::Slot slot) {
  leave_tree(slot);
  places_[slot].index = static_cast<std::uint32_t>(awake_.size());
  awake_.emplace_back();
}

void BroadPhase::remove(stage::Slot slot) {
  leave_tree(slot);
  const std::uint32_t index = places_[slot].index;
  if (index < resting) {
    awake_[index] = awake_.back();
    places_[awake_[index].slot].index = index;
    awake_.pop_back();
  }
  places_[slot].index = absent;
}

std::vector<Proxy> BroadPhase::resting_proxies() const {
  std::vector<Proxy> proxies;
  if (tree_) {
    proxies.assign(tree_->proxies().begin(), tree_->proxies().end());
    std::erase_if(proxies, [this](const Proxy& proxy) { return !is_resting(proxy.slot); });
  }
  return proxies;
}

void BroadPhase::wake_all() {
  for (const Proxy& proxy : resting_proxies()) {
    make_awake(proxy.slot);
    awake_.back() = proxy;
  }
}

void BroadPhase::find_pairs(Forecast& forecast, std::vector<Pair>& pairs) const {
  pairs.clear();
  forecast.find_pairs(awake_, pairs);
  if (!tree_) {
    return;
  }
  for (const Proxy& proxy : awake_) {
    tree_->search(proxy, partners_of(proxy.roles), [&](stage::Slot other) {
      if (is_resting(other)) {
        pairs.push_back(pair_of(proxy.slot, other));
      }
    });
    check_pair_count(pairs.size());
  }
}

/// How many awake targets stood still in this round; 0 if a tree would not pay for them.
std::size_t BroadPhase::worth_resting() const {
  constexpr std::size_t too_few = 32;
  const std::size_t still = awake_.size() - std::min(moved_, awake_.size());
  return still < too_few || still + resting_count_ < 6 * moved_ ? 0 : still;
}

bool BroadPhase::should_settle() const {
  // Building the tree costs about as much as sweeping its boxes this many times. Waiting until that
  // much has been wasted is never more than twice as dear as the best choice.
  constexpr std::size_t sweeps_per_build = 8;
  const std::size_t still = worth_resting();
  return still > 0 && wasted_ >= sweeps_per_build * (still + resting_count_);
}

void BroadPhase::end_round() {
  wasted_ += worth_resting();
  moved_ = 0;
  ++round_;
}

void BroadPhase::settle() {
  wasted_ = 0;
  std::vector<Proxy> proxies = resting_proxies();
  for (const Proxy& proxy : std::exchange(awake_, {})) {
    Place& place = places_[proxy.slot];
    const bool stays_awake = place.moved_in == round_;
    place.index = stays_awake ? static_cast<std::uint32_t>(awake_.size()) : resting;
    (stays_awake ? awake_ : proxies).push_back(proxy);
  }
  resting_count_ = proxies.size();
  tree_ = std::make_shared<const Tree>(std::move(proxies));
}

} // namespace ant::collision
