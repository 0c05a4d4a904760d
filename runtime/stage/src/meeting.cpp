// How two bounds meet, worked out from their convex pieces.
#include "stage/grid.hpp"

#include <algorithm>
#include <limits>

namespace ant::stage {

namespace {

/// Far above the tolerance, and far below anything that shows.
constexpr double hair = 1e-6;

/// Calls `visit(piece of a, piece of b)` for the pieces that lie where the two extents meet, until
/// it returns true.
template <typename Visit>
bool any_pieces(const Bound& a, const Extent& near_b, const Bound& b, const Extent& near_a,
                Visit visit) {
  // Maps are laid over one another as scenery, and do not meet.
  if (a.kind == BoundKind::Grid && b.kind == BoundKind::Grid) {
    return false;
  }
  const Pieces of_a(a, near_b);
  const Pieces of_b(b, near_a);
  return std::any_of(of_a.begin(), of_a.end(), [&](const Convex& first) {
    return std::any_of(of_b.begin(), of_b.end(),
                       [&](const Convex& second) { return visit(first, second); });
  });
}

template <typename Visit>
bool any_pieces(const Bound& a, const Bound& b, double margin, Visit visit) {
  const Extent near_a = a.extent().grown(margin);
  const Extent near_b = b.extent().grown(margin);
  return near_a.meets(b.extent()) && any_pieces(a, near_b, b, near_a, visit);
}

/// Calls `visit(block)` for the parts of a region that lie on a grid, until it returns true. A zone
/// that covers much of a large map then costs no more than the way to its first solid tile.
template <typename Visit> bool any_block(const Bound& bound, const Extent& region, Visit visit) {
  constexpr double cells_a_side = 32;
  const Grid& grid = *bound.polygon->grid;
  const double side = 2 * cells_a_side *
                      std::max(length(bound.across) / grid.columns, length(bound.down) / grid.rows);
  const Extent whole = bound.extent();
  if (!whole.meets(region) || !std::isnormal(side) ||
      !std::isfinite(length(whole.high - whole.low))) {
    return false;
  }
  const Vec2 low{std::max(whole.low.x, region.low.x), std::max(whole.low.y, region.low.y)};
  const Vec2 high{std::min(whole.high.x, region.high.x), std::min(whole.high.y, region.high.y)};
  for (int row = 0; row * side <= high.y - low.y; ++row) {
    for (int column = 0; column * side <= high.x - low.x; ++column) {
      const Vec2 from = low + Vec2{column * side, row * side};
      if (visit(Extent{from, {std::min(from.x + side, high.x), std::min(from.y + side, high.y)}})) {
        return true;
      }
    }
  }
  return false;
}

bool has_seams(const Bound& bound) {
  return bound.kind == BoundKind::Grid ||
         (bound.kind == BoundKind::Polygon && bound.polygon->parts.size() > 1);
}

bool is_point(const Bound& bound) {
  return bound.kind == BoundKind::Circle && bound.radius() <= overlap_tolerance;
}

/// A point on a seam is inside neither piece, so this asks about the points around it.
bool surrounds(const Bound& bound, Vec2 point) {
  return contains(bound, point + Vec2{hair, 0}) && contains(bound, point - Vec2{hair, 0}) &&
         contains(bound, point + Vec2{0, hair}) && contains(bound, point - Vec2{0, hair});
}

Contact contact_of(const Manifold& manifold) {
  const auto& [first, second] = manifold.points;
  // Adding zero turns a negative zero into the one that prints as 0.
  return {manifold.count == 2 ? (first.position + second.position) / 2 : first.position,
          manifold.normal + Vec2(), std::max(0.0, -manifold.gap)};
}

/// How far `a` must move along `direction` to be free of all of `b`. It gives up at `limit`.
double way_out(const Bound& a, Vec2 direction, const Bound& b, double limit) {
  // More than the cells across any map. Far enough from the origin, rounding swallows each move.
  constexpr int most_moves = 1 << 16;
  int moves = 0;
  for (double moved = 0; moved < limit;) {
    double further = 0;
    any_pieces(a.moved(direction * moved), b, hair, [&](const Convex& first, const Convex& second) {
      const Passage passage = passage_through(first, direction, second);
      if (passage.first < hair && passage.first < passage.last) {
        further = std::max(further, passage.last);
      }
      return false;
    });
    const Vec2 reached = a.centre + direction * moved;
    if (further < hair || reached + direction * further == reached || ++moves == most_moves) {
      return moved;
    }
    moved += further + overlap_tolerance;
  }
  return limit;
}

/// The shortest way out of one piece may lead into the next, so this tries the directions that the
/// pieces in contact suggest, against the whole of both bounds.
void find_way_out(const Bound& a, const Bound& b, Contact& contact) {
  constexpr std::size_t max_directions = 48;
  std::vector<Vec2> directions{contact.normal};
  const auto suggest = [&](Vec2 direction) {
    if (directions.size() < max_directions && direction != Vec2() &&
        !std::ranges::contains(directions, direction)) {
      directions.push_back(direction);
    }
  };
  for (const bool by_edges : {false, true}) {
    any_pieces(a, b, 0, [&](const Convex& first, const Convex& second) {
      const Manifold manifold = manifold_between(first, second, 0);
      if (manifold.count > 0) {
        suggest(manifold.normal);
        for (std::size_t at = 0; by_edges && has_seams(a) && at < first.corners.size(); ++at) {
          suggest(-edge_normal(first, at));
        }
        for (std::size_t at = 0; by_edges && has_seams(b) && at < second.corners.size(); ++at) {
          suggest(edge_normal(second, at));
        }
      }
      return directions.size() == max_directions;
    });
  }
  contact.depth = std::numeric_limits<double>::infinity();
  for (const Vec2 direction : directions) {
    if (const double depth = way_out(a, direction, b, contact.depth); depth < contact.depth) {
      contact.depth = depth;
      contact.normal = direction + Vec2();
    }
  }
}

} // namespace

bool overlap(const Bound& a, const Bound& b, double margin) {
  if (a.kind == BoundKind::Circle && b.kind == BoundKind::Circle) {
    return circles_overlap(a, b, margin);
  }
  if (margin == 0 && ((is_point(a) && has_seams(b)) || (is_point(b) && has_seams(a)))) {
    return is_point(a) ? surrounds(b, a.centre) : surrounds(a, b.centre);
  }
  const auto pieces_overlap = [&](const Convex& first, const Convex& second) {
    return manifold_between(first, second, margin).gap < margin - overlap_tolerance;
  };
  if (a.kind == BoundKind::Grid || b.kind == BoundKind::Grid) {
    const bool a_is_grid = a.kind == BoundKind::Grid;
    return any_block(a_is_grid ? a : b, (a_is_grid ? b : a).extent().grown(margin),
                     [&](const Extent& block) {
                       const Extent near = block.grown(margin);
                       return any_pieces(a, near, b, near, pieces_overlap);
                     });
  }
  return any_pieces(a, b, margin, pieces_overlap);
}

Contact contact_between(const Bound& a, const Bound& b) {
  if (a.kind == BoundKind::Circle && b.kind == BoundKind::Circle) {
    return contact_of(
        manifold_between({{&a.centre, 1}, a.radius()}, {{&b.centre, 1}, b.radius()}, 0));
  }
  Manifold deepest{{0, -1}, hair, 1, {{{a.centre}}}};
  any_pieces(a, b, hair, [&](const Convex& first, const Convex& second) {
    const Manifold manifold = manifold_between(first, second, 0);
    if (manifold.count > 0 && manifold.gap < deepest.gap) {
      deepest = manifold;
    }
    return false;
  });
  Contact contact = contact_of(deepest);
  if (has_seams(a) || has_seams(b)) {
    find_way_out(a, b, contact);
  }
  return contact;
}

std::optional<Impact> first_impact(const Bound& a, Vec2 travel, const Bound& b) {
  const Extent near_a = a.extent().swept(travel);
  if (travel == Vec2() || !near_a.meets(b.extent())) {
    return std::nullopt;
  }
  double time = 1;
  any_pieces(a, b.extent().swept(-travel), b, near_a,
             [&](const Convex& first, const Convex& second) {
               const Passage passage = passage_through(first, travel, second);
               if (passage.first < passage.last && passage.last > 0) {
                 time = std::min(time, passage.first);
               }
               return false;
             });
  if (time >= 1) {
    return std::nullopt;
  }

  // Of the pieces that touch by then, the one that stands most in the way gives the contact.
  const Bound arrived = a.moved(travel * std::max(time, 0.0));
  Impact impact{time, {arrived.centre, Vec2() - travel / length(travel)}};
  double most_opposed = std::numeric_limits<double>::infinity();
  any_pieces(arrived, b, hair, [&](const Convex& first, const Convex& second) {
    const Manifold manifold = manifold_between(first, second, hair);
    if (manifold.count > 0 && dot(manifold.normal, travel) < most_opposed &&
        !on_seam(b, second, manifold, manifold.normal) &&
        !on_seam(arrived, first, manifold, -manifold.normal)) {
      most_opposed = dot(manifold.normal, travel);
      impact.contact = contact_of(manifold);
    }
    return false;
  });
  impact.contact.depth = 0;
  return impact;
}

bool contains(const Bound& bound, Vec2 point) {
  return any_pieces(Bound::circle(point, 0), bound, 0,
                    [](const Convex& first, const Convex& second) {
                      return manifold_between(first, second, overlap_tolerance).count > 0;
                    });
}

} // namespace ant::stage
