// The inner loop of the broad phase: the boxes of one band, side by side, against their neighbours.
#pragma once

#include "proxy.hpp"

namespace ant::collision {

/// Boxes in rough order from left to right, in columns that vector code can load.
struct Band {
  static constexpr std::uint32_t lanes = 8;

  /// Leaves room to read a whole vector from any box on.
  void resize(std::uint32_t size);
  void set(std::uint32_t place, const Proxy& proxy, std::uint32_t reach) {
    left[place] = proxy.left;
    top[place] = proxy.top;
    right[place] = proxy.right;
    bottom[place] = proxy.bottom;
    roles[place] = proxy.roles;
    slots[place] = proxy.slot;
    ends[place] = reach;
  }

  [[nodiscard]] Proxy get(std::uint32_t place) const {
    return {left[place], top[place], right[place], bottom[place], roles[place], slots[place]};
  }
  /// No box before this place reaches as far right as `x`.
  std::uint32_t first_reaching(float x);
  /// No box from this place on reaches as far left as `x`.
  std::uint32_t end_before(float x);

  std::uint32_t count = 0;
  /// Where the band starts. Two boxes that both start above it met in an earlier band.
  float ceiling = 0;
  std::vector<float> left, top, right, bottom;
  std::vector<Roles> roles;
  std::vector<stage::Slot> slots;
  std::vector<std::uint32_t> ends; ///< No box from this place on can meet it.

private:
  void index();

  // Made when first needed: the greatest `right` up to each place, and the least `left` from it on.
  std::vector<float> rightmost_, leftmost_;
};

/// Appends the pairs that meet and are of interest.
using BandSearch = void (*)(const Band& band, std::vector<Pair>& pairs);

void search_band_plainly(const Band& band, std::vector<Pair>& pairs);
/// The quickest search that this CPU can run. They all give the same pairs, in the same order.
BandSearch fastest_band_search();

} // namespace ant::collision
