// Draws moving 16-pixel sprites at 1280 by 720 with our renderer and with SDL2's software renderer,
// in turn, and prints the median CPU seconds a frame of each. It fails if the pictures disagree.
//
//   bench_sprites plain|rotated COUNT
//
// Our time includes making the draw list from the stage. SDL is given that list for nothing.
#include "base/error.hpp"
#include "base/property.hpp"
#include "base/sandbox.hpp"
#include "cpu_time.hpp"
#include "host/graphics.hpp"
#include "host/owned.hpp"
#include "stage/stage.hpp"

#include <SDL.h>
#include <png.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <random>

namespace {

using namespace ant;
using bench::median;
using bench::seconds_for;
using host::Owned;
using host::Picture;

constexpr host::Extent screen{1280, 720};
constexpr int side = 16;
constexpr int frames = 41;
constexpr const char* sprite_file = "sprite.png";

/// A shaded ball with a soft edge, with its colour not multiplied by its alpha.
std::vector<std::uint32_t> make_sprite() {
  std::vector<std::uint32_t> pixels;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const double inside = 8 - std::hypot(x - 7.5, y - 7.5);
      const auto alpha = static_cast<std::uint32_t>(std::clamp(inside, 0.0, 1.0) * 255);
      pixels.push_back(alpha << 24U | (120 + x * 8) << 16U | (100 + y * 8) << 8U | 80U);
    }
  }
  png_image image{
      .version = PNG_IMAGE_VERSION, .width = side, .height = side, .format = PNG_FORMAT_BGRA};
  if (png_image_write_to_file(&image, sprite_file, 0, pixels.data(), 0, nullptr) == 0) {
    fail(ErrorCode::Fatal, "cannot write {}", sprite_file);
  }
  return pixels;
}

class Peer {
public:
  explicit Peer(const std::vector<std::uint32_t>& sprite) {
    SDL_UpdateTexture(texture_.get(), nullptr, sprite.data(), side * 4);
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
  }

  void render(const stage::DrawList& list, bool rotated) {
    SDL_RenderClear(renderer_.get());
    for (const stage::DrawItem& item : list.items) {
      const Vec2 corner =
          item.transform.apply({side / 2.0, side / 2.0}) - Vec2{side / 2.0, side / 2.0};
      const SDL_Rect place{static_cast<int>(std::lround(corner.x)),
                           static_cast<int>(std::lround(corner.y)), side, side};
      if (rotated) {
        const double degrees = std::atan2(item.transform.yx, item.transform.xx) * 180 / maths::pi;
        SDL_RenderCopyEx(renderer_.get(), texture_.get(), nullptr, &place, degrees, nullptr,
                         SDL_FLIP_NONE);
      } else {
        SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &place);
      }
    }
    SDL_RenderFlush(renderer_.get());
  }

  [[nodiscard]] const Picture& picture() const { return picture_; }

private:
  Picture picture_{screen};
  Owned<SDL_Surface, SDL_FreeSurface> surface_{
      SDL_CreateRGBSurfaceWithFormatFrom(picture_.pixels.data(), screen.width, screen.height, 32,
                                         screen.width * 4, SDL_PIXELFORMAT_RGB888)};
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_{SDL_CreateSoftwareRenderer(surface_.get())};
  Owned<SDL_Texture, SDL_DestroyTexture> texture_{SDL_CreateTexture(
      renderer_.get(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, side, side)};
};

/// Of a channel, from 0 to 255.
double mean_difference(const Picture& a, const Picture& b) {
  double total = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    for (const unsigned shift : {0U, 8U, 16U}) {
      total += std::abs(static_cast<int>(a.pixels[i] >> shift & 0xffU) -
                        static_cast<int>(b.pixels[i] >> shift & 0xffU));
    }
  }
  return total / static_cast<double>(3 * a.pixels.size());
}

} // namespace

int main(int count, char** words) {
  if (count != 3) {
    fmt::print(stderr, "usage: bench_sprites plain|rotated COUNT\n");
    return 2;
  }
  const bool rotated = std::string_view(words[1]) == "rotated";
  Peer peer(make_sprite());
  Sandbox sandbox;
  sandbox.set_home(".");
  host::Graphics graphics(sandbox);
  stage::Stage stage(&graphics);
  stage.configure({.width = screen.width, .height = screen.height});
  std::vector<TargetId> sprites(std::stoul(words[2]));
  std::generate(sprites.begin(), sprites.end(), [&] { return stage.create_sprite(sprite_file); });

  std::minstd_rand random;
  const auto below = [&](int limit) { return static_cast<double>(random() % (limit * 10)) / 10; };
  stage::DrawList list;
  Picture picture(screen);
  std::vector<double> ours;
  std::vector<double> theirs;
  for (int frame = 0; frame < frames; ++frame) {
    for (const TargetId sprite : sprites) {
      stage.set(sprite, prop::x, side + below(screen.width - 2 * side));
      stage.set(sprite, prop::y, side + below(screen.height - 2 * side));
      stage.set(sprite, prop::heading, rotated ? below(360) : 0.0);
    }
    ours.push_back(seconds_for([&] {
      stage.draw(list);
      graphics.render(list, picture);
    }));
    theirs.push_back(seconds_for([&] { peer.render(list, rotated); }));
  }

  // SDL turns a sprite about a whole pixel and takes the nearest sample, so its edges differ.
  const double difference = mean_difference(picture, peer.picture());
  if (difference > (rotated ? 12 : 1.5)) {
    fmt::print(stderr, "the pictures differ by {:.1f} of 255 on average\n", difference);
    return 1;
  }
  fmt::print("{} {}\n", median(ours), median(theirs));
}
