#include "proxy.hpp"

#include "base/error.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace ant::collision {

void check_pair_count(std::size_t count) {
  if (count > max_pairs) {
    fail(ErrorCode::OutOfMemory,
         "more than {} pairs of targets overlap at once; spread them out, or set collides = FALSE",
         max_pairs);
  }
}

void sort_pairs(std::vector<Pair>& pairs, stage::Slot slots, std::vector<Pair>& spare) {
  constexpr std::size_t few = 64;
  constexpr unsigned max_digit_bits = 11;
  if (std::is_sorted(pairs.begin(), pairs.end())) {
    return;
  }
  if (pairs.size() < few) {
    std::sort(pairs.begin(), pairs.end());
    return;
  }
  const auto slot_bits = static_cast<unsigned>(std::bit_width(slots));
  const unsigned passes = (slot_bits + max_digit_bits - 1) / max_digit_bits;
  const unsigned digit_bits = (slot_bits + passes - 1) / passes;
  const std::size_t digits = std::size_t{1} << digit_bits;
  std::array<std::uint32_t, std::size_t{1} << max_digit_bits> places; // Filled before each use.
  spare.resize(pairs.size());
  for (unsigned pass = 0; pass < 2 * passes; ++pass) {
    const unsigned shift = pass / passes * 32 + pass % passes * digit_bits;
    std::fill_n(places.begin(), digits, 0);
    for (const Pair pair : pairs) {
      ++places[pair >> shift & (digits - 1)];
    }
    std::exclusive_scan(places.begin(), places.begin() + digits, places.begin(), 0U);
    for (const Pair pair : pairs) {
      spare[places[pair >> shift & (digits - 1)]++] = pair;
    }
    pairs.swap(spare);
  }
}

} // namespace ant::collision
