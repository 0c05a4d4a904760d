// A map as its files describe it, and reading one: from Tiled's JSON or XML, or from a text grid.
//
// Nothing here touches a stage, a disk or an image. docs/tilemaps.md says what is read.
#pragma once

#include "base/color.hpp"
#include "base/property.hpp"
#include "stage/grid.hpp"

#include <functional>
#include <map>

namespace ant::tilemap {

using stage::Size;
using stage::Tile;

inline constexpr int max_side = 16384;             ///< In cells, and of a tile in pixels.
inline constexpr std::int64_t max_cells = 1 << 26; ///< In all the layers of a map.
inline constexpr std::size_t max_layers = 256;
inline constexpr std::uint32_t max_tile_number = 0x1fffff;
inline constexpr std::size_t max_objects = 100'000;

/// Clears the bit between the flips and the number, which only turns hexagons.
constexpr Tile without_turn(Tile tile) {
  return tile & ~(stage::flip_diagonal >> 1U);
}

/// The object of the same map that has this id.
struct ObjectId {
  std::int64_t id = 0;
};

/// One of Tiled's custom properties.
struct Property {
  std::string name; ///< In lower case.
  std::variant<double, std::string, ObjectId> value;
};
/// Of two with one name, the later counts.
using Properties = std::vector<Property>;

/// Null if there is none.
const Property* find_property(const Properties& properties, std::string_view name);

/// Empty for text that is not a number, and for an object.
std::optional<double> number_of(const Property& property);
std::string text_of(const Property& property);

/// A rectangle of one of the map's images.
struct Cutout {
  static constexpr std::size_t no_image = SIZE_MAX;

  std::size_t image = no_image;
  int left = 0;
  int top = 0;
  Size size;
  std::int32_t transparent = -1; ///< The colour that is left out, if not -1.
};

/// What a tileset says of one tile in particular.
struct TileInfo {
  struct Frame {
    std::uint32_t id = 0;
    std::int64_t ends_at = 0; ///< Milliseconds.
  };

  std::string type;
  Properties properties;
  std::optional<Cutout> cutout; ///< In a collection of images.
  std::vector<Frame> animation;
  stage::CellShape outline; ///< Its collision shapes, in its own pixels.
};

struct Tileset {
  enum class Fit : std::uint8_t { None, Stretch, KeepAspect }; ///< To the map's cells.

  /// From a tile's own pixels to those of its cell.
  [[nodiscard]] Affine place(Size tile, Tile flips, Size cell) const;
  /// Null if it says nothing of the tile.
  [[nodiscard]] const TileInfo* info(std::uint32_t id) const;
  /// `image_width` stands in if the tileset does not say how many columns it has.
  [[nodiscard]] Cutout cutout(std::uint32_t id, int image_width = 0) const;

  std::string file;        ///< Empty if it is embedded.
  std::uint32_t first = 1; ///< The number of the tile whose id is 0.
  std::uint32_t count = max_tile_number;
  Cutout sheet; ///< Its first tile.
  int columns = 0;
  int spacing = 0;
  Vec2 offset;
  Vec2 object_anchor{0, 1};
  Fit fit = Fit::None;
  std::map<std::uint32_t, TileInfo> tiles; ///< By id.
};

/// How a layer shows, with its groups' part applied.
struct Look {
  Vec2 offset;
  Vec2 parallax{1, 1};
  double opacity = 1;
  Rgb tint = 0xffffff;
  double z = 0;
  bool visible = true;
};

/// Multiplies each channel.
Rgb tinted(Rgb color, Rgb tint);

struct TileLayer {
  std::string name;
  Look look;
  stage::Cells cells;
  /// What its tiles are if they do not say. Empty if even those that do say are not solid here.
  std::optional<stage::Fill> unsaid = stage::Fill::Whole;
};

struct ImageLayer {
  Look look;
  Cutout picture; ///< Its size is the image's, and not known here.
  bool repeats_across = false;
  bool repeats_down = false;
  std::size_t under = 0; ///< The number of the first tile layer that is drawn over it.
};

/// A target to be, in the map's own axes.
struct MapObject {
  std::int64_t id = 0;
  std::string place; ///< For messages.
  stage::Shape shape;
  std::vector<std::pair<PropertyId, stage::Value>> settings; ///< Stored values.
  Properties properties;
  bool solid = false;
};

struct MapFile {
  /// Null if no tileset has a tile of that number.
  [[nodiscard]] const Tileset* tileset_of(std::uint32_t number) const;
  /// Null if nothing is said of it.
  [[nodiscard]] const TileInfo* info(std::uint32_t number) const;
  /// Whether a cell may hold it.
  [[nodiscard]] bool has_tile(std::uint32_t number) const;
  [[nodiscard]] Size size() const {
    return {area.columns() * cell.width, area.rows() * cell.height};
  }
  /// The pixel at the top left of the first cell.
  [[nodiscard]] Vec2 corner() const { return {area.left * cell.width, area.top * cell.height}; }

  std::string name;
  stage::CellRange area; ///< It starts at 0, 0 unless the map is infinite.
  Size cell;
  bool from_tiled = false;
  bool drawn_leftward = false;
  bool drawn_upward = false;
  std::optional<Rgb> background;
  Vec2 parallax_origin;
  Properties properties;
  std::vector<TileLayer> layers; ///< There is at least one.
  std::size_t main_layer = 0;    ///< The first that has a solid tile, or else the first.
  std::vector<ImageLayer> image_layers;
  std::vector<MapObject> objects;
  std::vector<Tileset> tilesets; ///< In order of their numbers.
  std::vector<Tile> legend;      ///< For a text grid, the tile that each frame of its sheet shows.
  std::shared_ptr<const stage::Fills> fills = std::make_shared<stage::Fills>();
  std::vector<std::string> images; ///< Paths as a program would write them.
};

/// Gives the bytes of a tileset or a template, or throws a RuntimeError. The path is relative to
/// whatever the map's name is relative to.
using ReadFile = std::function<std::string(const std::string& path)>;

/// What a text grid does not say for itself.
struct GridStyle {
  Size cell{16, 16};
  std::string sheet;  ///< An image whose frames are tiles 1, 2, 3 and so on. May be empty.
  std::string legend; ///< If not empty, the character that each frame stands for.
};

/// Goes by the content. Throws a RuntimeError that names the file, the place and the fault.
MapFile read_map(const std::string& name, std::string_view bytes, const ReadFile& read,
                 const GridStyle& style = {});
/// A map with one empty layer.
MapFile blank_map(std::int64_t columns, std::int64_t rows, const GridStyle& style);
/// Every other file that a map needs: its tilesets, templates and images.
std::vector<std::string> files_of_map(const std::string& name, std::string_view bytes,
                                      const ReadFile& read);

/// The tile that a character stands for in a text grid.
Tile tile_of_character(char32_t character);

} // namespace ant::tilemap
