// Keeps a run to real time and shows it in a window, which opens once there is something to see.
#pragma once

#include "heartbeat.hpp"
#include "host/pacer.hpp"
#include "host/scene_watcher.hpp"
#include "host/window.hpp"
#include "overlay.hpp"
#include "presenter.hpp"
#include "window_input.hpp"

namespace ant::cli {

class LiveStage {
public:
  /// All must outlive it.
  LiveStage(host::Graphics& graphics, host::Sound& sound, const DisplayOptions& options);

  /// Adds a budget for rewinding, and a hook that keeps the window alive during a long tick.
  void prepare(stdlib::RunOptions& options);
  /// As Presenter::play(). It also returns as soon as there is a failure().
  stdlib::Status play(stdlib::Run& run, const Pause& pause);

  // These three are for an owner that steps the run itself, in place of play().
  void show(stdlib::Run& run);
  /// Of the function keys, only the one that shows bounds works.
  std::vector<input::Event> take_input();
  /// As host::Window::descriptor(); or -1.
  [[nodiscard]] int descriptor() const { return window_ ? window_->descriptor() : -1; }

  [[nodiscard]] bool is_open() const { return window_ && !window_->closed(); }
  [[nodiscard]] bool was_closed() const { return window_ && window_->closed(); }
  /// Why no window could be opened.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

private:
  using Clock = host::Pacer::Clock;

  void set_run(stdlib::Run* run);
  stdlib::Status keep_time(const Pause& pause);
  bool sleep(int descriptor);
  stdlib::Status run_due_ticks();
  stdlib::Status step_out_of_turn();
  stdlib::Status step();
  void sound_tick();
  void attend_to_long_tick();
  stdlib::Status handle_events();
  stdlib::Status obey(host::Command command);
  void rewind(std::int64_t ticks);
  bool open_window_if_needed();
  void present();
  [[nodiscard]] host::WindowLook look() const;
  [[nodiscard]] int rate() const { return run_->stage().settings().rate; }

  host::Graphics& graphics_;
  host::Sound& sound_;
  const DisplayOptions& options_;
  std::optional<std::int64_t> last_tick_;

  std::unique_ptr<host::Window> window_;
  std::optional<std::string> failure_;
  bool dismissed_ = false; ///< A window was closed, and the picture is still as it was then.
  host::SceneWatcher scene_;
  host::Picture frame_;
  host::Extent frame_size_;
  Overlay overlay_;
  WindowInput input_;

  host::Pacer pacer_;
  Clock::time_point step_start_;
  bool cutting_short_ = false; ///< The step has been interrupted because the window was closed.

  std::mutex run_mutex_;       ///< Held to change `run_`, and by the heartbeat to use it.
  stdlib::Run* run_ = nullptr; ///< During play().
  Heartbeat heartbeat_;
};

} // namespace ant::cli
