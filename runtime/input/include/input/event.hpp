// What a player does, as a window, a replay or a network delivers it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ant::input {

/// A key, a mouse button or a pad button. Files hold the names; the numbers are never stored.
enum class Button : std::uint8_t {};

enum class Axis : std::uint8_t {
  PadX, ///< The left stick, from -1 to 1.
  PadY, ///< Down is positive, as on the stage.
  PadRightX,
  PadRightY,
  PadLeftTrigger, ///< From 0 to 1.
  PadRightTrigger,
  Wheel, ///< Notches turned in one tick. Away from the player is positive.
};
inline constexpr std::size_t axis_count = 7;

/// Numbered from 0 here, and from 1 in scripts and files.
using Player = std::uint8_t;
inline constexpr std::size_t max_players = 8;

struct Event {
  enum class Kind : std::uint8_t { Down, Up, Pointer, Axis, Leave };

  static Event down(Button button, Player player = 0) { return {Kind::Down, player, button}; }
  static Event up(Button button, Player player = 0) { return {Kind::Up, player, button}; }
  /// In the stage's pixels, whatever the size of the window.
  static Event pointer(double x, double y, Player player = 0) {
    return {Kind::Pointer, player, {}, {}, x, y};
  }
  static Event moved(Axis axis, double value, Player player = 0) {
    return {Kind::Axis, player, {}, axis, value};
  }
  /// The player has gone from a network game, and lets go of everything.
  static Event leave(Player player) { return {Kind::Leave, player}; }

  friend bool operator==(const Event&, const Event&) = default;

  Kind kind = Kind::Down;
  Player player = 0;
  Button button{};
  Axis axis{};
  double x = 0; ///< Or the axis's value.
  double y = 0;
};

/// Any case will do, and so will the usual other spellings, such as "Return", "Left Shift", "," and
/// "Page Up". Pad buttons are "pad:" and a, b, x, y, back, guide, start, leftstick, rightstick,
/// leftshoulder, rightshoulder, up, down, left, right, lefttrigger or righttrigger.
std::optional<Button> find_button(std::string_view name);
std::optional<Axis> find_axis(std::string_view name);
std::string_view name_of(Button button);
std::string_view name_of(Axis axis);
std::vector<std::string_view> button_names();
std::vector<std::string_view> axis_names();

} // namespace ant::input
