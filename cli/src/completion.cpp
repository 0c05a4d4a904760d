#include "completion.hpp"

#include "base/text.hpp"
#include "stdlib/help.hpp"

#include <algorithm>
#include <map>

namespace ant::cli {
namespace {

/// What the builtin table lists after a prefix such as "MOUSE.".
std::vector<std::string> members_of(std::string_view prefix) {
  std::vector<std::string> members;
  for (const std::string& word : stdlib::help_subjects()) {
    if (word.starts_with(prefix)) {
      members.push_back(to_lower(word.substr(prefix.size())));
    }
  }
  return members;
}

} // namespace

std::optional<std::string> current_statement(std::string_view before) {
  std::string statement;
  std::string open; // What has yet to be closed: `"`, `$` for `$"`, and `{`.
  for (const char c : before) {
    const char inner = open.empty() ? '{' : open.back();
    if (inner != '{') {
      if (c == '"') {
        open.pop_back();
      } else if (c == '{' && inner == '$') {
        open += c;
      }
    } else if (c == '"') {
      open += statement.ends_with('$') ? '$' : '"';
      statement += c;
    } else if (c == '}' && !open.empty()) {
      open.pop_back();
    } else if (c == '\'' || statement == "REM ") {
      return std::nullopt;
    } else if (c == ':' || (c == ' ' && statement.ends_with(" THEN"))) {
      statement.clear();
    } else if (!statement.empty() || to_upper(c) >= 'A') { // Not a line's number or indentation.
      statement += to_upper(c);
    }
  }
  const bool is_code = (open.empty() || open.back() == '{') && statement != "REM ";
  return is_code ? std::optional(statement) : std::nullopt;
}

Completions complete(const Vocabulary& vocabulary, std::string_view before, std::string_view word) {
  const std::optional<std::string> statement = current_statement(before);
  if (!statement) {
    return {};
  }
  // By upper-case spelling, so that they come out sorted and the user's own spelling wins.
  std::map<std::string, std::string> found;
  const std::string start = to_upper(word);
  const auto offer = [&](const std::vector<std::string>& words) {
    for (const std::string& candidate : words) {
      std::string key = to_upper(candidate);
      if (key.starts_with(start) && key.find(' ') == std::string::npos) {
        found.try_emplace(std::move(key), candidate);
      }
    }
  };

  const std::string_view line = trim(*statement);
  const bool follows_dot = before.ends_with('.');
  const bool starts_item =
      line.ends_with(',') && std::ranges::count(line, '(') == std::ranges::count(line, ')');
  const bool lists_settings = line.starts_with("TARGET ") || line.starts_with("TEMPLATE ") ||
                              line.find("TWEEN ") != std::string::npos;
  if (line == "STAGE" || (line.starts_with("STAGE ") && starts_item)) {
    offer(members_of("STAGE."));
  } else if (follows_dot) {
    const std::string_view object = line.substr(line.find_last_of(" (,;=<>+-*/{\"") + 1);
    const std::vector<std::string> own = members_of(object.empty() ? "." : object);
    offer(own.empty() ? vocabulary.members : own);
    offer(own.empty() && vocabulary.may_be_timeline ? members_of("TIMELINE.") : own);
  } else if (lists_settings && starts_item) {
    offer(vocabulary.members);
  }
  Completions completions{.are_members = follows_dot || !found.empty()};
  if (!completions.are_members) {
    offer(vocabulary.names);
  }
  for (auto& [key, spelling] : found) {
    completions.words.push_back(std::move(spelling));
  }
  return completions;
}

} // namespace ant::cli
