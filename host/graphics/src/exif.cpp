#include "exif.hpp"

#include <utility>

namespace ant::host {
namespace {

/// From 1 (upright) to 8, or 0 if there is none.
std::uint32_t orientation_in(std::string_view marker) {
  constexpr std::string_view signature("Exif\0\0", 6);
  constexpr std::uint32_t orientation_tag = 0x112;
  constexpr std::size_t entry_size = 12;
  if (!marker.starts_with(signature)) {
    return 0;
  }
  const std::string_view tiff = marker.substr(signature.size());
  const bool big_endian = tiff.starts_with("MM");
  const auto number_at = [&](std::size_t offset, std::size_t size) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < size && offset + size <= tiff.size(); ++i) {
      number =
          number << 8U | static_cast<std::uint8_t>(tiff[offset + (big_endian ? i : size - 1 - i)]);
    }
    return number;
  };
  const std::size_t directory = number_at(4, 4);
  for (std::size_t i = 0; i < number_at(directory, 2); ++i) {
    const std::size_t entry = directory + 2 + i * entry_size;
    if (number_at(entry, 2) == orientation_tag) {
      return number_at(entry + 8, 2);
    }
  }
  return 0;
}

} // namespace

void turn_upright(Picture& picture, std::string_view marker) {
  const std::uint32_t orientation = orientation_in(marker);
  if (orientation < 2 || orientation > 8) {
    return;
  }
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const Extent stored = picture.size;
  Picture upright(transposed ? Extent{stored.height, stored.width} : stored);
  for (int y = 0; y < stored.height; ++y) {
    for (int x = 0; x < stored.width; ++x) {
      (transposed ? upright.row(x)[y] : upright.row(y)[x]) = picture.row(
          from_bottom ? stored.height - 1 - y : y)[from_right ? stored.width - 1 - x : x];
    }
  }
  picture = std::move(upright);
}

} // namespace ant::host
