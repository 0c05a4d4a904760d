// Keeps bodies from catching on the seams of a floor or wall that is made of several pieces.
#pragma once

#include "solver.hpp"
#include "stage/convex.hpp"

namespace ant::physics {

/// Whether two pieces only brush corners as `a` drifts past `b`.
bool only_brush(const stage::Convex& a, const stage::Convex& b, const stage::Manifold& manifold,
                Vec2 drift);

/// Where corner meets corner, more than one edge keeps the pieces apart. This turns the manifold to
/// the edge that least hinders the drift, so that a box runs up a ramp and not into its tip.
void ease_corners(const stage::Convex& a, const stage::Convex& b, stage::Manifold& manifold,
                  Vec2 drift);

/// The pieces of driven bodies that dynamic ones meet in a tick.
///
/// A contact keeps a body out of all that lies behind its surface. A contact with a piece back
/// there, such as the side of the next tile, could only stop the body by mistake.
class Obstacles {
public:
  struct Meeting {
    std::size_t contact = 0; ///< Its index.
    std::uint32_t mover = 0; ///< The solver's number for the dynamic body.
    Vec2 normal;             ///< Out of the piece.
    Vec2 travel;             ///< The piece's own.
    bool at_corner = false;  ///< A circle meets a corner.
  };

  void add(const Meeting& meeting, const stage::Convex& piece);
  /// Then forgets the obstacles.
  void remove_hidden(std::vector<Contact>& contacts);

private:
  struct Obstacle {
    Meeting meeting;
    std::size_t first_corner = 0;
    std::size_t corner_count = 0;
    double radius = 0;
    double surface = 0; ///< How far it reaches along its own normal.
  };

  [[nodiscard]] bool hides(const Obstacle& front, const Obstacle& back) const;

  std::vector<Obstacle> obstacles_;
  std::vector<Vec2> corners_;
};

} // namespace ant::physics
