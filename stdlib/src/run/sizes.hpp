// The sizes of images and text reach the simulation, so a recording keeps them, and playback takes
// them from there even if a file or a font has changed since.
#pragma once

#include "stage/shape.hpp"

#include <functional>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace ant::stdlib {

class RecordedSizes final : public stage::Assets {
public:
  explicit RecordedSizes(stage::Assets& real) : real_(real) {}

  /// If set, gets the text of an answer for each size that is new.
  std::function<void(std::string)> note;
  /// Takes such a text from a recording.
  void learn(std::string_view answer);
  /// Every size is new again.
  void forget_noted() { noted_.clear(); }

  stage::ImageInfo open_image(std::string_view path) override;
  stage::FontId open_font(std::string_view path) override;
  stage::Size measure_text(stage::FontId font, std::string_view utf8, double size,
                           double wrap) override;

private:
  stage::Size settle(std::string subject, stage::Size measured);

  stage::Assets& real_;
  std::unordered_map<stage::FontId, std::string> fonts_;
  std::unordered_map<std::string, stage::Size> recorded_;
  std::unordered_set<std::string> noted_;
};

} // namespace ant::stdlib
