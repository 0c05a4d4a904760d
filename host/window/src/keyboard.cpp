#include "keyboard.hpp"

#include <algorithm>

namespace ant::host {
namespace {

bool is_fresh_press(const SDL_KeyboardEvent& key, SDL_Keycode code, Uint16 modifier = KMOD_NONE) {
  return key.state == SDL_PRESSED && key.repeat == 0 && key.keysym.sym == code &&
         (modifier == KMOD_NONE || (key.keysym.mod & modifier) != 0);
}

std::optional<Command> command_for(const SDL_Keysym& key) {
  switch (key.sym) {
  case SDLK_F1: return Command::Help;
  case SDLK_F5: return Command::Pause;
  case SDLK_F6: return (key.mod & KMOD_SHIFT) != 0 ? Command::StepBack : Command::Step;
  case SDLK_F7: return Command::Rewind;
  case SDLK_F8: return Command::Bounds;
  case SDLK_F9: return Command::Times;
  default: return std::nullopt;
  }
}

bool repeats_while_held(Command command) {
  return command == Command::Step || command == Command::StepBack || command == Command::Rewind;
}

} // namespace

bool asks_for_full_screen(const SDL_KeyboardEvent& key) {
  return is_fresh_press(key, SDLK_F11) || is_fresh_press(key, SDLK_RETURN, KMOD_ALT);
}

bool asks_to_close(const SDL_KeyboardEvent& key) {
  return is_fresh_press(key, SDLK_q, KMOD_CTRL);
}

std::optional<WindowEvent> button_event(std::string_view name, Uint8 state, input::Player player) {
  const std::optional<input::Button> button = input::find_button(name);
  if (!button) {
    return std::nullopt;
  }
  return state == SDL_PRESSED ? input::Event::down(*button, player)
                              : input::Event::up(*button, player);
}

std::optional<WindowEvent> Keyboard::translate(const SDL_KeyboardEvent& key) {
  if (key.state == SDL_RELEASED) {
    return release(key.keysym.scancode);
  }
  const std::optional<Command> command = command_for(key.keysym);
  if (key.repeat != 0 && !(command && repeats_while_held(*command))) {
    return std::nullopt;
  }
  return command ? *command : press(key.keysym);
}

std::optional<WindowEvent> Keyboard::press(const SDL_Keysym& key) {
  // A key goes by what is printed on it; but on a Cyrillic layout, say, by where it is.
  std::optional<input::Button> button = input::find_button(SDL_GetKeyName(key.sym));
  if (!button) {
    button = input::find_button(SDL_GetScancodeName(key.scancode));
  }
  if (!button) {
    return std::nullopt;
  }
  held_.push_back({key.scancode, *button});
  return input::Event::down(*button);
}

std::optional<WindowEvent> Keyboard::release(SDL_Scancode place) {
  const auto found =
      std::find_if(held_.begin(), held_.end(), [place](Held key) { return key.place == place; });
  if (found == held_.end()) {
    return std::nullopt;
  }
  const input::Button button = found->button;
  held_.erase(found);
  if (std::any_of(held_.begin(), held_.end(),
                  [button](Held key) { return key.button == button; })) {
    return std::nullopt;
  }
  return input::Event::up(button);
}

} // namespace ant::host
