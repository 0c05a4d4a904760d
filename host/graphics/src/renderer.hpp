// The one renderer. It paints a draw list on the CPU, back to front, for the window and exports.
#pragma once

#include "host/graphics_plugin.hpp"

namespace ant::host {

std::unique_ptr<Renderer> make_renderer();

} // namespace ant::host
