#include "lexer/encoding.hpp"

#include "base/error.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

namespace ant::lexer {

std::string decode(std::string bytes, const std::string& encoding) {
  // A character takes at least one byte before, and at most four after.
  std::string text(bytes.size() * 4, '\0');
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    fail(ErrorCode::Fatal, "there is no encoding called '{}'; `iconv --list` shows the names",
         encoding);
  }
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  if (unread != 0) {
    fail(ErrorCode::Fatal, "byte 0x{:02X} on line {} is not {} text; check --encoding",
         static_cast<unsigned char>(*from), std::count(text.begin(), text.end(), '\n') + 1,
         encoding);
  }
  return text;
}

} // namespace ant::lexer
