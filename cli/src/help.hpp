// HELP in the REPL, and `antbasic help`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ant::cli {

/// The text on a statement, a builtin, a property or a topic; for "", an overview.
/// Throws a RuntimeError, with a suggestion, if there is none.
std::string help_on(std::string_view subject);

/// The keywords and builtins, in capitals and sorted.
std::vector<std::string> language_words();
/// Those, and the properties, topics and commands that the REPL knows.
std::vector<std::string> known_words();

} // namespace ant::cli
