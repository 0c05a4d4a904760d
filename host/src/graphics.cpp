#include "host/graphics.hpp"

#include "base/file.hpp"
#include "base/plugin.hpp"
#include "base/sandbox.hpp"
#include "host/graphics_plugin.hpp"

namespace ant::host {

const GraphicsPlugin& graphics_plugin() {
  return *load_plugin<const GraphicsPlugin*()>("graphics")();
}

Graphics::Graphics(const Sandbox& sandbox) : sandbox_(sandbox) {}

Graphics::~Graphics() = default;

Renderer& Graphics::renderer() {
  if (!renderer_) {
    renderer_ = graphics_plugin().make_renderer();
  }
  return *renderer_;
}

stage::ImageInfo Graphics::open_image(std::string_view path) {
  auto found = images_.find(path);
  if (found == images_.end()) {
    found =
        images_.emplace(path, renderer().add_image(path, read_file(sandbox_.locate(path)))).first;
  }
  return found->second;
}

stage::FontId Graphics::open_font(std::string_view path) {
  if (path.empty()) {
    return 0;
  }
  auto found = fonts_.find(path);
  if (found == fonts_.end()) {
    found = fonts_.emplace(path, renderer().add_font(path, read_file(sandbox_.locate(path)))).first;
  }
  return found->second;
}

stage::Size Graphics::measure_text(stage::FontId font, std::string_view utf8, double size,
                                   double wrap) {
  return renderer().measure({stage::SharedText(utf8), font, size, wrap});
}

void Graphics::forget_files() {
  images_.clear();
  fonts_.clear();
}

void Graphics::render(const stage::DrawList& list, Picture& picture) {
  renderer().render(list, picture);
}

} // namespace ant::host
