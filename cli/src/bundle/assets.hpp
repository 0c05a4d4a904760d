// Works out which files a program needs beside it.
#pragma once

#include "program.hpp"

#include <map>

namespace ant::cli {

/// From the name that the program knows a file by to where it is now.
using Assets = std::map<std::string, std::string>;

/// Throws a RuntimeError if one that is certainly needed is missing, or is the bundle's `output`.
Assets find_assets(Program& program, const std::string& program_path, const Sandbox& sandbox,
                   const BundleOptions& options, const std::string& output);

} // namespace ant::cli
