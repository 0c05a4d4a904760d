#include "lsp/places.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace ant::cli::lsp {
namespace {

std::uint32_t units_of(char32_t code) {
  return code > 0xFFFF ? 2 : 1;
}

bool is_line_end(char c) {
  return c == '\n' || c == '\r';
}

/// Without their ends. What follows the last end is a line too.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_line_end(text[at])) {
      lines.push_back(text.substr(start, at - start));
      at += text.substr(at).starts_with("\r\n") ? 1 : 0;
      start = at + 1;
    }
  }
  lines.push_back(text.substr(start));
  return lines;
}

} // namespace

std::uint32_t utf16_length(std::string_view utf8) {
  std::uint32_t units = 0;
  for (std::size_t at = 0; at < utf8.size();) {
    units += units_of(next_code_point(utf8, at));
  }
  return units;
}

std::size_t bytes_in(std::string_view line, std::uint32_t units) {
  std::size_t at = 0;
  for (std::uint32_t passed = 0; passed < units && at < line.size();) {
    passed += units_of(next_code_point(line, at));
  }
  return at;
}

void apply(const std::vector<Edit>& edits, std::string& text) {
  // Found as they are needed, and kept while they lie before every edit. So a run of edits up or
  // down the text, as formatting makes, reads it once.
  std::vector<std::size_t> line_starts{0};
  const auto end_of_line = [&](std::size_t start) -> std::size_t {
    return std::find_if(text.data() + start, text.data() + text.size(), is_line_end) - text.data();
  };
  const auto offset_of = [&](Position position) {
    while (line_starts.size() <= position.line) {
      const std::size_t end = end_of_line(line_starts.back());
      if (end == text.size()) {
        return end;
      }
      line_starts.push_back(end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1));
    }
    const std::size_t start = line_starts[position.line];
    const auto line = std::string_view(text).substr(start, end_of_line(start) - start);
    return start + bytes_in(line, position.character);
  };
  for (const Edit& edit : edits) {
    const std::size_t start = offset_of(edit.range.start);
    text.replace(start, std::max(start, offset_of(edit.range.end)) - start, edit.text);
    while (line_starts.size() > 1 && line_starts.back() >= start) {
      line_starts.pop_back();
    }
  }
}

std::vector<Edit> line_edits(std::string_view before, std::string_view after) {
  const std::vector<std::string_view> old_lines = lines_of(before);
  const std::vector<std::string_view> new_lines = lines_of(after);
  std::vector<Edit> edits;
  for (std::uint32_t line = 0; line < std::min(old_lines.size(), new_lines.size()); ++line) {
    if (old_lines[line] != new_lines[line]) {
      edits.push_back(
          {{{line, 0}, {line, utf16_length(old_lines[line])}}, std::string(new_lines[line])});
    }
  }
  return edits;
}

std::string path_of(std::string_view uri) {
  if (!equal_ignoring_case(uri.substr(0, 6), "file:/")) {
    return std::string(uri);
  }
  uri.remove_prefix(5);
  if (uri.starts_with("//")) {
    uri.remove_prefix(std::min(uri.find('/', 2), uri.size()));
  }
  std::string path;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    const std::string_view digits = uri.substr(at + 1, 2);
    unsigned char byte = 0;
    const bool is_escape =
        uri[at] == '%' && digits.size() == 2 &&
        std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end();
    path += is_escape ? static_cast<char>(byte) : uri[at];
    at += is_escape ? 2 : 0;
  }
  return std::filesystem::path(path).lexically_normal();
}

std::string uri_of(std::string_view path) {
  std::string uri = "file://";
  for (const char c : std::filesystem::absolute(path).string()) {
    const bool is_plain = (to_lower(c) >= 'a' && to_lower(c) <= 'z') || (c >= '-' && c <= '9') ||
                          c == '_' || c == '~';
    uri += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

} // namespace ant::cli::lsp
