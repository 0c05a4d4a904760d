// The values of the `align` property.
#pragma once

#include "stage/draw_list.hpp"

#include <optional>

namespace ant::stage {

/// In any case. "" means left.
std::optional<Align> parse_align(std::string_view word);

} // namespace ant::stage
