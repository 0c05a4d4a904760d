#include "spawn/spawn.hpp"

#include "stage/stage.hpp"

#include <cmath>

namespace ant::spawn {

namespace {

using stage::no_slot;
using stage::Slot;

bool ages(const stage::Stage& stage, Slot slot) {
  return stage.registry().status(slot) == stage::Status::Live && !stage.frozen(slot);
}

} // namespace

void Spawn::attach(stage::Stage& stage) {
  lifetime_ = stage.registry().declare(
      {"lifetime", PropertyType::Number, 0, PropertyAccess::Plain,
       "Seconds left until the target is despawned. It counts down. 0 means for ever."});
  limit_ = stage.registry().declare(
      {"limit", PropertyType::Number, 0, PropertyAccess::Plain,
       "How many copies of a template live at once; the oldest makes room. 0 means any number."});
}

void Spawn::run(stage::Stage& stage, stage::Turn /*turn*/) {
  stage::Registry& registry = stage.registry();
  if (registry.numbers(lifetime_).values == nullptr) {
    return;
  }
  // No system acts on a change of lifetime, so the slots are not marked as written.
  double* const lifetimes = registry.writable(lifetime_);
  const double rate = stage.settings().rate;
  std::vector<TargetId> expired;
  for (Slot slot = 0; slot < registry.slots(); ++slot) {
    if (lifetimes[slot] == 0 || !ages(stage, slot)) {
      continue;
    }
    // Counting in whole ticks lets no error build up.
    const double ticks_left = std::floor(std::min(lifetimes[slot], 1e12) * rate + 0.5) - 1;
    lifetimes[slot] = std::max(ticks_left, 0.0) / rate;
    if (ticks_left <= 0) {
      expired.push_back(registry.id_at(slot));
    }
  }
  std::sort(expired.begin(), expired.end(), [&](TargetId a, TargetId b) {
    return registry.birth(a.slot) < registry.birth(b.slot);
  });
  for (const TargetId target : expired) {
    stage.despawn(target);
  }
}

bool Spawn::active(const stage::Stage& stage) const {
  const double* const lifetimes = stage.registry().numbers(lifetime_).values;
  for (Slot slot = 0; lifetimes != nullptr && slot < stage.registry().slots(); ++slot) {
    if (lifetimes[slot] != 0 && ages(stage, slot)) {
      return true;
    }
  }
  return false;
}

void Spawn::on_spawn(stage::Stage& stage, TargetId copy, TargetId original) {
  const stage::Registry& registry = stage.registry();
  // Copies are counted before there is a limit too, as one may be set later.
  if (registry.numbers(limit_).values == nullptr || !registry.exists(original)) {
    return;
  }
  kin_.resize(registry.slots());
  const Slot origin =
      kin_[original.slot].origin != no_slot ? kin_[original.slot].origin : original.slot;
  join_brood(copy.slot, origin);
  const double limit = registry.number(origin, limit_);
  while (limit > 0 && kin_[origin].copies > std::max(limit, 1.0)) {
    const Slot oldest = kin_[origin].oldest;
    leave_brood(oldest);
    stage.despawn(registry.id_at(oldest));
  }
}

void Spawn::on_template(stage::Stage& /*stage*/, TargetId target) {
  if (target.slot < kin_.size()) {
    leave_brood(target.slot);
  }
}

void Spawn::on_despawn(stage::Stage& /*stage*/, TargetId target) {
  if (target.slot >= kin_.size()) {
    return;
  }
  leave_brood(target.slot);
  while (kin_[target.slot].oldest != no_slot) {
    leave_brood(kin_[target.slot].oldest);
  }
}

void Spawn::join_brood(Slot copy, Slot origin) {
  Kin& brood = kin_[origin];
  kin_[copy] = {.origin = origin, .older = brood.youngest};
  (brood.youngest != no_slot ? kin_[brood.youngest].younger : brood.oldest) = copy;
  brood.youngest = copy;
  ++brood.copies;
}

void Spawn::leave_brood(Slot copy) {
  Kin& own = kin_[copy];
  if (own.origin == no_slot) {
    return;
  }
  Kin& brood = kin_[own.origin];
  (own.older != no_slot ? kin_[own.older].younger : brood.oldest) = own.younger;
  (own.younger != no_slot ? kin_[own.younger].older : brood.youngest) = own.older;
  --brood.copies;
  own.origin = own.older = own.younger = no_slot;
}

std::size_t Spawn::footprint() const {
  return stage::bytes_in(kin_);
}

} // namespace ant::spawn
