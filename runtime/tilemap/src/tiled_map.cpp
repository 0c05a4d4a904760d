// A Tiled map's header and layers.
#include "base/error.hpp"
#include "base/file.hpp"
#include "base/parse_number.hpp"
#include "base/text.hpp"
#include "readers.hpp"
#include "tiled.hpp"

#include <algorithm>

namespace ant::tilemap {

namespace {

using stage::CellRange;
using stage::Fill;

constexpr int max_cell_coordinate = 1 << 24;

Node parse(std::string_view name, std::string_view text) {
  return trim(text).starts_with('<') ? formats().parse_xml(name, text) : parse_json(name, text);
}

void check_type(const Record& root, std::string_view wanted) {
  if (const std::string_view type = root.text("type", wanted); type != wanted) {
    root.refuse(fmt::format("this is a \"{:.20}\" file, not a Tiled {}", type, wanted));
  }
}

bool starts_with_any(std::string_view name, std::initializer_list<std::string_view> words) {
  const std::string lower = to_lower(trim(name));
  return std::ranges::any_of(words, [&](std::string_view word) { return lower.starts_with(word); });
}

CellRange area_of(const Record& chunk) {
  const int left = chunk.whole("x", -max_cell_coordinate, max_cell_coordinate);
  const int top = chunk.whole("y", -max_cell_coordinate, max_cell_coordinate);
  return {left, top, left + chunk.whole("width", 1, max_side),
          top + chunk.whole("height", 1, max_side)};
}

std::vector<Tile> tiles_from_csv(const Record& block, std::string_view text) {
  std::vector<Tile> tiles;
  for (text = trim(text); !text.empty();) {
    const std::string_view field = text.substr(0, text.find(','));
    const std::string_view digits = trim(field);
    const std::optional<Tile> tile = parse_number<Tile>(digits);
    if (!tile) {
      block.refuse(fmt::format("\"{:.20}\" is not a tile's number", digits));
    }
    tiles.push_back(*tile);
    text.remove_prefix(std::min(field.size() + 1, text.size()));
  }
  return tiles;
}

std::vector<Tile> tiles_from_base64(const Record& layer, std::string_view text, std::size_t count) {
  const std::string_view compression = layer.text("compression");
  if (!compression.empty() && compression != "zlib" && compression != "gzip" &&
      compression != "zstd") {
    layer.unsupported(fmt::format("layers compressed with \"{:.20}\"", compression),
                      "use zlib, gzip or zstd");
  }
  std::string bytes(count * sizeof(Tile), '\0');
  if (!formats().unpack(text, compression, bytes)) {
    layer.refuse(fmt::format("its data is damaged: it does not unpack to {} tiles", count));
  }
  std::vector<Tile> tiles(count);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    tiles[at / 4] |= Tile{static_cast<unsigned char>(bytes[at])} << (at % 4 * 8);
  }
  return tiles;
}

template <typename Test> bool any_cell(const stage::Cells& cells, Test test) {
  for (int row = 0; row < cells.rows(); ++row) {
    for (int column = 0; column < cells.columns(); ++column) {
      if (test(cells.at(column, row))) {
        return true;
      }
    }
  }
  return false;
}

} // namespace

std::optional<bool> said_solid(const Properties& properties) {
  for (const std::string_view name : {"solid", "collides"}) {
    if (const Property* property = find_property(properties, name)) {
      const auto* number = std::get_if<double>(&property->value);
      const auto* text = std::get_if<std::string>(&property->value);
      return number != nullptr ? *number != 0
                               : text != nullptr && !starts_with_any(*text, {"f", "n", "0"});
    }
  }
  return std::nullopt;
}

MapFile read_tiled_map(const std::string& name, std::string_view text, const ReadFile& read) {
  return TiledReader(name, read).read(text);
}

MapFile TiledReader::read(std::string_view text) && {
  const Node tree = parse(map_.name, text);
  const Record root(tree, map_.name);
  read_header(root);
  std::vector<Layer> layers;
  flatten({root}, layers);
  measure(root, layers);
  for (const Record& entry : root.list("tilesets", "tileset")) {
    add_tileset(entry);
  }
  std::ranges::stable_sort(map_.tilesets, {}, &Tileset::first);
  work_out_fills();

  for (const Layer& layer : layers) {
    const std::string_view type = layer.record.text("type");
    if (type == "tilelayer") {
      add_tile_layer(layer);
    } else if (type == "objectgroup") {
      add_objects(layer);
    } else if (type == "imagelayer") {
      add_image_layer(layer);
    } else {
      layer.record.unsupported(fmt::format("layers of type \"{:.20}\"", type),
                               "use tile, object, image and group layers");
    }
  }
  if (map_.layers.empty()) {
    map_.layers.push_back({.cells = {map_.area.columns(), map_.area.rows()}});
  }
  choose_solid_layers();
  return std::move(map_);
}

