// The window. It lives on a thread of its own, so it can be moved, resized and closed whatever the
// run is doing. Its owner draws frames and hands them over, and collects what the user has done.
#pragma once

#include "host/picture.hpp"
#include "input/event.hpp"

#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace ant::host {

/// What a function key asks for. The program does not see those keys.
enum class Command : std::uint8_t { Help, Pause, Step, StepBack, Rewind, Bounds, Times };

using WindowEvent = std::variant<input::Event, Command>;

struct WindowLook {
  Extent stage;
  std::string title;
};

struct WindowOptions {
  WindowLook look;
  /// The first size, as a multiple of the stage's. With 0 it suits the screen.
  double scale = 0;
  bool full_screen = false;
};

class Window {
public:
  virtual ~Window() = default;

  /// In the screen's real pixels.
  [[nodiscard]] virtual Extent size() const = 0;
  /// Takes the frame, to show at the next refresh, and leaves a spent one in its place.
  virtual void show(Picture& frame, const WindowLook& look) = 0;
  virtual std::vector<WindowEvent> take_events() = 0;
  /// Whether the user has closed it. It is off the screen by then.
  [[nodiscard]] virtual bool closed() const = 0;
  /// For poll(). It is readable from when anything happens until the next take_events().
  [[nodiscard]] virtual int descriptor() const = 0;
};

/// Whether the environment names a display. It loads nothing.
bool display_is_named();

/// Throws a RuntimeError that gives the reason if no window can be opened.
std::unique_ptr<Window> open_window(WindowOptions&& options);

/// The window plug-in's entry point.
using WindowPlugin = Window*(WindowOptions&& options);

} // namespace ant::host
