// The broad phase for boxes that move. It starts afresh each tick.
//
// The world is cut into level bands that each hold about as many boxes, so neither the size of the
// world nor the way the boxes cluster matters. A box goes into every band that it reaches, and each
// band is swept from left to right.
#pragma once

#include "band.hpp"

#include <array>

namespace ant::collision {

/// Holds only room to work in.
class Sweep {
public:
  explicit Sweep(BandSearch search = fastest_band_search()) : search_(search) {}

  /// Appends, once each, the pairs whose boxes meet and whose roles are partners.
  void find_pairs(std::span<const Proxy> proxies, std::vector<Pair>& pairs);

private:
  static constexpr std::uint32_t max_bands = 64;

  /// The first and last of the bands, or the columns, that a box reaches.
  struct Reach {
    std::uint32_t first;
    std::uint32_t last;
  };

  void choose_bands(std::span<const Proxy> proxies);
  void share_out(std::span<const Proxy> proxies);
  bool arrange_in_columns(std::span<const Proxy> members);
  void arrange_by_sorting(std::span<Proxy> members);

  BandSearch search_;
  std::uint32_t band_count_ = 0;
  std::array<float, max_bands + 1> ceilings_{}; ///< Infinite before the second and after the last.
  std::array<std::vector<Proxy>, max_bands> members_;
  std::vector<Reach> reaches_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> ranks_;
  Band band_;
};

} // namespace ant::collision
