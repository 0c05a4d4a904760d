#include "base/file.hpp"
#include "export.hpp"
#include "host/graphics_plugin.hpp"

#include <list>
#include <optional>

namespace ant::host {
namespace {

/// A name with a place for a number. Any other `%` in it is only a character.
struct Pattern {
  std::string before;
  std::string after;
  int digits = 0;

  /// Finds the last `%d`, `%4d` or `%04d`.
  static std::optional<Pattern> in(const std::string& name) {
    std::optional<Pattern> found;
    for (auto at = name.find('%'); at != std::string::npos; at = name.find('%', at + 1)) {
      const std::size_t end = name.find_first_not_of("0123456789", at + 1);
      if (end != std::string::npos && name[end] == 'd' && end - at <= 3) {
        found = {name.substr(0, at), name.substr(end + 1),
                 std::stoi("0" + name.substr(at + 1, end - at - 1))};
      }
    }
    return found;
  }

  [[nodiscard]] std::string with(std::int64_t number) const {
    return fmt::format("{}{:0{}}{}", before, number, std::max(1, digits), after);
  }
};

class LastFrame final : public Export {
public:
  explicit LastFrame(const std::string& path) : file_(path) {}

  void add(const Frame& /*frame*/) override {}
  void finish(const Frame& last) override { file_.write(plugin_.encode_png(last.alone())); }
  void commit() override { file_.commit(); }

private:
  const GraphicsPlugin& plugin_ = graphics_plugin();
  AtomicFile file_;
};

class EveryFrame final : public Export {
public:
  explicit EveryFrame(Pattern pattern) : pattern_(std::move(pattern)) {
    // Finds a folder that is missing before the program has run.
    files_.emplace_back(pattern_.with(0));
  }

  void add(const Frame& frame) override {
    if (const Picture& picture = frame.in_film(); picture.pixels != encoded_.pixels) {
      encoded_ = picture;
      bytes_ = plugin_.encode_png(picture);
    }
    if (frame.number > 0) {
      files_.emplace_back(pattern_.with(frame.number));
    }
    files_.back().write(bytes_);
    files_.back().close();
  }

  void finish(const Frame& /*last*/) override {}

  void commit() override {
    for (AtomicFile& file : files_) {
      file.commit();
    }
  }

private:
  const GraphicsPlugin& plugin_ = graphics_plugin();
  Pattern pattern_;
  std::list<AtomicFile> files_;
  Picture encoded_;
  std::string bytes_;
};

} // namespace

std::unique_ptr<Export> png_export(const std::string& pattern) {
  if (std::optional<Pattern> numbered = Pattern::in(pattern)) {
    return std::make_unique<EveryFrame>(std::move(*numbered));
  }
  return std::make_unique<LastFrame>(pattern);
}

} // namespace ant::host
