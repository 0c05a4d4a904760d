// Hidden files that stand beside a file while it is being replaced. Their owners remove them, but a
// process that a signal ends runs no destructor, so the process also keeps a list of them.
#pragma once

#include "base/descriptor.hpp"

#include <string>
#include <string_view>

namespace ant {

/// Makes an empty file, with a name of its own that ends as `path` does, in the same folder. Sets
/// `temporary` to its path, and returns a descriptor for writing, or none with errno set.
/// As for openat(), paths start at `folder`, which must stay open until the file is let go.
Descriptor make_temporary(int folder, std::string_view path, std::string& temporary);

/// Takes it off the list, once it has been renamed.
void forget_temporary(int folder, const std::string& temporary);
void remove_temporary(int folder, const std::string& temporary);

/// For a signal handler that is about to end the process.
void remove_all_temporaries();

} // namespace ant
