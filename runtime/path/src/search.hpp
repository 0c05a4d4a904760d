// A* over a terrain, with jump points: of the many equal ways across open ground it tries one, and
// so only the cells beside the ends of walls ever enter its queue.
#pragma once

#include "terrain.hpp"

namespace ant::path {

/// It keeps its memory from one search to the next, and nothing else.
class Search {
public:
  /// The cells at which a shortest way starts, turns and ends; none if there is no way. Both ends
  /// must be free. A diagonal step needs both of the cells beside it to be free too.
  std::vector<Cell> find(const Terrain& terrain, Cell from, Cell to, bool diagonals);

private:
  enum class Outcome : std::uint8_t { Found, NoWay, GaveUp };

  struct Node {
    Cell cell;
    std::uint32_t parent = 0;
    bool closed = false;
    double cost = 0;
  };

  struct Candidate {
    double estimate; ///< Of the whole way through it.
    std::uint32_t node;
  };

  Outcome run(Cell from, Cell to, std::size_t budget);
  void expand(std::uint32_t number);
  void follow(std::uint32_t parent, Cell step);
  [[nodiscard]] std::optional<Cell> jump(Cell from, Cell step) const;
  void reach(Cell cell, std::uint32_t parent, double cost);
  [[nodiscard]] double distance(Cell a, Cell b) const;
  [[nodiscard]] std::uint32_t& number_at(Cell cell);

  const Terrain* terrain_ = nullptr;
  Cell goal_;
  bool diagonals_ = true;
  Vec2 straight_;                      ///< The cost of a step across, and of one down.
  double saving_ = 0;                  ///< By making those two as one diagonal step.
  std::vector<Node> nodes_;            ///< The first is unused.
  std::vector<std::uint32_t> numbers_; ///< Of the nodes, by cell. All 0 between searches.
  std::vector<Candidate> queue_;
  std::vector<Cell> way_; ///< From the goal back.
};

} // namespace ant::path
