// What to tell someone who writes a word from another language, or from another BASIC.
#pragma once

#include <string_view>

namespace ant::parser {

// Each takes a word in capitals and without its suffix, and gives the fix, or else nothing.
std::string_view advice_for_statement(std::string_view key);
std::string_view advice_for_function(std::string_view key);

} // namespace ant::parser
