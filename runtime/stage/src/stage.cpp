// The stage's tick, systems and copying.
#include "stage/stage.hpp"

#include "base/error.hpp"
#include "base/hasher.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <limits>

namespace ant::stage {

Stage::Stage(Assets* assets) : assets_(assets) {}

Stage::Stage(const Stage& other) {
  *this = other;
}

Stage::~Stage() = default;

Stage& Stage::operator=(const Stage& other) {
  if (this == &other) {
    return *this;
  }
  // Code loaded since a snapshot stays loaded, so the properties that it declared must stay too.
  std::vector<Registry::Column> declared_since;
  for (std::size_t at = other.registry_.columns_.size(); at < registry_.columns_.size(); ++at) {
    declared_since.push_back({registry_.columns_[at].info, registry_.columns_[at].own_name});
  }
  registry_ = other.registry_;
  registry_.columns_.append_range(declared_since);
  registry_.refresh_view();

  assets_ = other.assets_;
  settings_ = other.settings_;
  tick_ = other.tick_;
  phase_ = other.phase_;
  paused_ = other.paused_;
  births_at_pause_ = other.births_at_pause_;
  bus_ = other.bus_;
  generator_ = other.generator_;
  backdrop_ = other.backdrop_;
  solids_ = other.solids_;
  touches_ = other.touches_;
  despawned_ = other.despawned_;
  spent_ = other.spent_;
  scopes_ = other.scopes_;
  scope_ = other.scope_;
  systems_ = other.systems_;
  runners_ = other.runners_;
  return *this;
}

System& Stage::add(std::unique_ptr<System> system, std::span<const Turn> turns) {
  if (systems_.size() == std::numeric_limits<std::uint64_t>::digits) {
    throw std::logic_error("the stage has no room for another system");
  }
  for (const Turn turn : turns) {
    runners_[static_cast<std::size_t>(turn)] |= std::uint64_t{1} << systems_.size();
  }
  System& added = *systems_.emplace_back(std::move(system)).system;
  added.attach(*this);
  return added;
}

System& Stage::find(const void* type) const {
  for (const Sibling& sibling : systems_) {
    if (sibling.type == type) {
      return *sibling.system;
    }
  }
  throw std::logic_error("the system has not been added to the stage");
}

void Stage::run_phase(Phase phase, Turn first, Turn last, PhaseTimes* times) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = times != nullptr ? Clock::now() : Clock::time_point();
  phase_ = phase;
  for (auto turn = static_cast<int>(first); turn <= static_cast<int>(last); ++turn) {
    for (std::uint64_t left = runners_[turn]; left != 0; left &= left - 1) {
      systems_[std::countr_zero(left)].system->run(*this, static_cast<Turn>(turn));
    }
  }
  phase_ = Phase::React;
  if (times != nullptr) {
    (*times)[static_cast<std::size_t>(phase)] +=
        std::chrono::duration<double>(Clock::now() - start).count();
  }
}

void Stage::step(PhaseTimes* times) {
  for (const TargetId target : despawned_) {
    registry_.recycle(target.slot);
  }
  despawned_.clear();
  scope_ = {};
  ++tick_;

  run_phase(Phase::Input, Turn::Input, Turn::Input, times);
  run_phase(Phase::Advance, Turn::Prepare, Turn::Follow, times);
  for (const Spent& spent : spent_) {
    if (registry_.holder(spent.slot, spent.property) == spent_holder) {
      registry_.set_holder(spent.slot, spent.property, no_holder);
    }
  }
  spent_.clear();

  if (!paused_) {
    touches_.clear();
    registry_.mark_descendants_written();
    run_phase(Phase::Detect, Turn::Detect, Turn::Detect, times);
    std::fill(registry_.written_.begin(), registry_.written_.end(), 0);
    run_phase(Phase::Resolve, Turn::Resolve, Turn::Resolve, times);
    registry_.forget_unused_tags();
    registry_.retired_.clear();
  }
  run_phase(Phase::Advance, Turn::Settle, Turn::Settle, times);
}

void Stage::release(Slot slot, PropertyId property) {
  const bool lingers = phase_ == Phase::Advance &&
                       (property == prop::x || property == prop::y || property == prop::heading);
  registry_.set_holder(slot, property, lingers ? spent_holder : no_holder);
  if (lingers) {
    spent_.push_back({slot, property});
  }
}

bool Stage::active() const {
  return std::any_of(systems_.begin(), systems_.end(),
                     [this](const Sibling& sibling) { return sibling.system->active(*this); });
}

bool Stage::ambient() const {
  return std::any_of(systems_.begin(), systems_.end(),
                     [this](const Sibling& sibling) { return sibling.system->ambient(*this); });
}

void Stage::set_paused(bool paused) {
  if (paused == paused_) {
    return;
  }
  paused_ = paused;
  births_at_pause_ = registry_.births();
  for (const Sibling& sibling : systems_) {
    sibling.system->on_pause(*this);
  }
}

void Stage::end_scope(ScopeId scope) {
  if (!scopes_.contains(scope)) {
    return;
  }
  scopes_.remove(scope.slot);
  for (const Sibling& sibling : systems_) {
    sibling.system->on_scope_end(*this, scope);
  }
}

void Stage::configure(const Settings& settings) {
  const auto check = [](std::string_view name, int value, int highest) {
    if (value < 1 || value > highest) {
      fail(ErrorCode::IllegalFunctionCall, "the stage's {} must be from 1 to {}, not {}", name,
           highest, value);
    }
  };
  check("width", settings.width, 16384);
  check("height", settings.height, 16384);
  check("rate", settings.rate, 1000);
  settings_ = settings;
}

ActionPtr Stage::load_action(const SavedAction& saved) const {
  for (const Sibling& sibling : systems_) {
    if (ActionPtr action = sibling.system->load_action(*this, saved)) {
      return action;
    }
  }
  return nullptr;
}

void Stage::hash(Hasher& hasher) const {
  for (const std::int64_t number :
       {tick_, std::int64_t{paused_}, std::int64_t{settings_.width}, std::int64_t{settings_.height},
        std::int64_t{settings_.rate}, std::int64_t{settings_.color}}) {
    hasher.add_integer(number);
  }
  hasher.add_integer(backdrop_.digest(backdrop_.end()));
  generator_.hash(hasher);
  registry_.hash(hasher);
  for (const Sibling& sibling : systems_) {
    sibling.system->hash(*this, hasher);
  }
}

std::size_t Stage::footprint() const {
  std::size_t bytes = sizeof *this + registry_.footprint() + bytes_in(touches_);
  for (const Sibling& sibling : systems_) {
    bytes += sibling.system->footprint();
  }
  return bytes;
}

} // namespace ant::stage
