// What Tab offers in the REPL.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ant::cli {

class Workspace;

/// The keywords, builtins, names and properties that start with `word` and fit after `before`.
std::vector<std::string> complete(const Workspace& workspace, std::string_view before,
                                  std::string_view word);

} // namespace ant::cli
