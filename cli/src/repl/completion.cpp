#include "repl/completion.hpp"

#include "base/text.hpp"
#include "help.hpp"
#include "repl/workspace.hpp"

#include <algorithm>
#include <map>

namespace ant::cli {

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
  const bool names_setting =
      line == "STAGE" ||
      (line.ends_with(',') && (line.starts_with("TARGET ") || line.starts_with("TEMPLATE ") ||
                               line.find("TWEEN ") != std::string::npos));
  if (in_string) {
    return {};
  }
  if (before.ends_with('.') || names_setting) {
    offer(workspace.members());
  }
  if (found.empty() && !before.ends_with('.')) {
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
