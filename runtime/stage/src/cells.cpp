#include "stage/cells.hpp"

#include <algorithm>
#include <cmath>

namespace ant::stage {

namespace {

/// The digest is the sum of these, so a write only has to swap one for another.
std::uint64_t share_of(int column, int row, Tile tile) {
  if (tile == 0) {
    return 0;
  }
  // SplitMix64's finaliser.
  std::uint64_t bits = std::uint64_t{tile} << 32U | static_cast<std::uint64_t>(row) << 16U |
                       static_cast<std::uint64_t>(column);
  bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31U;
}

std::size_t chunks_for(int cells) {
  return (cells + Cells::chunk_side - 1) / Cells::chunk_side;
}

/// NaN gives 0.
int floor_within(double value, int highest) {
  return value > 0 ? static_cast<int>(std::min<double>(value, highest)) : 0;
}

} // namespace

Cells::Cells(int columns, int rows) : bands_(chunks_for(rows)), columns_(columns), rows_(rows) {}

std::size_t Cells::set(int column, int row, Tile tile) {
  const Tile before = at(column, row);
  if (before == tile) {
    return 0;
  }
  std::shared_ptr<Band>& band = bands_[row / chunk_side];
  if (band.use_count() != 1) {
    band = band ? std::make_shared<Band>(*band) : std::make_shared<Band>(chunks_for(columns_));
  }
  std::shared_ptr<Chunk>& chunk = (*band)[column / chunk_side];
  const bool owned = chunk.use_count() == 1;
  if (!owned) {
    chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
  }
  (*chunk)[place_in_chunk(column, row)] = tile;
  digest_ += share_of(column, row, tile) - share_of(column, row, before);
  return owned ? 0 : sizeof(Chunk);
}

CellRange Cells::range(double left, double top, double right, double bottom) const {
  return {floor_within(left, columns_), floor_within(top, rows_), floor_within(right + 1, columns_),
          floor_within(bottom + 1, rows_)};
}

} // namespace ant::stage
