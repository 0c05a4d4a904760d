// What may be typed next, for the REPL's Tab and for the language server.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ant::cli {

struct Vocabulary {
  std::vector<std::string> names;   ///< Of two that differ only in case, the first is offered.
  std::vector<std::string> members; ///< What can follow a dot, or be set by TARGET and TWEEN.
  // The program's own. Where they are unset, any name is offered in their place.
  std::optional<std::vector<std::string>> types{};
  std::optional<std::vector<std::string>> labels{};
  bool may_be_timeline = true; ///< What stands before the dot, that is.
};

struct Completions {
  std::vector<std::string> words; ///< Sorted.
  bool are_members = false;
};

/// The words that start with `word`, and fit after the start of a line, `before`.
Completions complete(const Vocabulary& vocabulary, std::string_view before, std::string_view word);

/// The statement that is under way at the end of `before`, in capitals and without its strings.
/// Unset within a string, a comment or DATA.
std::optional<std::string> current_statement(std::string_view before);

bool is_name_byte(char c);

} // namespace ant::cli
