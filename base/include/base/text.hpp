// UTF-8, lines, letter case, and suggestions for misspelt names.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ant {

bool is_ascii(std::string_view bytes);
/// The offset of the first byte that is not well-formed UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view bytes);
bool is_valid_utf8(std::string_view bytes);
/// Whether UTF-8 can hold it: at most U+10FFFF, and not a surrogate.
constexpr bool is_code_point(char32_t code) {
  return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

// These four turn whatever is ill-formed into U+FFFD.
void append_utf8(std::string& out, char32_t code);
std::string encode_utf8(std::u32string_view codes);
std::u32string decode_utf8(std::string_view utf8);
/// Decodes the character at `offset`, which must be inside the text, and moves past it.
char32_t next_code_point(std::string_view utf8, std::size_t& offset);

/// The text must be well-formed.
std::size_t count_code_points(std::string_view utf8);
std::string_view strip_bom(std::string_view bytes);
/// Also without the Ctrl-Z that a DOS editor puts at the end.
std::string_view strip_file_marks(std::string_view bytes);
/// Without the spaces, tabs and line ends at either end.
std::string_view trim(std::string_view text);
/// Moves past the first line and its LF, CR LF or CR, and gives the line alone.
std::string_view take_line(std::string_view& text);

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

// Case is ASCII's alone, so that no locale can change what a program means.
constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr char to_upper(char c) {
  return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}
std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// The candidate that `word` is most likely a slip for, if any is near enough. Case is ignored,
/// and the first of equally near ones wins.
std::optional<std::string_view> closest_match(std::string_view word,
                                              std::span<const std::string_view> candidates);
/// `; did you mean "match"?` to end a message with, or nothing.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates);

} // namespace ant
