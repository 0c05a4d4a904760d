// What can be tested without a display. tests/command/test_window.py drives the real thing.
#include "host/pacer.hpp"
#include "host/window.hpp"
#include "testing.hpp"

#include <SDL.h>
#include <poll.h>

using namespace ant::host;
using namespace std::chrono_literals;
using ant::input::Event;

namespace {

/// Counts the ticks that run in a span of time, if the pacer is asked at each refresh of a screen.
int ticks_in(Pacer& pacer, Pacer::Clock::time_point start, std::chrono::seconds span, int rate,
             int refresh) {
  int ticks = 0;
  for (int frame = 1; frame <= span.count() * refresh; ++frame) {
    const auto now = start + std::chrono::nanoseconds(1s) * frame / refresh;
    for (; pacer.next_tick() < now; ++ticks) {
      pacer.count_tick(rate, now);
    }
  }
  return ticks;
}

/// Repeats `act`, since a pad is not heard until the window's thread has opened it.
template <typename Act> Event next_event(Window& window, Event::Kind kind, Act act) {
  for (int attempt = 0; attempt < 600; ++attempt) {
    act(attempt);
    pollfd news{window.descriptor(), POLLIN, 0};
    poll(&news, 1, 100);
    for (const WindowEvent& event : window.take_events()) {
      if (const auto* wanted = std::get_if<Event>(&event);
          wanted != nullptr && wanted->kind == kind) {
        return *wanted;
      }
    }
  }
  return {};
}

} // namespace

TEST_CASE("ticks keep their rate under any refresh rate") {
  for (const int refresh : {24, 50, 60, 75, 144}) {
    for (const int rate : {7, 60, 1000}) {
      Pacer pacer;
      pacer.restart({});
      CHECK(ticks_in(pacer, {}, 100s, rate, refresh) == 100 * rate);
    }
  }
}

TEST_CASE("after a long stall the lost time is not made up") {
  Pacer pacer;
  pacer.restart({});
  CHECK(ticks_in(pacer, Pacer::Clock::time_point(1h), 1s, 60, 60) <= 60);
}

TEST_CASE("a pad that is plugged in later is heard") {
  setenv("SDL_VIDEODRIVER", "dummy", 1);
  setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
  const std::unique_ptr<Window> window = open_window({{{64, 48}, "pads"}});
  // An event shows that the window's thread is in its loop, and so has started SDL's pads.
  next_event(*window, Event::Kind::Pointer, [](int) {
    SDL_Event motion{.type = SDL_MOUSEMOTION};
    SDL_PushEvent(&motion);
  });
  SDL_Joystick* pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  REQUIRE(pad != nullptr);
  const auto button = next_event(*window, Event::Kind::Down, [&](int attempt) {
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, static_cast<Uint8>(attempt % 2));
  });
  CHECK(name_of(button.button) == "pad:a");
  const auto axis = next_event(*window, Event::Kind::Axis, [&](int) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
  });
  CHECK(name_of(axis.axis) == "pad:x");
  CHECK(axis.x == -1);
}
