// One line, arc or curve of a path, measured by the distance along it.
#pragma once

#include "base/path.hpp"

#include <array>

namespace ant {

struct Path::Segment {
  enum class Kind : std::uint8_t { Line, Arc, Curve };

  /// A place on a curve, which splits it into pieces that are easy to measure.
  struct Knot {
    double parameter = 0;
    double distance = 0;
    double heading = 0; ///< Unwrapped along the curve.
  };

  static Segment line(Vec2 from, Vec2 to);
  /// `sweep` is in degrees, clockwise. `to_centre` is the centre's offset from `from`.
  static Segment arc(Vec2 from, Vec2 to_centre, double sweep);
  static Segment cubic(Vec2 from, Vec2 first, Vec2 second, Vec2 to);

  /// Exact at both ends.
  [[nodiscard]] Vec2 position(double distance) const;
  [[nodiscard]] double heading(double distance) const;
  /// Adds whole turns, so that it sets out as near as it can to the heading given.
  void continue_from(double previous_heading);
  void append_lines(double first, double last, std::vector<PathLine>& lines) const;

  Kind kind = Kind::Line;
  bool drawn = true;
  std::optional<Rgb> color;
  Vec2 from;
  Vec2 to;
  double start = 0; ///< The length of the path before it.
  double length = 0;
  double start_heading = 0;

  std::array<Vec2, 2> controls; ///< A curve's; or the offset of an arc's centre, first.
  double sweep = 0;
  std::vector<Knot> knots;

private:
  [[nodiscard]] Vec2 curve_point(double parameter) const;
  [[nodiscard]] Vec2 curve_velocity(double parameter) const;
  [[nodiscard]] double curve_heading(double parameter) const;
  [[nodiscard]] double curve_length(double first, double last) const;
  [[nodiscard]] std::size_t knot_before(double distance) const;
  [[nodiscard]] double parameter_at(double distance) const;
  void add_knots(double last, double estimate, int depth);
};

} // namespace ant
