// The files that a run's pictures and sound are written to.
#pragma once

#include <string>

namespace ant::host {

/// Paths, each empty if it is not wanted.
struct ExportOptions {
  std::string png; ///< The last frame; with `%d` or `%04d` in it, every frame, by tick.
  std::string gif;
  std::string video;
  std::string wav;

  [[nodiscard]] bool any() const {
    return !png.empty() || !gif.empty() || !video.empty() || !wav.empty();
  }
};

} // namespace ant::host
