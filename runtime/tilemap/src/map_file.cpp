#include "base/error.hpp"
#include "base/text.hpp"
#include "node.hpp"
#include "readers.hpp"

#include <algorithm>

namespace ant::tilemap {

namespace {

/// A text grid may well start with a brace or an angle bracket, but not as these do.
bool is_tiled(std::string_view name, std::string_view text) {
  const std::string lower = to_lower(name);
  text = trim(text);
  return lower.ends_with(".json") || lower.ends_with(".tmj") || lower.ends_with(".tmx") ||
         text.starts_with("<?xml") || text.starts_with("<map ") ||
         (text.starts_with('{') && trim(text.substr(1)).starts_with('"'));
}

} // namespace

std::string_view text_of(std::string_view name, std::string_view bytes) {
  bytes = strip_file_marks(bytes);
  if (const std::size_t bad = std::min(find_invalid_utf8(bytes), bytes.find('\0'));
      bad != std::string_view::npos) {
    fail(ErrorCode::IllegalFunctionCall, "{}, line {}: this is not UTF-8 text; save it as UTF-8",
         name, line_at(bytes, bad));
  }
  return bytes;
}

void check_size(std::string_view name, std::int64_t columns, std::int64_t rows,
                std::size_t layers) {
  if (columns < 1 || columns > max_side || rows < 1 || rows > max_side) {
    fail(ErrorCode::IllegalFunctionCall, "{} must have from 1 to {} columns and rows, not {} by {}",
         name, max_side, columns, rows);
  }
  if (layers > max_layers || columns * rows * static_cast<std::int64_t>(layers) > max_cells) {
    fail(ErrorCode::OutOfMemory, "{} is too large: the most is {} layers, and {} cells in all",
         name, max_layers, max_cells);
  }
}

MapFile read_map(const std::string& name, std::string_view bytes, const ReadFile& read,
                 const GridStyle& style) {
  const std::string_view text = text_of(name, bytes);
  return is_tiled(name, text) ? read_tiled_map(name, text, read)
                              : read_text_grid(name, text, style);
}

std::vector<std::string> files_of_map(const std::string& name, std::string_view bytes,
                                      const ReadFile& read) {
  std::vector<std::string> files;
  const MapFile map = read_map(name, bytes, [&](const std::string& path) {
    files.push_back(path);
    return read(path);
  });
  files.append_range(map.images);
  return files;
}

const Property* find_property(const Properties& properties, std::string_view name) {
  const auto found = std::find_if(properties.rbegin(), properties.rend(), [&](const Property& one) {
    return equal_ignoring_case(one.name, name);
  });
  return found != properties.rend() ? &*found : nullptr;
}

Rgb tinted(Rgb color, Rgb tint) {
  Rgb result = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    result |= ((color >> shift & 255U) * (tint >> shift & 255U) + 127) / 255 << shift;
  }
  return result;
}

/// A tile stands on the bottom left of its cell, and one that is larger reaches up and right.
Affine Tileset::place(Size tile, Tile flips, Size cell) const {
  Vec2 scale{1, 1};
  Vec2 slack;
  if (fit != Fit::None) {
    scale = {cell.width / tile.width, cell.height / tile.height};
    scale.x = fit == Fit::KeepAspect ? std::min(scale.x, scale.y) : scale.x;
    scale.y = fit == Fit::KeepAspect ? scale.x : scale.y;
    slack = {cell.width - tile.width * scale.x, tile.height * scale.y - cell.height};
  }
  Affine map{.xx = scale.x, .yy = scale.y};
  if ((flips & stage::flip_diagonal) != 0) {
    map = {0, scale.y, 0, scale.x, 0, 0};
  }
  const Vec2 box = map.apply({tile.width, tile.height});
  if ((flips & stage::flip_across) != 0) {
    map = {-map.xx, -map.xy, box.x, map.yx, map.yy, 0};
  }
  if ((flips & stage::flip_down) != 0) {
    map = {map.xx, map.xy, map.dx, -map.yx, -map.yy, box.y};
  }
  map.dx += offset.x * scale.x + slack.x / 2;
  map.dy += offset.y * scale.y + slack.y / 2 + cell.height - box.y;
  return map;
}

const TileInfo* Tileset::info(std::uint32_t id) const {
  const auto found = tiles.find(id);
  return found != tiles.end() ? &found->second : nullptr;
}

Cutout Tileset::cutout(std::uint32_t id, int image_width) const {
  if (sheet.image == Cutout::no_image) {
    const TileInfo* own = info(id);
    return own != nullptr ? own->cutout.value_or(sheet) : sheet;
  }
  const std::int64_t across = static_cast<int>(sheet.size.width) + spacing;
  const std::int64_t down = static_cast<int>(sheet.size.height) + spacing;
  const std::int64_t in_row =
      columns > 0 ? columns
                  : std::max<std::int64_t>((image_width - sheet.left + spacing) / across, 1);
  Cutout part = sheet;
  part.left += static_cast<int>(std::min<std::int64_t>(id % in_row * across, max_side));
  part.top += static_cast<int>(std::min<std::int64_t>(id / in_row * down, max_side));
  return part;
}

const Tileset* MapFile::tileset_of(std::uint32_t number) const {
  const auto after = std::partition_point(tilesets.begin(), tilesets.end(),
                                          [&](const Tileset& set) { return set.first <= number; });
  if (after == tilesets.begin()) {
    return nullptr;
  }
  const Tileset& set = *(after - 1);
  return number - set.first < set.count || set.info(number - set.first) != nullptr ? &set : nullptr;
}

const TileInfo* MapFile::info(std::uint32_t number) const {
  const Tileset* set = tileset_of(number);
  return set != nullptr ? set->info(number - set->first) : nullptr;
}

bool MapFile::has_tile(std::uint32_t number) const {
  return number <= max_tile_number &&
         (number == 0 || tilesets.empty() || tileset_of(number) != nullptr);
}

} // namespace ant::tilemap
