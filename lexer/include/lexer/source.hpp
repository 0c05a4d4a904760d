// Source text, and places in it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ant::lexer {

/// Bytes [begin, end) of a Sources, whose files share one range of offsets. Offset 0 is in no
/// file, so `Span{}` means "nowhere".
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  explicit operator bool() const { return begin != 0; }
  friend bool operator==(Span, Span) = default;
};

/// From the start of `first` to the end of `last`.
constexpr Span join(Span first, Span last) {
  return {first.begin, last.end};
}

struct SourceFile {
  std::string path;        ///< As the user named it, for messages.
  std::string text;        ///< UTF-8. Every line ends in a single '\n', the last one too.
  std::uint32_t index = 0; ///< Its place among the files, from 0.
  std::uint32_t base = 0;  ///< The offset of its first byte.
  std::vector<std::uint32_t> line_starts; ///< Relative to `base`.

  /// The text of a line, counted from 1, without its end. Empty if there is no such line.
  [[nodiscard]] std::string_view line(std::uint32_t number) const;
};

struct Location {
  const SourceFile* file = nullptr; ///< Null for nowhere.
  std::uint32_t line = 0;           ///< From 1.
  std::uint32_t column = 0;         ///< From 1, in code points.
};

/// The files of one program, or the entries of one REPL session. Files never move or change.
class Sources {
public:
  /// The most text that all the files may hold together.
  static constexpr std::size_t max_bytes = std::size_t{64} << 20;

  /// Takes UTF-8 as people save it: drops a BOM and a final Ctrl-Z, and unifies line ends.
  /// Throws a RuntimeError past `max_bytes`.
  const SourceFile& add(std::string path, std::string text);

  [[nodiscard]] std::size_t file_count() const { return files_.size(); }
  [[nodiscard]] const SourceFile& file(std::size_t index) const { return *files_[index]; }

  [[nodiscard]] Location locate(Span span) const;
  /// The text as the user wrote it.
  [[nodiscard]] std::string_view text(Span span) const;

private:
  [[nodiscard]] const SourceFile* file_at(std::uint32_t offset) const;

  std::vector<std::unique_ptr<SourceFile>> files_;
  std::uint32_t next_base_ = 1;
};

} // namespace ant::lexer
