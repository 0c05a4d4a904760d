// Hashes that are the same on every machine: of a run's state, and of bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ant {

/// XXH3, 64 bits.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// Hashes a sequence of values.
class Hasher {
public:
  void add_integer(std::uint64_t value);
  /// All NaNs hash alike.
  void add_number(double value);
  void add_text(std::string_view utf8);

  [[nodiscard]] std::uint64_t digest() const { return hash_bytes(pending_, chained_); }

private:
  void fold_if_full();

  std::string pending_;
  std::uint64_t chained_ = 0;
};

} // namespace ant
