#include "run/sizes.hpp"

#include <fmt/core.h>

#include <charconv>

namespace ant::stdlib {
namespace {

/// Past this many, a size may be noted twice, which does no harm.
constexpr std::size_t most_remembered = 4096;
constexpr double largest_size = 1e9;

bool take_size(std::string_view& text, double& size) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), size);
  text.remove_prefix(std::min<std::size_t>(end - text.data() + 1, text.size()));
  return error == std::errc() && size >= 0 && size <= largest_size;
}

} // namespace

void RecordedSizes::learn(std::string_view answer) {
  stage::Size size;
  if (take_size(answer, size.width) && take_size(answer, size.height)) {
    recorded_.emplace(answer, size);
  }
}

stage::Size RecordedSizes::settle(std::string subject, stage::Size measured) {
  const auto found = recorded_.find(subject);
  const stage::Size size = found != recorded_.end() ? found->second : measured;
  if (note && !noted_.contains(subject)) {
    note(fmt::format("{} {} {}", size.width, size.height, subject));
    if (noted_.size() == most_remembered) {
      noted_.clear();
    }
    noted_.insert(std::move(subject));
  }
  return size;
}

stage::ImageInfo RecordedSizes::open_image(std::string_view path) {
  const stage::ImageInfo image = real_.open_image(path);
  const stage::Size size =
      settle(fmt::format("image {}", path),
             {static_cast<double>(image.width), static_cast<double>(image.height)});
  return {image.id, static_cast<int>(size.width), static_cast<int>(size.height)};
}

stage::FontId RecordedSizes::open_font(std::string_view path) {
  const stage::FontId font = real_.open_font(path);
  fonts_.emplace(font, path);
  return font;
}

stage::Size RecordedSizes::measure_text(stage::FontId font, std::string_view utf8, double size,
                                        double wrap) {
  return settle(fmt::format("text {} {} [{}] {}", size, wrap, fonts_[font], utf8),
                real_.measure_text(font, utf8, size, wrap));
}

} // namespace ant::stdlib
