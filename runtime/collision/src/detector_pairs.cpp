// Which pairs overlap, and the events for those that begin and end.
#include "detector.hpp"

#include <algorithm>
#include <functional>

namespace ant::collision {

namespace {

/// Resolve keeps bodies only just in touch, so they must be this far apart to have separated.
constexpr double solid_slack = 0.5;

constexpr std::size_t prefetch_distance = 12;

/// The pairs in a sorted list that start with a slot.
std::span<const Pair> starting_with(const std::vector<Pair>& pairs, stage::Slot slot) {
  const auto first = std::lower_bound(pairs.begin(), pairs.end(), ordered_pair(slot, 0));
  return {first, std::lower_bound(first, pairs.end(), ordered_pair(slot + 1, 0))};
}

Pair reversed(Pair pair) {
  return ordered_pair(second_of(pair), first_of(pair));
}

} // namespace

template <typename Visit>
void Collision::Detector::for_each_resting_partner(Slot slot, Visit visit) const {
  if (!memory_.resting_pairs || !memory_.broad.is_resting(slot)) {
    return;
  }
  for (const Pair pair : starting_with(*memory_.resting_pairs, slot)) {
    if (memory_.broad.is_resting(second_of(pair))) {
      visit(second_of(pair));
    }
  }
}

/// For a target that is about to wake.
void Collision::Detector::reopen_pairs_of(Slot slot) {
  for_each_resting_partner(slot,
                           [&](Slot other) { memory_.pairs.push_back(pair_of(slot, other)); });
}

void Collision::Detector::reopen_all_pairs() {
  if (!memory_.resting_pairs) {
    return;
  }
  for (const Pair pair : *memory_.resting_pairs) {
    if (first_of(pair) < second_of(pair) && memory_.broad.is_resting(first_of(pair)) &&
        memory_.broad.is_resting(second_of(pair))) {
      memory_.pairs.push_back(pair);
    }
  }
  memory_.resting_pairs.reset();
}

void Collision::Detector::put_pairs_to_rest() {
  reopen_all_pairs();
  memory_.broad.settle();
  std::vector<Pair> resting;
  std::erase_if(memory_.pairs, [&](Pair pair) {
    const bool rests =
        memory_.broad.is_resting(first_of(pair)) && memory_.broad.is_resting(second_of(pair));
    if (rests) {
      resting.insert(resting.end(), {pair, reversed(pair)});
    }
    return rests;
  });
  sort_pairs(resting, static_cast<Slot>(memory_.seen.size()), scratch_.spare);
  memory_.resting_pairs = std::make_shared<const std::vector<Pair>>(std::move(resting));
}

void Collision::Detector::sort_known_pairs() {
  std::vector<Pair>& pairs = memory_.pairs;
  if (std::adjacent_find(pairs.begin(), pairs.end(), std::greater_equal<>()) != pairs.end()) {
    sort_pairs(pairs, static_cast<Slot>(memory_.seen.size()), scratch_.spare);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  }
}

bool Collision::Detector::share(Pair pair, Roles roles) const {
  return (memory_.seen[first_of(pair)].roles & partners_of(memory_.seen[second_of(pair)].roles) &
          roles) != 0;
}

/// Leaves them, sorted, in scratch_.found. Without ways it is only a look at the last tick.
void Collision::Detector::find_overlaps(stage::Stage& stage, bool with_ways) {
  std::vector<Pair>& found = scratch_.found;
  const Slot slots = stage.registry().slots();
  memory_.broad.find_pairs(scratch_.forecast, found);
  if (!stage.solids().empty()) {
    sort_pairs(found, slots, scratch_.spare);
    std::erase_if(found, [&](Pair pair) {
      if (with_ways && share(pair, solid_roles)) {
        stage.touches().push_back({first_of(pair), second_of(pair)});
      }
      return !share(pair, watched_roles);
    });
  }

  const bool any_way = with_ways && !memory_.ways.empty();
  std::size_t kept = 0;
  for (std::size_t at = 0; at < found.size(); ++at) {
    const Pair pair = found[at];
    const Pair later = found[std::min(at + prefetch_distance, found.size() - 1)];
    for (const Slot slot : {first_of(later), second_of(later)}) {
      __builtin_prefetch(&memory_.bounds[slot].centre);
      __builtin_prefetch(&memory_.bounds[slot].kind);
    }
    const stage::Bound& a = memory_.bounds[first_of(pair)];
    const stage::Bound& b = memory_.bounds[second_of(pair)];
    const bool round = a.kind == stage::BoundKind::Circle && b.kind == stage::BoundKind::Circle;
    bool overlaps = round ? circles_overlap(a, b) : overlap(a, b);
    if (any_way && !overlaps) {
      overlaps = met_on_the_way(pair);
    }
    found[kept] = pair;
    kept += overlaps ? 1 : 0;
  }
  found.resize(kept);
  sort_pairs(found, slots, scratch_.spare);
}

Vec2 Collision::Detector::travel_of(Slot slot) const {
  return memory_.seen[slot].travelled ? memory_.ways[slot].travel : Vec2();
}

/// The contact is where `b` was at the start of the tick, moved on to the time of the impact.
std::optional<stage::Impact> Collision::Detector::impact_of(Slot a, Slot b) const {
  if (travel_of(a) == travel_of(b)) {
    return std::nullopt;
  }
  std::optional<stage::Impact> impact =
      first_impact(memory_.bounds[a].moved(-travel_of(a)), travel_of(a) - travel_of(b),
                   memory_.bounds[b].moved(-travel_of(b)));
  if (impact) {
    impact->contact.point += travel_of(b) * std::max(impact->time, 0.0);
  }
  return impact;
}

/// For a pair that does not overlap at the end of the tick.
bool Collision::Detector::met_on_the_way(Pair pair) const {
  const Slot a = first_of(pair);
  const Slot b = second_of(pair);
  const auto was_known = [&] {
    return std::binary_search(memory_.pairs.begin(), memory_.pairs.end(), pair);
  };
  if ((memory_.seen[a].roles & memory_.seen[b].roles & solid_roles) != 0 && was_known()) {
    return overlap(memory_.bounds[a], memory_.bounds[b], solid_slack);
  }
  // Leaving an overlap that has been reported is not another meeting.
  const std::optional<stage::Impact> impact = impact_of(a, b);
  return impact && (impact->time >= 0 || !was_known());
}

stage::Contact Collision::Detector::contact_of(Slot a, Slot b) const {
  const std::optional<stage::Impact> impact = impact_of(a, b);
  if (!impact || (impact->time < 0 && overlap(memory_.bounds[a], memory_.bounds[b]))) {
    return contact_between(memory_.bounds[a], memory_.bounds[b]);
  }
  stage::Contact contact = impact->contact;
  const Vec2 beyond = (travel_of(a) - travel_of(b)) * (1 - std::max(impact->time, 0.0));
  contact.depth = std::max(0.0, -dot(beyond, contact.normal));
  return contact;
}

void Collision::Detector::report_changes(stage::Stage& stage) {
  const stage::Registry& registry = stage.registry();
  std::vector<Change>& changes = scratch_.changes;
  changes.clear();
  const auto note = [&](Pair pair, bool begun) {
    // A pair that is no longer of interest has not ended; it is just not followed.
    if (begun || share(pair, watched_roles)) {
      const bool in_order = registry.birth(first_of(pair)) < registry.birth(second_of(pair));
      const Pair by_age = in_order ? pair : reversed(pair);
      changes.push_back({registry.birth(first_of(by_age)), registry.birth(second_of(by_age)),
                         first_of(by_age), second_of(by_age), begun});
    }
  };
  auto before = memory_.pairs.begin();
  for (const Pair pair : scratch_.found) {
    for (; before != memory_.pairs.end() && *before < pair; ++before) {
      note(*before, false);
    }
    if (before != memory_.pairs.end() && *before == pair) {
      ++before;
    } else {
      note(pair, true);
    }
  }
  std::for_each(before, memory_.pairs.end(), [&](Pair pair) { note(pair, false); });
  memory_.pairs.swap(scratch_.found);

  const auto earlier = [](const Change& a, const Change& b) {
    return std::pair(a.older_birth, a.younger_birth) < std::pair(b.older_birth, b.younger_birth);
  };
  if (!std::is_sorted(changes.begin(), changes.end(), earlier)) {
    std::sort(changes.begin(), changes.end(), earlier);
  }
  for (const Change& change : changes) {
    stage::Event event{&stage::topics::separate, registry.id_at(change.older),
                       registry.id_at(change.younger)};
    if (change.begun) {
      event.topic = &stage::topics::collide;
      event.contact = contact_of(change.older, change.younger);
      event.token = memory_.undelivered.size();
      memory_.undelivered.push_back(pair_of(change.older, change.younger));
    }
    stage.bus().raise(std::move(event));
  }
  memory_.delivered.assign(memory_.undelivered.size(), false);
  scratch_.indexed = false;
}

void Collision::Detector::mark_delivered(const stage::Event& event) {
  if (event.token < memory_.delivered.size()) {
    memory_.delivered[event.token] = true;
  }
}

void Collision::Detector::index_for_despawns() {
  if (std::exchange(scratch_.indexed, true)) {
    return;
  }
  scratch_.reversed.resize(memory_.pairs.size());
  std::transform(memory_.pairs.begin(), memory_.pairs.end(), scratch_.reversed.begin(), reversed);
  sort_pairs(scratch_.reversed, static_cast<Slot>(memory_.seen.size()), scratch_.spare);
  scratch_.fresh.clear();
  for (std::size_t at = 0; at < memory_.undelivered.size(); ++at) {
    scratch_.fresh.emplace_back(memory_.undelivered[at], at);
  }
  std::sort(scratch_.fresh.begin(), scratch_.fresh.end());
}

void Collision::Detector::part_from_all(stage::Stage& stage, Slot slot) {
  if (slot >= memory_.seen.size() || std::exchange(memory_.seen[slot].despawned, true)) {
    return;
  }
  memory_.despawned.push_back(slot);
  index_for_despawns();

  std::vector<Slot> partners;
  const auto add = [&](Slot other) {
    const auto& fresh = scratch_.fresh;
    const auto begun = std::lower_bound(fresh.begin(), fresh.end(),
                                        std::pair(pair_of(slot, other), std::size_t{0}));
    const bool delivered = begun == fresh.end() || begun->first != pair_of(slot, other) ||
                           memory_.delivered[begun->second];
    if (delivered && !memory_.seen[other].despawned) {
      partners.push_back(other);
    }
  };
  for (const std::vector<Pair>* pairs : {&memory_.pairs, &scratch_.reversed}) {
    for (const Pair pair : starting_with(*pairs, slot)) {
      add(second_of(pair));
    }
  }
  for_each_resting_partner(slot, add);

  const stage::Registry& registry = stage.registry();
  const auto older = [&](Slot a, Slot b) { return registry.birth(a) < registry.birth(b); };
  std::sort(partners.begin(), partners.end(), older);
  for (const Slot other : partners) {
    stage.bus().raise({&stage::topics::separate, registry.id_at(std::min(slot, other, older)),
                       registry.id_at(std::max(slot, other, older))});
  }
}

} // namespace ant::collision
