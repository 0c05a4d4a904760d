#include "band.hpp"

#include <array>
#include <bit>
#include <limits>
#include <numeric>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace ant::collision {

namespace {

/// The least `top` that a partner of the box may have.
float lowest_top(const Band& band, std::uint32_t box) {
  return band.top[box] < band.ceiling ? band.ceiling : -std::numeric_limits<float>::infinity();
}

#ifdef __x86_64__

/// Which of the eight boxes from `first` on meet `box`.
struct Hits {
  std::uint32_t box;
  std::uint32_t first;
  std::uint32_t lanes;
};

void append_pairs(const Band& band, std::span<const Hits> found, std::vector<Pair>& pairs) {
  for (const Hits& hits : found) {
    for (std::uint32_t lanes = hits.lanes; lanes != 0; lanes &= lanes - 1) {
      pairs.push_back(
          pair_of(band.slots[hits.box], band.slots[hits.first + std::countr_zero(lanes)]));
    }
  }
  check_pair_count(pairs.size());
}

[[gnu::target("avx2")]] void search_band_avx2(const Band& band, std::vector<Pair>& pairs) {
  // Hits are noted without a branch, which would be wrong about a third of the time.
  std::array<Hits, 256> found;
  std::size_t count = 0;
  const float* const left = band.left.data();
  const float* const top = band.top.data();
  const float* const right = band.right.data();
  const float* const bottom = band.bottom.data();
  const Roles* const roles = band.roles.data();
  for (std::uint32_t box = 0; box < band.count; ++box) {
    const __m256 lowest = _mm256_set1_ps(lowest_top(band, box));
    const __m256i wanted = _mm256_set1_epi32(static_cast<int>(partners_of(roles[box])));
    const std::uint32_t end = band.ends[box];
    std::uint32_t first = box + 1;
    do {
      const __m256 tops = _mm256_loadu_ps(top + first);
      const __m256 across = _mm256_and_ps(
          _mm256_cmp_ps(_mm256_loadu_ps(left + first), _mm256_set1_ps(right[box]), _CMP_LE_OQ),
          _mm256_cmp_ps(_mm256_loadu_ps(right + first), _mm256_set1_ps(left[box]), _CMP_GE_OQ));
      const __m256 down = _mm256_and_ps(
          _mm256_cmp_ps(tops, _mm256_set1_ps(bottom[box]), _CMP_LE_OQ),
          _mm256_cmp_ps(_mm256_loadu_ps(bottom + first), _mm256_set1_ps(top[box]), _CMP_GE_OQ));
      const __m256 meets =
          _mm256_and_ps(_mm256_and_ps(across, down), _mm256_cmp_ps(tops, lowest, _CMP_GE_OQ));
      const __m256i shared = _mm256_and_si256(
          _mm256_loadu_si256(reinterpret_cast<const __m256i*>(roles + first)), wanted);
      const __m256 strangers =
          _mm256_castsi256_ps(_mm256_cmpeq_epi32(shared, _mm256_setzero_si256()));
      const auto lanes =
          static_cast<std::uint32_t>(_mm256_movemask_ps(_mm256_andnot_ps(strangers, meets)));
      found[count] = {box, first, lanes};
      count += lanes != 0 ? 1 : 0;
      if (count == found.size()) {
        append_pairs(band, found, pairs);
        count = 0;
      }
      first += Band::lanes;
    } while (first < end);
  }
  append_pairs(band, {found.data(), count}, pairs);
}

#endif

} // namespace

void Band::resize(std::uint32_t size) {
  count = size;
  rightmost_.clear();
  if (slots.size() < size + lanes) {
    for (std::vector<float>* column : {&left, &top, &right, &bottom}) {
      column->resize(size + lanes);
    }
    for (std::vector<std::uint32_t>* column : {&roles, &slots, &ends}) {
      column->resize(size + lanes);
    }
  }
  std::fill_n(roles.begin() + size, lanes, 0);
}

void Band::index() {
  if (rightmost_.size() == count) {
    return;
  }
  rightmost_.resize(count);
  leftmost_.resize(count);
  std::partial_sum(right.begin(), right.begin() + count, rightmost_.begin(),
                   [](float a, float b) { return std::max(a, b); });
  std::partial_sum(left.rend() - count, left.rend(), leftmost_.rbegin(),
                   [](float a, float b) { return std::min(a, b); });
}

std::uint32_t Band::first_reaching(float x) {
  index();
  return static_cast<std::uint32_t>(std::lower_bound(rightmost_.begin(), rightmost_.end(), x) -
                                    rightmost_.begin());
}

std::uint32_t Band::end_before(float x) {
  index();
  return static_cast<std::uint32_t>(
      std::upper_bound(leftmost_.begin(), leftmost_.begin() + count, x) - leftmost_.begin());
}

void search_band_plainly(const Band& band, std::vector<Pair>& pairs) {
  for (std::uint32_t box = 0; box < band.count; ++box) {
    const float lowest = lowest_top(band, box);
    const Roles wanted = partners_of(band.roles[box]);
    for (std::uint32_t other = box + 1; other < band.ends[box]; ++other) {
      if (band.top[other] <= band.bottom[box] && band.bottom[other] >= band.top[box] &&
          band.left[other] <= band.right[box] && band.right[other] >= band.left[box] &&
          band.top[other] >= lowest && (band.roles[other] & wanted) != 0) {
        pairs.push_back(pair_of(band.slots[box], band.slots[other]));
      }
    }
    check_pair_count(pairs.size());
  }
}

BandSearch fastest_band_search() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    return search_band_avx2;
  }
#endif
  return search_band_plainly;
}

} // namespace ant::collision
