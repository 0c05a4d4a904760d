// The space that a target takes up in the world, and how two such spaces meet.
//
// Collision, picking and physics all ask these questions, so the answers live here.
#pragma once

#include "stage/bus.hpp"
#include "stage/registry.hpp"

#include <cmath>

namespace ant::stage {

/// Bounds must overlap by more than this, in pixels, so that rounding cannot join touching edges.
inline constexpr double overlap_tolerance = 1e-9;

enum class BoundKind : std::uint8_t { Circle, Ellipse, Box, Polygon, Grid };

/// A shape that fills the square from (-1, -1) to (1, 1), stretched and placed in the world.
struct Bound {
  static Bound circle(Vec2 centre, double radius) { return {centre, {radius, 0}, {0, radius}}; }

  [[nodiscard]] double radius() const { return across.x; }
  [[nodiscard]] Vec2 place(Vec2 unit) const { return centre + across * unit.x + down * unit.y; }
  [[nodiscard]] Bound moved(Vec2 by) const { return {centre + by, across, down, polygon, kind}; }
  /// From a box that runs from (0, 0) to `size`, stretched over it, to the world.
  [[nodiscard]] Affine from_box(Size size) const {
    const Vec2 right = across * 2 / size.width;
    const Vec2 below = down * 2 / size.height;
    const Vec2 origin = place({-1, -1});
    return {right.x, below.x, origin.x, right.y, below.y, origin.y};
  }
  /// A box that holds it, which for a turned ellipse or polygon has room to spare.
  [[nodiscard]] Extent extent() const {
    const Vec2 half{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
    return {centre - half, centre + half};
  }

  friend bool operator==(const Bound&, const Bound&) = default;

  Vec2 centre;
  Vec2 across; ///< From the centre to the middle of the right side. A circle's is never turned.
  Vec2 down;
  /// For a polygon or a grid. It lives as long as the target, or until the end of the Resolve that
  /// follows a change to the grid.
  const ShapeDetail* polygon = nullptr;
  BoundKind kind = BoundKind::Circle;
};

/// Works out targets' bounds. Making a target or a column invalidates it.
class Bounds {
public:
  explicit Bounds(const Registry& registry);

  /// Whether the target is live and has `collides` on.
  [[nodiscard]] bool collides(Slot slot) const {
    return registry_.status(slot) == Status::Live && collides_[slot] != 0;
  }
  /// What collides: the shape, or else the target's own bound, centred on the shape.
  [[nodiscard]] Bound of(Slot slot) const {
    if (unadorned_ && registry_.shape(slot) == ShapeKind::Circle) {
      return Bound::circle({x_[slot], y_[slot]}, width_[slot] / 2);
    }
    return work_out(slot, true);
  }
  /// Whether every circle's bound is just its x, y and width.
  [[nodiscard]] bool unadorned() const { return unadorned_; }
  /// What is drawn.
  [[nodiscard]] Bound of_shape(Slot slot) const { return work_out(slot, false); }
  /// Where the target's anchor is in the world.
  [[nodiscard]] Vec2 position(Slot slot) const {
    return registry_.parent(slot) == no_slot ? Vec2{x_[slot], y_[slot]}
                                             : registry_.placement(slot).position;
  }

private:
  [[nodiscard]] Bound work_out(Slot slot, bool own_bound) const;

  const Registry& registry_;
  Numbers x_, y_, width_, height_, heading_, collides_;
  Numbers anchor_x_, anchor_y_, scale_, scale_x_, scale_y_, hit_radius_, hit_width_, hit_height_;
  bool unadorned_; ///< No target has ever had a parent, an anchor, a scale or its own bound.
};

/// Whether they share some area, once `margin` is added between them.
bool overlap(const Bound& a, const Bound& b, double margin = 0);
/// overlap(), for two circles.
inline bool circles_overlap(const Bound& a, const Bound& b, double margin = 0) {
  const double reach = a.radius() + b.radius() + margin - overlap_tolerance;
  const Vec2 apart = a.centre - b.centre;
  return dot(apart, apart) < reach * std::abs(reach);
}
/// For bounds that overlap: the way out for `a`, and the middle of where they meet.
Contact contact_between(const Bound& a, const Bound& b);

/// When a moving bound runs into another.
struct Impact {
  /// The share of the way at which they first touch; below 0 if they overlap at the start.
  double time = 0;
  Contact contact; ///< At that time, or at the start. It has no depth.
};

/// The first impact as `a` moves by `travel` without turning, while `b` stays still.
std::optional<Impact> first_impact(const Bound& a, Vec2 travel, const Bound& b);

/// Its edge counts as inside.
bool contains(const Bound& bound, Vec2 point);
/// Corners in order, for drawing. A circle becomes a polygon.
std::vector<Vec2> outline_of(const Bound& bound);

} // namespace ant::stage
