// Where the stage goes in a picture or window that may have another size and shape.
#pragma once

#include "host/picture.hpp"

#include <algorithm>
#include <cmath>

namespace ant::host {

/// A rectangle of whole pixels. It does not include `right` or `bottom`.
struct Area {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] int width() const { return right - left; }
  [[nodiscard]] int height() const { return bottom - top; }
  [[nodiscard]] Extent size() const { return {width(), height()}; }
  [[nodiscard]] bool empty() const { return right <= left || bottom <= top; }
};

/// Rounded, and at least a pixel each way.
inline Extent scaled(Extent size, double scale) {
  const auto side = [scale](int length) {
    return std::max(1, static_cast<int>(std::lround(length * scale)));
  };
  return {side(size.width), side(size.height)};
}

/// The greatest scale at which `content` fits in `frame`.
inline double scale_to_fit(Extent content, Extent frame) {
  return std::min(static_cast<double>(frame.width) / content.width,
                  static_cast<double>(frame.height) / content.height);
}

/// The largest area of the content's shape, in the middle of the frame.
inline Area letterbox(Extent content, Extent frame) {
  const Extent size = scaled(content, scale_to_fit(content, frame));
  const int left = (frame.width - size.width) / 2;
  const int top = (frame.height - size.height) / 2;
  return {left, top, left + size.width, top + size.height};
}

} // namespace ant::host
