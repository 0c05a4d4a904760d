#include "sprite_painter.hpp"

#include "blend.hpp"

namespace ant::host {
namespace {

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
  paint_frame(canvas, key_of(frame), map, tint);
}

void SpritePainter::paint_tile(Canvas canvas, stage::ImageId image, const stage::DrawTile& tile,
                               Size size, const Affine& map, Pixel tint) {
  // An image may have been cut down since its tileset was saved.
  const Extent sheet = images_.at(image).picture.size;
  const int width = floor_within(size.width, 0, std::max(sheet.width - tile.left, 0));
  const int height = floor_within(size.height, 0, std::max(sheet.height - tile.top, 0));
  if (width == 0 || height == 0) {
    return;
  }
  const bool sideways = is_upright(map * transposition);
  paint_frame(canvas,
              {image, tile.left, tile.top, sideways ? height : width, sideways ? width : height,
               tile.transparent, sideways ? 1 : 0},
              sideways ? map * transposition : map, tint);
}

void SpritePainter::paint_frame(Canvas canvas, const FrameKey& key, const Affine& map, Pixel tint) {
  if (is_upright(map)) {
    paint_upright(canvas, key, map, tint);
  } else {
    texture(key).paint(canvas, map, tint, Edge::Soft);
  }
}

SpritePainter::FrameKey SpritePainter::key_of(const SpriteFrame& frame) const {
  const Extent sheet = images_.at(frame.image).picture.size;
  FrameKey key{frame.image, 0, 0, floor_within(frame.size.width, 1, sheet.width),
               floor_within(frame.size.height, 1, sheet.height)};
  if (frame.number != 0) {
    const int columns = sheet.width / key.width;
    const int count = columns * (sheet.height / key.height);
    const auto number = static_cast<int>((frame.number % count + count) % count);
    key.left = number % columns * key.width;
    key.top = number / columns * key.height;
  }
  return key;
}

const Texture& SpritePainter::texture(const FrameKey& key) {
  return textures_.get(key, [&] {
    const DecodedImage& image = images_[key.image];
    if (key.transposed == 0 && key.transparent < 0) {
      return Texture(image.picture, {key.left, key.top, key.left + key.width, key.top + key.height},
                     image.photograph);
    }
    Picture part({key.width, key.height});
    for (int y = 0; y < key.height; ++y) {
      for (int x = 0; x < key.width; ++x) {
        const Pixel pixel = key.transposed != 0 ? image.picture.row(key.top + x)[key.left + y]
                                                : image.picture.row(key.top + y)[key.left + x];
        part.row(y)[x] = std::cmp_equal(pixel ^ opaque_black, key.transparent) ? 0 : pixel;
      }
    }
    return Texture(part, Canvas::of(part).clip, image.photograph);
  });
}

void SpritePainter::paint_upright(Canvas canvas, const FrameKey& key, const Affine& map,
                                  Pixel tint) {
  const Extent frame{key.width, key.height};
  const Area area = nearest_area(bounds_of(map, {frame.width + 0.0, frame.height + 0.0}));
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
