// Seeded random choices for tests of geometry.
#pragma once

#include "base/maths.hpp"

#include <random>

namespace ant {

class Dice {
public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_()) / 4294967296.0;
  }
  std::size_t below(std::size_t count) { return engine_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  Vec2 within(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

private:
  std::mt19937 engine_;
};

} // namespace ant
