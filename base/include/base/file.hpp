// Reading and replacing whole files, and keeping a program's files inside its folders.
//
// Every failure is a RuntimeError with QBasic's number, which names the file and the reason.
#pragma once

#include "base/error.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ant {

/// Throws for the errno value `error`: `cannot <verb> "<path>": <reason>`.
[[noreturn]] void fail_on_file(std::string_view verb, std::string_view path, int error);

inline constexpr std::size_t default_file_limit = std::size_t{256} << 20U;

/// Refuses a file of more than `limit` bytes. Pipes work too.
std::string read_file(const std::string& path, std::size_t limit = default_file_limit);
std::string read_standard_input(std::size_t limit = default_file_limit);

/// Writes all the bytes to an open file, which `path` names in an error.
void write_all(int descriptor, std::string_view bytes, std::string_view path);

/// Writes beside a file, and takes its place on commit(). Without that the file stays as it was.
/// A symbolic link is followed, permissions are kept, and a device or a pipe is written directly.
class AtomicFile {
public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  /// Not buffered.
  void write(std::string_view bytes) { write_all(descriptor_, bytes, path_); }
  /// Where the bytes go for now, for a writer that wants a name. It has the same extension.
  [[nodiscard]] const std::string& temporary_path() const { return temporary_; }
  /// Gives up the descriptor early, for a writer that holds many files until it commits them.
  void close();
  void commit();

private:
  std::string path_;
  std::string destination_;
  std::string temporary_;
  int descriptor_ = -1;
};

/// An AtomicFile in one call.
void write_file(const std::string& path, std::string_view bytes);

/// The folder that holds a file: "." for a bare name.
std::string folder_of(std::string_view path);

/// The folders in which a program may use files. It starts with none.
class Sandbox {
public:
  /// Adds a folder and all below it. Fails if there is no such folder.
  void allow(const std::string& folder);
  /// Allows the program's own folder, where locate() also looks.
  void set_home(const std::string& folder);
  /// For a program inside a host, which has no command line and no working folder of its own:
  /// relative paths start at the first folder that is allowed.
  void set_hosted() { hosted_ = true; }

  /// The absolute path, free of `..` and symbolic links, of a file that need not exist yet. A
  /// relative path starts at the working folder. Fails if it is outside every allowed folder.
  [[nodiscard]] std::string resolve(std::string_view path) const;
  /// Like resolve(), for a file that comes with the program: one in its own folder comes first.
  [[nodiscard]] std::string locate(std::string_view path) const;

private:
  [[nodiscard]] std::string confine(const std::string& path, std::string_view as_written) const;

  std::vector<std::string> folders_; ///< Resolved, and each ends in a slash.
  std::string home_;
  bool hosted_ = false;
};

} // namespace ant
