#include "lexer/token.hpp"

#include <algorithm>
#include <array>

namespace ant::lexer {
namespace {

#define ANT_TEXT(kind, text) std::string_view(text),
constexpr std::array descriptions{ANT_TOKENS(ANT_TEXT)};
#undef ANT_TEXT

constexpr auto first_keyword = descriptions.begin() + static_cast<std::size_t>(TokenKind::And);

} // namespace

std::string_view describe(TokenKind kind) {
  return descriptions.at(static_cast<std::size_t>(kind));
}

std::vector<std::string_view> keywords() {
  return {first_keyword, descriptions.end()};
}

TokenKind find_keyword(std::string_view key) {
  const auto* found = std::find_if(first_keyword, descriptions.end(), [key](std::string_view word) {
    return word[0] == key[0] && word == key;
  });
  return found == descriptions.end() ? TokenKind::Name
                                     : static_cast<TokenKind>(found - descriptions.begin());
}

} // namespace ant::lexer
