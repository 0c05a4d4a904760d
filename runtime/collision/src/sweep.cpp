#include "sweep.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace ant::collision {

namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

} // namespace

void Sweep::find_pairs(std::span<const Proxy> proxies, std::vector<Pair>& pairs) {
  if (proxies.size() < 2) {
    return;
  }
  choose_bands(proxies);
  share_out(proxies);
  bands_.resize(std::max<std::size_t>(bands_.size(), band_count_));
  for (std::uint32_t at = 0; at < band_count_; ++at) {
    std::vector<Proxy>& members = members_[at];
    Band& band = bands_[at];
    band.resize(static_cast<std::uint32_t>(members.size()));
    band.ceiling = ceilings_[at];
    if (!arrange_in_columns(members, band)) {
      arrange_by_sorting(members, band);
    }
    search_(band, pairs);
  }
}

void Sweep::choose_bands(std::span<const Proxy> proxies) {
  // With this many, a box among evenly spread ones has about one vector's worth of neighbours.
  const auto wanted = std::min<std::size_t>(
      static_cast<std::size_t>(std::sqrt(static_cast<double>(proxies.size())) / 5), max_bands);
  ceilings_.fill(infinity);
  ceilings_[0] = -infinity;
  band_count_ = 1;
  if (wanted < 2) {
    return;
  }

  constexpr std::size_t per_band = 4;
  const std::size_t count = wanted * per_band;
  std::array<float, max_bands * per_band> tops{};
  std::array<float, max_bands * per_band> heights{};
  for (std::size_t at = 0; at < count; ++at) {
    // A prime stride cannot fall into step with the rows in which targets were laid out.
    const Proxy& sample = proxies[at * 2654435761U % proxies.size()];
    tops[at] = sample.top;
    heights[at] = sample.bottom - sample.top;
  }
  std::sort(tops.begin(), tops.begin() + count);
  const auto tall = heights.begin() + count * 3 / 4;
  std::nth_element(heights.begin(), tall, heights.begin() + count);
  for (std::size_t at = per_band; at < count; at += per_band) {
    // Bands thinner than the boxes would only hold the same boxes again.
    if (tops[at] > std::max(ceilings_[band_count_ - 1], tops[0]) + 2 * *tall) {
      ceilings_[band_count_++] = tops[at];
    }
  }
}

void Sweep::share_out(std::span<const Proxy> proxies) {
  for (std::uint32_t at = 0; at < band_count_; ++at) {
    members_[at].clear();
  }
  for (const Proxy& proxy : proxies) {
    std::uint32_t band = band_at(proxy.top);
    do {
      members_[band].push_back(proxy);
    } while (ceilings_[++band] <= proxy.bottom);
  }
}

/// A counting sort into as many equal columns as there are boxes. It declines if they crowd into a
/// few of the columns.
bool Sweep::arrange_in_columns(std::span<const Proxy> members, Band& band) {
  float leftmost = infinity;
  float rightmost = -infinity;
  for (const Proxy& proxy : members) {
    leftmost = std::min(leftmost, proxy.left);
    rightmost = std::max(rightmost, proxy.left);
  }
  const std::size_t count = members.size();
  const auto last_column = static_cast<float>(count);
  const float scale = last_column / std::max(rightmost - leftmost, 1.0F);
  const auto column_of = [&](float x) {
    return static_cast<std::uint32_t>(std::min((x - leftmost) * scale, last_column));
  };

  starts_.assign(count + 2, 0);
  reaches_.resize(count);
  ranks_.resize(count);
  std::size_t crowding = 0;
  for (std::size_t at = 0; at < count; ++at) {
    reaches_[at] = {column_of(members[at].left), column_of(members[at].right)};
    ranks_[at] = starts_[reaches_[at].first + 1]++;
    crowding += ranks_[at];
  }
  if (crowding > 16 * Band::lanes * count) {
    return false;
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (std::size_t at = 0; at < count; ++at) {
    band.set(starts_[reaches_[at].first] + ranks_[at], members[at], starts_[reaches_[at].last + 1]);
  }
  return true;
}

void Sweep::arrange_by_sorting(std::span<Proxy> members, Band& band) {
  std::sort(members.begin(), members.end(),
            [](const Proxy& a, const Proxy& b) { return a.left < b.left; });
  const auto count = static_cast<std::uint32_t>(members.size());
  for (std::uint32_t at = 0; at < count; ++at) {
    std::uint32_t end = at + 1;
    while (end < count && members[end].left <= members[at].right) {
      end += Band::lanes;
    }
    band.set(at, members[at], std::min(end, count));
  }
}

} // namespace ant::collision
