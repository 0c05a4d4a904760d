#include "screen.hpp"

#include "base/error.hpp"
#include "host/letterbox.hpp"

namespace ant::host {
namespace {

[[noreturn]] void fail_in_sdl() {
  fail(ErrorCode::Fatal, "{}", SDL_GetError());
}

/// A small stage, or any stage on a very fine screen, is enlarged by a whole number.
Extent first_size(Extent stage, double scale) {
  constexpr Extent comfortable{640, 480};
  constexpr int ordinary_screen_height = 1000;
  SDL_Rect desktop{0, 0, max_picture_side, ordinary_screen_height};
  SDL_GetDisplayUsableBounds(0, &desktop);
  if (scale <= 0) {
    scale = std::max(1.0, std::floor(scale_to_fit(stage, comfortable))) *
            std::max(1, desktop.h / ordinary_screen_height);
  }
  return scaled(stage, std::min(scale, scale_to_fit(stage, {desktop.w, desktop.h})));
}

} // namespace

Screen::Library::Library() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  // Left to choose, SDL settles for a driver that shows nothing. SDL_VIDEODRIVER overrides this.
  SDL_SetHint("SDL_VIDEODRIVER", SDL_getenv("WAYLAND_DISPLAY") != nullptr ? "x11,wayland" : "x11");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) {
    fail_in_sdl();
  }
  // Otherwise an input method may take the keys that a game needs.
  SDL_StopTextInput();
}

Screen::Screen(const WindowOptions& options) : look_(options.look), scale_(options.scale) {
  const Extent size = first_size(look_.stage, scale_);
  const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  window_.reset(SDL_CreateWindow(look_.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                 SDL_WINDOWPOS_CENTERED, size.width, size.height, flags));
  if (!window_) {
    fail_in_sdl();
  }
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
  if (!renderer_) {
    fail_in_sdl();
  }
  SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  // Not before now: making the renderer may replace the system's window with another.
  SDL_ShowWindow(window_.get());
  if (options.full_screen) {
    toggle_full_screen();
  }
}

Extent Screen::size() const {
  Extent size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return {std::max(1, size.width), std::max(1, size.height)};
}

Vec2 Screen::to_stage(int x, int y) const {
  Extent window;
  SDL_GetWindowSize(window_.get(), &window.width, &window.height);
  const Area area = letterbox(look_.stage, window);
  return {static_cast<double>(x - area.left) * look_.stage.width / area.width(),
          static_cast<double>(y - area.top) * look_.stage.height / area.height()};
}

void Screen::load(const Picture& frame, const WindowLook& look) {
  if (look.title != look_.title) {
    SDL_SetWindowTitle(window_.get(), look.title.c_str());
  }
  if (look.stage != look_.stage) {
    const Extent size = first_size(look.stage, scale_);
    SDL_SetWindowSize(window_.get(), size.width, size.height);
  }
  look_ = look;
  if (frame.size != texture_size_) {
    texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                     SDL_TEXTUREACCESS_STREAMING, frame.size.width,
                                     frame.size.height));
    texture_size_ = frame.size;
  }
  SDL_UpdateTexture(texture_.get(), nullptr, frame.pixels.data(),
                    frame.size.width * static_cast<int>(sizeof(Pixel)));
}

void Screen::present() {
  SDL_RenderClear(renderer_.get());
  if (texture_) {
    const Area area = letterbox(look_.stage, size());
    const SDL_Rect place{area.left, area.top, area.width(), area.height()};
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &place);
  }
  SDL_RenderPresent(renderer_.get());
}

void Screen::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Screen::hide() {
  SDL_HideWindow(window_.get());
}

} // namespace ant::host
