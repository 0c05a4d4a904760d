// A Tiled map's tilesets, and what their tiles are to whatever meets them.
#include "base/error.hpp"
#include "base/file.hpp"
#include "tiled.hpp"

#include <algorithm>

namespace ant::tilemap {

namespace {

using stage::CellShape;
using stage::Fill;

constexpr int highest_id = max_tile_number;
/// Each cell of overhang makes every collision with the map look further.
constexpr int max_reach = 16;

Vec2 anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") {
    return {0, 1};
  }
  return {alignment.ends_with("left")    ? 0
          : alignment.ends_with("right") ? 1
                                         : 0.5,
          alignment.starts_with("top")      ? 0
          : alignment.starts_with("bottom") ? 1
                                            : 0.5};
}

/// Of one of a tile's collision shapes, in the tile's pixels. A point or a line has too few.
std::vector<Vec2> corners_of(const Record& object) {
  check_shape(object);
  const Vec2 size = object.point("width", "height");
  std::vector<Vec2> corners = points_of(object, object.has("polyline") ? "polyline" : "polygon");
  if (corners.empty() && size.x > 0 && size.y > 0) {
    corners = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    if (object.flag("ellipse")) {
      corners.clear();
      for (int degrees = 0; degrees < 360; degrees += 15) {
        const maths::SineCosine turn = maths::sincos_degrees(degrees);
        corners.push_back({size.x / 2 * (1 + turn.cosine), size.y / 2 * (1 + turn.sine)});
      }
    }
  }
  const maths::SineCosine turn = maths::sincos_degrees(object.number("rotation"));
  for (Vec2& corner : corners) {
    corner = object.point("x", "y") + rotated(corner, turn);
  }
  return corners;
}

void add_convex_parts(const Record& object, CellShape& shape) {
  const std::vector<Vec2> corners = corners_of(object);
  if (corners.size() < 3) {
    return;
  }
  const auto [low, high] = stage::extent_of(corners);
  const stage::Shape polygon = polygon_of(object, corners);
  for (const stage::ConvexPart& part : polygon.detail->parts) {
    std::vector<Vec2>& placed = shape.emplace_back();
    for (const Vec2 unit : part.corners) {
      placed.push_back({low.x + (unit.x + 1) / 2 * (high.x - low.x),
                        low.y + (unit.y + 1) / 2 * (high.y - low.y)});
    }
  }
}

CellShape placed(CellShape shape, const Affine& map) {
  for (std::vector<Vec2>& part : shape) {
    for (Vec2& corner : part) {
      corner = map.apply(corner);
    }
    if (map.determinant() < 0) {
      std::ranges::reverse(part);
    }
  }
  return shape;
}

/// A box that was drawn round the whole tile by hand is seldom exact.
bool fills_cell(const CellShape& shape, Size cell) {
  constexpr double slack = 0.5;
  const auto is_corner = [&](Vec2 point) {
    return std::min(std::abs(point.x), std::abs(point.x - cell.width)) < slack &&
           std::min(std::abs(point.y), std::abs(point.y - cell.height)) < slack;
  };
  if (shape.size() != 1 || !std::ranges::all_of(shape.front(), is_corner)) {
    return false;
  }
  double area = 0;
  Vec2 from = shape.front().back();
  for (const Vec2 to : shape.front()) {
    area += cross(std::exchange(from, to), to) / 2;
  }
  return area > 0.75 * cell.width * cell.height;
}

double overhang_of(const CellShape& shape, Size cell) {
  double cells = 0;
  for (const std::vector<Vec2>& part : shape) {
    const auto [low, high] = stage::extent_of(part);
    cells = std::max({cells, -low.x / cell.width, -low.y / cell.height, high.x / cell.width - 1,
                      high.y / cell.height - 1});
  }
  return std::ceil(cells);
}

} // namespace

