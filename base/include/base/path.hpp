// Paths: the DRAW language, and travel along a path at even speed. docs/paths.md has the language.
#pragma once

#include "base/color.hpp"
#include "base/maths.hpp"
#include "base/notation_error.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ant {

/// What a path starts from, and leaves for the next one on the backdrop.
struct Pen {
  Vec2 position;
  double angle = 0;         ///< Set by A and TA. Degrees, anticlockwise as in QBasic.
  double scale = 1;         ///< Set by S, in which 4 means 1.
  std::optional<Rgb> color; ///< Set by C.
};

/// A straight piece of the line that a path draws.
struct PathLine {
  Vec2 from;
  Vec2 to;
  std::optional<Rgb> color; ///< Empty until a C command.
};

inline constexpr std::size_t max_path_moves = 100'000;

/// "x,y" as a path has it: to nine decimal places at most, and with no exponent.
std::string path_point(Vec2 point);
/// The command for a line to that offset.
std::string path_move(Vec2 offset);

/// Immutable. Progress is the share of the length travelled; jumps have no length.
class Path {
public:
  /// Throws NotationError. From the default pen, positions are offsets from the start.
  explicit Path(std::string_view text, const Pen& start = {});
  Path(const Path& other);
  Path(Path&& other) noexcept;
  Path& operator=(const Path& other);
  Path& operator=(Path&& other) noexcept;
  ~Path();

  [[nodiscard]] const std::string& text() const { return text_; }
  /// Whether it has an absolute M, so that its shape and length depend on where it starts. Such a
  /// path is made again from text() once the start is known.
  [[nodiscard]] bool is_absolute() const { return absolute_; }
  [[nodiscard]] double length() const { return length_; }
  [[nodiscard]] const Pen& end() const { return end_; }

  /// Exactly end().position at 1. At a jump it gives the far side. Below 0 and above 1, where
  /// easings overshoot, it goes straight on.
  [[nodiscard]] Vec2 position_at(double progress) const;
  /// The direction of travel in degrees, clockwise from the right; 0 if there is no length. It
  /// starts above -180 and up to 180, and never wraps: a full circle adds 360.
  [[nodiscard]] double heading_at(double progress) const;

  /// What the pen draws between two progresses, given in either order and clamped to 0 to 1.
  /// Curves are followed to within a twentieth of a pixel.
  [[nodiscard]] std::vector<PathLine> lines(double from = 0, double to = 1) const;
  /// The corners of the figure that it draws, with none repeated next to itself or at the end.
  [[nodiscard]] std::vector<Vec2> outline() const;

private:
  struct Segment;
  class Reader;

  [[nodiscard]] std::size_t segment_at(double distance) const;

  std::string text_;
  std::vector<Segment> segments_; ///< None has zero length.
  Pen end_;
  double length_ = 0;
  bool absolute_ = false;
};

} // namespace ant
