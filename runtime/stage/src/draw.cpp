// Turns the registry into a draw list.
#include "stage/stage.hpp"

#include "align.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <cmath>

namespace ant::stage {

namespace {

/// Fills in what depends on the kind of shape.
void describe_shape(const Registry& registry, Slot slot, Assets* assets, DrawItem& item,
                    DrawList& list) {
  switch (registry.shape(slot)) {
  case ShapeKind::Circle: item.kind = DrawKind::Circle; break;
  case ShapeKind::Polygon: {
    const ShapeDetail& detail = registry.detail(slot);
    item.kind = DrawKind::Polygon;
    item.size = detail.size;
    item.first = static_cast<std::uint32_t>(list.points.size());
    item.count = static_cast<std::uint32_t>(detail.points.size());
    list.points.append_range(detail.points);
    break;
  }
  case ShapeKind::Sprite:
    item.kind = DrawKind::Sprite;
    item.size = registry.detail(slot).size;
    item.image = registry.detail(slot).image;
    item.frame = static_cast<std::int64_t>(
        std::floor(std::clamp(registry.number(slot, prop::frame), -0x1p53, 0x1p53)));
    break;
  case ShapeKind::Text:
    item.kind = DrawKind::Text;
    item.first = static_cast<std::uint32_t>(list.texts.size());
    item.count = 1;
    list.texts.push_back(
        {registry.text(slot, prop::text),
         assets != nullptr ? assets->open_font(registry.text(slot, prop::font).view()) : 0,
         registry.number(slot, prop::size), registry.number(slot, prop::wrap),
         parse_align(registry.text(slot, prop::align).view()).value_or(Align::Left)});
    break;
  default: item.kind = DrawKind::Box; break;
  }
}

} // namespace

std::optional<Align> parse_align(std::string_view word) {
  const std::string lower = to_lower(word);
  if (lower.empty() || lower == "left") {
    return Align::Left;
  }
  if (lower == "center" || lower == "centre") {
    return Align::Center;
  }
  return lower == "right" ? std::optional(Align::Right) : std::nullopt;
}

Affine Stage::view() const {
  Affine view;
  for (const Sibling& sibling : systems_) {
    sibling.system->adjust_view(*this, view);
  }
  return view;
}

Affine Stage::view_of(Layer layer, const Affine& view) const {
  if (layer.fixed) {
    return {};
  }
  if (layer.parallax == 1) {
    return view;
  }
  // The layer is carried along by the part of the view's travel that it does not show.
  const Vec2 middle{settings_.width / 2.0, settings_.height / 2.0};
  const Vec2 carried = (view.inverse().apply(middle) - middle) * (1 - layer.parallax);
  return view * Affine{.dx = carried.x, .dy = carried.y};
}

void Stage::draw(DrawList& list) const {
  list.width = settings_.width;
  list.height = settings_.height;
  list.background = settings_.color;
  list.title = settings_.title;
  list.view = view();
  list.backdrop = &backdrop_;
  list.items.clear();
  list.points.clear();
  list.texts.clear();
  list.particles.clear();
  list.tiles.clear();

  for (const TargetId id : registry_.by_age()) {
    const Slot slot = id.slot;
    if (!registry_.alive(id) || registry_.shape(slot) == ShapeKind::Point ||
        !registry_.shown(slot)) {
      continue;
    }
    const Size size{registry_.number(slot, prop::width), registry_.number(slot, prop::height)};
    DrawItem item{.size = size,
                  .color = static_cast<std::uint32_t>(registry_.number(slot, prop::color)),
                  .alpha = static_cast<float>(registry_.opacity(slot)),
                  .z = registry_.number(slot, prop::z),
                  .target = id};
    if (item.alpha <= 0 || size.width <= 0 || size.height <= 0) {
      continue;
    }
    describe_shape(registry_, slot, assets_, item, list);
    if (item.size.width <= 0 || item.size.height <= 0) {
      continue;
    }
    const Affine fit{.xx = size.width / item.size.width,
                     .dx = -registry_.number(slot, prop::anchorx) * size.width,
                     .yy = size.height / item.size.height,
                     .dy = -registry_.number(slot, prop::anchory) * size.height};
    item.transform =
        view_of(registry_.layer(slot), list.view) * registry_.placement(slot).affine() * fit;
    if (registry_.shape(slot) == ShapeKind::Grid || registry_.shape(slot) == ShapeKind::LoneTile) {
      for (const Sibling& sibling : systems_) {
        sibling.system->draw_shape(*this, item, list);
      }
    } else {
      list.items.push_back(item);
    }
  }

  for (const Sibling& sibling : systems_) {
    sibling.system->draw(*this, list);
  }
  const auto behind = [](const DrawItem& a, const DrawItem& b) { return a.z < b.z; };
  if (!std::is_sorted(list.items.begin(), list.items.end(), behind)) {
    std::stable_sort(list.items.begin(), list.items.end(), behind);
  }
}

} // namespace ant::stage
