// From a target's properties to its bound, and from a bound to its pieces.
#include "stage/convex.hpp"

#include <algorithm>

namespace ant::stage {

namespace {

constexpr std::size_t round_corners = 64;

const std::array<Vec2, round_corners>& unit_circle() {
  static const auto corners = [] {
    std::array<Vec2, round_corners> made;
    for (std::size_t at = 0; at < round_corners; ++at) {
      made[at] =
          rotated({1, 0}, maths::sincos_degrees(360.0 * static_cast<double>(at) / round_corners));
    }
    return made;
  }();
  return corners;
}

bool is_mirrored(const Bound& bound) {
  return cross(bound.across, bound.down) < 0;
}

Bound with_size(BoundKind kind, Vec2 centre, Vec2 half, maths::SineCosine turn) {
  if (half == Vec2() || (kind == BoundKind::Ellipse && std::abs(half.x) == std::abs(half.y))) {
    return Bound::circle(centre, std::abs(half.x));
  }
  // Whatever is squashed flat is a line, which a box can stand for.
  return {centre, rotated({half.x, 0}, turn), rotated({0, half.y}, turn), nullptr,
          half.x == 0 || half.y == 0 ? BoundKind::Box : kind};
}

} // namespace

Bounds::Bounds(const Registry& registry)
    : registry_(registry), x_(registry.numbers(prop::x)), y_(registry.numbers(prop::y)),
      width_(registry.numbers(prop::width)), height_(registry.numbers(prop::height)),
      heading_(registry.numbers(prop::heading)), collides_(registry.numbers(prop::collides)),
      anchor_x_(registry.numbers(prop::anchorx)), anchor_y_(registry.numbers(prop::anchory)),
      scale_(registry.numbers(prop::scale)), scale_x_(registry.numbers(prop::scalex)),
      scale_y_(registry.numbers(prop::scaley)), hit_radius_(registry.numbers(prop::hitradius)),
      hit_width_(registry.numbers(prop::hitwidth)), hit_height_(registry.numbers(prop::hitheight)),
      unadorned_(!registry.has_families()) {
  for (const Numbers* column : {&anchor_x_, &anchor_y_, &scale_, &scale_x_, &scale_y_, &hit_radius_,
                                &hit_width_, &hit_height_}) {
    unadorned_ = unadorned_ && column->values == nullptr;
  }
}

Bound Bounds::work_out(Slot slot, bool own_bound) const {
  const ShapeKind shape = registry_.shape(slot);
  Vec2 size{width_[slot], height_[slot]};
  const Vec2 offset{(0.5 - anchor_x_[slot]) * size.x, (0.5 - anchor_y_[slot]) * size.y};
  BoundKind kind = shape == ShapeKind::Polygon ? BoundKind::Polygon : BoundKind::Box;
  if (own_bound && hit_radius_[slot] >= 0) {
    kind = BoundKind::Ellipse;
    size = {2 * hit_radius_[slot], 2 * hit_radius_[slot]};
  } else if (own_bound && (hit_width_[slot] >= 0 || hit_height_[slot] >= 0)) {
    kind = BoundKind::Box;
    size = {hit_width_[slot] >= 0 ? hit_width_[slot] : size.x,
            hit_height_[slot] >= 0 ? hit_height_[slot] : size.y};
  } else if (shape == ShapeKind::Circle) {
    kind = BoundKind::Ellipse;
  } else if (own_bound && shape == ShapeKind::Grid) {
    kind = BoundKind::Grid;
  }

  Vec2 position{x_[slot], y_[slot]};
  Vec2 scale{scale_[slot] * scale_x_[slot], scale_[slot] * scale_y_[slot]};
  maths::SineCosine turn;
  if (registry_.parent(slot) != no_slot) {
    const Placement placed = registry_.placement(slot);
    position = placed.position;
    scale = {placed.scale_x, placed.scale_y};
    turn = {placed.sine, placed.cosine};
  } else if (kind != BoundKind::Ellipse || offset != Vec2() || scale.x != scale.y) {
    turn = maths::sincos_degrees(heading_[slot]);
  }

  const Vec2 centre = position + rotated({offset.x * scale.x, offset.y * scale.y}, turn);
  Bound bound = with_size(kind, centre, {size.x / 2 * scale.x, size.y / 2 * scale.y}, turn);
  if (bound.kind == BoundKind::Polygon || bound.kind == BoundKind::Grid) {
    bound.polygon = &registry_.detail(slot);
  }
  return bound;
}

Pieces::Pieces(const Bound& bound, const Extent& region) : pieces_(&single_, 1) {
  switch (bound.kind) {
  case BoundKind::Circle:
    few_corners_[0] = bound.centre;
    single_ = {{few_corners_.data(), 1}, bound.radius()};
    break;
  case BoundKind::Box: {
    const Vec2 right = bound.across;
    const Vec2 down = is_mirrored(bound) ? -bound.down : bound.down;
    few_corners_ = {bound.centre - right - down, bound.centre + right - down,
                    bound.centre + right + down, bound.centre - right + down};
    single_ = {few_corners_};
    const Vec2 top = edge_normal(single_, 0);
    const Vec2 side = edge_normal(single_, 1);
    few_normals_ = {top, side, Vec2() - top, Vec2() - side};
    single_.normals = few_normals_.data();
    break;
  }
  case BoundKind::Ellipse: add_ellipse(bound); break;
  case BoundKind::Polygon: add_polygon(bound, region); break;
  case BoundKind::Grid: add_grid(bound, region); break;
  }
}

void Pieces::add_ellipse(const Bound& bound) {
  many_corners_ = outline_of(bound);
  if (is_mirrored(bound)) {
    std::reverse(many_corners_.begin(), many_corners_.end());
  }
  single_ = {many_corners_};
}

void Pieces::add_polygon(const Bound& bound, const Extent& region) {
  const std::vector<ConvexPart>& parts = bound.polygon->parts;
  std::size_t corner_count = 0;
  for (std::uint32_t index = 0; index < parts.size(); ++index) {
    const Extent& unit = parts[index].extent;
    const Vec2 half = (unit.high - unit.low) / 2;
    const Bound around{bound.place(unit.low + half), bound.across * half.x, bound.down * half.y};
    if (around.extent().grown(overlap_tolerance).meets(region)) {
      several_.push_back({.index = index});
      corner_count += parts[index].corners.size();
    }
  }
  many_corners_.resize(corner_count);
  Vec2* next = many_corners_.data();
  for (Convex& piece : several_) {
    Vec2* const first = next;
    for (const Vec2 corner : parts[piece.index].corners) {
      *next++ = bound.place(corner);
    }
    if (is_mirrored(bound)) {
      std::reverse(first, next);
    }
    piece.corners = {first, next};
  }
  pieces_ = several_;
}

std::vector<Vec2> outline_of(const Bound& bound) {
  std::vector<Vec2> corners;
  if (bound.kind == BoundKind::Box || bound.kind == BoundKind::Grid) {
    corners = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  } else if (bound.kind == BoundKind::Polygon) {
    const Size size = bound.polygon->size;
    for (const Vec2 point : bound.polygon->points) {
      corners.push_back({size.width > 0 ? 2 * point.x / size.width - 1 : 0,
                         size.height > 0 ? 2 * point.y / size.height - 1 : 0});
    }
  } else {
    corners.assign(unit_circle().begin(), unit_circle().end());
  }
  for (Vec2& corner : corners) {
    corner = bound.place(corner);
  }
  return corners;
}

} // namespace ant::stage
