// The actions behind TWEEN and behind an assignment that is a step.
#pragma once

#include "stage/system.hpp"

#include <span>

namespace ant::tween {

enum class Mode : std::uint8_t {
  To,     ///< prop = to
  By,     ///< prop += to
  FromTo, ///< prop = from TO to
};

/// Values are as a script gives them: a colour is text.
struct Change {
  PropertyId property{};
  Mode mode = Mode::To;
  stage::Value to;
  stage::Value from;
};

/// Changes numbers and colours gradually. Of two changes to one property, the later counts.
/// Fails for any other type of property, and for a value that does not suit its property.
stage::ActionPtr tween(const stage::Stage& stage, std::span<const Change> changes);

/// Changes a property of any type. Its step has no length.
stage::ActionPtr assign(const stage::Stage& stage, const Change& change);

/// Loads the saved actions "tween" and "set". It has no state.
class Tweens final : public stage::SystemOf<Tweens> {
public:
  [[nodiscard]] stage::ActionPtr load_action(const stage::Stage& stage,
                                             const stage::SavedAction& saved) const override;
};

} // namespace ant::tween
