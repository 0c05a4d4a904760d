// A tag as a script names it. Several words, as in "enemy boss", mean the targets that have all.
#pragma once

#include "stage/registry.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace ant::stdlib {

class Tags {
public:
  /// Fits nothing.
  Tags() = default;
  /// For use at once: it does not fit targets that get a new word later.
  static Tags find(const stage::Registry& registry, std::string_view words);
  /// For keeping.
  static Tags make(stage::Registry& registry, std::string_view words);

  [[nodiscard]] bool fit(const stage::Registry& registry, stage::Slot slot) const {
    return !ids_.empty() && std::all_of(ids_.begin(), ids_.end(), [&](stage::TagId id) {
      return registry.has_tag(slot, id);
    });
  }
  /// The live ones, oldest first.
  [[nodiscard]] std::vector<TargetId> targets(const stage::Registry& registry) const;
  [[nodiscard]] std::size_t count(const stage::Registry& registry) const;
  [[nodiscard]] const std::vector<stage::TagId>& ids() const { return ids_; }

private:
  std::vector<stage::TagId> ids_;
};

} // namespace ant::stdlib
