// The stage's one source of randomness: xoshiro256**, seeded through SplitMix64.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace ant {
class Hasher;
}

namespace ant::stage {

class Generator {
public:
  explicit Generator(std::uint64_t seed = 0);

  std::uint64_t next() {
    const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
    const std::uint64_t shifted = state_[1] << 17U;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
  }

  /// At least 0 and below 1.
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  /// Both ends included, without bias. `low` is at most `high`.
  std::int64_t between(std::int64_t low, std::int64_t high);

  void hash(Hasher& hasher) const;

private:
  std::array<std::uint64_t, 4> state_{};
};

} // namespace ant::stage
