// Shapes, the files behind them, and where a target stands in the world.
#pragma once

#include "base/maths.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace ant::stage {

using ant::Affine;
using ant::Vec2;

struct Size {
  double width = 0;
  double height = 0;
};

/// An upright box in the world.
struct Extent {
  Vec2 low;
  Vec2 high;

  /// Touching counts.
  [[nodiscard]] bool meets(const Extent& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
           other.low.y <= high.y;
  }
  [[nodiscard]] Extent grown(double by) const { return {low - Vec2{by, by}, high + Vec2{by, by}}; }
  [[nodiscard]] Extent joined(const Extent& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
  }
  /// All that it covers as it moves.
  [[nodiscard]] Extent swept(Vec2 travel) const { return joined({low + travel, high + travel}); }
};

/// There must be at least one point.
Extent extent_of(std::span<const Vec2> points);

/// A target's position, turn and size in the world, with its parents' applied.
struct Placement {
  Vec2 position;
  double heading = 0; ///< Degrees.
  double cosine = 1;  ///< Of the heading.
  double sine = 0;
  double scale_x = 1; ///< Includes `scale`. Negative when flipped.
  double scale_y = 1;

  /// From the target's own axes, with its anchor at the origin, to the world.
  [[nodiscard]] Affine affine() const {
    return {cosine * scale_x, -sine * scale_y,  position.x,
            sine * scale_x,   cosine * scale_y, position.y};
  }
};

/// How a target takes the view.
struct Layer {
  bool fixed = false; ///< Its coordinates are the stage's pixels.
  double parallax = 1;
};

/// A Grid is a tilemap, and a LoneTile is a box that shows one tile. A system draws those two.
enum class ShapeKind : std::uint8_t { Point, Circle, Box, Polygon, Sprite, Text, Grid, LoneTile };

struct Grid;

using ImageId = std::uint32_t;
using FontId = std::uint32_t;

/// A convex part of a polygon whose bounding box is stretched to run from (-1, -1) to (1, 1).
struct ConvexPart {
  std::vector<Vec2> corners; ///< Clockwise.
  Extent extent;
};

/// The part of a polygon or sprite that never changes, which copies share. The `width` and `height`
/// properties start at `size`, and stretch the shape if they are changed.
struct ShapeDetail {
  Size size;                ///< Of the polygon's bounding box, or of one frame.
  std::vector<Vec2> points; ///< Corners within (0, 0) to `size`. The first is not repeated.
  ImageId image = 0;
  std::vector<ConvexPart> parts;
  std::shared_ptr<Grid> grid; ///< Only Registry::edit_grid() may change it.
};

/// Every shape fills a box of its width and height, whose corner lies at
/// (-anchorx * width, -anchory * height) in the target's own axes.
struct Shape {
  ShapeKind kind = ShapeKind::Point;
  Size size;
  std::shared_ptr<const ShapeDetail> detail;

  // These fail for a size that is negative or not finite.
  static Shape circle(double radius);
  static Shape box(double width, double height);
  /// Fails for fewer than three distinct corners.
  static Shape polygon(std::vector<Vec2> corners);
};

struct ImageInfo {
  ImageId id = 0;
  int width = 0;
  int height = 0;
};

/// How the host tells the stage the sizes of sprites and text. They reach the simulation, so they
/// must be the same on every machine. Each call throws a RuntimeError that names a bad file.
class Assets {
public:
  virtual ~Assets() = default;

  /// The same path gives the same id.
  virtual ImageInfo open_image(std::string_view path) = 0;
  /// "" is the built-in font, whose id is 0.
  virtual FontId open_font(std::string_view path) = 0;
  /// `wrap` is 0 for no limit to the width.
  virtual Size measure_text(FontId font, std::string_view utf8, double size, double wrap) = 0;
};

} // namespace ant::stage
