#include "base/hasher.hpp"

#include "testing.hpp"

#include <limits>

using ant::Hasher;

TEST_CASE("every NaN hashes alike, and the two zeros do not") {
  const auto hash_of = [](double value) {
    Hasher hasher;
    hasher.add_number(value);
    return hasher.digest();
  };
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  CHECK(hash_of(nan) == hash_of(-nan));
  CHECK(hash_of(0.0) != hash_of(-0.0));
}

TEST_CASE("texts hash with their boundaries") {
  Hasher one;
  one.add_text("ab");
  one.add_text("c");
  Hasher other;
  other.add_text("a");
  other.add_text("bc");
  CHECK(one.digest() != other.digest());
}
