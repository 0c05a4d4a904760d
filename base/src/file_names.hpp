// From a file's name to the file that the system would open.
#pragma once

#include <sys/stat.h>

#include <string>
#include <string_view>

namespace ant {

/// Fails for a name that no file can have.
void check_name(std::string_view path);

/// Follows the links and `..` in a path as the system would. Unlike realpath() it goes on where
/// names do not exist, a link that points at nothing included, since writing would create them.
std::string resolve_links(std::string_view path);

/// The descriptor of standard output or error if it goes to this file, or else -1.
int standard_stream_to(const struct stat& file);

} // namespace ant
