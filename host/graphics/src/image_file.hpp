// Pictures to and from the bytes of PNG and JPEG files.
#pragma once

#include "host/picture.hpp"

#include <string>
#include <string_view>

namespace ant::host {

struct DecodedImage {
  Picture picture;
  /// A JPEG, which is enlarged smoothly. A PNG may be pixel art, and keeps its edges.
  bool photograph = false;
};

/// Goes by the content, not the name. Throws a RuntimeError that gives `name` and the fault.
DecodedImage decode_image(std::string_view name, std::string_view bytes);

/// The picture must be opaque.
std::string encode_png(const Picture& picture);

} // namespace ant::host
