// Shortest ways between the solid cells of a tilemap, as paths for DRAW.
#pragma once

#include "stage/stage.hpp"

namespace ant::path {

struct Journey {
  Vec2 from; ///< In the world.
  Vec2 to;
  bool diagonals = true;
  Affine axes; ///< From the axes in which the path is wanted to the world.
};

/// It has no state that a program can observe: only what makes the next search quicker.
class Routes final : public stage::SystemOf<Routes> {
public:
  /// A relative path through the middles of free cells, which is "" only if there is no way or an
  /// end is not in a free cell. Fails if `map` is not a grid.
  std::string find(const stage::Stage& stage, TargetId map, const Journey& journey);

private:
  struct Memory;
  std::shared_ptr<Memory> memory_; ///< Copies share it, since it checks itself against each grid.
};

} // namespace ant::path
