// A Tiled map's objects, each as the shape and the settings of the target that it becomes.
#include "base/error.hpp"
#include "base/file.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "tiled.hpp"

#include <algorithm>

namespace ant::tilemap {

namespace {

using stage::Shape;
using stage::ShapeKind;
using stage::SharedText;

constexpr std::size_t max_corners = 1000;

/// Each name becomes one word.
std::string tags_of(std::initializer_list<std::string_view> names) {
  std::vector<std::string> words;
  std::string tags;
  for (const std::string_view name : names) {
    std::string word(trim(name));
    std::ranges::replace_if(word, [](unsigned char c) { return c <= ' '; }, '_');
    if (!word.empty() && !std::ranges::contains(words, word)) {
      tags += (tags.empty() ? "" : " ") + words.emplace_back(word);
    }
  }
  return tags;
}

Tile tile_of(const Record& object) {
  const double gid = object.number("gid");
  if (gid < 0 || gid > UINT32_MAX || gid != std::floor(gid)) {
    object.refuse(fmt::format("\"gid\" must be a whole number from 0 to {}", UINT32_MAX));
  }
  return static_cast<Tile>(gid);
}

// Each of these gives an object its shape, and returns the offset from Tiled's position, before
// any turn, to the target's.

Vec2 shape_as_tile(const Record& object, const MapFile& map, Tile tile, MapObject& made) {
  const std::uint32_t number = stage::number_of(tile);
  const Tileset* set = map.tileset_of(number);
  if (set == nullptr) {
    object.refuse(fmt::format("tile {} is in none of the tilesets", number));
  }
  const Size natural = set->cutout(number - set->first).size;
  const Vec2 given = object.point("width", "height");
  const Size size{given.x > 0 ? given.x : natural.width, given.y > 0 ? given.y : natural.height};
  made.shape = {ShapeKind::LoneTile, size};
  made.settings.emplace_back(prop::frame, static_cast<double>(number));
  for (const auto& [flip, property] :
       {std::pair(stage::flip_across, prop::scalex), std::pair(stage::flip_down, prop::scaley)}) {
    if ((tile & flip) != 0) {
      made.settings.emplace_back(property, -1.0);
    }
  }
  return {(0.5 - set->object_anchor.x + set->offset.x / natural.width) * size.width,
          (0.5 - set->object_anchor.y + set->offset.y / natural.height) * size.height};
}

Vec2 shape_as_text(const Record& object, const Record& text, MapObject& made) {
  const Vec2 box = object.point("width", "height");
  const std::string_view across = text.text("halign");
  const std::string_view down = text.text("valign");
  const Vec2 anchor{across == "center"  ? 0.5
                    : across == "right" ? 1
                                        : 0,
                    down == "center"   ? 0.5
                    : down == "bottom" ? 1
                                       : 0};
  made.shape = {ShapeKind::Text};
  made.settings.insert(
      made.settings.end(),
      {{prop::anchorx, anchor.x},
       {prop::anchory, anchor.y},
       {prop::align, SharedText(anchor.x > 0 ? across : "")},
       {prop::size, static_cast<double>(text.whole("pixelsize", 0, max_side, 16))},
       {prop::wrap, text.flag("wrap") ? box.x : 0},
       {prop::color, static_cast<double>(text.paint("color").value_or(Paint{0}).color)},
       {prop::text, SharedText(text.text("text"))}});
  return {box.x * anchor.x, box.y * anchor.y};
}

Vec2 shape_as_polyline(const Record& object, MapObject& made) {
  const std::vector<Vec2> points = points_of(object, "polyline");
  const maths::SineCosine turn = maths::sincos_degrees(object.number("rotation"));
  std::string path;
  for (std::size_t at = 1; at < points.size(); ++at) {
    path += (at > 1 ? " " : "") + path_move(rotated(points[at] - points[at - 1], turn));
  }
  made.settings.emplace_back(prop::text, SharedText(path));
  return points.empty() ? Vec2() : points.front();
}

Vec2 shape_as_area(const Record& object, MapObject& made) {
  if (object.has("polygon")) {
    const std::vector<Vec2> corners = points_of(object, "polygon");
    made.shape = polygon_of(object, corners);
    const auto [low, high] = stage::extent_of(corners);
    return (low + high) / 2;
  }
  const Vec2 size = object.point("width", "height");
  if (size.x < 0 || size.y < 0) {
    object.refuse("its size cannot be negative");
  }
  if (object.flag("point") || size == Vec2()) {
    return {};
  }
  made.shape = Shape::box(size.x, size.y);
  if (object.flag("ellipse") && size.x > stage::overlap_tolerance) {
    made.shape = Shape::circle(size.x / 2);
    made.settings.emplace_back(prop::scaley, size.y / size.x);
  }
  return size / 2;
}

} // namespace

std::vector<Vec2> points_of(const Record& object, std::string_view key) {
  std::vector<Vec2> points;
  for (const Record& point : object.list(key, "point")) {
    points.push_back(point.point("x", "y"));
  }
  if (points.size() > max_corners) {
    object.refuse(fmt::format("a shape may have at most {} points", max_corners));
  }
  return points;
}

void check_shape(const Record& object) {
  if (object.flag("capsule")) {
    object.unsupported("capsules", "use a rectangle, an ellipse or a polygon");
  }
}

Shape polygon_of(const Record& object, std::vector<Vec2> corners) {
  try {
    return Shape::polygon(std::move(corners));
  } catch (const RuntimeError& error) {
    object.refuse(error.what());
  }
}

void TiledReader::add_objects(const Layer& layer) {
  // Tiled draws the lower of two objects in front, and the stage the younger. Those that are not
  // drawn keep their order, which may well be a route's.
  std::vector<std::size_t> places;
  std::vector<std::pair<double, MapObject>> tiles;
  for (const Record& object : layer.record.list("objects", "object")) {
    if (map_.objects.size() == max_objects) {
      object.refuse(fmt::format("a map may have at most {} objects", max_objects));
    }
    MapObject& made = map_.objects.emplace_back(read_object(object, layer));
    if (made.properties.size() > properties_left_) {
      object.refuse(
          fmt::format("a map's objects may have at most {} properties in all", max_nodes));
    }
    properties_left_ -= made.properties.size();
    if (made.shape.kind == ShapeKind::LoneTile && layer.record.text("draworder") != "index") {
      places.push_back(map_.objects.size() - 1);
      tiles.emplace_back(object.number("y"), std::move(made));
    }
  }
  std::ranges::stable_sort(tiles, {}, [](const auto& tile) { return tile.first; });
  for (std::size_t at = 0; at < places.size(); ++at) {
    map_.objects[places[at]] = std::move(tiles[at].second);
  }
}

/// A template numbers its tile by its own tileset, which the map has too.
Tile TiledReader::tile_of_template(const Record& root, const Record& object,
                                   const std::string& path) const {
  const Tile tile = tile_of(object);
  const std::optional<Record> entry = root.record("tileset");
  if (tile == 0 || !entry) {
    return tile;
  }
  const std::string file = path_beside(path, entry->text("source"));
  const auto set = std::ranges::find(map_.tilesets, file, &Tileset::file);
  if (set == map_.tilesets.end()) {
    entry->refuse(fmt::format("\"{}\" is not one of the tilesets of {}", file, map_.name));
  }
  return tile - entry->whole("firstgid", 1, max_tile_number, 1) + set->first;
}

MapObject TiledReader::read_object(const Record& own, const Layer& layer) {
  std::optional<Record> base;
  Tile tile = tile_of(own);
  if (own.has("template")) {
    const std::string path = path_beside(map_.name, own.text("template"));
    const Record root = open(own, path, "template");
    base = root.record("object");
    tile = base && !own.has("gid") ? tile_of_template(root, *base, path) : tile;
  }
  const Record object = base ? own.over(*base) : own;
  check_shape(object);

  MapObject made{.id = own.whole("id", 0, INT32_MAX, 0), .place = own.place()};
  const std::optional<Record> text = object.record("text");
  made.settings.emplace_back(prop::color, static_cast<double>(layer.look.tint));
  const Vec2 offset = tile != 0                ? shape_as_tile(object, map_, tile, made)
                      : text                   ? shape_as_text(object, *text, made)
                      : object.has("polyline") ? shape_as_polyline(object, made)
                                               : shape_as_area(object, made);
  const TileInfo* info = tile != 0 ? map_.info(stage::number_of(tile)) : nullptr;
  const std::string_view type =
      object.type().empty() && info != nullptr ? info->type : object.type();
  const double heading = object.number("rotation");
  const Vec2 position =
      layer.look.offset + object.point("x", "y") + rotated(offset, maths::sincos_degrees(heading));
  const bool shows = (tile != 0 || text) && layer.look.visible && object.flag("visible", true);
  made.settings.insert(
      made.settings.end(),
      {{prop::x, position.x},
       {prop::y, position.y},
       {prop::heading, heading},
       {prop::parallax, layer.look.parallax.x},
       {prop::alpha, layer.look.opacity * object.number("opacity", 1)},
       {prop::visible, shows ? -1.0 : 0.0},
       {prop::name, SharedText(object.text("name"))},
       {prop::tag, SharedText(tags_of({type, object.text("name"), layer.record.text("name")}))}});

  for (const Properties& more : {info != nullptr ? info->properties : Properties(),
                                 base ? base->properties() : Properties(), own.properties()}) {
    made.properties.append_range(more);
  }
  made.solid = said_solid(made.properties).value_or(layer.solid.value_or(false));
  made.properties.insert(made.properties.begin(), layer.properties.begin(), layer.properties.end());
  return made;
}

} // namespace ant::tilemap
