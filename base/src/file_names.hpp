// From a file's name to the file that the system would open.
#pragma once

#include <string>
#include <string_view>

namespace ant {

/// Fails for a name that no file can have.
void check_name(std::string_view path);

/// Follows the links and `..` in a path as the system would. Unlike realpath() it goes on where
/// names do not exist, a link that points at nothing included, since writing would create them.
std::string resolve_links(std::string_view path);

} // namespace ant
