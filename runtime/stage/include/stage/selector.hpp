// Names the targets that a handler is about, so that systems can skip the rest.
#pragma once

#include "stage/registry.hpp"

namespace ant::stage {

struct Selector {
  enum class Kind : std::uint8_t { Any, Tag, Target };

  static Selector any() { return {}; }
  static Selector tagged(TagId tag) { return {Kind::Tag, tag}; }
  /// NOTHING matches nothing.
  static Selector only(TargetId target) { return {Kind::Target, {}, target}; }

  [[nodiscard]] bool matches(const Registry& registry, Slot slot) const {
    return kind == Kind::Any ||
           (kind == Kind::Tag ? registry.has_tag(slot, tag) : registry.id_at(slot) == target);
  }
  friend bool operator==(const Selector&, const Selector&) = default;

  Kind kind = Kind::Any;
  TagId tag{};
  TargetId target;
};

} // namespace ant::stage
