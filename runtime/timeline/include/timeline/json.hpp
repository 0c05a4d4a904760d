// Timelines as JSON text. docs/timelines.md describes the format.
#pragma once

#include "timeline/layout.hpp"

namespace ant::timeline {

/// Fails if the timeline holds a call, or a target that its name would not find again.
std::string to_json(const stage::Stage& stage, const Layout& layout);

/// Fails with `file`, the line or JSON path, and the cause.
LayoutPtr from_json(const stage::Stage& stage, std::string_view text, std::string_view file);

} // namespace ant::timeline
