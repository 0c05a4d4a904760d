// The broad phase for boxes that move. It starts afresh each tick.
//
// The world is cut into level bands that each hold about as many boxes, so neither the size of the
// world nor the way the boxes cluster matters. A box goes into every band that it reaches, and each
// band is swept from left to right.
#pragma once

#include "band.hpp"

#include <array>
#include <bit>

namespace ant::collision {

class Sweep {
public:
  explicit Sweep(BandSearch method = fastest_band_search()) : search_(method) {}

  /// Appends, once each, the pairs whose boxes meet and whose roles are partners.
  void find_pairs(std::span<const Proxy> proxies, std::vector<Pair>& pairs);

  /// Calls `visit(slot)` once for each proxy of the last sweep that would make a pair with this.
  template <typename Visit> void search(const Proxy& box, Visit visit) {
    for (std::uint32_t at = band_at(box.top); ceilings_[at] <= box.bottom; ++at) {
      Band& band = bands_[at];
      for (std::uint32_t place = band.first_reaching(box.left), end = band.end_before(box.right);
           place < end; ++place) {
        const Proxy other = band.get(place);
        if (meet(box, other) && std::max(box.top, other.top) >= band.ceiling &&
            (other.roles & partners_of(box.roles)) != 0) {
          visit(other.slot);
        }
      }
    }
  }

private:
  static constexpr std::uint32_t max_bands = 64;

  /// The first and last of the bands, or the columns, that a box reaches.
  struct Reach {
    std::uint32_t first;
    std::uint32_t last;
  };

  [[nodiscard]] std::uint32_t band_at(float y) const {
    std::uint32_t band = 0;
    for (std::uint32_t stride = std::bit_ceil(band_count_) / 2; stride > 0; stride /= 2) {
      band += stride * static_cast<std::uint32_t>(ceilings_[band + stride] <= y);
    }
    return band;
  }
  void choose_bands(std::span<const Proxy> proxies);
  void share_out(std::span<const Proxy> proxies);
  bool arrange_in_columns(std::span<const Proxy> members, Band& band);
  static void arrange_by_sorting(std::span<Proxy> members, Band& band);

  BandSearch search_;
  std::uint32_t band_count_ = 0;
  std::array<float, max_bands + 1> ceilings_{}; ///< Infinite before the second and after the last.
  std::array<std::vector<Proxy>, max_bands> members_;
  std::vector<Reach> reaches_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> ranks_;
  std::vector<Band> bands_;
};

} // namespace ant::collision
