#include "stage/generator.hpp"

#include "base/hasher.hpp"

namespace ant::stage {

Generator::Generator(std::uint64_t seed) {
  for (std::uint64_t& word : state_) {
    seed += 0x9e3779b97f4a7c15U;
    word = (seed ^ (seed >> 30U)) * 0xbf58476d1ce4e5b9U;
    word = (word ^ (word >> 27U)) * 0x94d049bb133111ebU;
    word ^= word >> 31U;
  }
}

std::int64_t Generator::between(std::int64_t low, std::int64_t high) {
  const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  if (span == 0) {
    return low;
  }
  // Draws as many bits as the span has, again if they come to more than it.
  std::uint64_t offset = 0;
  do {
    offset = next() >> std::countl_zero(span);
  } while (offset > span);
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + offset);
}

void Generator::hash(Hasher& hasher) const {
  for (const std::uint64_t word : state_) {
    hasher.add_integer(word);
  }
}

} // namespace ant::stage
