// Everything between a run and the host: its pace, its window, its assets and its exports.
#pragma once

#include "stdlib/run.hpp"

#include <functional>

namespace ant::cli {

struct DisplayOptions {
  bool headless = false;
};

/// When play() hands control back, though the run could go on.
struct Pause {
  /// Tested after each step.
  std::function<bool()> when;
  /// As soon as this can be read; -1 for none. Only where is_live().
  int descriptor = -1;
};

/// One presenter may serve several runs in turn, which then share its window.
class Presenter {
public:
  /// The sandbox must outlive this.
  Presenter(const DisplayOptions& options, const Sandbox& sandbox);

  /// Fills in what depends on how the run is shown.
  void prepare(stdlib::RunOptions& options);
  /// Steps until the status is not Running, the pause comes or the window is closed.
  stdlib::Status play(stdlib::Run& run, const Pause& pause = {});
  /// Completes the exports of a run that ended well.
  void finish(const stdlib::Run& run);

  /// Whether a window is open, so that ticks keep real time.
  [[nodiscard]] bool is_live() const;
  /// Whether the user has closed the window since play() was last called.
  [[nodiscard]] bool was_closed() const;
};

} // namespace ant::cli
