#include "repl/completion.hpp"

#include "base/text.hpp"
#include "help.hpp"
#include "repl/workspace.hpp"

#include <algorithm>
#include <map>

namespace ant::cli {
namespace {

/// What the builtin table lists after a prefix such as "MOUSE.".
std::vector<std::string> members_of(std::string_view prefix) {
  std::vector<std::string> members;
  for (const std::string& word : known_words()) {
    if (word.starts_with(prefix)) {
      members.push_back(to_lower(word.substr(prefix.size())));
    }
  }
  return members;
}

} // namespace

std::vector<std::string> complete(const Workspace& workspace, std::string_view before,
                                  std::string_view word) {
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

  const std::string line = to_upper(trim(before));
  const bool in_string = std::count(before.begin(), before.end(), '"') % 2 != 0 &&
                         before.rfind('{') + 1 <= before.rfind('}') + 1;
  if (in_string) {
    return {};
  }
  const bool follows_dot = before.ends_with('.');
  const bool lists_settings = line.starts_with("TARGET ") || line.starts_with("TEMPLATE ") ||
                              line.find("TWEEN ") != std::string::npos;
  if (line == "STAGE" || (line.starts_with("STAGE ") && line.ends_with(','))) {
    offer(members_of("STAGE."));
  } else if (follows_dot) {
    const std::string object = line.substr(line.find_last_of(" (,;:=<>+-*/{") + 1);
    const std::vector<std::string> own = members_of(object);
    offer(own.empty() ? workspace.members() : own);
    offer(own.empty() ? members_of("TIMELINE.") : own);
  } else if (lists_settings && line.ends_with(',')) {
    offer(workspace.members());
  }
  if (found.empty() && !follows_dot) {
    offer(workspace.names());
    offer(known_words());
  }

  std::vector<std::string> words;
  words.reserve(found.size());
  for (auto& [key, spelling] : found) {
    words.push_back(std::move(spelling));
  }
  return words;
}

} // namespace ant::cli
