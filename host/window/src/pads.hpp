// Game pads. They may come and go. The first belongs to the first player, and so on.
#pragma once

#include "host/owned.hpp"
#include "host/window.hpp"

#include <SDL.h>

#include <optional>

namespace ant::host {

class Pads {
public:
  /// SDL must be running. If it cannot reach pads, there are simply none.
  Pads();

  /// How long the thread may sleep before it calls poll().
  [[nodiscard]] int poll_interval_ms() const;
  /// Turns what the pads have done into SDL events.
  static void poll() { SDL_GameControllerUpdate(); }
  /// Gives nothing for an event that is not a pad's, or that a program has no use for.
  std::optional<WindowEvent> translate(const SDL_Event& event);

private:
  [[nodiscard]] input::Player player_of(SDL_JoystickID pad) const;

  std::vector<Owned<SDL_GameController, SDL_GameControllerClose>> open_;
};

} // namespace ant::host
