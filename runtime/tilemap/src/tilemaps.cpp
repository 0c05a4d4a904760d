// Making maps, and keeping up with what becomes of them and their objects.
#include "base/error.hpp"
#include "base/hasher.hpp"
#include "map.hpp"

#include <algorithm>

namespace ant::tilemap {

using stage::Registry;
using stage::ShapeKind;
using stage::Slot;
using stage::Stage;

namespace {

std::vector<stage::ImageInfo> open_images(const MapFile& file, stage::Assets* assets) {
  std::vector<stage::ImageInfo> images;
  for (std::size_t at = 0; assets != nullptr && at < file.images.size(); ++at) {
    try {
      images.push_back(assets->open_image(file.images[at]));
    } catch (const RuntimeError& error) {
      fail(error.code(), "{}{}", file.from_tiled ? file.name + ": " : "", error.what());
    }
  }
  return images;
}

} // namespace

stage::Grid Map::grid() const {
  const MapFile& file = art->file;
  stage::Grid grid{file.area.columns(), file.area.rows(), file.cell, {}, fills};
  for (std::size_t at = 0; at < layers.size(); ++at) {
    const Layer& layer = layers[at];
    grid.planes.push_back({layer.unsaid ? layer.cells : stage::Cells(grid.columns, grid.rows),
                           file.layers[at].look.offset, layer.unsaid.value_or(stage::Fill::Clear)});
  }
  return grid;
}

void Tilemaps::attach(Stage& stage) {
  const auto declare = [&](std::string_view name, std::string_view help) {
    return stage.registry().declare(
        {name, PropertyType::Number, 0, PropertyAccess::ReadOnly, help});
  };
  columns_ = declare("columns", "How many tiles wide a tilemap is.");
  rows_ = declare("rows", "How many tiles high a tilemap is.");
  tile_width_ = declare("tilewidth", "The width of a tilemap's cells, before scaling.");
  tile_height_ = declare("tileheight", "The height of a tilemap's cells, before scaling.");
}

TargetId Tilemaps::create(Stage& stage, MapFile file) {
  Art art{std::move(file)};
  art.images = open_images(art.file, stage.assets());
  art.overhang = overhang_of(art.file);
  const auto map = std::make_shared<Map>(Map{std::make_shared<const Art>(std::move(art))});
  const MapFile& kept = map->art->file;
  for (const TileLayer& layer : kept.layers) {
    map->layers.push_back({layer.cells, layer.unsaid});
  }
  map->fills = kept.fills;

  const Size size = kept.size();
  const TargetId target =
      stage.create({ShapeKind::Grid, size,
                    std::make_shared<const stage::ShapeDetail>(stage::ShapeDetail{
                        .size = size, .grid = std::make_shared<stage::Grid>(map->grid())})});
  maps_[target.slot] = map;
  churn_ += sizeof(Tile) * kept.area.columns() * kept.area.rows() * kept.layers.size();
  const std::pair<PropertyId, double> settings[] = {
      {prop::anchorx, (0 - kept.corner().x) / size.width},
      {prop::anchory, (0 - kept.corner().y) / size.height},
      {columns_, kept.area.columns()},
      {rows_, kept.area.rows()},
      {tile_width_, kept.cell.width},
      {tile_height_, kept.cell.height}};
  for (const auto& [property, value] : settings) {
    stage.registry().store(target.slot, property, value);
  }
  try {
    bodies_.make_fixed(stage, target);
    for (const Slot slot : place_objects(stage, target, kept, bodies_)) {
      tile_objects_[slot] = map->art;
    }
  } catch (const RuntimeError&) {
    stage.despawn(target);
    throw;
  }
  return target;
}

const Map& Tilemaps::map_of(const Stage& stage, TargetId map) const {
  const auto found = maps_.find(stage.slot_of(map));
  if (found == maps_.end()) {
    fail(ErrorCode::TypeMismatch, "the target is not a tilemap");
  }
  return *found->second;
}

Map& Tilemaps::own_map(const Stage& stage, TargetId map) {
  const Map& shared = map_of(stage, map);
  std::shared_ptr<Map>& kept = maps_[map.slot];
  if (kept.use_count() > 1) {
    kept = std::make_shared<Map>(shared);
  }
  return *kept;
}

const MapFile& Tilemaps::file(const Stage& stage, TargetId map) const {
  return map_of(stage, map).art->file;
}

TargetId Tilemaps::object_named(const Stage& stage, TargetId map, std::string_view name) const {
  static_cast<void>(map_of(stage, map));
  const Registry& registry = stage.registry();
  for (const TargetId id : registry.by_age()) {
    if (registry.exists(id) && registry.text(id.slot, prop::name).view() == name &&
        (registry.parent(id.slot) == map.slot || std::ranges::any_of(freed_, [&](Freed freed) {
           return freed.map == map && freed.object == id;
         }))) {
      return id;
    }
  }
  return {};
}

Affine Tilemaps::cells_to_world(const Stage& stage, TargetId map) const {
  const stage::CellRange area = file(stage, map).area;
  const stage::Bound box = stage::Bounds(stage.registry()).of_shape(map.slot);
  return box.from_box({area.columns() + 0.0, area.rows() + 0.0}) *
         Affine{.dx = 0.0 - area.left, .dy = 0.0 - area.top};
}

std::vector<Slot> Tilemaps::objects_to_free(const Registry& registry) const {
  std::vector<Slot> slots;
  if (!maps_.empty() && registry.has_families()) {
    stage::for_each_set(registry.written(), registry.slots(), [&](Slot slot) {
      const Slot parent = registry.parent(slot);
      if (parent != stage::no_slot && registry.shape(parent) == ShapeKind::Grid &&
          registry.status(slot) == stage::Status::Live && bodies_.moves_freely(registry, slot)) {
        slots.push_back(slot);
      }
    });
  }
  return slots;
}

/// It stays where it is in the world.
void Tilemaps::free_object(Registry& registry, Slot slot) {
  const stage::Placement placed = registry.placement(slot);
  const Slot parent = registry.parent(slot);
  const stage::Placement outer = registry.placement(parent);
  freed_.push_back({registry.id_at(parent), registry.id_at(slot)});
  registry.store(slot, prop::parent, TargetId());
  registry.store(slot, prop::x, placed.position.x);
  registry.store(slot, prop::y, placed.position.y);
  registry.store(slot, prop::heading, placed.heading);
  registry.store(slot, prop::scalex, registry.number(slot, prop::scalex) * outer.scale_x);
  registry.store(slot, prop::scaley, registry.number(slot, prop::scaley) * outer.scale_y);
}

void Tilemaps::run(Stage& stage, stage::Turn /*turn*/) {
  if (maps_.empty() && tile_objects_.empty()) {
    return;
  }
  for (const Slot slot : std::exchange(despawned_, {})) {
    maps_.erase(slot);
    tile_objects_.erase(slot);
  }
  Registry& registry = stage.registry();
  std::erase_if(freed_, [&](Freed freed) { return !registry.alive(freed.object); });
  for (const Slot slot : objects_to_free(registry)) {
    free_object(registry, slot);
  }
  animated_ticks_ += stage.paused() ? 0 : 1;
  churn_ -= (churn_ + 31) / 32;
}

bool Tilemaps::active(const Stage& stage) const {
  return !objects_to_free(stage.registry()).empty();
}

void Tilemaps::on_spawn(Stage& stage, TargetId copy, TargetId original) {
  const ShapeKind shape = stage.registry().shape(copy.slot);
  if (shape == ShapeKind::Grid) {
    maps_[copy.slot] = maps_.at(original.slot);
  } else if (shape == ShapeKind::LoneTile) {
    tile_objects_[copy.slot] = tile_objects_.at(original.slot);
  }
}

void Tilemaps::on_despawn(Stage& stage, TargetId target) {
  const ShapeKind shape = stage.registry().shape(target.slot);
  if (shape == ShapeKind::Grid || shape == ShapeKind::LoneTile) {
    despawned_.push_back(target.slot);
  }
  for (std::size_t at = 0; shape == ShapeKind::Grid && at < freed_.size(); ++at) {
    if (freed_[at].map == target) {
      stage.despawn(freed_[at].object);
    }
  }
}

void Tilemaps::draw_shape(const Stage& stage, const stage::DrawItem& whole,
                          stage::DrawList& list) const {
  const Slot slot = whole.target.slot;
  const std::int64_t milliseconds = animated_ticks_ * 1000 / stage.settings().rate;
  if (const auto map = maps_.find(slot); map != maps_.end()) {
    draw_map(*map->second, milliseconds, whole, list);
  } else if (const auto object = tile_objects_.find(slot); object != tile_objects_.end()) {
    const double number =
        std::clamp<double>(stage.registry().number(slot, prop::frame), 0, max_tile_number);
    draw_tile_object(*object->second, static_cast<std::uint32_t>(number), milliseconds, whole,
                     list);
  }
}

void Tilemaps::hash(const Stage& stage, Hasher& hasher) const {
  const Registry& registry = stage.registry();
  std::map<std::uint64_t, const Map*> by_birth;
  for (const auto& [slot, map] : maps_) {
    if (registry.exists(registry.id_at(slot))) {
      by_birth.emplace(registry.birth(slot), map.get());
    }
  }
  for (const auto& [birth, map] : by_birth) {
    hasher.add_integer(map->fills_digest);
    for (const Map::Layer& layer : map->layers) {
      hasher.add_integer(layer.cells.digest());
      hasher.add_integer(static_cast<std::uint64_t>(layer.unsaid.value_or(stage::Fill::Unsaid)));
    }
  }
}

std::size_t Tilemaps::footprint() const {
  constexpr std::size_t entry_bytes = 64;
  return (maps_.size() + tile_objects_.size()) * entry_bytes + stage::bytes_in(freed_) + churn_;
}

} // namespace ant::tilemap
