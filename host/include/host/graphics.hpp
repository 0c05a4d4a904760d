// A run's images and fonts, and the renderer that draws with them. Nothing is loaded, not even the
// graphics plug-in, until it is needed.
#pragma once

#include "host/picture.hpp"
#include "stage/shape.hpp"

#include <map>
#include <memory>
#include <string>

namespace ant {
class Sandbox;
}
namespace ant::stage {
struct DrawList;
}

namespace ant::host {

class Renderer;

class Graphics final : public stage::Assets {
public:
  /// The sandbox finds the files, and must outlive this.
  explicit Graphics(const Sandbox& sandbox);
  ~Graphics() override;

  stage::ImageInfo open_image(std::string_view path) override;
  stage::FontId open_font(std::string_view path) override;
  stage::Size measure_text(stage::FontId font, std::string_view utf8, double size,
                           double wrap) override;
  /// Files will be read afresh when they are next opened. The ids given so far stay good.
  void forget_files();

  /// Fills the picture, whatever its size. If its shape is not the stage's, it gets black bars.
  void render(const stage::DrawList& list, Picture& picture);

private:
  Renderer& renderer();

  const Sandbox& sandbox_;
  std::unique_ptr<Renderer> renderer_;
  std::map<std::string, stage::ImageInfo, std::less<>> images_;
  std::map<std::string, stage::FontId, std::less<>> fonts_;
};

} // namespace ant::host
