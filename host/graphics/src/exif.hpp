// A camera stores a photograph as its sensor lay, and notes which way is up in an Exif block.
#pragma once

#include "host/picture.hpp"

#include <string_view>

namespace ant::host {

/// `marker` is the content of a JPEG's APP1 marker. If it gives no orientation, nothing changes.
void turn_upright(Picture& picture, std::string_view marker);

} // namespace ant::host
