// Reads a Tiled map, with the tilesets and templates that it names.
#pragma once

#include "record.hpp"

namespace ant::tilemap {

class TiledReader {
public:
  TiledReader(const std::string& name, const ReadFile& read) : read_(read) { map_.name = name; }

  MapFile read(std::string_view text) &&;

private:
  /// A layer, with what its groups pass down to it.
  struct Layer {
    Record record;
    Look look;
    Properties properties;
    std::optional<bool> solid;
  };

  // Files and layers, in tiled_map.cpp.
  /// The root of a tileset or template that `user` names. Each file is read once.
  Record open(const Record& user, const std::string& path, std::string_view type);
  std::size_t add_image(const std::string& path);
  void read_header(const Record& root);
  void flatten(const Layer& group, std::vector<Layer>& layers) const;
  void measure(const Record& root, const std::vector<Layer>& layers);
  void add_tile_layer(const Layer& layer);
  void add_image_layer(const Layer& layer);
  void read_tiles(const Record& layer, const Record& block, const stage::CellRange& area,
                  stage::Cells& cells) const;
  void choose_solid_layers();

  // In tiled_tileset.cpp.
  void add_tileset(const Record& entry);
  TileInfo read_tile(const Record& tile, const std::string& file);
  void work_out_fills();

  // In tiled_objects.cpp.
  void add_objects(const Layer& layer);
  MapObject read_object(const Record& own, const Layer& layer);
  Tile tile_of_template(const Record& root, const Record& object, const std::string& path) const;

  const ReadFile& read_;
  MapFile map_;
  bool infinite_ = false;
  bool says_solid_ = false;                 ///< Some tile or layer says that it is solid.
  std::size_t properties_left_ = max_nodes; ///< Groups and templates multiply them.
  std::map<std::string, Node> files_;
  std::map<std::string, std::size_t> image_numbers_;
};

/// What a `solid` or `collides` property says, if there is one.
std::optional<bool> said_solid(const Properties& properties);
/// The corners of a polygon or a polyline, from the object's own position.
std::vector<Vec2> points_of(const Record& object, std::string_view key);
/// Fails for a kind of object that cannot be made.
void check_shape(const Record& object);
/// With the object's place in any message.
stage::Shape polygon_of(const Record& object, std::vector<Vec2> corners);

} // namespace ant::tilemap
