#include "canvas.hpp"

#include "blend.hpp"
#include "kernels.hpp"

namespace ant::host {
namespace {

/// How much of the pixel that starts at `pixel` lies between `from` and `to`.
double overlap(int pixel, double from, double to) {
  return std::min(pixel + 1.0, to) - std::max(pixel + 0.0, from);
}

void cover(Pixel& pixel, Pixel color, double coverage) {
  pixel = over(faded(color, weight_of(coverage)), pixel);
}

} // namespace

void clear(Canvas canvas, Pixel color) {
  for (int y = canvas.clip.top; y < canvas.clip.bottom; ++y) {
    fill_row(canvas.at(canvas.clip.left, y), canvas.clip.width(), color | opaque_black);
  }
}

void fill_box(Canvas canvas, const Bounds& box, Pixel color) {
  const Area area = touched(box, canvas.clip);
  if (area.empty()) {
    return;
  }
  const int last = area.width() - 1;
  const double first_coverage = overlap(area.left, box.left, box.right);
  const double last_coverage = overlap(area.right - 1, box.left, box.right);
  for (int y = area.top; y < area.bottom; ++y) {
    const Pixel shade = faded(color, weight_of(overlap(y, box.top, box.bottom)));
    Pixel* row = canvas.at(area.left, y);
    cover(row[0], shade, first_coverage);
    if (last > 0) {
      fill_row(row + 1, last - 1, shade);
      cover(row[last], shade, last_coverage);
    }
  }
}

void fill_circle(Canvas canvas, Vec2 center, double radius, Pixel color) {
  // Coverage falls from 1 to 0 across a band one pixel wide. A circle too small for that fades.
  constexpr double least_radius = 0.7;
  if (radius < least_radius) {
    color = faded(color, weight_of(radius * radius / (least_radius * least_radius)));
    radius = least_radius;
  }
  const double outer = radius + 0.5;
  const double inner = radius - 0.5;
  const Area area =
      touched(Bounds{center.x, center.y, center.x, center.y}.grown(radius), canvas.clip);
  for (int y = area.top; y < area.bottom; ++y) {
    const double dy = y + 0.5 - center.y;
    // The pixels whose middles lie within that distance of the centre.
    const auto within = [&](double distance) {
      const double half = std::sqrt(std::max(0.0, distance * distance - dy * dy));
      return std::pair(ceil_within(center.x - half - 0.5, area.left, area.right),
                       ceil_within(center.x + half - 0.5, area.left, area.right));
    };
    Pixel* row = canvas.at(0, y);
    const auto paint_edge = [&](int from, int to) {
      for (int x = from; x < to; ++x) {
        const double dx = x + 0.5 - center.x;
        cover(row[x], color, outer - std::sqrt(dx * dx + dy * dy));
      }
    };
    const auto [left, right] = within(outer);
    const auto [solid_left, solid_right] = within(inner);
    paint_edge(left, solid_left);
    fill_row(row + solid_left, solid_right - solid_left, color);
    paint_edge(solid_right, right);
  }
}

void stamp(Canvas canvas, const Picture& source, int x, int y, Pixel tint) {
  canvas.clip = intersection({x, y, x + source.size.width, y + source.size.height}, canvas.clip);
  if (!canvas.clip.empty()) {
    kernels().copy(canvas, source, canvas.clip.left - x, canvas.clip.top - y, tint);
  }
}

} // namespace ant::host
