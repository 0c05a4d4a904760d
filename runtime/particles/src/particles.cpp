#include "particles/particles.hpp"

#include "base/error.hpp"
#include "base/hasher.hpp"
#include "cloud.hpp"
#include "stage/stage.hpp"

#include <cmath>

namespace ant::particles {

namespace {

using stage::Registry;
using stage::Slot;

constexpr double default_size = 8;
/// An emitter that goes further than this in a tick, in pixels, has jumped, and leaves no trail.
constexpr double longest_stride = 100;
/// In one frame, of all emitters.
constexpr std::size_t max_drawn = 4 * max_particles;

struct Properties {
  PropertyId rate, life, speed, spread, variety, gravity, drag, end_color, end_size, end_alpha,
      glow;
};

/// What an emitter's particles share in the picture.
struct Showing {
  double z = 0;
  stage::Layer layer;
  bool glows = false;
  bool shown = false;
};

struct Emitter {
  TargetId target; ///< NOTHING once it has been despawned.
  Cloud cloud;
  double owed = 0; ///< The part of a particle that is yet to come out, times the stage's rate.
  std::optional<Vec2> position; ///< When it last streamed, if that was in the tick before.
  Showing last_showing;         ///< Once it has been despawned.
};

/// Small enough for the products of a few to be finite.
float narrowed(double value) {
  constexpr double largest = 1e9;
  return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -largest, largest));
}

Point narrowed(Vec2 point) {
  return {narrowed(point.x), narrowed(point.y)};
}

} // namespace

struct Particles::State {
  static constexpr std::uint32_t none = UINT32_MAX;

  Properties declared{};
  Properties properties{};            ///< With a program's own in place of those that they hide.
  std::vector<Emitter> emitters;      ///< Oldest first.
  std::vector<std::uint32_t> by_slot; ///< Into `emitters`, and only as long as it needs to be.

  void add(TargetId target) {
    by_slot.resize(std::max<std::size_t>(by_slot.size(), target.slot + 1), none);
    by_slot[target.slot] = static_cast<std::uint32_t>(emitters.size());
    emitters.push_back({target});
  }

  /// A despawned emitter is one until the tick ends.
  [[nodiscard]] bool is_emitter(Slot slot) const {
    return slot < by_slot.size() && by_slot[slot] != none;
  }

  [[nodiscard]] std::uint32_t index_of(const stage::Stage& stage, TargetId target,
                                       std::string_view user) const {
    if (!is_emitter(stage.slot_of(target))) {
      fail(ErrorCode::IllegalFunctionCall, "{} needs a target that EMITTER() made", user);
    }
    return by_slot[target.slot];
  }

  [[nodiscard]] Showing showing(const Registry& registry, Slot slot) const {
    // Being despawned hides a target, but not its particles.
    bool visible = true;
    for (Slot above = slot; above != stage::no_slot; above = registry.parent(above)) {
      visible = visible && registry.number(above, prop::visible) != 0;
    }
    return {registry.number(slot, prop::z), registry.layer(slot),
            registry.number(slot, properties.glow) != 0, visible};
  }

  [[nodiscard]] bool streams(const stage::Stage& stage, const Emitter& emitter) const {
    return stage.registry().alive(emitter.target) && !stage.frozen(emitter.target.slot) &&
           stage.registry().number(emitter.target.slot, properties.rate) > 0;
  }

  [[nodiscard]] Style style(const stage::Stage& stage, Slot slot,
                            const stage::Placement& placed) const;
  void emit(stage::Stage& stage, Emitter& emitter, const stage::Placement& placed,
            Batch batch) const;
  void stream(stage::Stage& stage, Emitter& emitter) const;
  void let_go(const Registry& registry);
};

Style Particles::State::style(const stage::Stage& stage, Slot slot,
                              const stage::Placement& placed) const {
  const Registry& registry = stage.registry();
  const auto number = [&](PropertyId property) { return registry.number(slot, property); };
  const auto share = [&](PropertyId property) { return std::clamp(number(property), 0.0, 1.0); };
  const double rate = stage.settings().rate;
  const double scale = std::max(std::abs(placed.scale_x), std::abs(placed.scale_y));
  const Slot parent = registry.parent(slot);
  const double opacity = parent == stage::no_slot ? 1 : registry.opacity(parent);
  const double end_color = number(properties.end_color);
  return {.life = std::clamp(std::round(number(properties.life) * rate), 1.0, 1e12),
          .variety = share(properties.variety),
          .speed = narrowed(number(properties.speed) * scale / rate),
          .spread = narrowed(std::clamp(number(properties.spread) / 360, 0.0, 1.0)),
          .gravity = narrowed(number(properties.gravity) * scale / rate / rate),
          .drag = narrowed(std::max(number(properties.drag), 0.0) / rate),
          .width = narrowed(number(prop::width) * placed.scale_x),
          .height = narrowed(number(prop::height) * placed.scale_y),
          .size = narrowed(number(prop::size) * scale),
          .end_size = narrowed(std::max(number(properties.end_size), 0.0) * scale),
          .alpha = narrowed(share(prop::alpha) * opacity),
          .end_alpha = narrowed(share(properties.end_alpha) * opacity),
          .color = static_cast<Rgb>(number(prop::color)),
          .end_color = static_cast<Rgb>(end_color == no_color ? number(prop::color) : end_color)};
}

