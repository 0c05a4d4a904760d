#include "base/hasher.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <string>

namespace ant {

static_assert(std::endian::native == std::endian::little, "hashes are defined on little-endian");

std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

void Hasher::end_chunk(std::string_view last) {
  std::string whole;
  whole.reserve(size_ + last.size());
  chained_ = hash_bytes(whole.append(pending_.data(), size_).append(last), chained_);
  size_ = 0;
}

} // namespace ant
