// Bodies that have come to rest fall asleep in islands, and cost nothing until one is disturbed.
#include "mass.hpp"
#include "world.hpp"

#include <algorithm>

namespace ant::physics {

namespace {

constexpr double still_speed = 1.5; ///< Pixels a second.

int ticks_to_fall_asleep(const stage::Stage& stage) {
  return (stage.settings().rate + 1) / 2;
}

std::uint64_t key_of(stage::Touch touch) {
  return std::uint64_t{touch.a} << 32U | touch.b;
}

} // namespace

void World::wake(stage::Stage& stage, Slot slot) {
  const IslandId id = bodies_[slot].island;
  if (!id) {
    return;
  }
  const Island& island = islands_[id.slot];
  for (const Slot member : island.members) {
    Body& body = bodies_[member];
    body.island = {};
    body.still_ticks = 0;
    awake_[member] = 1;
    stage.solids()[member] = stage::Solidity::Free;
    stage.registry().store(member, properties_.asleep, 0.0);
  }
  if (stage.phase() == stage::Phase::Resolve) {
    stage.touches().append_range(island.touches);
  }
  contacts_.append_range(island.contacts);
  woken_ = true;
  islands_.remove(id.slot);
}

/// For a driven body that has changed, or is going.
void World::wake_those_on(stage::Stage& stage, Slot slot) {
  if (!std::exchange(bodies_[slot].bears_sleepers, false)) {
    return;
  }
  const auto involves = [slot](stage::Touch touch) { return touch.a == slot || touch.b == slot; };
  for (std::uint32_t at = 0; at < islands_.slots(); ++at) {
    const Island& island = islands_[at];
    if (std::any_of(island.touches.begin(), island.touches.end(), involves)) {
      wake(stage, island.members.front());
    }
  }
}

void World::disturb(stage::Stage& stage, Slot slot) {
  wake(stage, slot);
  wake_those_on(stage, slot);
}

void World::wake_touched(stage::Stage& stage) {
  std::vector<stage::Touch>& touches = stage.touches();
  const std::size_t detected = touches.size();
  for (std::size_t at = 0; at < detected && islands_.size() > 0; ++at) {
    const stage::Touch touch = touches[at];
    wake(stage, touch.a);
    wake(stage, touch.b);
  }
  if (touches.size() > detected) {
    std::sort(touches.begin(), touches.end(), [](auto a, auto b) { return key_of(a) < key_of(b); });
    touches.erase(std::unique(touches.begin(), touches.end(),
                              [](auto a, auto b) { return key_of(a) == key_of(b); }),
                  touches.end());
  }
  if (std::exchange(woken_, false)) {
    std::stable_sort(contacts_.begin(), contacts_.end(),
                     [](const Contact& a, const Contact& b) { return a.key < b.key; });
  }
}

/// Returns whether any body has been still for long enough.
bool World::count_still_ticks(const stage::Stage& stage) {
  const stage::Registry& registry = stage.registry();
  const stage::Numbers vx = registry.numbers(prop::vx);
  const stage::Numbers vy = registry.numbers(prop::vy);
  const stage::Numbers spin = registry.numbers(prop::spin);
  const int enough = ticks_to_fall_asleep(stage);
  bool any = false;
  stage::for_each_set(awake_.data(), static_cast<Slot>(bodies_.size()), [&](Slot slot) {
    Body& body = bodies_[slot];
    const double speed = length({vx[slot], vy[slot]}) +
                         std::abs(spin[slot]) * (maths::pi / 180) * outer_radius(body.bound);
    // However slowly a body drifts in the open, nothing is there to stop it.
    const bool still = speed <= (body.in_contact ? still_speed : 0) && !body.held_x &&
                       !body.held_y && !body.held_heading;
    body.still_ticks = still ? std::min(body.still_ticks + 1, enough) : 0;
    any = any || body.still_ticks == enough;
  });
  return any;
}

void World::put_to_sleep(stage::Stage& stage) {
  const auto count = static_cast<Slot>(bodies_.size());
  std::vector<Slot>& roots = scratch_.roots;
  roots.resize(count);
  stage::for_each_set(awake_.data(), count, [&](Slot slot) { roots[slot] = slot; });
  const auto root_of = [&](Slot slot) {
    while (roots[slot] != slot) {
      slot = roots[slot] = roots[roots[slot]];
    }
    return slot;
  };
  // Each island's root is its most restless member.
  for (const stage::Touch touch : stage.touches()) {
    if (awake_[touch.a] != 0 && awake_[touch.b] != 0) {
      const Slot a = root_of(touch.a);
      const Slot b = root_of(touch.b);
      roots[a] = roots[b] = bodies_[a].still_ticks <= bodies_[b].still_ticks ? a : b;
    }
  }
  const auto mover_in = [this](stage::Touch touch) {
    return awake_[touch.a] != 0 ? touch.a : touch.b;
  };
  const auto other_in = [&](stage::Touch touch) { return touch.a + touch.b - mover_in(touch); };
  for (const stage::Touch touch : stage.touches()) {
    const Slot other = other_in(touch);
    if (awake_[mover_in(touch)] != 0 && awake_[other] == 0 &&
        stage.solids()[other] == stage::Solidity::Free) {
      bodies_[root_of(mover_in(touch))].still_ticks = 0;
    }
  }

  std::vector<Slot> sleepers;
  stage::for_each_set(awake_.data(), count, [&](Slot slot) {
    Body& root = bodies_[root_of(slot)];
    if (root.still_ticks >= ticks_to_fall_asleep(stage)) {
      root.island = root.island ? root.island : islands_.add({});
      bodies_[slot].island = root.island;
      islands_[root.island.slot].members.push_back(slot);
      sleepers.push_back(slot);
    }
  });
  if (sleepers.empty()) {
    return;
  }
  for (const stage::Touch touch : stage.touches()) {
    if (const IslandId id = bodies_[mover_in(touch)].island) {
      islands_[id.slot].touches.push_back(touch);
      bodies_[other_in(touch)].bears_sleepers = bodies_[other_in(touch)].driven;
    }
  }
  for (const Contact& contact : contacts_) {
    const stage::Touch touch{static_cast<Slot>(contact.key.first >> 32U),
                             static_cast<Slot>(contact.key.first)};
    if (const IslandId id = bodies_[mover_in(touch)].island) {
      islands_[id.slot].contacts.push_back(contact);
    }
  }
  for (const Slot slot : sleepers) {
    lay_down(stage, slot);
  }
}

} // namespace ant::physics
