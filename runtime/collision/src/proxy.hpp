// What the broad phase knows of a target, and the pairs that it finds.
#pragma once

#include "stage/registry.hpp"

#include <bit>
#include <cstdint>

namespace ant::collision {

/// The sides of interests that a target is on. Bits 0 and 1 are the two sides of the first
/// interest, and so on, so two targets are of interest if one has the partner of the other's bit.
using Roles = std::uint32_t;

constexpr Roles partners_of(Roles roles) {
  return (roles & 0x55555555U) << 1U | (roles & 0xaaaaaaaaU) >> 1U;
}

/// Rounding to float keeps order, so boxes that meet still do, as long as edges count as meeting.
struct Proxy {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;
  Roles roles = 0;
  stage::Slot slot = 0;
};

/// Left, top, right and bottom, in one vector register.
using Edges = float __attribute__((vector_size(16)));

inline Edges edges_of(const Proxy& box) {
  return Edges{box.left, box.top, box.right, box.bottom};
}

/// Without a branch, since each of the four tests is hard to predict.
inline bool all_at_most(Edges low, Edges high) {
#ifdef __SSE__
  return __builtin_ia32_movmskps(std::bit_cast<Edges>(low <= high)) == 0xf;
#else
  const auto holds = low <= high;
  return (holds[0] & holds[1] & holds[2] & holds[3]) != 0;
#endif
}

inline bool meet(const Proxy& a, const Proxy& b) {
  return all_at_most(__builtin_shufflevector(edges_of(a), edges_of(b), 0, 1, 4, 5),
                     __builtin_shufflevector(edges_of(b), edges_of(a), 2, 3, 6, 7));
}

inline bool encloses(const Proxy& outer, const Proxy& inner) {
  return all_at_most(__builtin_shufflevector(edges_of(outer), edges_of(inner), 0, 1, 6, 7),
                     __builtin_shufflevector(edges_of(inner), edges_of(outer), 0, 1, 6, 7));
}

/// Two slots, the lower in the high half, so that pairs sort by it.
using Pair = std::uint64_t;

constexpr Pair ordered_pair(stage::Slot first, stage::Slot second) {
  return Pair{first} << 32U | second;
}
constexpr Pair pair_of(stage::Slot a, stage::Slot b) {
  return a < b ? ordered_pair(a, b) : ordered_pair(b, a);
}
constexpr stage::Slot first_of(Pair pair) {
  return static_cast<stage::Slot>(pair >> 32U);
}
constexpr stage::Slot second_of(Pair pair) {
  return static_cast<stage::Slot>(pair);
}

/// More boxes than this meeting at once is an error, where it would otherwise exhaust memory.
inline constexpr std::size_t max_pairs = std::size_t{1} << 24U;

/// Fails if `count` is past max_pairs.
void check_pair_count(std::size_t count);

/// A radix sort, for pairs of slots below `slots`. `spare` is room to work in.
void sort_pairs(std::vector<Pair>& pairs, stage::Slot slots, std::vector<Pair>& spare);

} // namespace ant::collision
