// The numbers given to tags, and to the lists of them that targets have.
#pragma once

#include "stage/registry.hpp"

#include <map>

namespace ant::stage {

/// A registry and its copies share one of these. It only grows, and no program can observe the
/// numbers, so a TagId stays valid when an earlier snapshot is restored.
struct Registry::TagNames {
  std::map<std::string, TagId, std::less<>> words;
  std::map<std::string, std::uint32_t, std::less<>> set_numbers;
  std::vector<std::vector<TagId>> sets{1}; ///< The first is empty.
};

} // namespace ant::stage
