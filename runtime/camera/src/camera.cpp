#include "camera/camera.hpp"

#include "base/error.hpp"
#include "base/hasher.hpp"
#include "stage/bound.hpp"
#include "stage/stage.hpp"

#include <cmath>

namespace ant::camera {

namespace {

constexpr double far = 1e9;
/// A tween may start at 0 or overshoot it, and the view must still have an inverse.
constexpr double least_zoom = 1e-3;
constexpr double greatest_zoom = 1e3;
/// In pixels. Smoothing would otherwise never quite arrive.
constexpr double near_enough = 0.01;

/// Keeps `centre` at least `reach` inside both ends, or midway if there is no room.
double confined(double centre, double reach, double low, double high) {
  return low + reach > high - reach ? (low + high) / 2
                                    : std::clamp(centre, low + reach, high - reach);
}

} // namespace

void Camera::attach(stage::Stage& stage) {
  const auto number = [&](std::string_view name, double initial, std::string_view help) {
    return stage.registry().declare(
        {name, PropertyType::Number, initial, PropertyAccess::Plain, help});
  };
  const auto target = [&](std::string_view name, std::string_view help) {
    return stage.registry().declare({name, PropertyType::Target, 0, PropertyAccess::Plain, help});
  };
  declared_ = {
      number("zoom", 1, "How many times larger CAMERA shows the world."),
      target("follow", "The target that CAMERA keeps in the middle of the view."),
      number("smoothing", 0, "The seconds by which CAMERA trails what it follows."),
      number("deadwidth", 0, "How far what CAMERA follows can go across without moving it."),
      number("deadheight", 0, "How far what CAMERA follows can go up and down without moving it."),
      target("bounds", "A target, such as a map, that CAMERA's view stays inside."),
      number("minx", -far, "The left edge of the world, which CAMERA's view stays inside."),
      number("maxx", far, "The right edge of the world, which CAMERA's view stays inside."),
      number("miny", -far, "The top edge of the world, which CAMERA's view stays inside."),
      number("maxy", far, "The bottom edge of the world, which CAMERA's view stays inside.")};
}

TargetId Camera::target(stage::Stage& stage) {
  stage::Registry& registry = stage.registry();
  if (registry.exists(target_)) {
    return target_;
  }
  target_ = stage.create({});
  made_at_ = stage.tick();
  moved_from_ = moved_to_ = stage.settings().middle();
  registry.store(target_.slot, prop::name, stage::SharedText("camera"));
  registry.store(target_.slot, prop::x, moved_to_.x);
  registry.store(target_.slot, prop::y, moved_to_.y);
  const auto adopt = [&](PropertyId property) { return stage.adopt(target_.slot, property); };
  properties_ = {adopt(declared_.zoom),        adopt(declared_.follow),
                 adopt(declared_.smoothing),   adopt(declared_.dead_width),
                 adopt(declared_.dead_height), adopt(declared_.bounds),
                 adopt(declared_.min_x),       adopt(declared_.max_x),
                 adopt(declared_.min_y),       adopt(declared_.max_y)};
  return target_;
}

// ---- The view ----

double Camera::number(const stage::Stage& stage, PropertyId property) const {
  return stage.registry().number(target_.slot, property);
}

double Camera::zoom(const stage::Stage& stage) const {
  return std::clamp(number(stage, properties_.zoom), least_zoom, greatest_zoom);
}

Vec2 Camera::position(const stage::Stage& stage) const {
  return stage.registry().position(target_.slot);
}

Vec2 Camera::within_limits(const stage::Stage& stage, Vec2 centre) const {
  const stage::Registry& registry = stage.registry();
  Vec2 low{number(stage, properties_.min_x), number(stage, properties_.min_y)};
  Vec2 high{number(stage, properties_.max_x), number(stage, properties_.max_y)};
  if (const TargetId bounds = registry.target(target_.slot, properties_.bounds);
      registry.exists(bounds)) {
    const stage::Extent extent = stage::Bounds(registry).of_shape(bounds.slot).extent();
    low = {std::max(low.x, extent.low.x), std::max(low.y, extent.low.y)};
    high = {std::min(high.x, extent.high.x), std::min(high.y, extent.high.y)};
  }
  const stage::Placement placed = registry.placement(target_.slot);
  const Vec2 half = stage.settings().middle() / zoom(stage);
  const double along = std::abs(placed.cosine);
  const double athwart = std::abs(placed.sine);
  return {confined(centre.x, half.x * along + half.y * athwart, low.x, high.x),
          confined(centre.y, half.x * athwart + half.y * along, low.y, high.y)};
}

void Camera::adjust_view(const stage::Stage& stage, Affine& view) const {
  if (stage.registry().alive(target_)) {
    const stage::Placement placed = stage.registry().placement(target_.slot);
    const double scale = zoom(stage);
    // The world turns the other way from the camera.
    Affine lens{placed.cosine * scale, placed.sine * scale,   0,
                -placed.sine * scale,  placed.cosine * scale, 0};
    const Vec2 shift =
        stage.settings().middle() - lens.apply(within_limits(stage, placed.position));
    lens.dx = shift.x;
    lens.dy = shift.y;
    view = lens * view;
  }
  view.dx += jolt_.x;
  view.dy += jolt_.y;
}

// ---- Following ----

Vec2 Camera::pursued(const stage::Stage& stage, Vec2 from) const {
  const stage::Registry& registry = stage.registry();
  const TargetId leader = registry.target(target_.slot, properties_.follow);
  if (!registry.alive(leader)) {
    return within_limits(stage, from);
  }
  const Vec2 goal = registry.placement(leader.slot).position;
  // Nothing has been seen yet for it to glide from.
  if (made_at_ == stage.tick()) {
    return within_limits(stage, goal);
  }
  const auto nearest = [&](double now, double wanted, PropertyId dead_zone) {
    const double slack = std::max(number(stage, dead_zone), 0.0) / 2;
    return std::clamp(now, wanted - slack, wanted + slack);
  };
  // Limiting the goal, and not only the result, makes it slow down towards an edge.
  const Vec2 aim = within_limits(stage, {nearest(from.x, goal.x, properties_.dead_width),
                                         nearest(from.y, goal.y, properties_.dead_height)});
  const double lag = number(stage, properties_.smoothing) * stage.settings().rate;
  const Vec2 next = aim + (from - aim) * (lag > 0 ? lag / (lag + 1) : 0);
  return length(next - aim) > near_enough ? within_limits(stage, next) : aim;
}

Vec2 Camera::next_position(const stage::Stage& stage, Vec2 from) const {
  const stage::Registry& registry = stage.registry();
  const Vec2 now = position(stage);
  if (stage.frozen(target_.slot) || registry.parent(target_.slot) != stage::no_slot) {
    return now;
  }
  const Vec2 next = pursued(stage, from);
  const auto moves = [&](PropertyId property, double to) {
    return std::isfinite(to) && registry.holder(target_.slot, property) == stage::no_holder;
  };
  return {moves(prop::x, next.x) ? next.x : now.x, moves(prop::y, next.y) ? next.y : now.y};
}

void Camera::move(stage::Stage& stage, Vec2 from) {
  moved_from_ = from;
  moved_to_ = next_position(stage, from);
  stage.registry().store(target_.slot, prop::x, moved_to_.x);
  stage.registry().store(target_.slot, prop::y, moved_to_.y);
}

void Camera::run(stage::Stage& stage, stage::Turn turn) {
  if (turn == stage::Turn::Prepare && !shakes_.empty()) {
    advance_shakes();
  } else if (turn == stage::Turn::Settle && stage.registry().alive(target_)) {
    move(stage, position(stage));
  } else if (turn == stage::Turn::Close && stage.registry().alive(target_)) {
    // The tick's move is made again, or a leader that scripts move would be a tick ahead.
    const bool follows =
        stage.registry().alive(stage.registry().target(target_.slot, properties_.follow));
    move(stage, follows && position(stage) == moved_to_ ? moved_from_ : position(stage));
  }
}

bool Camera::active(const stage::Stage& stage) const {
  return std::any_of(shakes_.begin(), shakes_.end(),
                     [](const Shake& shake) { return !shake.frozen; }) ||
         (stage.registry().alive(target_) &&
          next_position(stage, position(stage)) != position(stage));
}

// ---- Shaking ----

void Camera::shake(stage::Stage& stage, double amount, std::int64_t ticks) {
  if (!(amount >= 0 && amount <= far)) {
    fail(ErrorCode::IllegalFunctionCall, "SHAKE takes an amount from 0 to {} pixels, not {}", far,
         amount);
  }
  if (ticks < 0) {
    fail(ErrorCode::IllegalFunctionCall, "SHAKE cannot last less than no time");
  }
  if (amount == 0 || ticks == 0) {
    return;
  }
  std::erase_if(shakes_, [&](const Shake& old) {
    return !old.frozen && old.strength() <= amount && old.ticks_left <= ticks;
  });
  shakes_.push_back({amount, ticks, ticks});
  noise_ = stage::Generator(stage.generator().next());
  jolt();
}

void Camera::advance_shakes() {
  bool any_runs = false;
  for (Shake& shake : shakes_) {
    shake.ticks_left -= shake.frozen ? 0 : 1;
    any_runs = any_runs || !shake.frozen;
  }
  std::erase_if(shakes_, [](const Shake& shake) { return shake.ticks_left == 0; });
  if (any_runs) {
    jolt();
  }
}

void Camera::jolt() {
  double strength = 0;
  for (const Shake& shake : shakes_) {
    strength = std::max(strength, shake.frozen ? 0 : shake.strength());
  }
  const double reach = strength * (1 + noise_.fraction()) / 2;
  jolt_ = rotated({reach, 0}, maths::sincos_degrees(360 * noise_.fraction()));
}

void Camera::on_pause(stage::Stage& stage) {
  for (Shake& shake : shakes_) {
    shake.frozen = stage.paused();
  }
}

void Camera::hash(const stage::Stage& /*stage*/, Hasher& hasher) const {
  for (const Shake& shake : shakes_) {
    hasher.add_number(shake.strength());
    hasher.add_integer(shake.ticks_left);
  }
  if (!shakes_.empty()) {
    noise_.hash(hasher);
  }
}

} // namespace ant::camera
