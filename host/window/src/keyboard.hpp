// What SDL's keys mean, to the window and to the program.
#pragma once

#include "host/window.hpp"

#include <SDL.h>

#include <optional>

namespace ant::host {

bool asks_for_full_screen(const SDL_KeyboardEvent& key);
bool asks_to_close(const SDL_KeyboardEvent& key);

/// `state` is SDL_PRESSED or SDL_RELEASED. Gives nothing if programs know no such button.
std::optional<WindowEvent> button_event(std::string_view name, Uint8 state,
                                        input::Player player = 0);

class Keyboard {
public:
  std::optional<WindowEvent> translate(const SDL_KeyboardEvent& key);

private:
  struct Held {
    SDL_Scancode place;
    input::Button button;
  };

  std::optional<WindowEvent> press(const SDL_Keysym& key);
  std::optional<WindowEvent> release(SDL_Scancode place);

  /// Two keys can be one button, as the two Enter keys are.
  std::vector<Held> held_;
};

} // namespace ant::host
