// The numbers given to tags, and to the lists of them that targets have.
#pragma once

#include "stage/pool.hpp"
#include "stage/registry.hpp"

#include <map>

namespace ant::stage {

/// A registry and its copies share one of these until one of them changes it. No program can
/// observe the numbers. Those that no target has are used again, so that a program can give each
/// target a tag of its own and still not grow.
struct Registry::TagNames {
  using Id = Handle<struct TagNameTag>;

  /// A set's number is its slot, under the low bits of its generation.
  static constexpr unsigned slot_bits = 24;
  static constexpr std::uint32_t slot_of(std::uint32_t number) {
    return number & ((1U << slot_bits) - 1);
  }

  TagNames() { sets.add({}); }

  std::map<std::string, TagId, std::less<>> words;
  Pool<Id, std::uint8_t> pinned; ///< By TagId: 1 if it must last for the rest of the run.
  std::map<std::string, std::uint32_t, std::less<>> set_numbers;
  Pool<Id, std::vector<TagId>> sets; ///< The first is empty.
  std::size_t sets_kept = 0;         ///< By the last forget_unused_tags().

  TagId intern(std::string_view word);
};

} // namespace ant::stage