void TiledReader::add_tileset(const Record& entry) {
  if (map_.tilesets.size() == max_layers) {
    entry.refuse(fmt::format("a map may have at most {} tilesets", max_layers));
  }
  Tileset set{.first = static_cast<std::uint32_t>(entry.whole("firstgid", 1, highest_id))};
  if (entry.has("source")) {
    set.file = path_beside(map_.name, entry.text("source"));
  }
  const Record record = set.file.empty() ? entry : open(entry, set.file, "tileset");
  const std::string& file = set.file.empty() ? map_.name : set.file;

  const int margin = record.whole("margin", 0, max_side, 0);
  const int width = record.whole("tilewidth", 0, max_side, static_cast<int>(map_.cell.width));
  const int height = record.whole("tileheight", 0, max_side, static_cast<int>(map_.cell.height));
  set.sheet = {
      .left = margin, .top = margin, .size = {std::max(width, 1) + 0.0, std::max(height, 1) + 0.0}};
  set.spacing = record.whole("spacing", 0, max_side, 0);
  set.columns = record.whole("columns", 0, highest_id, 0);
  if (const int count = record.whole("tilecount", 0, highest_id, 0); count > 0) {
    set.count = count;
  }
  if (!record.text("image").empty()) {
    set.sheet.image = add_image(path_beside(file, record.text("image")));
  }
  if (const std::optional<Paint> transparent = record.paint("transparentcolor")) {
    set.sheet.transparent = static_cast<std::int32_t>(transparent->color);
  }
  if (const std::optional<Record> offset = record.record("tileoffset")) {
    set.offset = offset->point("x", "y");
  }
  set.object_anchor = anchor_of(record.text("objectalignment"));
  if (record.text("tilerendersize") == "grid") {
    set.fit = record.text("fillmode") == "preserve-aspect-fit" ? Tileset::Fit::KeepAspect
                                                               : Tileset::Fit::Stretch;
  }
  for (const Record& tile : record.list("tiles", "tile")) {
    const int id = tile.whole("id", 0, highest_id - static_cast<int>(set.first));
    set.tiles[id] = read_tile(tile, file);
  }
  map_.tilesets.push_back(std::move(set));
}

TileInfo TiledReader::read_tile(const Record& tile, const std::string& file) {
  TileInfo info{std::string(tile.type()), tile.properties()};
  if (!tile.text("image").empty()) {
    const auto side = [&](std::string_view part, std::string_view whole) -> double {
      return tile.whole(tile.has(part) ? part : whole, 1, max_side);
    };
    info.cutout = {add_image(path_beside(file, tile.text("image"))),
                   tile.whole("x", 0, max_side, 0),
                   tile.whole("y", 0, max_side, 0),
                   {side("width", "imagewidth"), side("height", "imageheight")}};
  }
  std::int64_t time = 0;
  for (const Record& frame : tile.list("animation", "frame")) {
    time += frame.whole("duration", 0, INT32_MAX);
    info.animation.push_back(
        {static_cast<std::uint32_t>(frame.whole("tileid", 0, highest_id)), time});
  }
  if (const std::optional<Record> group = tile.record("objectgroup")) {
    for (const Record& object : group->list("objects", "shape")) {
      add_convex_parts(object, info.outline);
    }
  }
  return info;
}

void TiledReader::work_out_fills() {
  stage::Fills fills;
  const auto shaped = [&](const Tileset& set, std::uint32_t id, const CellShape& outline) {
    std::vector<CellShape> by_flips;
    by_flips.reserve(8);
    for (Tile flips = 0; flips < 8; ++flips) {
      by_flips.push_back(placed(outline, set.place(set.cutout(id).size, flips << 29U, map_.cell)));
    }
    if (fills_cell(by_flips.front(), map_.cell)) {
      return Fill::Whole;
    }
    for (const CellShape& shape : by_flips) {
      const double reach = overhang_of(shape, map_.cell);
      if (reach > max_reach) {
        fail(ErrorCode::IllegalFunctionCall,
             "{}: the collision shape of tile {} reaches more than {} cells from its own",
             map_.name, set.first + id, max_reach);
      }
      fills.reach = std::max(fills.reach, static_cast<int>(reach));
    }
    fills.shapes.append_range(by_flips);
    return static_cast<Fill>(static_cast<std::size_t>(Fill::Shaped) + fills.shapes.size() / 8 - 1);
  };
  for (const Tileset& set : map_.tilesets) {
    for (const auto& [id, info] : set.tiles) {
      const std::optional<bool> said = said_solid(info.properties);
      if (!said && info.outline.empty()) {
        continue;
      }
      const bool solid = said.value_or(true);
      fills.by_number.resize(std::max<std::size_t>(fills.by_number.size(), set.first + id + 1));
      fills.by_number[set.first + id] = !solid                 ? Fill::Clear
                                        : info.outline.empty() ? Fill::Whole
                                                               : shaped(set, id, info.outline);
      says_solid_ = says_solid_ || solid;
    }
  }
  map_.fills = std::make_shared<const stage::Fills>(std::move(fills));
}

} // namespace ant::tilemap
