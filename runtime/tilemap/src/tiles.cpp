// Reading and changing a map's tiles, and which of them are solid.
#include "base/error.hpp"
#include "base/hasher.hpp"
#include "base/text.hpp"
#include "map.hpp"

#include <algorithm>

namespace ant::tilemap {

using stage::Fill;
using stage::Stage;

namespace {

struct Cell {
  int column;
  int row;
};

/// Empty if it is outside.
std::optional<Cell> find_cell(const MapFile& file, CellAddress cell) {
  const stage::CellRange& area = file.area;
  if (cell.column < area.left || cell.column >= area.right || cell.row < area.top ||
      cell.row >= area.bottom) {
    return std::nullopt;
  }
  return Cell{static_cast<int>(cell.column - area.left), static_cast<int>(cell.row - area.top)};
}

std::size_t checked_layer(const MapFile& file, std::optional<std::int64_t> layer) {
  if (layer && (*layer < 0 || *layer >= std::ssize(file.layers))) {
    fail(ErrorCode::SubscriptOutOfRange, "the map's tile layers are 0 to {}, so it has no layer {}",
         file.layers.size() - 1, *layer);
  }
  return layer ? static_cast<std::size_t>(*layer) : file.main_layer;
}

Tile checked_tile(const MapFile& file, std::int64_t tile) {
  const std::uint32_t number = stage::number_of(static_cast<Tile>(tile));
  if (tile < 0 || tile > UINT32_MAX || !file.has_tile(number)) {
    fail(ErrorCode::IllegalFunctionCall, "the map has no tile {}{}", tile,
         tile > max_tile_number ? fmt::format("; the limit is {}", max_tile_number) : "");
  }
  return number == 0 ? 0 : without_turn(static_cast<Tile>(tile));
}

std::optional<std::size_t> find_layer(const MapFile& file, std::string_view name) {
  const auto found = std::ranges::find_if(
      file.layers, [&](const TileLayer& layer) { return equal_ignoring_case(layer.name, name); });
  return found != file.layers.end() && file.from_tiled
             ? std::optional<std::size_t>(found - file.layers.begin())
             : std::nullopt;
}

[[noreturn]] void fail_on_name(const MapFile& file, std::string_view what, std::string_view name) {
  std::vector<std::string_view> names;
  names.reserve(file.layers.size());
  for (const TileLayer& layer : file.layers) {
    names.emplace_back(layer.name);
  }
  fail(ErrorCode::IllegalFunctionCall, "the map has no {} called \"{}\"{}", what, name,
       did_you_mean(name, names));
}

/// The tiles of a class, or those that some characters stand for.
std::vector<std::uint32_t> numbers_named(const MapFile& file, std::string_view name) {
  std::vector<std::uint32_t> numbers;
  for (const char32_t character : file.from_tiled ? std::u32string() : decode_utf8(name)) {
    numbers.push_back(tile_of_character(character));
  }
  for (const Tileset& set : file.tilesets) {
    for (const auto& [id, info] : set.tiles) {
      if (equal_ignoring_case(info.type, name)) {
        numbers.push_back(set.first + id);
      }
    }
  }
  if (numbers.empty() && file.from_tiled) {
    fail_on_name(file, "tile layer or class of tiles", name);
  }
  return numbers;
}

const stage::Grid& grid_of(const Stage& stage, TargetId map) {
  return *stage.registry().detail(map.slot).grid;
}

} // namespace

std::int64_t Tilemaps::layer_named(const Stage& stage, TargetId map, std::string_view name) const {
  const std::optional<std::size_t> layer = find_layer(file(stage, map), name);
  if (!layer) {
    fail_on_name(file(stage, map), "tile layer", name);
  }
  return static_cast<std::int64_t>(*layer);
}

std::uint32_t Tilemaps::tile(const Stage& stage, TargetId map, CellAddress cell,
                             std::optional<std::int64_t> layer) const {
  const Map& kept = map_of(stage, map);
  const stage::Cells& cells = kept.layers[checked_layer(kept.art->file, layer)].cells;
  const std::optional<Cell> found = find_cell(kept.art->file, cell);
  return found ? stage::number_of(cells.at(found->column, found->row)) : 0;
}

void Tilemaps::set_tile(Stage& stage, TargetId map, CellAddress cell,
                        std::optional<std::int64_t> layer, std::int64_t tile) {
  Map& kept = own_map(stage, map);
  const MapFile& source = kept.art->file;
  const std::optional<Cell> found = find_cell(source, cell);
  if (!found) {
    fail(ErrorCode::SubscriptOutOfRange,
         "column {}, row {} is outside the map, which has columns {} to {} and rows {} to {}",
         cell.column, cell.row, source.area.left, source.area.right - 1, source.area.top,
         source.area.bottom - 1);
  }
  const auto [column, row] = *found;
  const std::size_t index = checked_layer(source, layer);
  const Tile after = checked_tile(source, tile);
  const Tile before = kept.layers[index].cells.at(column, row);
  churn_ += kept.layers[index].cells.set(column, row, after);

  // The grid keeps a tile that is just as solid as the new one, and then no sleeper has to wake.
  const stage::Grid& grid = grid_of(stage, map);
  const Fill fill = grid.fill(grid.planes[index], after);
  if (kept.layers[index].unsaid && before != after &&
      (fill >= Fill::Shaped || fill != grid.fill(grid.planes[index], before))) {
    churn_ += stage.registry().edit_grid(map.slot).planes[index].cells.set(column, row, after);
  }
}

bool Tilemaps::is_solid(const Stage& stage, TargetId map, CellAddress cell) const {
  const std::optional<Cell> found = find_cell(file(stage, map), cell);
  return found && grid_of(stage, map).blocks(found->column, found->row);
}

bool Tilemaps::is_solid(const Stage& stage, TargetId map, std::int64_t number) const {
  const MapFile& source = file(stage, map);
  const stage::Grid& grid = grid_of(stage, map);
  return grid.fill(grid.planes[source.main_layer], checked_tile(source, number)) != Fill::Clear;
}

bool Tilemaps::is_solid(const Stage& stage, TargetId map, std::string_view name) const {
  const Map& kept = map_of(stage, map);
  if (const std::optional<std::size_t> layer = find_layer(kept.art->file, name)) {
    return kept.layers[*layer].unsaid == Fill::Whole;
  }
  return std::ranges::any_of(numbers_named(kept.art->file, name),
                             [&](std::int64_t number) { return is_solid(stage, map, number); });
}

void Tilemaps::set_solid(Stage& stage, TargetId map, std::int64_t number, bool solid) {
  const std::uint32_t checked = stage::number_of(checked_tile(file(stage, map), number));
  set_solid(stage, map, std::span(&checked, 1), solid);
}

void Tilemaps::set_solid(Stage& stage, TargetId map, std::string_view name, bool solid) {
  Map& kept = own_map(stage, map);
  if (const std::optional<std::size_t> layer = find_layer(kept.art->file, name)) {
    kept.layers[*layer].unsaid = solid ? std::optional(Fill::Whole) : std::nullopt;
    stage.registry().edit_grid(map.slot) = kept.grid();
  } else {
    set_solid(stage, map, numbers_named(kept.art->file, name), solid);
  }
}

void Tilemaps::set_solid(Stage& stage, TargetId map, std::span<const std::uint32_t> numbers,
                         bool solid) {
  Map& kept = own_map(stage, map);
  const std::vector<Fill>& original = kept.art->file.fills->by_number;
  stage::Fills fills = *kept.fills;
  Hasher changes;
  changes.add_integer(kept.fills_digest);
  for (const std::uint32_t number : numbers) {
    if (number == 0) {
      fail(ErrorCode::IllegalFunctionCall, "tile 0 is an empty cell, which is never solid");
    }
    const Fill own = number < original.size() ? original[number] : Fill::Unsaid;
    fills.by_number.resize(std::max<std::size_t>(fills.by_number.size(), number + 1));
    fills.by_number[number] = solid ? std::max(own, Fill::Whole) : Fill::Clear;
    changes.add_integer(std::uint64_t{number} * 2 + (solid ? 1 : 0));
  }
  if (fills.by_number != kept.fills->by_number) {
    churn_ += stage::bytes_in(fills.by_number);
    kept.fills = std::make_shared<const stage::Fills>(std::move(fills));
    kept.fills_digest = changes.digest();
    stage.registry().edit_grid(map.slot) = kept.grid();
  }
}

} // namespace ant::tilemap
