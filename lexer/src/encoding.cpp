#include "lexer/encoding.hpp"

#include "base/error.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

namespace ant::lexer {
namespace {

/// Converts as much as it can, and leaves the rest in `input`.
std::string convert(std::string& input, const std::string& encoding, bool decodes) {
  // A character takes at least one byte before, and at most four after. A BOM may come first.
  std::string output((input.size() + 1) * 4, '\0');
  iconv_t converter =
      decodes ? iconv_open("UTF-8", encoding.c_str()) : iconv_open(encoding.c_str(), "UTF-8");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    fail(ErrorCode::Fatal, "there is no encoding called '{}'; `iconv --list` shows the names",
         encoding);
  }
  char* from = input.data();
  char* to = output.data();
  std::size_t unread = input.size();
  std::size_t room = output.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  input.erase(0, input.size() - unread);
  output.resize(output.size() - room);
  return output;
}

} // namespace

std::string decode(std::string bytes, const std::string& encoding) {
  std::string text = convert(bytes, encoding, true);
  if (!bytes.empty()) {
    fail(ErrorCode::Fatal, "byte 0x{:02X} on line {} is not {} text; check --encoding",
         static_cast<unsigned char>(bytes[0]), std::count(text.begin(), text.end(), '\n') + 1,
         encoding);
  }
  return text;
}

std::string encode(std::string text, const std::string& encoding) {
  std::string bytes = convert(text, encoding, false);
  if (!text.empty()) {
    fail(ErrorCode::Fatal, "the text cannot be written as {}", encoding);
  }
  return bytes;
}

} // namespace ant::lexer
