// Generation-checked handles. They fit a VM slot, and any 64 bits are safe to look up.
#pragma once

#include <cstdint>

namespace ant {

/// A slot in some table, and the generation that the slot had when the handle was made.
/// Generations start at 1, so the zero handle (`NOTHING`) never names anything.
template <typename Tag> struct Handle {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;

  explicit operator bool() const { return generation != 0; }
  friend bool operator==(Handle, Handle) = default;
};

using TargetId = Handle<struct TargetTag>;
using TimelineId = Handle<struct TimelineTag>;

/// A property's number in one run. Files name properties; the numbers are never stored.
enum class PropertyId : std::uint32_t {};

} // namespace ant
