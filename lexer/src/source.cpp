#include "lexer/source.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace ant::lexer {
namespace {

constexpr char control_z = '\x1a';

/// DOS and CP/M editors end a file with Ctrl-Z, and may pad it after that.
void drop_end_marker(std::string& text) {
  const std::size_t mark = text.find(control_z);
  if (mark == std::string::npos) {
    return;
  }
  const bool starts_line = mark == 0 || text[mark - 1] == '\n' || text[mark - 1] == '\r';
  const std::string_view padding("\x1a\r\n \0", 5);
  if (starts_line || text.find_first_not_of(padding, mark) == std::string::npos) {
    text.resize(mark);
  }
}

void unify_line_ends(std::string& text) {
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t i = kept; i < text.size(); ++i) {
    if (text[i] != '\r') {
      text[kept++] = text[i];
    } else if (text[i + 1] != '\n') {
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
  if (!text.ends_with('\n')) {
    text += '\n';
  }
}

} // namespace

std::string_view SourceFile::line(std::uint32_t number) const {
  if (number == 0 || number > line_starts.size()) {
    return {};
  }
  const std::string_view rest = std::string_view(text).substr(line_starts[number - 1]);
  return rest.substr(0, rest.find('\n'));
}

const SourceFile& Sources::add(std::string path, std::string text) {
  if (next_base_ - 1 + text.size() > max_bytes) {
    fail(ErrorCode::Fatal, "the program's source is larger than the limit of {} MiB",
         max_bytes >> 20);
  }
  text.erase(0, text.size() - strip_bom(text).size());
  drop_end_marker(text);
  unify_line_ends(text);

  auto file = std::make_unique<SourceFile>();
  for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
    file->line_starts.push_back(static_cast<std::uint32_t>(start));
  }
  file->index = static_cast<std::uint32_t>(files_.size());
  file->base = next_base_;
  next_base_ += static_cast<std::uint32_t>(text.size());
  file->path = std::move(path);
  file->text = std::move(text);
  return *files_.emplace_back(std::move(file));
}

const SourceFile* Sources::file_at(std::uint32_t offset) const {
  if (offset == 0 || offset >= next_base_) {
    return nullptr;
  }
  const auto starts_later = [](std::uint32_t at, const auto& file) { return at < file->base; };
  return std::prev(std::upper_bound(files_.begin(), files_.end(), offset, starts_later))->get();
}

Location Sources::locate(Span span) const {
  const SourceFile* file = file_at(span.begin);
  if (file == nullptr) {
    return {};
  }
  const std::uint32_t offset = span.begin - file->base;
  const auto next = std::upper_bound(file->line_starts.begin(), file->line_starts.end(), offset);
  const std::uint32_t start = *std::prev(next);
  const std::string_view before = std::string_view(file->text).substr(start, offset - start);
  return {file, static_cast<std::uint32_t>(next - file->line_starts.begin()),
          static_cast<std::uint32_t>(count_code_points(before) + 1)};
}

std::string_view Sources::text(Span span) const {
  const SourceFile* file = file_at(span.begin);
  if (file == nullptr) {
    return {};
  }
  return std::string_view(file->text).substr(span.begin - file->base, span.end - span.begin);
}

} // namespace ant::lexer
