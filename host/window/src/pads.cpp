#include "pads.hpp"

#include "keyboard.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ant::host {
namespace {

/// A stick at rest reads anywhere within this much of its middle.
constexpr double dead_zone = 0.2;

/// By SDL_GameControllerAxis.
constexpr std::array axes{input::Axis::PadX,           input::Axis::PadY,
                          input::Axis::PadRightX,      input::Axis::PadRightY,
                          input::Axis::PadLeftTrigger, input::Axis::PadRightTrigger};

std::string pad_button_name(Uint8 button) {
  const char* name =
      SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button));
  return std::string("pad:") + (name != nullptr ? name : "");
}

double axis_value(int reading) {
  const double travel =
      std::min(1.0, std::abs(reading) / static_cast<double>(SDL_JOYSTICK_AXIS_MAX));
  return travel <= dead_zone ? 0 : std::copysign((travel - dead_zone) / (1 - dead_zone), reading);
}

} // namespace

Pads::Pads() {
  // SDL would look at a connected pad every millisecond.
  SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

int Pads::poll_interval_ms() const {
  return open_.empty() ? 1000 : 8;
}

input::Player Pads::player_of(SDL_JoystickID pad) const {
  const auto found = std::find_if(open_.begin(), open_.end(), [pad](const auto& each) {
    return each.get() == SDL_GameControllerFromInstanceID(pad);
  });
  return static_cast<input::Player>(
      found == open_.end() ? 0 : (found - open_.begin()) % input::max_players);
}

std::optional<WindowEvent> Pads::translate(const SDL_Event& event) {
  switch (event.type) {
  case SDL_CONTROLLERDEVICEADDED:
    if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
      open_.emplace_back(pad);
    }
    return std::nullopt;
  case SDL_CONTROLLERDEVICEREMOVED:
    std::erase_if(open_, [](const auto& pad) { return !SDL_GameControllerGetAttached(pad.get()); });
    return std::nullopt;
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    return button_event(pad_button_name(event.cbutton.button), event.cbutton.state,
                        player_of(event.cbutton.which));
  case SDL_CONTROLLERAXISMOTION:
    return input::Event::moved(axes.at(event.caxis.axis), axis_value(event.caxis.value),
                               player_of(event.caxis.which));
  default: return std::nullopt;
  }
}

} // namespace ant::host
