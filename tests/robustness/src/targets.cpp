#include "targets.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

namespace ant::fuzz {

Target find_target(std::string_view name) {
  constexpr std::pair<std::string_view, Target> targets[] = {
      {"source", source},       {"bytecode", bytecode_interpreted},
      {"jit", bytecode_native}, {"draw", draw},
      {"music", music},         {"packets", packets},
      {"using", print_using},   {"replay", replay},
      {"timeline", timeline},   {"tilemap", tilemap},
  };
  for (const auto& [known, target] : targets) {
    if (known == name) {
      return target;
    }
  }
  return nullptr;
}

void expect(bool holds, std::string_view promise) {
  if (!holds) {
    fmt::print(stderr, "broken promise: {}\n", promise);
    std::abort();
  }
}

} // namespace ant::fuzz
