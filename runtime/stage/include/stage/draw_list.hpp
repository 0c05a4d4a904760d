// What a renderer needs of one frame, and the backdrop that pens draw on.
#pragma once

#include "stage/shape.hpp"
#include "stage/value.hpp"

#include <vector>

namespace ant::stage {

/// A line with round ends, in the world.
struct Stroke {
  float x0 = 0, y0 = 0, x1 = 0, y1 = 0;
  float width = 1;
  std::uint32_t color = 0xffffff; ///< 0xRRGGBB.
};

/// Strokes are only ever appended, and keep their numbers. Copies share all but the newest.
class Backdrop {
public:
  /// Beyond about this many, the oldest are forgotten, so that memory stays flat.
  static constexpr std::uint64_t max_strokes = std::uint64_t{1} << 20U;

  void add(const Stroke& stroke);
  void clear() { *this = {}; }

  /// Strokes from first() up to end() can be read.
  [[nodiscard]] std::uint64_t first() const { return first_; }
  [[nodiscard]] std::uint64_t end() const;
  [[nodiscard]] const Stroke& operator[](std::uint64_t number) const;
  /// A hash of all the strokes before `end`. A renderer that has cached those can go on from there
  /// as long as this gives what it gave then, and must start again (a rewind, a clearing) if not.
  /// It is 0 unless first() < `end` <= end().
  [[nodiscard]] std::uint64_t digest(std::uint64_t end) const;

private:
  struct Entry {
    Stroke stroke;
    std::uint64_t digest = 0; ///< Of this stroke and all before it.
  };
  [[nodiscard]] const Entry& entry(std::uint64_t number) const;

  std::vector<std::shared_ptr<const std::vector<Entry>>> full_;
  std::vector<Entry> newest_;
  std::uint64_t first_ = 0;
};

/// A Block is a box, and a Cutout a part of an image, that leaves no seam beside its neighbours.
enum class DrawKind : std::uint8_t { Circle, Box, Polygon, Sprite, Text, Particles, Block, Cutout };
enum class Align : std::uint8_t { Left, Center, Right };

struct DrawText {
  SharedText text;
  FontId font = 0;
  double size = 0;
  double wrap = 0;
  Align align = Align::Left;
};

struct DrawParticle {
  float x = 0, y = 0, size = 0, alpha = 1;
  std::uint32_t color = 0xffffff;
};

struct DrawTile {
  int left = 0; ///< In the image.
  int top = 0;
  std::int32_t transparent = -1; ///< 0xRRGGBB of the pixels to leave out, or -1.

  friend bool operator==(const DrawTile&, const DrawTile&) = default;
};

struct DrawItem {
  /// From the shape's box, (0, 0) to `size`, to the stage's pixels. Everything is in it: anchor,
  /// stretch, scale, heading, parents and the view.
  Affine transform;
  Size size; ///< For a sprite, of one frame in the image.
  DrawKind kind = DrawKind::Box;
  std::uint32_t color = 0xffffff; ///< 0xRRGGBB. It tints a sprite.
  float alpha = 1;                ///< Above 0, and at most 1.
  ImageId image = 0;
  std::int64_t frame = 0;  ///< Any whole number; the renderer wraps it.
  std::uint32_t first = 0; ///< Into the list's points, texts, particles or tiles, as `kind` says.
  std::uint32_t count = 0;
  double z = 0;
  TargetId target;
  bool glows = false; ///< Particles are soft, and add their light to what is under them.
};

/// Valid until the stage next changes. Reuse one, to keep its memory.
struct DrawList {
  int width = 0;
  int height = 0;
  std::uint32_t background = 0;
  std::string title;
  Affine view; ///< From the world to the stage's pixels. The backdrop's strokes need it.
  const Backdrop* backdrop = nullptr; ///< Lies under all the items.
  std::vector<DrawItem> items;        ///< Back to front.
  std::vector<Vec2> points;
  std::vector<DrawText> texts;
  std::vector<DrawParticle> particles;
  std::vector<DrawTile> tiles;
};

} // namespace ant::stage
