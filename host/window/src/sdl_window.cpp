#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/plugin.hpp"
#include "host/background_thread.hpp"
#include "keyboard.hpp"
#include "pads.hpp"
#include "screen.hpp"

#include <sys/eventfd.h>

#include <array>
#include <atomic>
#include <future>
#include <mutex>

namespace ant::host {
namespace {

bool moves_pointer(const WindowEvent& event) {
  const auto* input = std::get_if<input::Event>(&event);
  return input != nullptr && input->kind == input::Event::Kind::Pointer;
}

std::optional<WindowEvent> translate_click(const SDL_MouseButtonEvent& click) {
  constexpr std::array names{"mouse:left", "mouse:middle", "mouse:right", "mouse:back",
                             "mouse:forward"};
  const std::size_t index = click.button - SDL_BUTTON_LEFT;
  return index < names.size() ? button_event(names[index], click.state) : std::nullopt;
}

class SdlWindow final : public Window {
public:
  explicit SdlWindow(WindowOptions options) : options_(std::move(options)) {
    std::future<void> outcome = opened_.get_future();
    thread_ = start_background_thread([this] { live(); });
    try {
      outcome.get();
    } catch (...) {
      thread_.join();
      throw;
    }
  }

  ~SdlWindow() override {
    {
      // Held so that the thread cannot see this, and shut SDL down, before it has been woken.
      const std::lock_guard lock(mutex_);
      leaving_ = true;
      wake_thread();
    }
    thread_.join();
  }

  SdlWindow(const SdlWindow&) = delete;
  SdlWindow& operator=(const SdlWindow&) = delete;

  [[nodiscard]] Extent size() const override {
    const std::lock_guard lock(mutex_);
    return size_;
  }

  void show(Picture& frame, const WindowLook& look) override {
    const std::lock_guard lock(mutex_);
    std::swap(frame, next_frame_);
    next_look_ = look;
    if (!std::exchange(has_next_frame_, true)) {
      wake_thread();
    }
  }

  std::vector<WindowEvent> take_events() override {
    eventfd_t count = 0;
    eventfd_read(news_.get(), &count);
    const std::lock_guard lock(mutex_);
    return std::exchange(events_, {});
  }

  [[nodiscard]] bool closed() const override { return closed_; }
  [[nodiscard]] int descriptor() const override { return news_.get(); }

private:
  static void wake_thread() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
  }

  // The rest runs on the window's thread.

  void live() {
    std::unique_ptr<Screen> screen;
    try {
      screen = std::make_unique<Screen>(options_);
    } catch (...) {
      opened_.set_exception(std::current_exception());
      return;
    }
    size_ = screen->size();
    opened_.set_value();
    Pads pads;
    while (refresh(*screen)) {
      SDL_Event event;
      bool more = SDL_WaitEventTimeout(&event, pads.poll_interval_ms()) != 0;
      pads.poll();
      for (; more; more = SDL_PollEvent(&event) != 0) {
        handle(event, *screen, pads);
      }
    }
  }

  /// Shows the newest frame. False once the owner has finished with the window.
  bool refresh(Screen& screen) {
    std::unique_lock lock(mutex_);
    if (leaving_) {
      return false;
    }
    if (std::exchange(has_next_frame_, false)) {
      std::swap(frame_, next_frame_);
      const WindowLook look = next_look_;
      lock.unlock();
      screen.load(frame_, look);
      stale_ = true;
    } else {
      lock.unlock();
    }
    if (std::exchange(stale_, false) && !closed_) {
      screen.present();
    }
    return true;
  }

  void handle(const SDL_Event& event, Screen& screen, Pads& pads) {
    switch (event.type) {
    case SDL_QUIT: close(screen); break;
    case SDL_WINDOWEVENT: note_size(screen); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(event.key, screen); break;
    case SDL_MOUSEMOTION: point_at(screen.to_stage(event.motion.x, event.motion.y)); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      point_at(screen.to_stage(event.button.x, event.button.y));
      post_if_any(translate_click(event.button));
      break;
    case SDL_MOUSEWHEEL: post(input::Event::moved(input::Axis::Wheel, event.wheel.y)); break;
    default: post_if_any(pads.translate(event));
    }
  }

  void handle_key(const SDL_KeyboardEvent& key, Screen& screen) {
    if (asks_for_full_screen(key)) {
      screen.toggle_full_screen();
    } else if (asks_to_close(key)) {
      close(screen);
    } else {
      post_if_any(keyboard_.translate(key));
    }
  }

  void note_size(const Screen& screen) {
    stale_ = true;
    const std::lock_guard lock(mutex_);
    if (const Extent now = screen.size(); std::exchange(size_, now) != now) {
      eventfd_write(news_.get(), 1);
    }
  }

  void close(Screen& screen) {
    screen.hide();
    closed_ = true;
    eventfd_write(news_.get(), 1);
  }

  void point_at(Vec2 position) { post(input::Event::pointer(position.x, position.y)); }

  void post_if_any(const std::optional<WindowEvent>& event) {
    if (event) {
      post(*event);
    }
  }

  void post(const WindowEvent& event) {
    const std::lock_guard lock(mutex_);
    if (moves_pointer(event) && !events_.empty() && moves_pointer(events_.back())) {
      events_.pop_back();
    }
    events_.push_back(event);
    eventfd_write(news_.get(), 1);
  }

  const WindowOptions options_;
  const Descriptor news_{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
  std::promise<void> opened_;
  std::atomic<bool> closed_ = false;

  // Shared between the threads.
  mutable std::mutex mutex_;
  Extent size_;
  Picture next_frame_;
  WindowLook next_look_;
  bool has_next_frame_ = false;
  bool leaving_ = false;
  std::vector<WindowEvent> events_;

  // The window's thread's own.
  Keyboard keyboard_;
  Picture frame_;
  bool stale_ = true; ///< What is on the screen is out of date.

  std::thread thread_;
};

} // namespace
} // namespace ant::host

ANT_PLUGIN_ENTRY ant::host::Window* antbasic_plugin(ant::host::WindowOptions&& options) {
  return new ant::host::SdlWindow(std::move(options));
}
