// A blow can send a body further than Detect looked, and a great weight can force it on. Its core
// must still never enter a static body, so that it always comes out on the side that it went in.
#include "mass.hpp"
#include "world.hpp"

namespace ant::physics {

namespace {

stage::Bound core_of(const Party& party) {
  return stage::Bound::circle(party.centre, half_thickness(*party.bound) / 4);
}

void stop_short(const stage::Bound& core, Vec2& shift, const stage::Bound& wall) {
  const std::optional<stage::Impact> impact = first_impact(core, shift, wall);
  if (impact && dot(impact->contact.normal, shift) < 0) {
    shift = shift * std::max(impact->time, 0.0);
  }
}

bool encloses(const stage::Extent& outer, const stage::Extent& inner) {
  return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && inner.high.x <= outer.high.x &&
         inner.high.y <= outer.high.y;
}

} // namespace

bool World::is_wall(Slot slot) const {
  const Body& body = bodies_[slot];
  return body.driven && body.collides && body.motion == Pose();
}

void World::stop_short_of_walls(std::span<const stage::Touch> touches) {
  std::vector<std::pair<stage::Extent, Slot>>& walls = scratch_.fixed;
  bool listed = false;
  bool any_near = false;
  for (const Party& party : scratch_.parties) {
    Standing& standing = scratch_.standings[party.number];
    if (!standing.in_contact || party.driven) {
      continue;
    }
    const stage::Bound core = core_of(party);
    const double distance = dot(standing.shift, standing.shift);
    if (distance <= core.radius() * core.radius() || !std::isfinite(distance)) {
      continue;
    }
    const stage::Extent way = core.extent().swept(standing.shift);
    if (encloses(party.bound->extent().swept(party.travel), way)) {
      any_near = standing.fast = true;
      continue;
    }
    // It has left the space in which Detect looked.
    if (!std::exchange(listed, true)) {
      walls.clear();
      for (Slot slot = 0; slot < bodies_.size(); ++slot) {
        if (is_wall(slot)) {
          walls.emplace_back(bodies_[slot].bound.extent(), slot);
        }
      }
    }
    for (const auto& [extent, slot] : walls) {
      if (extent.meets(way)) {
        stop_short(core, standing.shift, bodies_[slot].bound);
      }
    }
  }
  if (!any_near) {
    return;
  }
  for (const stage::Touch touch : touches) {
    const auto [mover, other] = awake_[touch.a] != 0 ? touch : stage::Touch{touch.b, touch.a};
    const std::uint32_t number = scratch_.numbers[mover];
    if (Standing& standing = scratch_.standings[number]; standing.fast && is_wall(other)) {
      stop_short(core_of(scratch_.parties[number]), standing.shift, bodies_[other].bound);
    }
  }
}

} // namespace ant::physics
