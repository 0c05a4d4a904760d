// Reading and replacing whole files.
//
// Every failure is a RuntimeError with QBasic's number, which names the file and the reason.
#pragma once

#include "base/descriptor.hpp"
#include "base/error.hpp"

#include <string>
#include <string_view>

namespace ant {

/// Throws for the errno value `error`: `cannot <verb> "<path>": <reason>`.
[[noreturn]] void fail_on_file(std::string_view verb, std::string_view path, int error);

inline constexpr std::size_t default_file_limit = std::size_t{256} << 20U;

/// Refuses a file of more than `limit` bytes. Pipes work too.
std::string read_file(const std::string& path, std::size_t limit = default_file_limit);
std::string read_standard_input(std::size_t limit = default_file_limit);

/// Writes all the bytes, and waits for room even if the descriptor does not block. Gives errno, or
/// 0.
int try_write_all(int descriptor, std::string_view bytes);
/// The same, but it fails, and names the file as `path`.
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
  void write(std::string_view bytes) { write_all(descriptor_.get(), bytes, path_); }
  /// Where the bytes go for now, for a writer that wants a name. It has the same extension.
  [[nodiscard]] const std::string& temporary_path() const { return temporary_; }
  /// Gives up the descriptor early, for a writer that holds many files until it commits them.
  void close();
  void commit();

private:
  std::string path_;
  std::string destination_;
  std::string temporary_;
  Descriptor descriptor_;
};

/// An AtomicFile in one call.
void write_file(const std::string& path, std::string_view bytes);

/// The folder that holds a file: "." for a bare name.
std::string folder_of(std::string_view path);
/// The path of a file that another one names, perhaps with backslashes. It looks at neither.
std::string path_beside(std::string_view file, std::string_view relative);

} // namespace ant