void Particles::State::emit(stage::Stage& stage, Emitter& emitter, const stage::Placement& placed,
                            Batch batch) const {
  const Slot slot = emitter.target.slot;
  if (batch.count == 0 || stage.registry().number(slot, properties.life) <= 0) {
    return;
  }
  batch.born = stage.tick();
  batch.seed = static_cast<std::uint32_t>(stage.generator().next() >> 32U);
  batch.origin = narrowed(placed.position);
  batch.direction = narrowed(Vec2{placed.cosine, placed.sine} * (placed.scale_x < 0 ? -1 : 1));
  emitter.cloud.add(batch, style(stage, slot, placed));
}

void Particles::State::stream(stage::Stage& stage, Emitter& emitter) const {
  const Registry& registry = stage.registry();
  const stage::Placement placed = registry.placement(emitter.target.slot);
  const Vec2 travel = placed.position - emitter.position.value_or(placed.position);
  emitter.position = placed.position;

  // Dividing last lets a whole rate add up exactly.
  const double rate = stage.settings().rate;
  emitter.owed +=
      std::min(registry.number(emitter.target.slot, properties.rate), (max_particles - 1) * rate);
  const double count = std::min<double>(std::floor(emitter.owed / rate), max_particles);
  emitter.owed -= count * rate;
  emit(stage, emitter, placed,
       {.count = static_cast<std::uint32_t>(count),
        .travel = length(travel) <= longest_stride ? narrowed(travel) : Point(),
        .streamed = true});
}

/// Parts the emitters that are gone from their slots, and drops those with nothing left to show.
void Particles::State::let_go(const Registry& registry) {
  std::uint32_t kept = 0;
  for (Emitter& emitter : emitters) {
    if (emitter.target && !registry.exists(emitter.target)) {
      by_slot[std::exchange(emitter.target, {}).slot] = none;
    }
    if (!emitter.target && emitter.cloud.empty()) {
      continue;
    }
    if (emitter.target) {
      by_slot[emitter.target.slot] = kept;
    }
    if (Emitter& place = emitters[kept++]; &place != &emitter) {
      place = std::move(emitter);
    }
  }
  emitters.resize(kept);
}

Particles::Particles() : state_(std::make_unique<State>()) {}
Particles::Particles(const Particles& other) : state_(std::make_unique<State>(*other.state_)) {}
Particles::~Particles() = default;

void Particles::attach(stage::Stage& stage) {
  const auto declare = [&](std::string_view name, double initial, std::string_view help,
                           PropertyType type = PropertyType::Number) {
    return stage.registry().declare({name, type, initial, PropertyAccess::Plain, help});
  };
  state_->declared = {
      declare("rate", 0, "How many particles an emitter lets out each second."),
      declare("life", 1, "The seconds that an emitter's particles last, at most."),
      declare("speed", 100, "How fast an emitter's particles leave it, at most."),
      declare("spread", 360, "The angle, about its heading, over which an emitter sprays."),
      declare("variety", 0.6, "How much particles differ in life, speed and size, from 0 to 1."),
      declare("gravity", 0, "What an emitter's particles add to their downward speed each second."),
      declare("drag", 0, "How quickly an emitter's particles slow down. 3 is a puff of smoke."),
      declare("endcolor", no_color, "The colour that particles end with. Empty means color.",
              PropertyType::Color),
      declare("endsize", 0, "The size that an emitter's particles end with."),
      declare("endalpha", 0, "The alpha that an emitter's particles end with."),
      declare("glow", 0, "Whether an emitter's particles are soft, and add up like light.",
              PropertyType::Flag)};
}