Record TiledReader::open(const Record& user, const std::string& path, std::string_view type) {
  auto found = files_.find(path);
  if (found == files_.end()) {
    constexpr std::size_t max_files = 1000;
    if (files_.size() == max_files) {
      user.refuse(fmt::format("a map may use at most {} tilesets and templates", max_files));
    }
    std::string bytes;
    try {
      bytes = read_(path);
    } catch (const RuntimeError& error) {
      fail(error.code(), "{}: {}", user.place(), error.what());
    }
    found = files_.emplace(path, parse(path, text_of(path, bytes))).first;
  }
  Record root(found->second, path);
  check_type(root, type);
  return root;
}

std::size_t TiledReader::add_image(const std::string& path) {
  const auto [found, added] = image_numbers_.emplace(path, map_.images.size());
  if (added) {
    map_.images.push_back(path);
  }
  return found->second;
}

void TiledReader::read_header(const Record& root) {
  check_type(root, "map");
  if (!root.has("tilewidth")) {
    root.refuse("this is not a Tiled map: \"tilewidth\" is missing");
  }
  if (const std::string_view orientation = root.text("orientation", "orthogonal");
      orientation != "orthogonal") {
    root.unsupported(fmt::format("{:.20} maps", orientation), "only orthogonal ones are");
  }
  map_.from_tiled = true;
  map_.cell.width = root.whole("tilewidth", 1, max_side);
  map_.cell.height = root.whole("tileheight", 1, max_side);
  map_.drawn_leftward = root.text("renderorder").starts_with("left");
  map_.drawn_upward = root.text("renderorder").ends_with("up");
  if (const std::optional<Paint> paint = root.paint("backgroundcolor");
      paint && paint->opacity > 0) {
    map_.background = paint->color;
  }
  map_.parallax_origin = root.point("parallaxoriginx", "parallaxoriginy");
  map_.properties = root.properties();
  infinite_ = root.flag("infinite");
}

void TiledReader::flatten(const Layer& group, std::vector<Layer>& layers) const {
  constexpr std::size_t max_layer_properties = 256;
  for (const Record& record : group.record.list("layers", "layer")) {
    if (const std::string_view mode = record.text("mode", "normal"); mode != "normal") {
      record.unsupported(fmt::format("blend modes such as \"{:.20}\"", mode), "use \"normal\"");
    }
    Layer layer{record, group.look, group.properties, group.solid};
    Look& look = layer.look;
    const Paint tint = record.paint("tintcolor").value_or(Paint());
    const Vec2 parallax = record.point("parallaxx", "parallaxy", 1);
    look.offset += record.point("offsetx", "offsety");
    look.parallax = {look.parallax.x * parallax.x, look.parallax.y * parallax.y};
    look.opacity *= std::clamp(record.number("opacity", 1), 0.0, 1.0) * tint.opacity;
    look.tint = tinted(look.tint, tint.color);
    look.visible = look.visible && record.flag("visible", true);

    const Properties own = record.properties();
    layer.properties.append_range(own);
    if (layers.size() >= 4 * max_layers || layer.properties.size() > max_layer_properties) {
      record.refuse(fmt::format("a map may have at most {} layers, with {} properties each",
                                4 * max_layers, max_layer_properties));
    }
    if (const Property* z = find_property(own, "z"); z != nullptr && z->value.index() == 0) {
      look.z = std::get<double>(z->value);
    }
    if (const std::optional<bool> said = said_solid(own)) {
      layer.solid = said;
    } else if (starts_with_any(record.text("name"), {"solid", "collision", "collider"})) {
      layer.solid = true;
    }
    if (record.text("type") == "group") {
      flatten(layer, layers);
    } else {
      layers.push_back(std::move(layer));
    }
  }
}

/// An infinite map is as large as what has been painted on it.
void TiledReader::measure(const Record& root, const std::vector<Layer>& layers) {
  std::optional<CellRange> painted;
  std::size_t tile_layers = 0;
  std::int64_t chunk_cells = 0;
  for (const Layer& layer : layers) {
    tile_layers += layer.record.text("type") == "tilelayer" ? 1 : 0;
    for (const Record& chunk :
         infinite_ ? layer.record.list("chunks", "chunk") : std::vector<Record>()) {
      const CellRange area = area_of(chunk);
      const CellRange before = painted.value_or(area);
      painted = {std::min(before.left, area.left), std::min(before.top, area.top),
                 std::max(before.right, area.right), std::max(before.bottom, area.bottom)};
      chunk_cells += std::int64_t{area.columns()} * area.rows();
    }
  }
  if (chunk_cells > max_cells) {
    root.refuse(fmt::format("its chunks hold more than {} cells", max_cells));
  }
  map_.area = painted ? *painted
                      : CellRange{0, 0, root.whole("width", 1, max_side),
                                  root.whole("height", 1, max_side)};
  check_size(map_.name, map_.area.columns(), map_.area.rows(),
             std::max<std::size_t>(tile_layers, 1));
}

