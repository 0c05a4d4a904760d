// How each statement is written, for HELP and for the fix that a syntax error offers.
#pragma once

#include <span>
#include <string_view>

namespace ant::parser {

struct Form {
  std::string_view words;  ///< The keywords that it explains, between spaces; its own comes first.
  std::string_view syntax; ///< One way of writing it on each line.
  std::string_view meaning;

  [[nodiscard]] std::string_view name() const { return words.substr(0, words.find(' ')); }
};

std::span<const Form> forms();

/// The form that explains an upper-case keyword, or null.
const Form* find_form(std::string_view word);

} // namespace ant::parser
