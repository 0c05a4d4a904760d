#include "base/hasher.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <bit>
#include <cmath>

namespace ant {

static_assert(std::endian::native == std::endian::little, "hashes are defined on little-endian");

std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

void Hasher::add_integer(std::uint64_t value) {
  const auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
  pending_.append(bytes.data(), bytes.size());
  fold_if_full();
}

void Hasher::add_number(double value) {
  constexpr std::uint64_t canonical_nan = 0x7ff8'0000'0000'0000;
  add_integer(std::isnan(value) ? canonical_nan : std::bit_cast<std::uint64_t>(value));
}

void Hasher::add_text(std::string_view utf8) {
  add_integer(utf8.size());
  pending_.append(utf8);
  fold_if_full();
}

void Hasher::fold_if_full() {
  constexpr std::size_t chunk = 8192;
  if (pending_.size() >= chunk) {
    chained_ = digest();
    pending_.clear();
  }
}

} // namespace ant
