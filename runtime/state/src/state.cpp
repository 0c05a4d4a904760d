#include "state/state.hpp"

#include "stage/stage.hpp"

namespace ant::state {

void States::attach(stage::Stage& stage) {
  property_ = stage.registry().declare(
      {"state", PropertyType::Text, 0, PropertyAccess::Watched,
       "What the target is doing. A change runs ON LEAVE, then ON STATE. Empty means none."});
}

void States::run(stage::Stage& stage, stage::Turn /*turn*/) {
  announce(stage);
}

void States::on_write(stage::Stage& /*stage*/, TargetId target, PropertyId property,
                      const stage::Value& /*value*/) {
  if (property == property_ && (written_.empty() || written_.back() != target)) {
    written_.push_back(target);
  }
}

void States::on_spawn(stage::Stage& stage, TargetId copy, TargetId /*original*/) {
  if (!stage.registry().text(copy.slot, property_).view().empty()) {
    written_.push_back(copy);
  }
}

void States::on_despawn(stage::Stage& stage, TargetId target) {
  if (target.slot < stays_.size()) {
    stage.end_scope(std::exchange(stays_[target.slot], {}).scope);
  }
}

stage::ScopeId States::scope_at(TargetId target) const {
  return target.slot < stays_.size() ? stays_[target.slot].scope : stage::ScopeId();
}

void States::take_effect(stage::Stage& stage, TargetId target) {
  const stage::ScopeId before = scope_at(target);
  announce(stage);
  if (scope_at(target) != before) {
    stage.end_scope(before);
  }
}

void States::announce_written(stage::Stage& stage) {
  const stage::Registry& registry = stage.registry();
  for (const TargetId target : written_) {
    if (!registry.alive(target)) {
      continue;
    }
    stays_.resize(std::max<std::size_t>(stays_.size(), target.slot + 1));
    Stay& stay = stays_[target.slot];
    const stage::SharedText& name = registry.text(target.slot, property_);
    if (name == stay.name) {
      continue;
    }
    const auto raise = [&](const stage::Topic& topic) {
      if (stay.scope) {
        stage.bus().raise({.topic = &topic,
                           .a = target,
                           .name = stay.name,
                           .token = std::bit_cast<std::uint64_t>(stay.scope)});
      }
    };
    raise(topics::leave);
    stay = {name, name.view().empty() ? stage::ScopeId() : stage.open_scope()};
    raise(topics::enter);
  }
  written_.clear();
}

std::size_t States::footprint() const {
  return stage::bytes_in(stays_);
}

} // namespace ant::state