TargetId Particles::create_emitter(stage::Stage& stage) {
  const TargetId target = stage.create({});
  stage.registry().store(target.slot, prop::size, default_size);
  const auto adopt = [&](PropertyId property) { return stage.adopt(target.slot, property); };
  const Properties& ours = state_->declared;
  state_->properties = {adopt(ours.rate),      adopt(ours.life),      adopt(ours.speed),
                        adopt(ours.spread),    adopt(ours.variety),   adopt(ours.gravity),
                        adopt(ours.drag),      adopt(ours.end_color), adopt(ours.end_size),
                        adopt(ours.end_alpha), adopt(ours.glow)};
  state_->add(target);
  return target;
}

void Particles::burst(stage::Stage& stage, TargetId emitter, std::int64_t count) {
  if (count < 0 || count > max_particles) {
    fail(ErrorCode::IllegalFunctionCall, "BURST takes from 0 to {} particles, not {}",
         max_particles, count);
  }
  // Like any step, it accepts a target that is gone.
  if (emitter && stage.registry().status(emitter) == stage::Status::Free) {
    return;
  }
  state_->emit(stage, state_->emitters[state_->index_of(stage, emitter, "BURST")],
               stage.registry().placement(emitter.slot),
               {.count = static_cast<std::uint32_t>(count)});
}

std::int64_t Particles::count(const stage::Stage& stage, TargetId emitter) const {
  return state_->emitters[state_->index_of(stage, emitter, "PARTICLES")].cloud.count(stage.tick());
}

std::int64_t Particles::count(const stage::Stage& stage) const {
  std::int64_t total = 0;
  for (const Emitter& emitter : state_->emitters) {
    total += emitter.cloud.count(stage.tick());
  }
  return total;
}

void Particles::run(stage::Stage& stage, stage::Turn turn) {
  if (turn == stage::Turn::Input) {
    // No slot that has just been freed is in use again yet.
    state_->let_go(stage.registry());
  } else if (turn == stage::Turn::Settle) {
    for (Emitter& emitter : state_->emitters) {
      emitter.cloud.advance(stage.tick());
      if (state_->streams(stage, emitter)) {
        state_->stream(stage, emitter);
      } else {
        emitter.position.reset();
      }
    }
  }
}

bool Particles::active(const stage::Stage& stage) const {
  return std::any_of(state_->emitters.begin(), state_->emitters.end(), [&](const Emitter& emitter) {
    return emitter.cloud.moves() && !state_->streams(stage, emitter);
  });
}

bool Particles::ambient(const stage::Stage& stage) const {
  return std::any_of(state_->emitters.begin(), state_->emitters.end(),
                     [&](const Emitter& emitter) { return state_->streams(stage, emitter); });
}

void Particles::on_spawn(stage::Stage& /*stage*/, TargetId copy, TargetId original) {
  if (state_->is_emitter(original.slot)) {
    state_->add(copy);
  }
}

void Particles::on_despawn(stage::Stage& stage, TargetId target) {
  if (state_->is_emitter(target.slot)) {
    state_->emitters[state_->by_slot[target.slot]].last_showing =
        state_->showing(stage.registry(), target.slot);
  }
}

void Particles::on_pause(stage::Stage& stage) {
  for (Emitter& emitter : state_->emitters) {
    emitter.cloud.set_frozen(stage.paused());
  }
}

void Particles::draw(const stage::Stage& stage, stage::DrawList& list) const {
  for (const Emitter& emitter : state_->emitters) {
    if (emitter.cloud.empty()) {
      continue;
    }
    const Showing showing = stage.registry().exists(emitter.target)
                                ? state_->showing(stage.registry(), emitter.target.slot)
                                : emitter.last_showing;
    if (!showing.shown) {
      continue;
    }
    const std::size_t first = list.particles.size();
    emitter.cloud.draw(stage.tick(), max_drawn - first, list.particles);
    list.items.push_back({.transform = stage.view_of(showing.layer, list.view),
                          .kind = stage::DrawKind::Particles,
                          .first = static_cast<std::uint32_t>(first),
                          .count = static_cast<std::uint32_t>(list.particles.size() - first),
                          .z = showing.z,
                          .target = emitter.target,
                          .glows = showing.glows});
  }
}

void Particles::hash(const stage::Stage& stage, Hasher& hasher) const {
  for (const Emitter& emitter : state_->emitters) {
    if (stage.registry().exists(emitter.target)) {
      stage.registry().hash(hasher, emitter.target);
      hasher.add_number(emitter.owed);
    }
    emitter.cloud.hash(stage.tick(), hasher);
  }
}

std::size_t Particles::footprint() const {
  std::size_t bytes = stage::bytes_in(state_->emitters) + stage::bytes_in(state_->by_slot);
  for (const Emitter& emitter : state_->emitters) {
    bytes += emitter.cloud.footprint();
  }
  return bytes;
}

} // namespace ant::particles
