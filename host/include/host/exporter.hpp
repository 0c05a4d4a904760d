// Writes what a run looks and sounds like to PNG, GIF, video and WAV files.
//
// No file is replaced before finish(), so an export that fails or is dropped leaves them as they
// were. Every failure is a RuntimeError.
#pragma once

#include "host/export_options.hpp"
#include "host/picture.hpp"
#include "host/scene_watcher.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ant::host {

class Graphics;
class Export;
struct Frame;
class Sound;
class Soundtrack;

class Exporter {
public:
  /// Fails at once if a file cannot be made, or ffmpeg is wanted and missing. `scale` is the number
  /// of pixels in a file to each of the stage's.
  Exporter(const ExportOptions& options, double scale, Graphics& graphics, Sound& sound);
  ~Exporter();

  /// Call after every tick. A film keeps the size and rate that the stage has at the first call.
  void add(const stage::Stage& stage);
  /// Takes up what a further step in the same tick has played.
  void hear(const stage::Stage& stage);
  /// With the stage as the last add() had it. Sounds that have begun may go on for `spare_ticks`,
  /// or to their ends if that is unset.
  void finish(const stage::Stage& stage, std::optional<std::int64_t> spare_ticks);
  [[nodiscard]] std::int64_t frames() const { return frames_; }

private:
  Frame latest_frame(const stage::Stage& stage);
  const Picture& draw(const stage::Stage& stage, Extent size);
  [[nodiscard]] Extent size_for(const stage::Stage& stage) const;

  Graphics& graphics_;
  Sound& sound_;
  double scale_;
  std::unique_ptr<Soundtrack> soundtrack_; ///< The WAV file, or else one made for the video.
  bool keeps_soundtrack_;
  std::vector<std::unique_ptr<Export>> exports_;
  SceneWatcher scene_;
  Picture picture_;
  Extent film_size_;
  int film_rate_ = 0;
  std::int64_t frames_ = 0;
};

} // namespace ant::host
