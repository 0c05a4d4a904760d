#include "sprite_painter.hpp"

#include "blend.hpp"

namespace ant::host {
namespace {

/// How far off the canvas a coordinate can be and still be rounded to an int.
constexpr int far_away = 1 << 24;

int nearest_pixel(double value) {
  return floor_within(value + 0.5, -far_away, far_away);
}

/// Stretches a frame over an area, with the flips that `like` has.
Affine stretched_over(const Area& area, Extent frame, const Affine& like) {
  const double across = static_cast<double>(area.width()) / frame.width;
  const double down = static_cast<double>(area.height()) / frame.height;
  return {std::copysign(across, like.xx),
          0,
          static_cast<double>(like.xx < 0 ? area.right : area.left),
          0,
          std::copysign(down, like.yy),
          static_cast<double>(like.yy < 0 ? area.bottom : area.top)};
}

} // namespace

stage::ImageInfo SpritePainter::add(DecodedImage image) {
  const Extent size = image.picture.size;
  images_.push_back(std::move(image));
  return {static_cast<stage::ImageId>(images_.size() - 1), size.width, size.height};
}

void SpritePainter::paint(Canvas canvas, const SpriteFrame& frame, const Affine& map, Pixel tint) {
  const FrameKey key = key_of(frame);
  if (is_upright(map)) {
    paint_upright(canvas, key, map, tint);
  } else {
    texture(key).paint(canvas, map, tint, Edge::Soft);
  }
}

SpritePainter::FrameKey SpritePainter::key_of(const SpriteFrame& frame) const {
  const Extent sheet = images_.at(frame.image).picture.size;
  FrameKey key{frame.image, floor_within(frame.size.width, 1, sheet.width),
               floor_within(frame.size.height, 1, sheet.height), 0};
  if (frame.number != 0) {
    const int count = (sheet.width / key.width) * (sheet.height / key.height);
    key.number = static_cast<int>((frame.number % count + count) % count);
  }
  return key;
}

const Texture& SpritePainter::texture(const FrameKey& key) {
  return textures_.get(key, [&] {
    const DecodedImage& image = images_[key.image];
    const int columns = image.picture.size.width / key.width;
    const int left = key.number % columns * key.width;
    const int top = key.number / columns * key.height;
    return Texture(image.picture, {left, top, left + key.width, top + key.height},
                   image.photograph);
  });
}

/// Each edge goes to the nearest pixel, which keeps pixel art crisp and tiles free of seams.
void SpritePainter::paint_upright(Canvas canvas, const FrameKey& key, const Affine& map,
                                  Pixel tint) {
  const Extent frame{key.width, key.height};
  const Bounds bounds = bounds_of(map, {frame.width + 0.0, frame.height + 0.0});
  const Area area{nearest_pixel(bounds.left), nearest_pixel(bounds.top),
                  nearest_pixel(bounds.right), nearest_pixel(bounds.bottom)};
  if (area.empty()) {
    return;
  }
  const Extent size = area.size();
  // A stamp that is mostly out of sight costs more to make than it saves.
  if (size.area() > 2 * canvas.clip.size().area()) {
    canvas.clip = intersection(canvas.clip, area);
    texture(key).paint(canvas, map, tint, Edge::Hard);
    return;
  }
  const StampKey stamp_key{key, map.xx < 0 ? -size.width : size.width,
                           map.yy < 0 ? -size.height : size.height};
  const Picture& ready = stamps_.get(stamp_key, [&] {
    Picture picture(size);
    const Canvas whole = Canvas::of(picture);
    texture(key).paint(whole, stretched_over(whole.clip, frame, map), no_tint, Edge::Hard);
    return picture;
  });
  stamp(canvas, ready, area.left, area.top, tint);
}

} // namespace ant::host
