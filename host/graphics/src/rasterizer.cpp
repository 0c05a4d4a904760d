#include "rasterizer.hpp"

#include "blend.hpp"

namespace ant::host {
namespace {

/// FreeType's unit is a 64th of a pixel, and it counts points in 16 bits.
constexpr double units_per_pixel = 64;
constexpr std::size_t max_points = 32000;

/// Keeps the part of a polygon in which `(point.*axis - limit) * side` is not negative.
void clip_to(const std::vector<Vec2>& polygon, double Vec2::* axis, double limit, double side,
             std::vector<Vec2>& kept) {
  kept.clear();
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec2 a = polygon[i == 0 ? polygon.size() - 1 : i - 1];
    const Vec2 b = polygon[i];
    const bool a_inside = (a.*axis - limit) * side >= 0;
    const bool b_inside = (b.*axis - limit) * side >= 0;
    if (a_inside != b_inside) {
      const double along = (limit - a.*axis) / (b.*axis - a.*axis);
      Vec2 crossing = a + (b - a) * along;
      crossing.*axis = limit;
      kept.push_back(crossing);
    }
    if (b_inside) {
      kept.push_back(b);
    }
  }
}

struct Brush {
  Canvas canvas;
  Pixel color;
};

void paint_spans(int y, int count, const FT_Span* spans, void* context) {
  const Brush& brush = *static_cast<const Brush*>(context);
  for (const FT_Span& span : std::span(spans, count)) {
    const Pixel color = faded(brush.color, weight_of_byte(span.coverage));
    Pixel* row = brush.canvas.at(span.x, y);
    if (span.len == 1) {
      *row = over(color, *row);
    } else {
      fill_row(row, span.len, color);
    }
  }
}

} // namespace

void Rasterizer::fill(Canvas canvas, const Outline& outline, const Affine& map, Pixel color) {
  std::size_t start = 0;
  for (const std::size_t end : outline.ends) {
    add_contour(std::span(outline.points).subspan(start, end - start), map, canvas.clip);
    start = end;
  }
  paint(canvas, color);
}

void Rasterizer::fill_polygon(Canvas canvas, std::span<const Vec2> corners, const Affine& map,
                              Pixel color) {
  add_contour(corners, map, canvas.clip);
  paint(canvas, color);
}

void Rasterizer::fill_ellipse(Canvas canvas, Size size, const Affine& map, Pixel color) {
  // With this many corners, no edge strays a twentieth of a pixel from the curve.
  const double radius = greatest_scale(map) * std::max(size.width, size.height) / 2;
  const int corners = ceil_within(10 * std::sqrt(radius), 12, 4096);
  ellipse_.clear();
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * maths::pi * i / corners;
    ellipse_.push_back(
        {size.width * (1 + maths::cos(angle)) / 2, size.height * (1 + maths::sin(angle)) / 2});
  }
  fill_polygon(canvas, ellipse_, map, color);
}

void Rasterizer::add_contour(std::span<const Vec2> corners, const Affine& map, const Area& clip) {
  contour_.clear();
  bool inside = true;
  for (const Vec2 corner : corners) {
    const Vec2 point = map.apply(corner);
    inside = inside && point.x >= clip.left && point.x <= clip.right && point.y >= clip.top &&
             point.y <= clip.bottom;
    contour_.push_back(point);
  }
  // FreeType clips too, but only coordinates that fit its integers.
  if (!inside) {
    clip_to(contour_, &Vec2::x, clip.left, 1, clipped_);
    clip_to(clipped_, &Vec2::x, clip.right, -1, contour_);
    clip_to(contour_, &Vec2::y, clip.top, 1, clipped_);
    clip_to(clipped_, &Vec2::y, clip.bottom, -1, contour_);
  }
  if (contour_.size() < 3 || points_.size() >= max_points) {
    return;
  }
  const auto in_units = [](double value) {
    constexpr int most = max_picture_side * static_cast<int>(units_per_pixel);
    return floor_within(value * units_per_pixel + 0.5, 0, most);
  };
  const std::size_t stride = contour_.size() / (max_points - points_.size()) + 1;
  for (std::size_t i = 0; i < contour_.size(); i += stride) {
    points_.push_back({in_units(contour_[i].x), in_units(contour_[i].y)});
  }
  contours_.push_back(static_cast<short>(points_.size() - 1));
}

void Rasterizer::paint(Canvas canvas, Pixel color) {
  if (points_.empty()) {
    return;
  }
  tags_.resize(points_.size(), FT_CURVE_TAG_ON);
  FT_Outline outline{};
  outline.n_contours = static_cast<short>(contours_.size());
  outline.n_points = static_cast<short>(points_.size());
  outline.points = points_.data();
  outline.tags = tags_.data();
  outline.contours = contours_.data();

  FT_BBox box;
  FT_Outline_Get_CBox(&outline, &box);
  const auto in_pixels = [](FT_Pos units) { return static_cast<double>(units) / units_per_pixel; };
  const Area area =
      touched({in_pixels(box.xMin), in_pixels(box.yMin), in_pixels(box.xMax), in_pixels(box.yMax)},
              canvas.clip);

  Brush brush{canvas, color};
  FT_Raster_Params params{};
  params.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
  params.gray_spans = paint_spans;
  params.user = &brush;
  params.clip_box = {area.left, area.top, area.right, area.bottom};
  FT_Outline_Render(library_, &outline, &params);
  points_.clear();
  contours_.clear();
}

} // namespace ant::host
