// One live map: its file, and what scripts have changed since.
#pragma once

#include "tilemap/tilemaps.hpp"

namespace ant::tilemap {

/// The part that never changes, which copies of a map and its tile objects share.
struct Art {
  MapFile file;
  /// Beside the file's. Empty if the host has no images.
  std::vector<stage::ImageInfo> images;
  /// The most that a tile's picture reaches past its cell, in pixels.
  double overhang = 0;
};

struct Map {
  struct Layer {
    stage::Cells cells;
    std::optional<stage::Fill> unsaid;
  };

  /// Its solid part, which has a plane for each layer.
  [[nodiscard]] stage::Grid grid() const;

  std::shared_ptr<const Art> art;
  std::vector<Layer> layers;
  std::shared_ptr<const stage::Fills> fills;
  std::uint64_t fills_digest = 0; ///< Of the changes that scripts have made to them.
};

// In drawing.cpp. `milliseconds` is how long tiles have been animated for.
double overhang_of(const MapFile& file);
void draw_map(const Map& map, std::int64_t milliseconds, const stage::DrawItem& whole,
              stage::DrawList& list);
void draw_tile_object(const Art& art, std::uint32_t number, std::int64_t milliseconds,
                      const stage::DrawItem& whole, stage::DrawList& list);

/// In objects.cpp. Makes the file's objects, as children of the map's target, and gives them and it
/// their properties. Returns those that show a tile.
std::vector<stage::Slot> place_objects(stage::Stage& stage, TargetId map, const MapFile& file,
                                       const BodyRules& bodies);

} // namespace ant::tilemap
