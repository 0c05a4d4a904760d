// What the graphics plug-in offers. It holds all the code that needs FreeType, HarfBuzz and the
// image libraries. Use it through Graphics and Exporter.
#pragma once

#include "host/picture.hpp"
#include "stage/draw_list.hpp"

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace ant::host {

class Renderer {
public:
  virtual ~Renderer() = default;

  // These take a file's bytes, and throw a RuntimeError that gives its name if it is no use.
  virtual stage::ImageInfo add_image(std::string_view name, std::string_view bytes) = 0;
  virtual stage::FontId add_font(std::string_view name, std::string bytes) = 0;

  virtual stage::Size measure(const stage::DrawText& text) = 0;
  /// Fills the picture, whatever its size. If its shape is not the stage's, it gets black bars.
  virtual void render(const stage::DrawList& list, Picture& picture) = 0;
};

class GifEncoder {
public:
  virtual ~GifEncoder() = default;

  /// Frames have one size. Times are in hundredths of a second from the first frame, and increase.
  virtual void add(const Picture& frame, std::int64_t time) = 0;
  /// Calls `write` with each part of the file. There must have been a frame.
  virtual void finish(std::int64_t end_time,
                      const std::function<void(std::string_view)>& write) = 0;
};

struct GraphicsPlugin {
  std::unique_ptr<Renderer> (*make_renderer)();
  std::unique_ptr<GifEncoder> (*make_gif_encoder)();
  std::string (*encode_png)(const Picture& picture);
};

/// Loads it. Throws a RuntimeError if it cannot.
const GraphicsPlugin& graphics_plugin();

} // namespace ant::host
