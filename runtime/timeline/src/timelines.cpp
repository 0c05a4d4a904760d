#include "timeline/timelines.hpp"

#include "base/error.hpp"
#include "base/hasher.hpp"
#include "base/text.hpp"
#include "engine.hpp"

#include <unordered_set>

namespace ant::timeline {

namespace {

void visit_calls(const Layout& layout, std::unordered_set<const Layout*>& visited,
                 const std::function<void(std::uint64_t)>& visit) {
  for (const Item& item : layout.items) {
    if (const auto* call = std::get_if<Call>(&item.step)) {
      visit(call->token);
    } else if (const auto* nest = std::get_if<Nest>(&item.step);
               nest != nullptr && visited.insert(nest->layout.get()).second) {
      visit_calls(*nest->layout, visited, visit);
    }
  }
}

} // namespace

Timelines::Timelines() : engine_(std::make_unique<Engine>()) {}
Timelines::Timelines(const Timelines& other) : engine_(std::make_unique<Engine>(*other.engine_)) {}
Timelines::~Timelines() = default;

void Timelines::play_chain(stage::Stage& stage, LayoutPtr layout) {
  engine_->weight_made += layout->items.size();
  engine_->play_chain(stage, std::move(layout));
}

void Timelines::play_step(stage::Stage& stage, const Act& act) {
  engine_->play_step(stage, act);
}

TimelineId Timelines::create(LayoutPtr layout) {
  engine_->weight_made += 1 + layout->items.size();
  Playback playback;
  playback.end = layout->duration();
  playback.layout = std::move(layout);
  return engine_->add(std::move(playback));
}

void Timelines::replace(stage::Stage& stage, TimelineId id, LayoutPtr layout) {
  Playback& playback = (*engine_)[id];
  engine_->retire(stage, id.slot, PlayState::Stopped);
  engine_->weight_made += layout->items.size();
  Playback fresh;
  fresh.speed_preset = playback.speed_preset;
  fresh.speed = playback.speed_preset ? playback.speed : one_tick;
  fresh.end = layout->duration();
  fresh.layout = std::move(layout);
  playback = std::move(fresh);
}

const LayoutPtr& Timelines::layout(TimelineId id) const {
  return (*engine_)[id].layout;
}

void Timelines::play(stage::Stage& stage, TimelineId id, const Clauses& clauses) {
  engine_->play(stage, id, clauses);
}

void Timelines::pause(TimelineId id) {
  if (state(id) == PlayState::Playing) {
    (*engine_)[id].state = PlayState::Paused;
  }
}

void Timelines::stop(stage::Stage& stage, TimelineId id) {
  if (under_way(id)) {
    engine_->retire(stage, id.slot, PlayState::Stopped);
  }
}

void Timelines::seek(stage::Stage& stage, TimelineId id, Time time) {
  engine_->seek(stage, id, time);
}

Time Timelines::mark(TimelineId id, std::string_view name) const {
  const Layout& whole = *layout(id);
  const auto first =
      std::partition_point(whole.marks.begin(), whole.marks.end(),
                           [&](std::uint32_t item) { return whole.mark_name(item) < name; });
  if (first != whole.marks.end() && whole.mark_name(*first) == name) {
    return whole.items[*first].at;
  }
  std::vector<std::string_view> names;
  for (const Item& item : whole.items) {
    if (const auto* mark = std::get_if<Mark>(&item.step)) {
      names.push_back(mark->name);
    }
  }
  std::string hint = did_you_mean(name, names);
  if (hint.empty() && !names.empty()) {
    constexpr std::size_t most_listed = 8;
    for (std::size_t at = 0; at < std::min(names.size(), most_listed); ++at) {
      hint += fmt::format("{}\"{}\"", at == 0 ? "; it has " : ", ", names[at]);
    }
    hint += names.size() > most_listed ? " and more" : "";
  }
  fail(ErrorCode::IllegalFunctionCall, "the timeline has no mark \"{}\"{}", name, hint);
}

void Timelines::finish(stage::Stage& stage, TimelineId id) {
  engine_->finish(stage, id);
}

PlayState Timelines::state(TimelineId id) const {
  return (*engine_)[id].state;
}

bool Timelines::under_way(TimelineId id) const {
  return engine_->timelines.contains(id) && engine_->timelines[id.slot].under_way();
}

Time Timelines::time(TimelineId id) const {
  return (*engine_)[id].time;
}

Time Timelines::duration(TimelineId id) const {
  return (*engine_)[id].end;
}

Speed Timelines::speed(TimelineId id) const {
  return (*engine_)[id].speed;
}

void Timelines::set_speed(TimelineId id, Speed speed) {
  Playback& playback = (*engine_)[id];
  playback.speed = speed;
  playback.speed_preset = !playback.under_way();
}

bool Timelines::busy(TargetId target) const {
  return engine_->busy(target);
}

void Timelines::watch(TargetId target) {
  if (engine_->tickets.first(target) != none) {
    engine_->tickets.watch(target);
  }
}

bool Timelines::has_changes() const {
  return !engine_->finished.empty() || engine_->tickets.any_stirred();
}

Changes Timelines::take_changes() {
  Changes changes{std::exchange(engine_->finished, {})};
  for (const TargetId target : engine_->tickets.take_stirred()) {
    if (busy(target)) {
      watch(target);
    } else {
      changes.idle.push_back(target);
    }
  }
  return changes;
}

bool Timelines::wants_collection() const {
  constexpr std::size_t least = 1024;
  return engine_->weight_made > std::max(engine_->weight_kept, least);
}

void Timelines::collect(stage::Stage& /*stage*/, std::span<const TimelineId> roots) {
  engine_->collect(roots);
}

void Timelines::for_each_call(const std::function<void(std::uint64_t)>& visit) const {
  std::unordered_set<const Layout*> visited;
  for (Index slot = 0; slot < engine_->timelines.slots(); ++slot) {
    if (engine_->timelines.used(slot)) {
      visit_calls(*engine_->timelines[slot].layout, visited, visit);
    }
  }
}

void Timelines::hash_handle(Hasher& hasher, TimelineId id) const {
  if (!engine_->timelines.contains(id)) {
    hasher.add_integer(0);
    return;
  }
  const Playback& playback = engine_->timelines[id.slot];
  hasher.add_integer(1 + static_cast<std::uint64_t>(playback.state));
  hasher.add_integer(playback.time);
  hasher.add_integer(playback.end);
  hasher.add_integer(playback.speed);
}

void Timelines::run(stage::Stage& stage, stage::Turn /*turn*/) {
  engine_->advance(stage);
}

bool Timelines::active(const stage::Stage& /*stage*/) const {
  return engine_->active();
}

void Timelines::on_despawn(stage::Stage& stage, TargetId target) {
  engine_->forget(stage, target);
}

void Timelines::on_stop(stage::Stage& stage, TargetId target) {
  engine_->cancel_steps_on(stage, target);
}

void Timelines::on_take(stage::Stage& stage, TargetId /*target*/, PropertyId property,
                        std::uint32_t holder) {
  engine_->take_from(stage, ticket_for(holder), property);
}

void Timelines::on_scope_end(stage::Stage& stage, stage::ScopeId scope) {
  engine_->end_scope(stage, scope);
}

void Timelines::on_pause(stage::Stage& stage) {
  engine_->set_frozen(stage.paused());
}

std::size_t Timelines::footprint() const {
  return engine_->footprint();
}

} // namespace ant::timeline
