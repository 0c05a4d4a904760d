#include "renderer.hpp"

#include "backdrop_painter.hpp"
#include "blend.hpp"
#include "kernels.hpp"
#include "sprite_painter.hpp"
#include "text_painter.hpp"

#include <array>

namespace ant::host {
namespace {

using stage::DrawItem;
using stage::DrawKind;
using stage::DrawList;

Pixel paint_of(std::uint32_t color, float alpha) {
  return faded(color | opaque_black, weight_of(alpha));
}

class SoftwareRenderer final : public Renderer {
public:
  stage::ImageInfo add_image(std::string_view name, std::string_view bytes) override {
    return sprites_.add(decode_image(name, bytes));
  }
  stage::FontId add_font(std::string_view name, std::string bytes) override {
    return text_.add(name, std::move(bytes));
  }
  Size measure(const stage::DrawText& text) override { return text_.measure(text); }

  void render(const DrawList& list, Picture& picture) override {
    const Area area = letterbox({list.width, list.height}, picture.size);
    if (area.size() != picture.size) {
      clear(Canvas::of(picture), opaque_black);
    }
    const Canvas canvas{&picture, area};
    const Affine fit{static_cast<double>(area.width()) / list.width,
                     0,
                     area.left + 0.0,
                     0,
                     static_cast<double>(area.height()) / list.height,
                     area.top + 0.0};
    text_.begin_frame();
    backdrop_.paint(canvas, list, fit * list.view);
    for (const DrawItem& item : list.items) {
      paint_item(canvas, list, item, fit * item.transform);
    }
  }

private:
  void paint_item(Canvas canvas, const DrawList& list, const DrawItem& item, const Affine& map) {
    const Bounds bounds = bounds_of(map, item.size);
    // Glyphs and particles can reach outside the item's box.
    const bool confined = item.kind != DrawKind::Text && item.kind != DrawKind::Particles;
    if (!std::isnormal(map.determinant()) || !std::isfinite(bounds.width() + bounds.height()) ||
        (confined && touched(bounds, canvas.clip).empty())) {
      return;
    }
    const Pixel color = paint_of(item.color, item.alpha);
    switch (item.kind) {
    case DrawKind::Circle: paint_circle(canvas, item.size, map, color); break;
    case DrawKind::Box: paint_box(canvas, item.size, map, color); break;
    case DrawKind::Polygon:
      rasterizer_.fill_polygon(canvas, std::span(list.points).subspan(item.first, item.count), map,
                               color);
      break;
    case DrawKind::Sprite:
      sprites_.paint(canvas, {item.image, item.size, item.frame}, map, color);
      break;
    case DrawKind::Block: paint_block(canvas, item.size, map, color); break;
    case DrawKind::Cutout:
      sprites_.paint_tile(canvas, item.image, list.tiles[item.first], item.size, map, color);
      break;
    case DrawKind::Text: text_.paint(canvas, list.texts[item.first], map, color); break;
    case DrawKind::Particles:
      kernels().dots(canvas, std::span(list.particles).subspan(item.first, item.count), map,
                     item.glows);
      break;
    }
  }

  void paint_circle(Canvas canvas, Size size, const Affine& map, Pixel color) {
    // It is still a circle if its axes are as long as each other and at right angles.
    const Vec2 scales = axis_scales(map);
    const Size axes{scales.x * size.width, scales.y * size.height};
    const double skew = (map.xx * map.xy + map.yx * map.yy) / (scales.x * scales.y);
    if (std::abs(axes.width - axes.height) + std::abs(skew) * axes.width < 0.1) {
      fill_circle(canvas, map.apply({size.width / 2, size.height / 2}), axes.width / 2, color);
    } else {
      rasterizer_.fill_ellipse(canvas, size, map, color);
    }
  }

  void paint_box(Canvas canvas, Size size, const Affine& map, Pixel color) {
    if (is_upright(map)) {
      fill_box(canvas, bounds_of(map, size), color);
      return;
    }
    const std::array<Vec2, 4> corners{
        {{0, 0}, {size.width, 0}, {size.width, size.height}, {0, size.height}}};
    rasterizer_.fill_polygon(canvas, corners, map, color);
  }

  void paint_block(Canvas canvas, Size size, const Affine& map, Pixel color) {
    if (!is_upright(map) && !is_upright(map * transposition)) {
      paint_box(canvas, size, map, color);
      return;
    }
    const Area area = nearest_area(bounds_of(map, size));
    if (!area.empty()) {
      fill_box(canvas, {area.left + 0.0, area.top + 0.0, area.right + 0.0, area.bottom + 0.0},
               color);
    }
  }

  FreeType freetype_ = start_freetype();
  Rasterizer rasterizer_{freetype_.get()};
  BackdropPainter backdrop_;
  SpritePainter sprites_;
  TextPainter text_{freetype_.get(), rasterizer_};
};

} // namespace

std::unique_ptr<Renderer> make_renderer() {
  return std::make_unique<SoftwareRenderer>();
}

} // namespace ant::host
