// A rectangle of tiles whose copies share every chunk that neither has changed.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace ant::stage {

/// A tile's number, with its flips in the top bits as Tiled has them. 0 is an empty cell.
using Tile = std::uint32_t;

inline constexpr Tile flip_across = 1U << 31U;
inline constexpr Tile flip_down = 1U << 30U;
inline constexpr Tile flip_diagonal = 1U << 29U; ///< Swaps x and y, before the other two apply.

constexpr std::uint32_t number_of(Tile tile) {
  return tile & 0x0fffffffU;
}
/// From 0 to 7.
constexpr std::uint32_t flips_of(Tile tile) {
  return tile >> 29U;
}

/// The columns from `left` up to `right`, in the rows from `top` up to `bottom`.
struct CellRange {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] int columns() const { return right - left; }
  [[nodiscard]] int rows() const { return bottom - top; }
  [[nodiscard]] bool empty() const { return right <= left || bottom <= top; }
};

class Cells {
public:
  static constexpr int chunk_side = 32;
  using Chunk = std::array<Tile, std::size_t{chunk_side} * chunk_side>;

  Cells() = default;
  /// All empty, which takes next to no memory.
  Cells(int columns, int rows);

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] bool contains(std::int64_t column, std::int64_t row) const {
    return column >= 0 && column < columns_ && row >= 0 && row < rows_;
  }
  /// The cell must be inside, as for set() and chunk_at().
  [[nodiscard]] Tile at(int column, int row) const {
    const Chunk* chunk = chunk_at(column, row);
    return chunk != nullptr ? (*chunk)[place_in_chunk(column, row)] : 0;
  }
  /// Returns the bytes of memory that it had to copy or add.
  std::size_t set(int column, int row, Tile tile);

  /// Null if it has never held a tile. While both are kept, two copies that give the same address
  /// have the same tiles there.
  [[nodiscard]] const Chunk* chunk_at(int column, int row) const {
    const Band* band = bands_[row / chunk_side].get();
    return band != nullptr ? (*band)[column / chunk_side].get() : nullptr;
  }
  /// The cells that an area touches, given in cells. Its edges may be any numbers at all.
  [[nodiscard]] CellRange range(double left, double top, double right, double bottom) const;
  /// A hash of the tiles, which does not depend on how they came to be there. It takes no time.
  [[nodiscard]] std::uint64_t digest() const { return digest_; }

private:
  using Band = std::vector<std::shared_ptr<Chunk>>;

  static std::size_t place_in_chunk(unsigned column, unsigned row) {
    return row % chunk_side * chunk_side + column % chunk_side;
  }

  std::vector<std::shared_ptr<Band>> bands_;
  int columns_ = 0;
  int rows_ = 0;
  std::uint64_t digest_ = 0;
};

} // namespace ant::stage
