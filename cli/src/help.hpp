// HELP in the REPL, and `antbasic help`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ant::cli {

/// The text on a statement, a builtin, a property or a topic; for "", an overview.
/// Throws a RuntimeError, with a suggestion, if there is none.
std::string help_on(std::string_view subject);

/// Every keyword, builtin, property and topic.
std::vector<std::string> known_words();

} // namespace ant::cli
