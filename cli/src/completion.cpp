#include "completion.hpp"

#include "base/text.hpp"
#include "stdlib/help.hpp"

#include <algorithm>
#include <map>
#include <utility>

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

bool ends_with_any(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    const std::size_t size = text.size() - word.size();
    return text.ends_with(word) && (size == 0 || !is_name_byte(text[size - 1]));
  });
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view each) { return text.starts_with(each); });
}

/// As in `1.`, `.5` and `&HF`.
bool ends_in_number(std::string_view text) {
  std::size_t start = text.size();
  while (start > 0 && (is_name_byte(text[start - 1]) || text[start - 1] == '.')) {
    --start;
  }
  const char before = start > 0 ? text[start - 1] : ' ';
  return start < text.size() && ((text[start] >= '0' && text[start] <= '9') || before == '&' ||
                                 (text[start] == '.' && before != ')'));
}

/// The only names that can come next, if the statement narrows them.
std::optional<std::vector<std::string>> names_after(std::string_view statement,
                                                    const Vocabulary& vocabulary) {
  if (ends_with_any(statement, {"GOTO", "GOSUB", "RESTORE"})) {
    return vocabulary.labels;
  }
  if (!vocabulary.types || !ends_with_any(statement, {"AS"}) ||
      starts_with_any(statement, {"OPEN", "NAME", "FIELD"})) {
    return std::nullopt;
  }
  std::vector<std::string> types = *vocabulary.types;
  types.insert(types.end(),
               {"DOUBLE", "INTEGER", "LONG", "SINGLE", "STRING", "TARGET", "TIMELINE"});
  return types;
}

} // namespace

bool is_name_byte(char c) {
  return (to_lower(c) >= 'a' && to_lower(c) <= 'z') || (c >= '0' && c <= '9') || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

std::optional<std::string> current_statement(std::string_view before) {
  std::string statement;
  std::string open; // What has yet to be closed: `"`, `$` for `$"`, and `{`.
  const auto is_remark = [&] { return statement == "REM " || statement == "REMARK "; };
  char previous = 0;
  for (const char c : before) {
    const char inner = open.empty() ? '{' : open.back();
    const bool doubles_brace = std::exchange(previous, c) == '{' && c == '{';
    if (inner != '{') {
      if (c == '"') {
        open.pop_back();
      } else if (c == '{' && inner == '$') {
        open += c;
      }
    } else if (is_remark() || c == '\'') {
      return std::nullopt;
    } else if (c == '"') {
      open += statement.ends_with('$') ? '$' : '"';
      statement += c;
    } else if ((c == '}' || doubles_brace) && !open.empty()) {
      open.pop_back();
    } else if (c == ':' || (c == ' ' && ends_with_any(statement, {"THEN", "ELSE", "WITH"}))) {
      statement.clear();
    } else if (!statement.empty() || to_upper(c) >= 'A') { // Not a line's number or indentation.
      statement += to_upper(c);
    }
  }
  const bool is_data = statement.starts_with("DATA ") && !statement.starts_with("DATA =");
  const bool is_code = (open.empty() || open.back() == '{') && !is_remark() && !is_data;
  return is_code ? std::optional(statement) : std::nullopt;
}

Completions complete(const Vocabulary& vocabulary, std::string_view before, std::string_view word) {
  const std::optional<std::string> statement = current_statement(before);
  if (!statement || ends_in_number(std::string(before).append(word))) {
    return {};
  }
  // By upper-case spelling, so that they come out sorted and the user's own spelling wins.
  std::map<std::string, std::string> found;
  const std::string start = to_upper(word);
  const auto offer = [&](const std::vector<std::string>& words) {
    for (const std::string& candidate : words) {
      std::string key = to_upper(candidate);
      if (key.starts_with(start) && !key.contains(' ')) {
        found.try_emplace(std::move(key), candidate);
      }
    }
  };

  const std::string_view line = trim(*statement);
  const bool follows_dot = before.ends_with('.');
  const bool starts_item =
      line.ends_with(',') && std::ranges::count(line, '(') == std::ranges::count(line, ')');
  const bool lists_settings =
      starts_with_any(line, {"TARGET ", "TEMPLATE "}) || line.contains("TWEEN ");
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
    const auto narrowed = names_after(line, vocabulary);
    offer(narrowed ? *narrowed : vocabulary.names);
  }
  for (auto& [key, spelling] : found) {
    completions.words.push_back(std::move(spelling));
  }
  return completions;
}

} // namespace ant::cli
