// What the map reader refuses, and what it says of the files that a map needs.
#include "base/file.hpp"
#include "testing.hpp"
#include "tilemap/map_file.hpp"

using namespace ant;
using namespace ant::tilemap;

namespace {

std::string from_disk(const std::string& path) {
  return read_file(path);
}

/// JSON is written here with single quotes.
std::string fault_in(std::string text) {
  std::replace(text.begin(), text.end(), '\'', '"');
  try {
    read_map("m", text, from_disk);
  } catch (const RuntimeError& error) {
    return error.what();
  }
  return "";
}

const std::string head = "{'width':2,'height':1,'tilewidth':8,'tileheight':8,";
const std::string layer = head + "'layers':[{'type':'tilelayer','name':'a',";

} // namespace

TEST_CASE("a fault in a map is named, with its place") {
  const std::pair<std::string, std::string_view> cases[] = {
      {head + "'orientation':'isometric'}", "m: isometric maps are not supported"},
      {"{'type':'tileset'}", "m: this is a \"tileset\" file, not a Tiled map"},
      {"{'a':1}", "m: this is not a Tiled map"},
      {head + "\n'layers':[,]}", "m, line 2: this is not valid JSON"},
      {head, "m, line 1: the JSON ends too soon"},
      {head + "'layers':" + std::string(200, '['), "m is nested more than 100 deep"},
      {"{'width':16000,'height':16000,'tilewidth':8,'tileheight':8}", "m is too large"},
      {layer + "'data':[1]}]}", "m, layer \"a\": it has 1 tiles, where 2 by 1 needs 2"},
      {layer + "'data':[1,-2]}]}", "m, layer \"a\": \"data\" must hold only whole numbers"},
      {layer + "'mode':'screen'}]}", "m, layer \"a\": blend modes such as \"screen\" are not"},
      {layer + "'data':'','encoding':'base64','compression':'lzma'}]}",
       "m, layer \"a\": layers compressed with \"lzma\" are not supported"},
      {layer + "'data':'AAAA','encoding':'base64','compression':'zlib'}]}",
       "m, layer \"a\": its data is damaged"},
      {layer + "'data':[1,9]}],'tilesets':[{'firstgid':1,'tilecount':4}]}",
       "m, layer \"a\": tile 9, at column 1 of row 0, is in none of the tilesets"},
      {head + "'tilesets':[{'firstgid':1,'source':'gone.tsx'}]}", "m, tileset 1: cannot"},
      {head + "'layers':[{'type':'objectgroup','objects':[{'id':7,'capsule':true}]}]}",
       "m, layer 1, object 7: capsules are not supported"},
      {"<map width='2'>\n<layer></map>", "m, line 2: this is not valid XML"},
      {"##\n#\t#", "m, line 2, cell 2: a tab has no one width"},
      {"0,-1", "m, line 1, cell 2: a tile's number cannot be negative"},
      {"1,2\n3,x\n5,6", "m, line 2, cell 2: \"x\" is not a whole number"},
      {"#\n#\xff", "m, line 2: this is not UTF-8"},
      {" \n", "m is empty"}};
  for (const auto& [text, start] : cases) {
    CHECK(fault_in(text).substr(0, start.size()) == start);
  }
}

TEST_CASE("a map that says nothing is solid, but for its scenery") {
  const auto tiles = [](std::string_view name, std::string_view data) {
    return fmt::format(R"({{"type":"tilelayer","name":"{}","data":[{}]}})", name, data);
  };
  const auto solid_layers = [&](std::string_view last) {
    const MapFile map = read_map(
        "m",
        fmt::format(
            R"({{"width":2,"height":1,"tilewidth":8,"tileheight":8,"layers":[{},{},{},{}]}})",
            tiles("floor", "1,1"), tiles("Decor", "1,0"), tiles("walls", "1,0"),
            tiles(last, "0,1")),
        from_disk);
    std::string names = map.layers[map.main_layer].name + ":";
    for (const TileLayer& each : map.layers) {
      names += each.unsaid == stage::Fill::Whole ? " " + each.name : "";
    }
    return names;
  };
  CHECK(solid_layers("doors") == "walls: walls doors");
  CHECK(solid_layers("Collisions") == "Collisions: Collisions");
}

TEST_CASE("a map lists the files that it needs") {
  const std::string folder = "tests/language/tilemap/";
  CHECK(files_of_map(folder + "level.tmj", read_file(folder + "level.tmj"), from_disk) ==
        std::vector{folder + "sets/hills.tsx", folder + "sets/coin.tx", folder + "sets/hills.png"});
  CHECK(files_of_map("m", "#", from_disk).empty());
}
