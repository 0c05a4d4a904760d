// Tilemaps, as scripts meet them.
#include "base/text.hpp"
#include "builtin_tables.hpp"
#include "core/devices.hpp"
#include "run/simulation.hpp"
#include "tilemap/tilemaps.hpp"

namespace ant::stdlib {
namespace {

using tilemap::GridStyle;
using tilemap::Tilemaps;

/// A map decides what happens, so its files are inputs that a recording keeps.
tilemap::MapFile read_map(core::Devices& devices, const std::string& name, const GridStyle& style) {
  const auto read = [&](const std::string& path) { return std::string(devices.read_asset(path)); };
  return tilemap::read_map(name, read(name), read, style);
}

TargetId load_tilemap(Simulation& run, core::Devices& devices, vm::Text file) {
  return run.system<Tilemaps>().create(run.stage, read_map(devices, file.utf8(), {}));
}

GridStyle style_of(double width, double height, vm::Text sheet, vm::Text legend) {
  return {{width, height != 0 ? height : width}, sheet.utf8(), legend.utf8()};
}

TargetId load_grid(Simulation& run, core::Devices& devices, vm::Text file, double width,
                   double height, vm::Text sheet, vm::Text legend) {
  tilemap::MapFile map = read_map(devices, file.utf8(), style_of(width, height, sheet, legend));
  if (map.from_tiled) {
    fail(ErrorCode::IllegalFunctionCall,
         "{} has its own tile size and images, so give TILEMAP only its name; scale resizes it",
         map.name);
  }
  return run.system<Tilemaps>().create(run.stage, std::move(map));
}

TargetId load_square_grid(Simulation& run, core::Devices& devices, vm::Text file, double size,
                          vm::Text sheet, vm::Text legend) {
  return load_grid(run, devices, file, size, size, sheet, legend);
}

TargetId blank(Simulation& run, std::int64_t columns, std::int64_t rows, double width,
               double height, vm::Text sheet, vm::Text legend) {
  return run.system<Tilemaps>().create(
      run.stage, tilemap::blank_map(columns, rows, style_of(width, height, sheet, legend)));
}

// A layer is given by number, by name or not at all; and a tile by number or by character.

std::optional<std::int64_t> layer_of(Simulation& /*run*/, TargetId /*map*/) {
  return std::nullopt;
}
std::int64_t layer_of(Simulation& /*run*/, TargetId /*map*/, std::int64_t number) {
  return number;
}
std::int64_t layer_of(Simulation& run, TargetId map, vm::Text name) {
  return run.system<Tilemaps>().layer_named(run.stage, map, name.utf8());
}

std::int64_t tile_of(std::int64_t number) {
  return number;
}
std::int64_t tile_of(vm::Text text) {
  const std::u32string characters = decode_utf8(text.utf8());
  if (characters.size() > 1) {
    fail(ErrorCode::IllegalFunctionCall, "a tile is one character, not \"{}\"", text.utf8());
  }
  return characters.empty() ? 0 : tilemap::tile_of_character(characters.front());
}

template <typename... Layer>
std::int64_t tile(Simulation& run, TargetId map, std::int64_t column, std::int64_t row,
                  Layer... layer) {
  return run.system<Tilemaps>().tile(run.stage, map, {column, row}, layer_of(run, map, layer...));
}

template <typename Value>
void set_tile(Simulation& run, TargetId map, std::int64_t column, std::int64_t row, Value value) {
  run.system<Tilemaps>().set_tile(run.stage, map, {column, row}, std::nullopt, tile_of(value));
}

template <typename Layer>
void set_tile_in(Simulation& run, TargetId map, std::int64_t column, std::int64_t row, Layer layer,
                 std::int64_t number) {
  run.system<Tilemaps>().set_tile(run.stage, map, {column, row}, layer_of(run, map, layer), number);
}

bool cell_is_solid(Simulation& run, TargetId map, std::int64_t column, std::int64_t row) {
  return run.system<Tilemaps>().is_solid(run.stage, map, tilemap::CellAddress{column, row});
}

bool tile_is_solid(Simulation& run, TargetId map, std::int64_t number) {
  return run.system<Tilemaps>().is_solid(run.stage, map, number);
}

bool name_is_solid(Simulation& run, TargetId map, vm::Text name) {
  return run.system<Tilemaps>().is_solid(run.stage, map, name.utf8());
}

void set_tile_solid(Simulation& run, TargetId map, std::int64_t number, double solid) {
  run.system<Tilemaps>().set_solid(run.stage, map, number, solid != 0);
}

void set_name_solid(Simulation& run, TargetId map, vm::Text name, double solid) {
  run.system<Tilemaps>().set_solid(run.stage, map, name.utf8(), solid != 0);
}

/// Where cell 0 starts along one axis of the world, and how far each cell goes.
template <double Vec2::* Axis> std::pair<double, double> ruler_of(Simulation& run, TargetId map) {
  const Affine to_world = run.system<Tilemaps>().cells_to_world(run.stage, map);
  if (to_world.xy != 0 || to_world.yx != 0 || !std::isnormal(to_world.determinant())) {
    fail(ErrorCode::IllegalFunctionCall,
         "the map is turned or has no size, so its columns have no one x, nor its rows one y");
  }
  return {Vec2{to_world.dx, to_world.dy}.*Axis, Vec2{to_world.xx, to_world.yy}.*Axis};
}

template <double Vec2::* Axis> double middle_of(Simulation& run, TargetId map, double cell) {
  const auto [start, step] = ruler_of<Axis>(run, map);
  return start + (cell + 0.5) * step;
}

template <double Vec2::* Axis>
std::int64_t cell_at(Simulation& run, TargetId map, double position) {
  const auto [start, step] = ruler_of<Axis>(run, map);
  const double cell = std::floor((position - start) / step);
  if (!(std::abs(cell) < 0x1p62)) {
    fail(ErrorCode::Overflow, "{} is too far from the map", position);
  }
  return static_cast<std::int64_t>(cell);
}

const tilemap::TileInfo& info_of(Simulation& run, TargetId map, std::int64_t number) {
  static const tilemap::TileInfo unsaid;
  const tilemap::TileInfo* info =
      run.system<Tilemaps>()
          .file(run.stage, map)
          .info(static_cast<std::uint32_t>(std::clamp<std::int64_t>(number, 0, UINT32_MAX)));
  return info != nullptr ? *info : unsaid;
}

std::string tile_class(Simulation& run, TargetId map, std::int64_t number) {
  return info_of(run, map, number).type;
}

double tile_number(Simulation& run, TargetId map, std::int64_t number, vm::Text name) {
  const auto* property = find_property(info_of(run, map, number).properties, name.utf8());
  return property != nullptr ? number_of(*property).value_or(0) : 0;
}

std::string tile_text(Simulation& run, TargetId map, std::int64_t number, vm::Text name) {
  const auto* property = find_property(info_of(run, map, number).properties, name.utf8());
  return property != nullptr ? text_of(*property) : "";
}

TargetId map_object(Simulation& run, TargetId map, vm::Text name) {
  return run.system<Tilemaps>().object_named(run.stage, map, name.utf8());
}

constexpr std::string_view tilemap_topic = "Tilemaps";

#define ANT_MAP "TARGET map = TILEMAP(10, 10, 32)\n"
#define ANT_TILED(statement)                                                                       \
  "SUB Enter\n  TARGET map = TILEMAP(\"cave.tmj\")\n  " statement "\nEND SUB"

using Number = std::int64_t;

constexpr vm::Builtin tilemap_table[] = {
    changes<load_tilemap>(
        "FUNCTION TILEMAP(file$) AS TARGET", tilemap_topic,
        "A new map, with its top left at x, y: from a Tiled file, from a text grid, or "
        "empty. For the last two, give the size of a tile, and perhaps a sheet of "
        "pictures and the characters that they stand for.",
        ANT_MAP "PRINT map.columns; map.width"),
    changes<load_grid>("FUNCTION TILEMAP(file$, tile_width, tile_height = 0, sheet$ = \"\", "
                       "legend$ = \"\") AS TARGET"),
    changes<load_square_grid>(
        "FUNCTION TILEMAP(file$, tile_size, sheet$, legend$ = \"\") AS TARGET"),
    changes<blank>("FUNCTION TILEMAP(columns%, rows%, tile_width = 16, tile_height = 0, "
                   "sheet$ = \"\", legend$ = \"\") AS TARGET"),

    reads<tile<>>("FUNCTION TILE(map AS TARGET, column%, row%) AS INTEGER", tilemap_topic,
                  "The number of the tile in a cell: 0 if it is empty or outside the map. Assign "
                  "to it to change the tile. Columns, rows and layers count from 0.",
                  ANT_MAP "TILE(map, 2, 3) = 1\nPRINT TILE(map, 2, 3)"),
    reads<tile<Number>>("FUNCTION TILE(map AS TARGET, column%, row%, layer%) AS INTEGER"),
    reads<tile<vm::Text>>("FUNCTION TILE(map AS TARGET, column%, row%, layer$) AS INTEGER"),
    changes<set_tile<Number>>("SUB @SET_TILE(map AS TARGET, column%, row%, tile%)"),
    changes<set_tile<vm::Text>>("SUB @SET_TILE(map AS TARGET, column%, row%, tile$)"),
    changes<set_tile_in<Number>>("SUB @SET_TILE(map AS TARGET, column%, row%, layer%, tile%)"),
    changes<set_tile_in<vm::Text>>("SUB @SET_TILE(map AS TARGET, column%, row%, layer$, tile%)"),

    reads<cell_is_solid>(
        "FUNCTION SOLID(map AS TARGET, column%, row%) AS INTEGER", tilemap_topic,
        "Whether a cell holds a solid tile in any layer; or whether a tile, a layer, a class of "
        "tiles or a text grid's characters are solid. All but a cell can be assigned.",
        ANT_MAP "TILE(map, 2, 3) = 7\nSOLID(map, 7) = FALSE\nPRINT SOLID(map, 2, 3)"),
    reads<tile_is_solid>("FUNCTION SOLID(map AS TARGET, tile%) AS INTEGER"),
    reads<name_is_solid>("FUNCTION SOLID(map AS TARGET, name$) AS INTEGER"),
    changes<set_tile_solid>("SUB @SET_SOLID(map AS TARGET, tile%, solid)"),
    changes<set_name_solid>("SUB @SET_SOLID(map AS TARGET, name$, solid)"),

    reads<cell_at<&Vec2::x>>("FUNCTION TILECOLUMN(map AS TARGET, x) AS INTEGER", tilemap_topic,
                             "The column at an x in the world.",
                             ANT_MAP "PRINT TILECOLUMN(map, 70)"),
    reads<cell_at<&Vec2::y>>("FUNCTION TILEROW(map AS TARGET, y) AS INTEGER", tilemap_topic,
                             "The row at a y in the world.", ANT_MAP "PRINT TILEROW(map, 70)"),
    reads<middle_of<&Vec2::x>>("FUNCTION TILEX(map AS TARGET, column)", tilemap_topic,
                               "The x in the world of the middle of a column.",
                               ANT_MAP "PRINT TILEX(map, 2)"),
    reads<middle_of<&Vec2::y>>("FUNCTION TILEY(map AS TARGET, row)", tilemap_topic,
                               "The y in the world of the middle of a row.",
                               ANT_MAP "PRINT TILEY(map, 2)"),

    reads<tile_class>("FUNCTION TILECLASS$(map AS TARGET, tile%)", tilemap_topic,
                      "The class that a tile has in its Tiled tileset, or \"\".",
                      ANT_TILED("PRINT TILECLASS$(map, TILE(map, 4, 2))")),
    reads<tile_number>("FUNCTION TILEPROPERTY(map AS TARGET, tile%, name$)", tilemap_topic,
                       "A tile's custom property in its Tiled tileset, as a number, or 0.",
                       ANT_TILED("PRINT TILEPROPERTY(map, 5, \"damage\")")),
    reads<tile_text>("FUNCTION TILEPROPERTY$(map AS TARGET, tile%, name$)", tilemap_topic,
                     "A tile's custom property in its Tiled tileset, as text, or \"\".",
                     ANT_TILED("PRINT TILEPROPERTY$(map, 5, \"sound\")")),
    reads<map_object>("FUNCTION MAPOBJECT(map AS TARGET, name$) AS TARGET", tilemap_topic,
                      "The target that a Tiled map's object of that name became, or NOTHING.",
                      ANT_TILED("PRINT MAPOBJECT(map, \"start\").x")),
};

} // namespace

BuiltinTable tilemap_builtins() {
  return tilemap_table;
}

} // namespace ant::stdlib
