#include "forecast.hpp"

#include <algorithm>
#include <cmath>

namespace ant::collision {

namespace {

constexpr std::size_t min_proxies = 128;
constexpr float ticks_ahead = 12;
/// In a crowd, stretched boxes would make far more pairs than the sweeps are worth.
constexpr std::size_t max_pairs_each = 8;
/// A whole sweep costs about as much as looking up this share of the boxes.
constexpr std::size_t lookups_per_sweep = 6;
constexpr unsigned max_patience = 64;

void stretch(float& low, float& high, float speed) {
  const float size = high - low;
  const float reach = std::min(std::abs(speed) * ticks_ahead, 2 * size);
  const float ahead = std::copysign(reach, speed);
  const float slack = (reach + size) / 64;
  low += (ahead - reach) / 2 - slack;
  high += (ahead + reach) / 2 + slack;
}

} // namespace

void Forecast::find_pairs(std::span<const Proxy> proxies, std::vector<Pair>& pairs) {
  if (!guesses_.empty() && !find_strays(proxies)) {
    give_up();
  }
  if (guesses_.empty() && calls_to_wait_ == 0 && proxies.size() >= min_proxies) {
    guess(proxies);
  }
  if (guesses_.empty()) {
    sweep_.find_pairs(proxies, pairs);
    calls_to_wait_ -= calls_to_wait_ > 0 ? 1 : 0;
  } else {
    follow_guesses(proxies, pairs);
  }
  if (pairs.size() > max_pairs_each * proxies.size()) {
    guesses_.clear();
    calls_to_wait_ = std::max(calls_to_wait_, 1U);
  }
  corners_.resize(proxies.size());
  std::transform(proxies.begin(), proxies.end(), corners_.begin(),
                 [](const Proxy& proxy) { return Corner{proxy.left, proxy.top}; });
}

/// Returns whether the guesses are still worth following.
bool Forecast::find_strays(std::span<const Proxy> proxies) {
  const std::size_t most = proxies.size() / lookups_per_sweep;
  strays_.clear();
  strayed_.assign(guesses_.size(), 0);
  const std::size_t guessed = std::min(proxies.size(), guesses_.size());
  std::fill(strayed_.begin() + static_cast<std::ptrdiff_t>(guessed), strayed_.end(), 1);
  const Proxy* const guesses = guesses_.data();
  for (std::uint32_t at = 0; at < proxies.size(); ++at) {
    const Proxy& proxy = proxies[at];
    if (at < guessed && encloses(guesses[at], proxy) && proxy.roles == guesses[at].roles) {
      continue;
    }
    if (++lookups_ > most) {
      return false;
    }
    strays_.emplace_back(proxy).slot = at;
    if (at < guessed) {
      strayed_[at] = 1;
    }
  }
  ++calls_served_;
  return 2 * proxies.size() > guesses_.size();
}

void Forecast::give_up() {
  const bool paid_off = calls_served_ >= 2;
  calls_to_wait_ = paid_off ? 0 : patience_;
  patience_ = paid_off ? 1 : std::min(2 * patience_, max_patience);
  guesses_.clear();
}

void Forecast::guess(std::span<const Proxy> proxies) {
  const auto count = static_cast<std::uint32_t>(proxies.size());
  guesses_.assign(proxies.begin(), proxies.end());
  for (std::uint32_t at = 0; at < count; ++at) {
    Proxy& box = guesses_[at];
    const Corner before = at < corners_.size() ? corners_[at] : Corner{box.left, box.top};
    stretch(box.left, box.right, box.left - before.left);
    stretch(box.top, box.bottom, box.top - before.top);
    box.slot = at;
  }
  likely_.clear();
  guessed_.find_pairs(guesses_, likely_);
  sort_pairs(likely_, count, spare_);
  strays_.clear();
  strayed_.assign(count, 0);
  lookups_ = 0;
  calls_served_ = 0;
}

void Forecast::follow_guesses(std::span<const Proxy> proxies, std::vector<Pair>& pairs) {
  // Those past the end of the list have strayed, but must not be read.
  const bool all_there = strays_.empty() && proxies.size() == guesses_.size();
  const auto keep_meeting = [&](std::span<const Pair> candidates, auto is_current) {
    std::size_t count = pairs.size();
    pairs.resize(count + candidates.size());
    Pair* const kept = pairs.data();
    for (const Pair pair : candidates) {
      if (is_current(pair)) {
        const Proxy& a = proxies[first_of(pair)];
        const Proxy& b = proxies[second_of(pair)];
        kept[count] = pair_of(a.slot, b.slot);
        count += meet(a, b) ? 1 : 0;
      }
    }
    pairs.resize(count);
    check_pair_count(count);
  };
  keep_meeting(likely_, [&](Pair pair) {
    return all_there || (strayed_[first_of(pair)] | strayed_[second_of(pair)]) == 0;
  });

  spare_.clear();
  for (const Proxy& stray : strays_) {
    guessed_.search(stray, [&](stage::Slot other) {
      if (strayed_[other] == 0) {
        spare_.push_back(ordered_pair(stray.slot, other));
      }
    });
    check_pair_count(spare_.size());
  }
  sweep_.find_pairs(strays_, spare_);
  keep_meeting(spare_, [](Pair /*pair*/) { return true; });
}

} // namespace ant::collision
