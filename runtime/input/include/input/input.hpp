// The state of keys, pointers and pads, and the events that they raise in the Input phase.
#pragma once

#include "input/event.hpp"
#include "stage/bus.hpp"
#include "stage/selector.hpp"
#include "stage/system.hpp"

#include <array>
#include <bitset>

namespace ant::input {

namespace topics {
/// A button or an action has gone down. `name` is its event_name(), and `token` the Player. Each
/// press raises one for the button, one for each action that it starts, and one for "any".
inline constexpr stage::Topic key{"key"};
// In these three `a` is the target, and `token` the Player.
inline constexpr stage::Topic click{"click"};
inline constexpr stage::Topic hover{"hover"};
inline constexpr stage::Topic unhover{"unhover"};
} // namespace topics

/// Whose key, click or hover it is, from 1; or 0 for any other event.
inline std::uint8_t player_number(const stage::Event& event) {
  const bool is_input = event.topic == &topics::key || event.topic == &topics::click ||
                        event.topic == &topics::hover || event.topic == &topics::unhover;
  return is_input ? static_cast<std::uint8_t>(event.token + 1) : 0;
}

/// Emitted, with the player's number, when one leaves.
inline constexpr std::string_view leave_event = "player:left";

/// The one spelling of a button's or an action's name that key events carry.
std::string event_name(std::string_view name);

class Input final : public stage::SystemOf<Input, stage::Turn::Input> {
public:
  /// Queues an event for the next Input phase. It ignores one that changes nothing, such as a key
  /// that repeats. A tick takes the first player's events first, however they were mixed.
  void feed(const Event& event);

  /// Before the first tick.
  void set_players(std::size_t players) { players_ = players; }
  /// Those who have left are still counted.
  [[nodiscard]] std::size_t players() const { return players_; }
  [[nodiscard]] bool playing(Player player) const { return player < players_ && !left_[player]; }

  /// Names a set of buttons, or of other actions' buttons, in place of any set of that name. The
  /// name may be a key's, which it then hides. Fails for an unknown member.
  void define_action(std::string_view name, std::span<const std::string_view> members);

  // These take a button, an action or "any", and fail for another name. A tap within one tick is
  // held, pressed and released in that tick.
  [[nodiscard]] bool held(std::string_view name, Player player = 0) const;
  [[nodiscard]] bool pressed(std::string_view name, Player player = 0) const;
  [[nodiscard]] bool released(std::string_view name, Player player = 0) const;
  /// Fails unless held() would accept the name.
  void check_name(std::string_view name) const;

  /// Fails for an unknown name.
  [[nodiscard]] double axis(std::string_view name, Player player = 0) const;
  /// In the world.
  [[nodiscard]] Vec2 pointer(const stage::Stage& stage, Player player = 0) const;

  /// The targets that have a handler for clicks, and for hovering or unhovering. Only they are
  /// picked. Set them before each tick, since a selector may stand for a variable.
  void watch(std::span<const stage::Selector> clickable,
             std::span<const stage::Selector> hoverable);

  void run(stage::Stage& stage, stage::Turn turn) override;
  /// Whether events are queued, or PRESSED and its kin have yet to be cleared.
  [[nodiscard]] bool active(const stage::Stage& stage) const override;
  void hash(const stage::Stage& stage, Hasher& hasher) const override;

private:
  using Buttons = std::bitset<256>;
  using Players = std::bitset<max_players>;

  struct Device {
    Buttons down;
    Buttons pressed;
    Buttons released;
    std::array<double, axis_count> axes{};
    Vec2 pointer;
    bool has_pointer = false; ///< Until it first moves, it hovers over nothing.
    TargetId hovered;
  };

  struct Action {
    stage::SharedText name;
    Buttons buttons;
    Players pressed;
    Players released;
  };

  struct Reading {
    bool held = false;
    bool pressed = false;
    bool released = false;
  };

  [[nodiscard]] const Action* find_action(std::string_view name) const;
  [[nodiscard]] Reading read(std::string_view name, Player player) const;
  [[noreturn]] void refuse(std::string_view name) const;
  void begin_tick();
  void apply(stage::Stage& stage, const Event& event);
  void press(stage::Stage& stage, Button button, Player player);
  void release(Button button, Player player);
  void leave(stage::Stage& stage, Player player);
  void update_hover(stage::Stage& stage, Player player);

  std::array<Device, max_players> devices_;
  std::size_t players_ = 1;
  Players left_;
  std::vector<Action> actions_;
  std::vector<Event> queued_;
  std::vector<stage::Selector> clickable_;
  std::vector<stage::Selector> hoverable_;
  bool changed_ = false; ///< Whether this tick had any event.
};

} // namespace ant::input
