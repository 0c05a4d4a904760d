// The shared libraries that a bundle carries, so that it runs on a machine that has none of them.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace ant::cli {

/// What a bundle calls SLEEF, which is the one library that the executable itself needs.
inline constexpr std::string_view start_up_library = "libsleef";

/// The files of all that this executable and those plug-ins need but the C and C++ runtimes, by the
/// names that the loader asks for.
std::map<std::string, std::string> libraries_of(const std::set<std::filesystem::path>& plugins);

/// Lets a copy of this executable start without SLEEF. Its functions are bound at their
/// first calls, by when the bundle has loaded its own copy.
void drop_start_up_library(std::string& executable);

} // namespace ant::cli
