// Hashes that are the same on every machine: of a run's state, and of bytes.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace ant {

/// XXH3, 64 bits.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// Hashes a sequence of values. Their bytes are hashed in chunks, each seeded with the hash so far,
/// and a chunk ends with the first value that fills it.
class Hasher {
public:
  void add_integer(std::uint64_t value) { add(&value, sizeof value); }
  /// All NaNs hash alike.
  void add_number(double value) {
    constexpr std::uint64_t canonical_nan = 0x7ff8'0000'0000'0000;
    add_integer(std::isnan(value) ? canonical_nan : std::bit_cast<std::uint64_t>(value));
  }
  void add_text(std::string_view utf8) {
    add_integer(utf8.size());
    if (!utf8.empty()) {
      add(utf8.data(), utf8.size());
    }
  }

  [[nodiscard]] std::uint64_t digest() const {
    return hash_bytes({pending_.data(), size_}, chained_);
  }

private:
  static constexpr std::size_t chunk = 8192;

  void add(const void* bytes, std::size_t size) {
    if (size_ + size < chunk) {
      std::memcpy(&pending_[size_], bytes, size);
      size_ += size;
    } else {
      end_chunk({static_cast<const char*>(bytes), size});
    }
  }
  void end_chunk(std::string_view last);

  std::array<char, chunk> pending_{};
  std::size_t size_ = 0;
  std::uint64_t chained_ = 0;
};

} // namespace ant
