#include "input/input.hpp"

#include "base/error.hpp"
#include "base/hasher.hpp"
#include "base/text.hpp"
#include "stage/bound.hpp"
#include "stage/stage.hpp"

#include <algorithm>

namespace ant::input {

namespace {

constexpr std::string_view any_button = "any";
/// How far a trigger is pulled when it counts as a button that is down.
constexpr double trigger_threshold = 0.5;

template <typename Enum> std::size_t bit(Enum value) {
  return static_cast<std::size_t>(value);
}

/// The visible target under a pixel of the stage that is drawn last, of those that a selector
/// matches.
TargetId pick(const stage::Stage& stage, Vec2 pixel, std::span<const stage::Selector> selectors) {
  const stage::Registry& registry = stage.registry();
  const Affine view = stage.view();
  const auto point = [&](stage::Slot slot) {
    return stage.view_of(registry.layer(slot), view).inverse().apply(pixel);
  };
  const stage::Bounds bounds(registry);
  TargetId top;
  const auto rank = [&](stage::Slot slot) {
    return std::pair(registry.number(slot, prop::z), registry.birth(slot));
  };
  const auto consider = [&](TargetId target) {
    if (registry.alive(target) && (!top || rank(target.slot) > rank(top.slot)) &&
        registry.shown(target.slot) && contains(bounds.of_shape(target.slot), point(target.slot))) {
      top = target;
    }
  };
  for (const stage::Selector& selector : selectors) {
    if (selector.kind == stage::Selector::Kind::Target) {
      consider(selector.target);
    } else if (selector.kind == stage::Selector::Kind::Tag) {
      const std::vector<TargetId> members = registry.tagged(selector.tag);
      std::for_each(members.begin(), members.end(), consider);
    } else {
      std::for_each(registry.by_age().begin(), registry.by_age().end(), consider);
    }
  }
  return top;
}

} // namespace

std::string event_name(std::string_view name) {
  const std::optional<Button> button = find_button(name);
  return button ? std::string(name_of(*button)) : to_lower(name);
}

void Input::feed(const Event& event) {
  if (event.player < max_players && std::isfinite(event.x) && std::isfinite(event.y)) {
    const auto is_earlier = [](const Event& a, const Event& b) { return a.player < b.player; };
    queued_.insert(std::upper_bound(queued_.begin(), queued_.end(), event, is_earlier), event);
  }
}

void Input::define_action(std::string_view name, std::span<const std::string_view> members) {
  const std::string key = event_name(name);
  if (key.empty() || key == any_button) {
    fail(ErrorCode::IllegalFunctionCall, "an action cannot be named \"{}\"", name);
  }
  Buttons buttons;
  for (const std::string_view member : members) {
    if (const std::optional<Button> button = find_button(member)) {
      buttons.set(bit(*button));
    } else if (const Action* action = find_action(to_lower(member))) {
      buttons |= action->buttons;
    } else if (equal_ignoring_case(member, any_button)) {
      buttons.set();
    } else {
      refuse(member);
    }
  }
  if (const Action* existing = find_action(key)) {
    actions_[existing - actions_.data()].buttons = buttons;
  } else {
    actions_.push_back({stage::SharedText(key), buttons});
  }
}

const Input::Action* Input::find_action(std::string_view name) const {
  const auto found = std::find_if(actions_.begin(), actions_.end(),
                                  [&](const Action& action) { return action.name.view() == name; });
  return found == actions_.end() ? nullptr : &*found;
}

void Input::refuse(std::string_view name) const {
  std::vector<std::string_view> known;
  known.reserve(actions_.size());
  for (const Action& action : actions_) {
    known.push_back(action.name.view());
  }
  const std::vector<std::string_view> buttons = button_names();
  known.append_range(buttons);
  fail(ErrorCode::IllegalFunctionCall, "there is no key, button or action named \"{}\"{}", name,
       did_you_mean(name, known));
}

Input::Reading Input::read(std::string_view name, Player player) const {
  const Device& device = devices_.at(player);
  const std::optional<Button> button = find_button(name);
  if (const Action* action = button ? find_action(name_of(*button)) : find_action(to_lower(name))) {
    return {((device.down | device.pressed) & action->buttons).any(), action->pressed[player],
            action->released[player]};
  }
  Buttons buttons;
  if (button) {
    buttons.set(bit(*button));
  } else if (equal_ignoring_case(name, any_button)) {
    buttons.set();
  } else {
    refuse(name);
  }
  return {((device.down | device.pressed) & buttons).any(), (device.pressed & buttons).any(),
          (device.released & buttons).any()};
}

bool Input::held(std::string_view name, Player player) const {
  return read(name, player).held;
}

bool Input::pressed(std::string_view name, Player player) const {
  return read(name, player).pressed;
}

bool Input::released(std::string_view name, Player player) const {
  return read(name, player).released;
}

void Input::check_name(std::string_view name) const {
  static_cast<void>(read(name, 0));
}

double Input::axis(std::string_view name, Player player) const {
  const std::optional<Axis> found = find_axis(name);
  if (!found) {
    fail(ErrorCode::IllegalFunctionCall, "there is no axis named \"{}\"{}", name,
         did_you_mean(name, axis_names()));
  }
  return devices_.at(player).axes[bit(*found)];
}

Vec2 Input::pointer(const stage::Stage& stage, Player player) const {
  const Vec2 on_stage = devices_.at(player).pointer;
  return stage.view().inverse().apply(on_stage);
}

void Input::watch(std::span<const stage::Selector> clickable,
                  std::span<const stage::Selector> hoverable) {
  clickable_.assign(clickable.begin(), clickable.end());
  hoverable_.assign(hoverable.begin(), hoverable.end());
}

void Input::run(stage::Stage& stage, stage::Turn /*turn*/) {
  begin_tick();
  for (const Event& event : queued_) {
    apply(stage, event);
  }
  changed_ = !queued_.empty();
  queued_.clear();
  for (Player player = 0; player < max_players && !hoverable_.empty(); ++player) {
    update_hover(stage, player);
  }
}

void Input::begin_tick() {
  if (!changed_) {
    return;
  }
  for (Device& device : devices_) {
    device.pressed.reset();
    device.released.reset();
    device.axes[bit(Axis::Wheel)] = 0;
  }
  for (Action& action : actions_) {
    action.pressed.reset();
    action.released.reset();
  }
}

void Input::apply(stage::Stage& stage, const Event& event) {
  if (left_[event.player]) {
    return;
  }
  Device& device = devices_[event.player];
  switch (event.kind) {
  case Event::Kind::Leave: leave(stage, event.player); break;
  case Event::Kind::Down: press(stage, event.button, event.player); break;
  case Event::Kind::Up: release(event.button, event.player); break;
  case Event::Kind::Pointer:
    device.pointer = {event.x, event.y};
    device.has_pointer = true;
    break;
  case Event::Kind::Axis: {
    double& value = device.axes[bit(event.axis)];
    value = event.axis == Axis::Wheel ? value + event.x : std::clamp(event.x, -1.0, 1.0);
    const bool is_trigger =
        event.axis == Axis::PadLeftTrigger || event.axis == Axis::PadRightTrigger;
    if (const std::optional<Button> button = find_button(name_of(event.axis));
        button && is_trigger) {
      apply(stage, value >= trigger_threshold ? Event::down(*button, event.player)
                                              : Event::up(*button, event.player));
    }
  }
  }
}

void Input::press(stage::Stage& stage, Button button, Player player) {
  Device& device = devices_[player];
  if (device.down[bit(button)]) {
    return;
  }
  const auto announce = [&](stage::SharedText name) {
    stage.bus().raise({.topic = &topics::key, .name = std::move(name), .token = player});
  };
  if (find_action(name_of(button)) == nullptr) {
    announce(stage::SharedText(name_of(button)));
  }
  for (Action& action : actions_) {
    if (action.buttons[bit(button)] && (action.buttons & device.down).none()) {
      action.pressed.set(player);
      announce(action.name);
    }
  }
  announce(stage::SharedText(any_button));
  device.down.set(bit(button));
  device.pressed.set(bit(button));

  if (name_of(button) == "mouse:left") {
    // A target is hovered over before it is clicked, even if the pointer arrives in this tick.
    update_hover(stage, player);
    if (const TargetId target = pick(stage, device.pointer, clickable_)) {
      stage.bus().raise({.topic = &topics::click, .a = target, .token = player});
    }
  }
}

void Input::release(Button button, Player player) {
  Device& device = devices_[player];
  if (!device.down[bit(button)]) {
    return;
  }
  device.down.reset(bit(button));
  device.released.set(bit(button));
  for (Action& action : actions_) {
    if (action.buttons[bit(button)] && (action.buttons & device.down).none()) {
      action.released.set(player);
    }
  }
}

void Input::leave(stage::Stage& stage, Player player) {
  Device& device = devices_[player];
  for (std::size_t at = 0; at < device.down.size(); ++at) {
    release(static_cast<Button>(at), player);
  }
  device.axes = {};
  device.has_pointer = false;
  if (stage.registry().alive(device.hovered)) {
    stage.bus().raise({.topic = &topics::unhover, .a = device.hovered, .token = player});
  }
  left_.set(player);
  stage.bus().raise({.name = stage::SharedText(leave_event), .value = player + 1.0});
}

void Input::update_hover(stage::Stage& stage, Player player) {
  Device& device = devices_[player];
  if (!device.has_pointer) {
    return;
  }
  const TargetId target = pick(stage, device.pointer, hoverable_);
  if (target == device.hovered) {
    return;
  }
  if (stage.registry().alive(device.hovered)) {
    stage.bus().raise({.topic = &topics::unhover, .a = device.hovered, .token = player});
  }
  if (target) {
    stage.bus().raise({.topic = &topics::hover, .a = target, .token = player});
  }
  device.hovered = target;
}

bool Input::active(const stage::Stage& /*stage*/) const {
  return !queued_.empty() || changed_;
}

void Input::hash(const stage::Stage& /*stage*/, Hasher& hasher) const {
  // By name, and only what is not at rest, so that new buttons and axes leave hashes alone.
  for (Player player = 0; player < max_players; ++player) {
    const Device& device = devices_[player];
    const auto add = [&](std::string_view name, double value) {
      if (value != 0) {
        hasher.add_integer(player);
        hasher.add_text(name);
        hasher.add_number(value);
      }
    };
    const bool any_down = device.down.any();
    for (std::size_t at = 0; any_down && at < device.down.size(); ++at) {
      if (device.down[at]) {
        add(name_of(static_cast<Button>(at)), 1);
      }
    }
    for (std::size_t at = 0; at < axis_count; ++at) {
      add(name_of(static_cast<Axis>(at)), device.axes[at]);
    }
    add("mouse:x", device.pointer.x);
    add("mouse:y", device.pointer.y);
    add(leave_event, left_[player] ? 1 : 0);
  }
}

} // namespace ant::input
