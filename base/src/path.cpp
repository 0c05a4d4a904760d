// Travel along a path that has been read.
#include "base/path.hpp"

#include "path_segment.hpp"

#include <algorithm>

namespace ant {

namespace {

constexpr std::size_t max_lines = 2'000'000;

/// Turned and scaled moves that close a figure miss its first corner by their rounding.
bool coincide(Vec2 a, Vec2 b) {
  return length(a - b) <= 1e-9 * std::max(1.0, length(a));
}

std::string path_number(double number) {
  std::string text = fmt::format("{:.9f}", number);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) {
    text.pop_back();
  }
  return text == "-0" ? "0" : text;
}

} // namespace

std::string path_point(Vec2 point) {
  return path_number(point.x) + ',' + path_number(point.y);
}

std::string path_move(Vec2 offset) {
  const std::string point = path_point(offset);
  return (point.starts_with('-') ? "M" : "M+") + point;
}

Path::Path(const Path& other) = default;
Path::Path(Path&& other) noexcept = default;
Path& Path::operator=(const Path& other) = default;
Path& Path::operator=(Path&& other) noexcept = default;
Path::~Path() = default;

std::size_t Path::segment_at(double distance) const {
  // A share of the length that is a corner but for its rounding must be past the corner.
  const double reached = distance * (1 + 1e-15);
  const auto after =
      std::partition_point(segments_.begin() + 1, segments_.end(),
                           [&](const Segment& segment) { return segment.start <= reached; });
  return after - segments_.begin() - 1;
}

Vec2 Path::position_at(double progress) const {
  if (segments_.empty() || progress == 1) {
    return end_.position;
  }
  if (progress < 0 || progress > 1) {
    const bool before = progress < 0;
    const Vec2 beyond{(before ? progress : progress - 1) * length_, 0};
    return (before ? segments_.front().from : end_.position) +
           rotated(beyond, maths::sincos_degrees(heading_at(progress)));
  }
  const double distance = progress * length_;
  const Segment& segment = segments_[segment_at(distance)];
  return segment.position(distance - segment.start);
}

double Path::heading_at(double progress) const {
  if (segments_.empty()) {
    return 0;
  }
  const double distance = progress * length_;
  const Segment& segment = segments_[segment_at(distance)];
  return segment.heading(progress >= 1 ? segment.length : distance - segment.start);
}

std::vector<PathLine> Path::lines(double from, double to) const {
  std::vector<PathLine> lines;
  const double first = std::clamp(std::min(from, to), 0.0, 1.0) * length_;
  const double last = std::clamp(std::max(from, to), 0.0, 1.0) * length_;
  if (first == last) {
    return lines;
  }
  for (std::size_t i = segment_at(first); i < segments_.size() && segments_[i].start < last; ++i) {
    const Segment& segment = segments_[i];
    const bool whole = last >= segment.start + segment.length;
    if (segment.drawn) {
      segment.append_lines(std::max(first - segment.start, 0.0),
                           whole ? segment.length : last - segment.start, lines);
    }
    if (lines.size() > max_lines) {
      fail(ErrorCode::IllegalFunctionCall, "the path's curves take more than {} lines to draw",
           max_lines);
    }
  }
  return lines;
}

std::vector<Vec2> Path::outline() const {
  std::vector<Vec2> corners;
  for (const PathLine& line : lines()) {
    for (const Vec2 point : {line.from, line.to}) {
      if (corners.empty() || !coincide(corners.back(), point)) {
        corners.push_back(point);
      }
    }
  }
  if (corners.size() > 1 && coincide(corners.front(), corners.back())) {
    corners.pop_back();
  }
  return corners;
}

} // namespace ant
