// SDL's window and the frame that it shows. All of it belongs to the thread that made it.
#pragma once

#include "base/maths.hpp"
#include "host/owned.hpp"
#include "host/window.hpp"

#include <SDL.h>

namespace ant::host {

class Screen {
public:
  /// Throws a RuntimeError that gives the reason if there is no display.
  explicit Screen(const WindowOptions& options);

  /// In real pixels.
  [[nodiscard]] Extent size() const;
  /// From the coordinates of SDL's mouse events.
  [[nodiscard]] Vec2 to_stage(int x, int y) const;

  void load(const Picture& frame, const WindowLook& look);
  /// Shows the frame that was loaded last, scaled if the window has changed since.
  void present();
  void toggle_full_screen();
  void hide();

private:
  struct Library {
    Library();
    /// The sound device may still need the rest of SDL.
    ~Library() { SDL_QuitSubSystem(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  Library library_;
  WindowLook look_;
  double scale_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Owned<SDL_Texture, SDL_DestroyTexture> texture_;
  Extent texture_size_;
};

} // namespace ant::host
