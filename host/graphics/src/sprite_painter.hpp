// Holds a run's images, and paints frames of them.
#pragma once

#include "cache.hpp"
#include "image_file.hpp"
#include "stage/draw_list.hpp"
#include "texture.hpp"

namespace ant::host {

/// A sheet is cut into frames of one size, numbered in rows from the top left.
struct SpriteFrame {
  stage::ImageId image = 0;
  Size size;
  std::int64_t number = 0; ///< Wraps round, in both directions.
};

class SpritePainter {
public:
  stage::ImageInfo add(DecodedImage image);
  /// `map` goes from the frame's pixels to the canvas's.
  void paint(Canvas canvas, const SpriteFrame& frame, const Affine& map, Pixel tint);
  void paint_tile(Canvas canvas, stage::ImageId image, const stage::DrawTile& tile, Size size,
                  const Affine& map, Pixel tint);

private:
  struct FrameKey {
    stage::ImageId image;
    int left;
    int top;
    int width; ///< After any transposing.
    int height;
    std::int32_t transparent = -1;
    int transposed = 0; ///< 0 or 1. A bool would leave padding.
    friend bool operator==(const FrameKey&, const FrameKey&) = default;
  };
  struct StampKey {
    FrameKey frame;
    int width; ///< Negative if flipped.
    int height;
    friend bool operator==(const StampKey&, const StampKey&) = default;
  };

  [[nodiscard]] FrameKey key_of(const SpriteFrame& frame) const;
  const Texture& texture(const FrameKey& key);
  void paint_frame(Canvas canvas, const FrameKey& key, const Affine& map, Pixel tint);
  void paint_upright(Canvas canvas, const FrameKey& key, const Affine& map, Pixel tint);

  std::vector<DecodedImage> images_;
  Cache<FrameKey, Texture> textures_{std::size_t{1} << 30U};
  /// Upright frames at the size they were last painted, which need only be copied.
  Cache<StampKey, Picture> stamps_{std::size_t{128} << 20U};
};

} // namespace ant::host
