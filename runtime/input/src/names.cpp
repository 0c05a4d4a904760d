// The names of buttons and axes. Replays hold them, so none may ever be removed.
#include "base/text.hpp"
#include "input/event.hpp"

#include <algorithm>

namespace ant::input {

namespace {

/// Not a pointer, which the loader would have to relocate at every start.
using Name = char[20];

// clang-format off
/// By Button.
constexpr Name buttons[] = {
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "left", "right", "up", "down", "space", "enter", "escape", "tab", "backspace",
    "shift", "ctrl", "alt", "meta", "menu", "capslock", "numlock", "scrolllock",
    "insert", "delete", "home", "end", "pageup", "pagedown", "pause", "printscreen",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "minus", "equals", "comma", "period", "slash", "backslash", "semicolon", "quote", "backquote",
    "leftbracket", "rightbracket",
    "keypad0", "keypad1", "keypad2", "keypad3", "keypad4",
    "keypad5", "keypad6", "keypad7", "keypad8", "keypad9",
    "plus", "keypadminus", "keypadtimes", "keypadslash", "keypadperiod",
    "mouse:left", "mouse:right", "mouse:middle", "mouse:back", "mouse:forward",
    "pad:a", "pad:b", "pad:x", "pad:y", "pad:back", "pad:guide", "pad:start",
    "pad:leftstick", "pad:rightstick", "pad:leftshoulder", "pad:rightshoulder",
    "pad:up", "pad:down", "pad:left", "pad:right", "pad:lefttrigger", "pad:righttrigger"};

/// Another spelling, then the name.
constexpr Name aliases[][2] = {
    {" ", "space"}, {"spacebar", "space"}, {"return", "enter"}, {"keypadenter", "enter"},
    {"esc", "escape"}, {"del", "delete"}, {"ins", "insert"}, {"pgup", "pageup"},
    {"pgdn", "pagedown"}, {"application", "menu"},
    {"arrowleft", "left"}, {"arrowright", "right"}, {"arrowup", "up"}, {"arrowdown", "down"},
    {"leftshift", "shift"}, {"rightshift", "shift"}, {"leftalt", "alt"}, {"rightalt", "alt"},
    {"control", "ctrl"}, {"leftctrl", "ctrl"}, {"rightctrl", "ctrl"},
    {"leftgui", "meta"}, {"rightgui", "meta"},
    {"-", "minus"}, {"=", "equals"}, {",", "comma"}, {".", "period"}, {"/", "slash"},
    {"\\", "backslash"}, {";", "semicolon"}, {"'", "quote"}, {"`", "backquote"},
    {"[", "leftbracket"}, {"]", "rightbracket"}, {"+", "plus"}, {"keypad+", "plus"},
    {"keypad-", "keypadminus"}, {"keypad*", "keypadtimes"}, {"keypad/", "keypadslash"},
    {"keypad.", "keypadperiod"},
    {"pad:dpup", "pad:up"}, {"pad:dpdown", "pad:down"},
    {"pad:dpleft", "pad:left"}, {"pad:dpright", "pad:right"},
    {"pad:lb", "pad:leftshoulder"}, {"pad:rb", "pad:rightshoulder"},
    {"pad:lt", "pad:lefttrigger"}, {"pad:rt", "pad:righttrigger"}};

/// By Axis.
constexpr Name axes[axis_count] = {
    "pad:x", "pad:y", "pad:rightx", "pad:righty", "pad:lefttrigger", "pad:righttrigger",
    "mouse:wheel"};

constexpr Name axis_aliases[][2] = {
    {"pad:leftx", "pad:x"}, {"pad:lefty", "pad:y"},
    {"pad:rx", "pad:rightx"}, {"pad:ry", "pad:righty"},
    {"pad:lt", "pad:lefttrigger"}, {"pad:rt", "pad:righttrigger"}};
// clang-format on

static_assert(std::size(buttons) <= 256);

template <typename Id>
std::optional<Id> find(std::string_view text, std::span<const Name> names,
                       std::span<const Name[2]> other_spellings) {
  std::string folded = to_lower(text);
  if (folded.size() > 1) {
    std::erase(folded, ' ');
  }
  const auto is = [&](const Name& name) { return name[0] == folded[0] && folded == name; };
  auto found = std::find_if(names.begin(), names.end(), is);
  if (found == names.end()) {
    const auto alias = std::find_if(other_spellings.begin(), other_spellings.end(),
                                    [&](const auto& pair) { return is(pair[0]); });
    if (alias == other_spellings.end()) {
      return std::nullopt;
    }
    folded = (*alias)[1];
    found = std::find_if(names.begin(), names.end(), is);
  }
  return static_cast<Id>(found - names.begin());
}

} // namespace

std::optional<Button> find_button(std::string_view name) {
  return find<Button>(name, buttons, aliases);
}

std::optional<Axis> find_axis(std::string_view name) {
  return find<Axis>(name, axes, axis_aliases);
}

std::string_view name_of(Button button) {
  return buttons[static_cast<std::size_t>(button)];
}

std::string_view name_of(Axis axis) {
  return axes[static_cast<std::size_t>(axis)];
}

std::vector<std::string_view> button_names() {
  return {std::begin(buttons), std::end(buttons)};
}

std::vector<std::string_view> axis_names() {
  return {std::begin(axes), std::end(axes)};
}

} // namespace ant::input
