// A Tiled file as a tree, in the form of Tiled's JSON whichever way it was saved.
#pragma once

#include "base/error.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ant::tilemap {

// Tiles do not count as nodes.
inline constexpr std::size_t max_nodes = 2'000'000;
inline constexpr std::size_t max_depth = 100;

// These fail for the file `name` if it is past a limit.

inline void check_node_count(std::string_view name, std::size_t count) {
  if (count > max_nodes) {
    fail(ErrorCode::OutOfMemory, "{} has more than {} values besides its tiles", name, max_nodes);
  }
}

inline void check_depth(std::string_view name, std::size_t depth) {
  if (depth > max_depth) {
    fail(ErrorCode::OutOfMemory, "{} is nested more than {} deep", name, max_depth);
  }
}

struct Node {
  /// True and false are the numbers 1 and 0. XML gives its numbers as Text.
  enum class Kind : std::uint8_t { Null, Number, Text, List, Record };

  Kind kind = Kind::Null;
  std::string key; ///< In its record.
  double number = 0;
  std::string text;
  std::vector<Node> items;
  std::vector<std::uint32_t> tiles; ///< In place of items, for the list called "data".
};

/// `name` is for messages.
Node parse_json(std::string_view name, std::string_view bytes);

/// What the map_formats plug-in offers: all that needs a library which would slow every start.
struct Formats {
  Node (*parse_xml)(std::string_view name, std::string_view bytes);
  /// Decodes base64, then undoes "zlib", "gzip", "zstd" or "". Returns whether that gave exactly as
  /// many bytes as `out` has.
  bool (*unpack)(std::string_view base64, std::string_view compression, std::string& out);
};

/// Loads it. Throws a RuntimeError if it cannot.
const Formats& formats();

/// The number of the line that holds a byte.
inline std::size_t line_at(std::string_view bytes, std::size_t offset) {
  std::size_t line = 1;
  for (const char byte : bytes.substr(0, offset)) {
    line += byte == '\n' ? 1 : 0;
  }
  return line;
}

} // namespace ant::tilemap
