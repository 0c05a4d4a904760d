// Tilemaps on the stage: their tiles, their objects and their pictures.
//
// A map is a target whose shape is a stage::Grid, which is all that collision, physics and routes
// see of it. This system keeps the layers, and keeps the grid in step with them.
#pragma once

#include "stage/stage.hpp"
#include "tilemap/map_file.hpp"

namespace ant::tilemap {

/// What maps need of whichever system has bodies.
struct BodyRules {
  /// Makes a target one that bodies stand on.
  void (*make_fixed)(stage::Stage& stage, TargetId target);
  /// Whether a target is a body that cannot move while it has a parent.
  bool (*moves_freely)(const stage::Registry& registry, stage::Slot slot);
};

/// A cell, numbered as in the map's file.
struct CellAddress {
  std::int64_t column = 0;
  std::int64_t row = 0;
};

struct Art;
struct Map;

/// Each function that takes a map fails, with a message fit for the user, for any other target.
class Tilemaps final : public stage::SystemOf<Tilemaps, stage::Turn::Input> {
public:
  explicit Tilemaps(BodyRules bodies) : bodies_(bodies) {}

  /// Opens its images, and makes its objects. If that fails, no target is left.
  TargetId create(stage::Stage& stage, MapFile file);

  [[nodiscard]] const MapFile& file(const stage::Stage& stage, TargetId map) const;
  /// Case does not matter. Fails if there is none.
  [[nodiscard]] std::int64_t layer_named(const stage::Stage& stage, TargetId map,
                                         std::string_view name) const;
  /// The oldest of its live objects that has the name, or NOTHING.
  [[nodiscard]] TargetId object_named(const stage::Stage& stage, TargetId map,
                                      std::string_view name) const;
  /// From columns and rows, with fractions, to the world.
  [[nodiscard]] Affine cells_to_world(const stage::Stage& stage, TargetId map) const;

  /// Without its flips, and 0 outside the map. With no layer, in the file's main one.
  [[nodiscard]] std::uint32_t tile(const stage::Stage& stage, TargetId map, CellAddress cell,
                                   std::optional<std::int64_t> layer) const;
  /// `tile` may have flips.
  void set_tile(stage::Stage& stage, TargetId map, CellAddress cell,
                std::optional<std::int64_t> layer, std::int64_t tile);

  /// In any layer. False outside the map.
  [[nodiscard]] bool is_solid(const stage::Stage& stage, TargetId map, CellAddress cell) const;
  /// As it would be in the main layer.
  [[nodiscard]] bool is_solid(const stage::Stage& stage, TargetId map, std::int64_t number) const;
  /// A name is a layer's or a class of tiles; for a text grid, it is any number of characters.
  [[nodiscard]] bool is_solid(const stage::Stage& stage, TargetId map, std::string_view name) const;
  void set_solid(stage::Stage& stage, TargetId map, std::int64_t number, bool solid);
  void set_solid(stage::Stage& stage, TargetId map, std::string_view name, bool solid);

  void attach(stage::Stage& stage) override;
  void run(stage::Stage& stage, stage::Turn turn) override;
  [[nodiscard]] bool active(const stage::Stage& stage) const override;
  void on_spawn(stage::Stage& stage, TargetId copy, TargetId original) override;
  void on_despawn(stage::Stage& stage, TargetId target) override;
  void draw_shape(const stage::Stage& stage, const stage::DrawItem& whole,
                  stage::DrawList& list) const override;
  void hash(const stage::Stage& stage, Hasher& hasher) const override;
  [[nodiscard]] std::size_t footprint() const override;

private:
  /// An object that has left its map's axes, but still goes when the map does.
  struct Freed {
    TargetId map;
    TargetId object;
  };

  [[nodiscard]] const Map& map_of(const stage::Stage& stage, TargetId map) const;
  Map& own_map(const stage::Stage& stage, TargetId map);
  void set_solid(stage::Stage& stage, TargetId map, std::span<const std::uint32_t> numbers,
                 bool solid);
  [[nodiscard]] std::vector<stage::Slot> objects_to_free(const stage::Registry& registry) const;
  void free_object(stage::Registry& registry, stage::Slot slot);

  BodyRules bodies_;
  PropertyId columns_{}, rows_{}, tile_width_{}, tile_height_{};
  std::map<stage::Slot, std::shared_ptr<Map>> maps_; ///< Shared until one copy changes.
  std::map<stage::Slot, std::shared_ptr<const Art>> tile_objects_;
  std::vector<Freed> freed_;
  std::vector<stage::Slot> despawned_; ///< Readable until the tick ends.
  std::int64_t animated_ticks_ = 0;
  std::size_t churn_ = 0; ///< The bytes that recent writes have copied, which snapshots then hold.
};

} // namespace ant::tilemap
