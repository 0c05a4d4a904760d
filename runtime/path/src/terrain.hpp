// Which cells of a grid are blocked, as bits that can be scanned 64 cells at a time.
#pragma once

#include "stage/grid.hpp"

#include <optional>

namespace ant::path {

/// A cell, or a step between neighbours.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

class Terrain {
public:
  /// Catches up with a grid. Only the chunks that differ from the last one's take any time.
  void follow(const stage::Grid& grid);

  [[nodiscard]] const stage::Grid& grid() const { return grid_; }
  /// The cells just outside the grid may be asked about too, and are blocked.
  [[nodiscard]] bool blocked(Cell cell) const { return views_[0].test(cell.y + 1, cell.x + 1); }
  /// Goes along a row or a column to the first cell that is the goal, or beside which a wall has
  /// just ended. Empty if it meets a blocked cell first.
  [[nodiscard]] std::optional<Cell> jump(Cell from, Cell step, Cell goal) const;

private:
  /// The grid with a blocked border, turned so that one direction runs along its lines.
  struct View {
    [[nodiscard]] bool test(int line, int place) const {
      return (bits[line * words + place / 64] >> (place % 64) & 1U) != 0;
    }
    void set(int line, int place, bool blocked);
    /// The first place after `from` that is blocked, or beside which a wall has just ended.
    [[nodiscard]] int scan(int line, int from) const;

    std::vector<std::uint64_t> bits;
    std::size_t words = 0; ///< In a line.
  };

  /// The line of a cell in a view, as x, and its place along it, as y.
  [[nodiscard]] Cell seen_from(std::size_t view, Cell cell) const;
  void set(Cell cell, bool blocked);
  void clear(const stage::Grid& grid);
  [[nodiscard]] bool is_alike(const stage::Grid& grid) const;

  /// It shares its chunks with the grid that it follows, which must then copy one to change it.
  stage::Grid grid_;
  std::array<View, 4> views_; ///< Right, left, down and up.
};

} // namespace ant::path
