// Parts that would slow every start (LLVM, SDL, pixels, line editing) load when first needed.
#pragma once

#include <string>
#include <string_view>

/// Marks a plug-in's one entry point, which must be named `antbasic_plugin`.
#define ANT_PLUGIN_ENTRY extern "C" __attribute__((visibility("default")))

namespace ant {

/// The path of a file in the `plugins` folder of the program or library that holds this code.
std::string plugin_file(std::string_view name);

/// Loads `<name>.so` for the life of the process and returns its entry point.
/// Throws a RuntimeError that gives the reason if it cannot.
void* load_plugin_entry(std::string_view name);

/// Makes a bundle's copy of a shared library, if it has one, the one that the process uses.
void load_bundled_library(std::string_view name);

template <typename Signature> Signature* load_plugin(std::string_view name) {
  return reinterpret_cast<Signature*>(load_plugin_entry(name));
}

} // namespace ant
