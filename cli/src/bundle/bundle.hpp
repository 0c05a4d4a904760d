// A bundle is a copy of this executable with a program, its assets and the plug-ins at its end.
#pragma once

#include <optional>
#include <string>

namespace ant::cli {

/// If this executable is a bundle, the path of its bytecode. Throws a RuntimeError if that is gone.
std::optional<std::string> bundled_program();

} // namespace ant::cli
