// Centripetal Catmull-Rom splines, written as cubic curves.
#include "path/spline.hpp"

#include "base/path.hpp"

#include <cmath>

namespace ant::path {

namespace {

/// The offsets between such points, and their handles, still fit in a path.
constexpr double max_coordinate = 1e8;
/// Points nearer than this are one.
constexpr double min_gap = 1e-6;

std::vector<Vec2> points_of(std::span<const double> xs, std::span<const double> ys) {
  if (xs.size() != ys.size()) {
    fail(ErrorCode::IllegalFunctionCall, "a spline needs as many ys as xs, not {} and {}",
         ys.size(), xs.size());
  }
  if (xs.empty() || xs.size() > max_path_moves / 2) {
    fail(ErrorCode::IllegalFunctionCall, "a spline must have from 1 to {} points, not {}",
         max_path_moves / 2, xs.size());
  }
  std::vector<Vec2> points;
  for (std::size_t at = 0; at < xs.size(); ++at) {
    const Vec2 point{xs[at], ys[at]};
    if (!(std::abs(point.x) <= max_coordinate && std::abs(point.y) <= max_coordinate)) {
      fail(ErrorCode::IllegalFunctionCall,
           "a spline's points must be within {:.0f} of 0, not {}, {}", max_coordinate, point.x,
           point.y);
    }
    if (points.empty() || length(point - points.back()) > min_gap) {
      points.push_back(point);
    }
  }
  return points;
}

/// The offset from a point to its handle on the side of `next`. Both others are offsets too.
Vec2 handle(Vec2 previous, Vec2 next) {
  const double before = std::sqrt(length(previous));
  const double after = std::sqrt(length(next));
  return (next * (before * before) - previous * (after * after)) / (3 * before * (before + after));
}

} // namespace

std::string spline(std::span<const double> xs, std::span<const double> ys, bool closed) {
  std::vector<Vec2> points = points_of(xs, ys);
  // A list that comes back to its start is a loop, whether or not it was said to be.
  if (points.size() > 3 && length(points.back() - points.front()) <= min_gap) {
    closed = true;
  }
  while (closed && points.size() > 1 && length(points.back() - points.front()) <= min_gap) {
    points.pop_back();
  }
  const std::size_t count = points.size();
  closed = closed && count > 1;

  // A sign on x would make the move relative.
  std::string text = points.front().x < 0 ? "BM0,0 B" + path_move(points.front())
                                          : "BM" + path_point(points.front());
  for (std::size_t at = 0; at + (closed ? 0 : 1) < count; ++at) {
    const Vec2 from = points[at];
    const Vec2 to = points[(at + 1) % count];
    const Vec2 leg = to - from;
    // An open end carries straight on.
    const Vec2 behind = closed || at > 0 ? points[(at + count - 1) % count] - from : -leg;
    const Vec2 beyond = closed || at + 2 < count ? points[(at + 2) % count] - to : leg;
    text += fmt::format(" V{},{},{}", path_point(handle(behind, leg)),
                        path_point(leg + handle(beyond, -leg)), path_point(leg));
  }
  return text;
}

} // namespace ant::path
