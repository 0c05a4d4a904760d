// One file that an Exporter writes, or one numbered set of files.
#pragma once

#include "host/picture.hpp"

#include <functional>
#include <memory>
#include <string>

namespace ant::host {

class Soundtrack;

struct Frame {
  std::int64_t number = 0; ///< From 0, one for each tick.
  int rate = 0;            ///< Frames a second.
  /// Draws it at the film's size, if that has not been done yet.
  std::function<const Picture&()> in_film;
  /// Draws it at the size that the stage has now.
  std::function<const Picture&()> alone;
};

class Export {
public:
  virtual ~Export() = default;

  virtual void add(const Frame& frame) = 0;
  /// Completes the file, beside the one that it will replace. `last` has been added already.
  virtual void finish(const Frame& last) = 0;
  virtual void commit() = 0;
};

std::unique_ptr<Export> png_export(const std::string& pattern);
std::unique_ptr<Export> gif_export(const std::string& path);
/// The soundtrack must be finished before the video is.
std::unique_ptr<Export> video_export(const std::string& path, const Soundtrack& soundtrack);

} // namespace ant::host
