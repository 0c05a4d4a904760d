// Checks on the parts of a step. Each fails with a message fit for the user.
#pragma once

#include "base/easing.hpp"
#include "timeline/layout.hpp"

namespace ant::timeline {

/// All the passes, or `forever`.
Time length_of(Time pass, const Repeat& repeat);
Time length_of(const Act& act);
void check_forward(Speed speed);
Easing easing_of(const Act& act);

} // namespace ant::timeline
