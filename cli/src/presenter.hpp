// Everything between a run and the host: its pace, its window, its sound, its assets and its
// exports.
#pragma once

#include "host/export_options.hpp"
#include "stdlib/run.hpp"

#include <functional>
#include <memory>

namespace ant::host {
class Graphics;
class Sound;
} // namespace ant::host

namespace ant::cli {

struct DisplayOptions {
  bool headless = false;
  bool full_screen = false;
  bool mute = false;
  /// Of exports, and of the window's first size. Without it, the window suits the screen.
  std::optional<double> scale;
  std::string title = "AntBASIC"; ///< Of the window, unless the stage has its own.
  int player = 0;                 ///< In a network game, whose window it is, from 1.
  host::ExportOptions exports;
};

/// When play() hands control back, though the run could go on.
struct Pause {
  /// Tested after each step; in real time, after each batch of steps that were due together.
  std::function<bool()> when;
  /// As soon as this can be read; -1 for none. Only where is_live().
  int descriptor = -1;
};

class Filming;
class LiveStage;

/// One presenter may serve several runs in turn, which then share its window.
class Presenter {
public:
  /// The sandbox must outlive this.
  Presenter(DisplayOptions options, const Sandbox& sandbox);
  ~Presenter();

  /// Fills in what depends on how the run is shown.
  void prepare(stdlib::RunOptions& options);
  /// Steps until the status is not Running, the pause comes or the window is closed. Unless the
  /// pause has a descriptor, the first step is taken at once, as code that is newly loaded needs.
  stdlib::Status play(stdlib::Run& run, const Pause& pause = {});
  /// Completes the exports of a run that ended well, or lets its last sounds end.
  void finish(const stdlib::Run& run);

  // These two are for an owner that steps the run itself.
  /// Adds the tick to any exports. It gives Finished at their limit.
  stdlib::Status note_step(stdlib::Run& run, stdlib::Status status);
  /// Null unless there is a display to show the run on.
  [[nodiscard]] LiveStage* live();

  /// Whether a window is open, so that ticks keep real time.
  [[nodiscard]] bool is_live() const;
  /// Whether the user has closed the window since play() was last called.
  [[nodiscard]] bool was_closed() const;

private:
  stdlib::Status play_unseen(stdlib::Run& run, const Pause& pause);
  void explain_headless(stdlib::Run& run);
  Filming& filming();

  DisplayOptions options_;
  std::optional<std::int64_t> last_tick_;
  std::unique_ptr<host::Graphics> graphics_;
  std::unique_ptr<host::Sound> sound_;
  std::unique_ptr<LiveStage> live_;
  std::unique_ptr<Filming> filming_;
  bool must_explain_headless_ = false;
};

} // namespace ant::cli
