// The two kinds of map file.
#pragma once

#include "tilemap/map_file.hpp"

namespace ant::tilemap {

MapFile read_tiled_map(const std::string& name, std::string_view text, const ReadFile& read);
MapFile read_text_grid(const std::string& name, std::string_view text, const GridStyle& style);

/// A file's bytes without any mark at either end. Fails if they are not UTF-8.
std::string_view text_of(std::string_view name, std::string_view bytes);
/// Fails for a size past the limits. `name` starts the message.
void check_size(std::string_view name, std::int64_t columns, std::int64_t rows, std::size_t layers);

} // namespace ant::tilemap
