#pragma once

#include "node.hpp"

namespace ant::tilemap {

/// Reads a .tmx, .tsx or .tx file into the tree that the same file saved as JSON would give.
Node parse_xml(std::string_view name, std::string_view bytes);

} // namespace ant::tilemap
