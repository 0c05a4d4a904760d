#include "stage/shape.hpp"

#include "base/error.hpp"
#include "convex_parts.hpp"

#include <algorithm>
#include <cmath>

namespace ant::stage {

namespace {

double checked_size(std::string_view what, double size) {
  if (!std::isfinite(size) || size < 0) {
    fail(ErrorCode::IllegalFunctionCall, "{} must be a finite number, 0 or more, not {}", what,
         size);
  }
  return size;
}

/// A path of turns and arcs comes back to its start only to within rounding.
bool coincide(Vec2 a, Vec2 b) {
  constexpr double tolerance = 1e-9;
  return std::abs(a.x - b.x) < tolerance && std::abs(a.y - b.y) < tolerance;
}

} // namespace

Extent extent_of(std::span<const Vec2> points) {
  Extent extent{points.front(), points.front()};
  for (const Vec2 point : points) {
    extent = extent.joined({point, point});
  }
  return extent;
}

Shape Shape::circle(double radius) {
  const double diameter = checked_size("a circle's width", 2 * checked_size("a radius", radius));
  return {ShapeKind::Circle, {diameter, diameter}};
}

Shape Shape::box(double width, double height) {
  return {ShapeKind::Box, {checked_size("a width", width), checked_size("a height", height)}};
}

Shape Shape::polygon(std::vector<Vec2> corners) {
  corners.erase(std::unique(corners.begin(), corners.end(), coincide), corners.end());
  if (corners.size() > 1 && coincide(corners.front(), corners.back())) {
    corners.pop_back();
  }
  if (corners.size() < 3) {
    fail(ErrorCode::IllegalFunctionCall, "a polygon needs at least 3 corners, and this path has {}",
         corners.size());
  }
  const auto [low, high] = extent_of(corners);
  for (Vec2& corner : corners) {
    corner = {corner.x - low.x, corner.y - low.y};
  }
  const Size size = box(high.x - low.x, high.y - low.y).size;
  std::vector<ConvexPart> parts = convex_parts(corners, size);
  return {ShapeKind::Polygon, size,
          std::make_shared<const ShapeDetail>(
              ShapeDetail{size, std::move(corners), 0, std::move(parts)})};
}

} // namespace ant::stage