void TiledReader::add_tile_layer(const Layer& layer) {
  const Record& record = layer.record;
  TileLayer made{std::string(record.text("name")),
                 layer.look,
                 {map_.area.columns(), map_.area.rows()},
                 Fill::Unsaid};
  if (infinite_) {
    for (const Record& chunk : record.list("chunks", "chunk")) {
      read_tiles(record, chunk, area_of(chunk), made.cells);
    }
  } else {
    read_tiles(record, record,
               {0, 0, record.whole("width", 1, map_.area.right, map_.area.right),
                record.whole("height", 1, map_.area.bottom, map_.area.bottom)},
               made.cells);
  }
  // A layer with parallax is not where it seems to be.
  if (!layer.solid.value_or(layer.look.parallax == Vec2{1, 1})) {
    made.unsaid.reset();
  } else if (layer.solid) {
    made.unsaid = Fill::Whole;
    says_solid_ = true;
  }
  map_.layers.push_back(std::move(made));
}

void TiledReader::add_image_layer(const Layer& layer) {
  const Record& record = layer.record;
  if (record.text("image").empty()) {
    return;
  }
  ImageLayer made{layer.look,
                  {.image = add_image(path_beside(map_.name, record.text("image")))},
                  record.flag("repeatx"),
                  record.flag("repeaty"),
                  map_.layers.size()};
  if (const std::optional<Paint> transparent = record.paint("transparentcolor")) {
    made.picture.transparent = static_cast<std::int32_t>(transparent->color);
  }
  map_.image_layers.push_back(made);
}

/// `block` is the layer, or one of its chunks.
void TiledReader::read_tiles(const Record& layer, const Record& block, const CellRange& area,
                             stage::Cells& cells) const {
  const Node* data = block.find("data");
  const std::string_view encoding = layer.text("encoding", "csv");
  const std::size_t count = static_cast<std::size_t>(area.columns()) * area.rows();
  if (data == nullptr) {
    block.refuse("\"data\" is missing");
  }
  if (encoding != "csv" && encoding != "base64") {
    layer.unsupported(fmt::format("layers encoded as \"{:.20}\"", encoding), "use CSV or Base64");
  }
  if (!data->items.empty()) {
    block.refuse(fmt::format("\"data\" must hold only whole numbers from 0 to {}", UINT32_MAX));
  }
  std::vector<Tile> decoded;
  if (data->kind == Node::Kind::Text) {
    decoded = encoding == "csv" ? tiles_from_csv(block, data->text)
                                : tiles_from_base64(layer, data->text, count);
  }
  const std::vector<Tile>& tiles = data->kind == Node::Kind::Text ? decoded : data->tiles;
  if (tiles.size() != count) {
    block.refuse(fmt::format("it has {} tiles, where {} by {} needs {}", tiles.size(),
                             area.columns(), area.rows(), count));
  }

  auto next = tiles.begin();
  for (int row = area.top; row < area.bottom; ++row) {
    for (int column = area.left; column < area.right; ++column) {
      const Tile tile = without_turn(*next++);
      const std::uint32_t number = stage::number_of(tile);
      if (number == 0) {
        continue;
      }
      if (!map_.has_tile(number)) {
        block.refuse(fmt::format("tile {}, at column {} of row {}, is in none of the tilesets",
                                 number, column, row));
      }
      cells.set(column - map_.area.left, row - map_.area.top, tile);
    }
  }
}

/// In a map that says nothing of what is solid, all is but what looks like scenery.
void TiledReader::choose_solid_layers() {
  const auto is_scenery = [&](const TileLayer& layer) {
    return map_.layers.size() > 1 &&
           (!layer.look.visible ||
            starts_with_any(layer.name, {"back", "bg", "deco", "fore", "fg", "sky"}) ||
            !any_cell(layer.cells, [](Tile tile) { return tile == 0; }));
  };
  for (TileLayer& layer : map_.layers) {
    if (layer.unsaid == Fill::Unsaid) {
      layer.unsaid = says_solid_ || is_scenery(layer) ? Fill::Clear : Fill::Whole;
    }
  }
  const stage::Grid grid{.fills = map_.fills};
  const auto first_solid = std::ranges::find_if(map_.layers, [&](const TileLayer& layer) {
    const stage::Plane plane{.unsaid = layer.unsaid.value_or(Fill::Clear)};
    return layer.unsaid &&
           any_cell(layer.cells, [&](Tile tile) { return grid.fill(plane, tile) != Fill::Clear; });
  });
  map_.main_layer = first_solid != map_.layers.end() ? first_solid - map_.layers.begin() : 0;
}

} // namespace ant::tilemap
