// Places as the protocol gives them: URIs, and positions in UTF-16 code units.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ant::cli::lsp {

/// Both count from 0.
struct Position {
  std::uint32_t line = 0;
  std::uint32_t character = 0;
};

struct Range {
  Position start;
  Position end;
};

struct Place {
  std::string uri;
  Range range;
};

struct Edit {
  Range range;
  std::string text;
};

std::uint32_t utf16_length(std::string_view utf8);
/// The bytes in that many code units of a line, or all of them.
std::size_t bytes_in(std::string_view line, std::uint32_t units);

/// Each edit is to the text that those before it leave. Lines may end in LF, CRLF or CR. A position
/// past the end of its line, or of the text, stands for that end.
void apply(const std::vector<Edit>& edits, std::string& text);
/// One edit for each line that differs. Both texts must have the same line ends.
std::vector<Edit> line_edits(std::string_view before, std::string_view after);

/// The normal form of a `file:` URI's path. Any other URI, as of an unsaved file, is its own path.
std::string path_of(std::string_view uri);
std::string uri_of(std::string_view path);

} // namespace ant::cli::lsp
