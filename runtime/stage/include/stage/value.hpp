// What a property or an event can carry.
#pragma once

#include "base/handle.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <variant>

namespace ant::stage {

/// Immutable UTF-8, so that copies of targets and of the stage share it.
class SharedText {
public:
  SharedText() = default;
  explicit SharedText(std::string_view utf8);

  [[nodiscard]] std::string_view view() const { return text_ ? *text_ : std::string_view(); }
  friend bool operator==(const SharedText& a, const SharedText& b) { return a.view() == b.view(); }

private:
  std::shared_ptr<const std::string> text_;
};

using Value = std::variant<std::monostate, double, SharedText, TargetId>;

} // namespace ant::stage
