// The builtins and properties in words. HELP and docs/builtins.md show the same text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ant::stdlib {

/// Plain text, ending in a line end, on a builtin, a property or a topic, in any letter case and
/// with or without its `$`. For "" it lists the topics.
std::optional<std::string> help(std::string_view subject);

/// All that help() knows, for completion and "did you mean".
std::vector<std::string> help_subjects();

/// The whole of docs/builtins.md.
std::string reference_page();

} // namespace ant::stdlib
