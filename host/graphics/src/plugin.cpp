#include "base/plugin.hpp"
#include "gif_encoder.hpp"
#include "image_file.hpp"
#include "renderer.hpp"

ANT_PLUGIN_ENTRY const ant::host::GraphicsPlugin* antbasic_plugin() {
  using namespace ant::host;
  static constexpr GraphicsPlugin plugin{make_renderer, make_gif_encoder, encode_png};
  return &plugin;
}
