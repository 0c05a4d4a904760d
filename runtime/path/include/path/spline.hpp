// Smooth curves through points, as paths for DRAW.
#pragma once

#include <span>
#include <string>

namespace ant::path {

/// A path that jumps to the first point and passes through the others in order, with no corner,
/// cusp or loop between two of them. Fails unless there are as many `xs` as `ys`, all in range.
std::string spline(std::span<const double> xs, std::span<const double> ys, bool closed);

} // namespace ant::path
