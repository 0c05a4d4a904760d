// The order of Detect, and how it keeps its bounds and roles in step with the registry.
#include "detector.hpp"

#include <algorithm>
#include <utility>

namespace ant::collision {

namespace {

using stage::Solidity;

Solidity solidity_of(const stage::Stage& stage, stage::Slot slot) {
  return slot < stage.solids().size() ? stage.solids()[slot] : Solidity::None;
}

/// Two fixed solids are not partners.
Roles roles_for(Solidity solidity) {
  return solidity == Solidity::None ? 0 : solidity == Solidity::Fixed ? 1U << 30U : solid_roles;
}

/// Keeps every sum of two edges finite.
constexpr double max_edge = 1e30;

/// For a box beyond max_edge, or with a NaN from a size that overflowed.
stage::Extent confined(const stage::Extent& extent) {
  const auto confine = [](double edge, double lowest) {
    return edge > lowest ? std::min(edge, max_edge) : lowest;
  };
  const Vec2 low{confine(extent.low.x, -max_edge), confine(extent.low.y, -max_edge)};
  return {low, {confine(extent.high.x, low.x), confine(extent.high.y, low.y)}};
}

} // namespace

void Collision::Detector::prepare(const stage::Stage& stage) {
  memory_.undelivered.clear();
  memory_.delivered.clear();
  scratch_.indexed = false;

  const stage::Registry& registry = stage.registry();
  const stage::Numbers swept = registry.numbers(prop::swept);
  if (swept.values == nullptr && stage.solids().empty()) {
    return;
  }
  const stage::Bounds bounds(registry);
  memory_.ways.resize(registry.slots());
  stage::for_each_set(registry.written(), registry.slots(), [&](Slot slot) {
    if (swept[slot] != 0 || solidity_of(stage, slot) != Solidity::None) {
      memory_.ways[slot].before_advance = bounds.position(slot);
      memory_.ways[slot].prepared_in = stage.tick();
    }
  });
}

void Collision::Detector::detect(stage::Stage& stage) {
  const stage::Registry& registry = stage.registry();
  const bool small = registry.live_count() <= small_scene;
  if (!small && !casting_.has_interests() && stage.solids().empty()) {
    if (!std::exchange(blank_, true)) {
      memory_ = {};
    }
    return;
  }
  casting_.watch_all(small);
  memory_.seen.resize(registry.slots());
  memory_.bounds.resize(registry.slots());
  memory_.broad.grow_to(registry.slots());
  std::vector<std::uint8_t> everything;
  if (std::exchange(blank_, false)) {
    everything.resize(registry.slots(), 1);
    everything.resize(registry.slots() + 8);
  }
  const std::uint8_t* written = everything.empty() ? registry.written() : everything.data();

  forget_despawned();
  if (recast(stage, written)) {
    // Pairs that have only now become of interest may have overlapped all along. The bounds are
    // still the last tick's, so those are found here, and do not count as begun.
    find_overlaps(stage, false);
    memory_.pairs.append_range(scratch_.found);
  }
  refresh(stage, written);
  if (memory_.broad.should_wake_all()) {
    reopen_all_pairs();
    memory_.broad.wake_all();
  }
  sort_known_pairs();
  find_overlaps(stage, true);
  report_changes(stage);
  if (memory_.broad.should_settle()) {
    put_pairs_to_rest();
  }
  memory_.broad.end_round();
}

void Collision::Detector::forget_despawned() {
  if (memory_.despawned.empty()) {
    return;
  }
  std::erase_if(memory_.pairs, [this](Pair pair) {
    return memory_.seen[first_of(pair)].despawned || memory_.seen[second_of(pair)].despawned;
  });
  for (const Slot slot : memory_.despawned) {
    memory_.broad.remove(slot);
    memory_.seen[slot] = {};
    if (slot < memory_.ways.size()) {
      memory_.ways[slot].last_position.reset();
    }
  }
  memory_.despawned.clear();
}

/// Returns whether a target that already had a bound has gained a role.
bool Collision::Detector::recast(const stage::Stage& stage, const std::uint8_t* written) {
  const stage::Registry& registry = stage.registry();
  bool gained = false;
  const auto cast = [&](Slot slot) {
    Seen& seen = memory_.seen[slot];
    if (registry.status(slot) != stage::Status::Live) {
      return;
    }
    const Roles roles = casting_.roles_of(registry, slot) | (seen.roles & solid_roles);
    const Roles before = std::exchange(seen.roles, roles);
    seen.tag_set = registry.tag_set(slot);
    if (seen.has_bound && roles != before) {
      gained = gained || (roles & ~before) != 0;
      enlist(slot);
    }
  };
  for (const Slot slot : casting_.take_recast(registry.slots())) {
    cast(slot);
  }
  stage::for_each_set(written, registry.slots(), [&](Slot slot) {
    if (memory_.seen[slot].tag_set != registry.tag_set(slot)) {
      cast(slot);
    }
  });
  return gained;
}

void Collision::Detector::refresh(const stage::Stage& stage, const std::uint8_t* written) {
  const stage::Registry& registry = stage.registry();
  const stage::Bounds bounds(registry);
  const stage::Numbers swept = registry.numbers(prop::swept);
  const bool has_ways = swept.values != nullptr || !stage.solids().empty();
  memory_.ways.resize(has_ways ? registry.slots() : 0);

  for (const Slot slot : std::exchange(memory_.travellers, {})) {
    memory_.seen[slot].travelled = false;
    if (written[slot] == 0) {
      enlist(slot);
    }
  }
  const auto look_at = [&](Slot slot) {
    Seen& seen = memory_.seen[slot];
    bool changed = seen.has_bound != bounds.collides(slot);
    seen.has_bound = bounds.collides(slot);
    changed = (has_ways && refresh_way(stage, bounds, slot, swept[slot] != 0)) || changed;
    if (seen.has_bound) {
      const stage::Bound bound = bounds.of(slot);
      changed = changed || bound != memory_.bounds[slot];
      memory_.bounds[slot] = bound;
    }
    if (changed) {
      enlist(slot);
    }
  };
  if (bounds.unadorned() && !has_ways) {
    slide_circles(registry, written);
    std::for_each(scratch_.slots.begin(), scratch_.slots.end(), look_at);
  } else {
    stage::for_each_set(written, registry.slots(), look_at);
  }
}

/// The quick way for plain circles that have only moved. It leaves the rest in scratch_.slots.
void Collision::Detector::slide_circles(const stage::Registry& registry,
                                        const std::uint8_t* written) {
  scratch_.slots.clear();
  memory_.broad.move_awake([&](auto find_box) {
    const stage::Numbers x = registry.numbers(prop::x);
    const stage::Numbers y = registry.numbers(prop::y);
    const stage::Numbers width = registry.numbers(prop::width);
    const stage::Numbers collides = registry.numbers(prop::collides);
    stage::Bound* const bounds = memory_.bounds.data();
    stage::for_each_set(written, registry.slots(), [&](Slot slot) {
      const Vec2 centre{x[slot], y[slot]};
      const double radius = width[slot] / 2;
      stage::Bound& bound = bounds[slot];
      const bool slid = registry.shape(slot) == stage::ShapeKind::Circle && collides[slot] != 0 &&
                        bound.radius() == radius && bound.centre != centre &&
                        std::abs(centre.x) + std::abs(centre.y) + radius < max_edge;
      // A target that has a box was live at the last Detect, and has not been despawned since.
      if (Proxy* box = slid ? find_box(slot) : nullptr) {
        bound.centre = centre;
        box->left = static_cast<float>(centre.x - radius);
        box->top = static_cast<float>(centre.y - radius);
        box->right = static_cast<float>(centre.x + radius);
        box->bottom = static_cast<float>(centre.y + radius);
      } else {
        scratch_.slots.push_back(slot);
      }
    });
  });
}

/// Returns whether the target has, or had, a way that counts.
bool Collision::Detector::refresh_way(const stage::Stage& stage, const stage::Bounds& bounds,
                                      Slot slot, bool swept) {
  Seen& seen = memory_.seen[slot];
  Way& way = memory_.ways[slot];
  const Solidity solidity = solidity_of(stage, slot);
  const bool solid = solidity != Solidity::None;
  seen.roles = (seen.roles & watched_roles) | roles_for(solidity);
  if (!seen.has_bound || !(solid || swept)) {
    return std::exchange(way.last_position, std::nullopt).has_value();
  }
  // If Advance moved a target, that alone is its way, and a script's assignment was a jump.
  // Otherwise scripts are what moves it, and its way starts where the last Detect saw it.
  const Vec2 position = bounds.position(slot);
  const Vec2 last = std::exchange(way.last_position, position).value_or(position);
  const bool advanced =
      way.prepared_in == stage.tick() && (solid || way.before_advance != position);
  way.travel = position - (advanced ? way.before_advance : last);
  seen.travelled = way.travel != Vec2();
  if (seen.travelled) {
    memory_.travellers.push_back(slot);
  }
  return true;
}

/// Brings the broad phase into line with what has been seen of a target.
void Collision::Detector::enlist(Slot slot) {
  if (memory_.broad.is_resting(slot)) {
    reopen_pairs_of(slot);
  }
  const Seen& seen = memory_.seen[slot];
  if (!seen.has_bound || seen.roles == 0) {
    memory_.broad.remove(slot);
    return;
  }
  stage::Extent extent = memory_.bounds[slot].extent();
  if (seen.travelled) {
    extent = extent.swept(-memory_.ways[slot].travel);
  }
  if ((seen.roles & solid_roles) != 0) {
    extent = extent.grown(stage::solid_margin / 2);
  }
  const auto& [low, high] = extent;
  const bool in_range =
      std::abs(low.x) + std::abs(low.y) + std::abs(high.x) + std::abs(high.y) < max_edge;
  if (!in_range) {
    extent = confined(extent);
  }
  memory_.broad.put({static_cast<float>(low.x), static_cast<float>(low.y),
                     static_cast<float>(high.x), static_cast<float>(high.y), seen.roles, slot});
}

bool Collision::Detector::has_news(const stage::Stage& stage) const {
  const stage::Registry& registry = stage.registry();
  if (stage.paused() || !casting_.has_interests()) {
    return false;
  }
  const stage::Bounds bounds(registry);
  bool news = !memory_.travellers.empty() && !memory_.pairs.empty();
  stage::for_each_set(registry.written(), registry.slots(), [&](Slot slot) {
    if (news || registry.status(slot) != stage::Status::Live) {
      return;
    }
    const bool had_bound =
        slot < memory_.seen.size() && memory_.seen[slot].has_bound && !memory_.seen[slot].despawned;
    news = had_bound != bounds.collides(slot) ||
           (had_bound && bounds.of(slot) != memory_.bounds[slot]);
  });
  return news;
}

std::size_t Collision::Detector::footprint() const {
  return stage::bytes_in(memory_.seen) + stage::bytes_in(memory_.bounds) +
         stage::bytes_in(memory_.ways) + stage::bytes_in(memory_.pairs) + memory_.broad.footprint();
}

} // namespace ant::collision
