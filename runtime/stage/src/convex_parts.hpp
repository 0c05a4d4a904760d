// Cuts any polygon, concave or crossing itself, into convex parts.
#pragma once

#include "stage/shape.hpp"

namespace ant::stage {

/// The parts cover what the nonzero rule fills. `corners` lie within (0, 0) to `size`. Fails for a
/// polygon that is too intricate.
std::vector<ConvexPart> convex_parts(const std::vector<Vec2>& corners, Size size);

} // namespace ant::stage
