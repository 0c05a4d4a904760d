#include "casting.hpp"

#include <numeric>
#include <utility>

namespace ant::collision {

void Casting::watch(std::span<const Interest> interests) {
  const auto compare = [this](const stage::Selector& before, const stage::Selector& after) {
    if (before == after) {
      return;
    }
    constexpr auto single = stage::Selector::Kind::Target;
    constexpr std::size_t most_listed = 256;
    if (before.kind == single && after.kind == single && recast_.size() < most_listed) {
      recast_.insert(recast_.end(), {before.target.slot, after.target.slot});
    } else {
      recast_all_ = true;
    }
  };
  recast_all_ = recast_all_ || interests.size() != interests_.size();
  for (std::size_t at = 0; at < interests.size() && !recast_all_; ++at) {
    compare(interests_[at].a, interests[at].a);
    compare(interests_[at].b, interests[at].b);
  }
  interests_.assign(interests.begin(), interests.end());
}

void Casting::watch_all(bool all) {
  recast_all_ = recast_all_ || all != all_;
  all_ = all;
}

Roles Casting::roles_of(const stage::Registry& registry, stage::Slot slot) const {
  if (all_) {
    return watched_roles;
  }
  Roles roles = 0;
  for (std::size_t at = 0; at < interests_.size(); ++at) {
    const Roles first = 1U << (2 * at % 30);
    roles |= interests_[at].a.matches(registry, slot) ? first : 0;
    roles |= interests_[at].b.matches(registry, slot) ? partners_of(first) : 0;
  }
  return roles;
}

std::vector<stage::Slot> Casting::take_recast(stage::Slot slots) {
  std::vector<stage::Slot> recast = std::exchange(recast_, {});
  if (std::exchange(recast_all_, false)) {
    recast.resize(slots);
    std::ranges::iota(recast, 0);
  }
  std::erase_if(recast, [slots](stage::Slot slot) { return slot >= slots; });
  return recast;
}

} // namespace ant::collision
