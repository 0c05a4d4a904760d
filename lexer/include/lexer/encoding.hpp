// Source files that are not UTF-8.
#pragma once

#include <string>

namespace ant::lexer {

/// Converts from an encoding that iconv knows to UTF-8. Throws a RuntimeError for an unknown
/// name, or for bytes that the encoding does not have.
std::string decode(std::string bytes, const std::string& encoding);
/// The reverse, for text that came from that encoding.
std::string encode(std::string text, const std::string& encoding);

} // namespace ant::lexer
