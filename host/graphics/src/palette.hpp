// Chooses the few colours that best stand for many.
#pragma once

#include "host/picture.hpp"

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <vector>

namespace ant::host {

/// Colours are 0xRRGGBB. Count them all, call choose() once, then look them up.
class Palette {
public:
  Palette();

  void count(Pixel color, std::uint32_t pixels);
  /// If there are no more colours than `limit`, each is kept exactly. Otherwise those that cover
  /// large areas are.
  void choose(std::size_t limit);

  [[nodiscard]] const std::vector<Pixel>& colors() const { return chosen_; }
  /// For a colour that was counted.
  [[nodiscard]] std::uint8_t index_of(Pixel color) const {
    return static_cast<std::uint8_t>(table_[color]);
  }

private:
  /// By colour: its count, and later its index. Only the pages in use take memory.
  std::unique_ptr<std::uint32_t[], decltype(&std::free)> table_;
  std::vector<Pixel> seen_;
  std::vector<Pixel> chosen_;
};

} // namespace ant::host
