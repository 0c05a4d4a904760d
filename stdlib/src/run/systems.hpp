// The one place that knows which systems stand on a run's stage.
#pragma once

#include "run/scheduler.hpp"

namespace ant::stdlib {

void add_systems(stage::Stage& stage);

/// Tells the systems which targets the handlers are about now, so that they can skip the rest.
void declare_interests(stage::Stage& stage, Scheduler& scheduler);

} // namespace ant::stdlib
