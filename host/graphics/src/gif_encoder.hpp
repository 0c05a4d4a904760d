// Makes an animated GIF with one palette for all its frames, so that no colour flickers.
#pragma once

#include "host/graphics_plugin.hpp"

namespace ant::host {

std::unique_ptr<GifEncoder> make_gif_encoder();

} // namespace ant::host
