// Files that `antbasic bundle` has put at the end of the running executable.
//
// They have paths as if the executable were a folder, which no real file can have.
// Sandbox::locate() and plugin_file() give such paths, and read_file() takes them.
//
// Each entry is the size of its name, the size of its bytes, a checksum of both, the name and the
// bytes. The last entry is followed by the offset of the first, and a mark. Numbers have 64 bits.
// Only the executable that wrote them ever reads them, so the format needs no version.
#pragma once

#include "base/descriptor.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ant {

class AtomicFile;

/// The groups of files in a bundle.
enum class Shelf : char { Program = 'p', Assets = 'a', Plugins = 'l', Libraries = 's' };

class BundleWriter {
public:
  /// Starts with the executable.
  BundleWriter(AtomicFile& file, std::string_view executable);

  void add(Shelf shelf, std::string_view name, std::string_view bytes);
  void finish();

private:
  AtomicFile& file_;
  std::uint64_t start_;
};

/// One spelling for all that mean the same file, without looking at any.
std::string normal_name(std::string_view name);

/// Unset if the running executable has no such file, or is no bundle.
std::optional<std::string> find_bundled(Shelf shelf, std::string_view name);
bool is_bundled(std::string_view path);

// These take a path from find_bundled(), and throw a RuntimeError if the file is damaged.
std::string_view read_bundled(std::string_view path);
/// A new descriptor of a copy in memory, for what can only use a file.
Descriptor open_bundled(std::string_view path);

} // namespace ant
