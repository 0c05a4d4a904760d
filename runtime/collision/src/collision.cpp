#include "collision/collision.hpp"

#include "detector.hpp"

#include <algorithm>

namespace ant::collision {

Collision::Collision() : detector_(std::make_unique<Detector>()) {}

Collision::Collision(const Collision& other)
    : detector_(std::make_unique<Detector>(*other.detector_)) {}

Collision::~Collision() = default;

void Collision::watch(std::span<const Interest> interests) {
  detector_->casting().watch(interests);
}

void Collision::mark_delivered(const stage::Event& event) {
  detector_->mark_delivered(event);
}

void Collision::run(stage::Stage& stage, stage::Turn turn) {
  if (turn == stage::Turn::Prepare) {
    detector_->prepare(stage);
  } else if (turn == stage::Turn::Detect) {
    detector_->detect(stage);
  }
}

bool Collision::active(const stage::Stage& stage) const {
  return detector_->has_news(stage);
}

void Collision::on_despawn(stage::Stage& stage, TargetId target) {
  detector_->part_from_all(stage, target.slot);
}

std::size_t Collision::footprint() const {
  return detector_->footprint();
}

bool touching(const stage::Stage& stage, TargetId a, const stage::Selector& b) {
  const stage::Registry& registry = stage.registry();
  const stage::Bounds bounds(registry);
  if (!registry.alive(a) || !bounds.collides(a.slot)) {
    return false;
  }
  const stage::Bound bound = bounds.of(a.slot);
  const auto touches = [&](TargetId other) {
    return other != a && registry.alive(other) && bounds.collides(other.slot) &&
           overlap(bound, bounds.of(other.slot));
  };
  const auto touches_any = [&](std::span<const TargetId> others) {
    return std::any_of(others.begin(), others.end(), touches);
  };
  switch (b.kind) {
  case stage::Selector::Kind::Target: return touches(b.target);
  case stage::Selector::Kind::Tag: return touches_any(registry.tagged(b.tag));
  default: return touches_any(registry.by_age());
  }
}

} // namespace ant::collision
