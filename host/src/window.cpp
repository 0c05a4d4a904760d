#include "host/window.hpp"

#include "base/plugin.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ant::host {

bool display_is_named() {
  constexpr std::array variables{"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};
  return std::any_of(variables.begin(), variables.end(), [](const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0';
  });
}

std::unique_ptr<Window> open_window(WindowOptions&& options) {
  return std::unique_ptr<Window>(load_plugin<WindowPlugin>("window")(std::move(options)));
}

} // namespace ant::host
