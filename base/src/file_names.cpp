#include "file_names.hpp"

#include "base/file.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <filesystem>

namespace ant {
namespace {

constexpr int max_links_followed = 40;

std::string working_folder() {
  char buffer[PATH_MAX];
  if (::getcwd(buffer, sizeof buffer) == nullptr) {
    fail_on_file("find", ".", errno);
  }
  return buffer;
}

} // namespace

void check_name(std::string_view path) {
  if (path.empty()) {
    fail(ErrorCode::BadFileName, "the file name is empty");
  }
  // The system would stop reading at a zero byte, and so open some other file.
  if (path.contains('\0')) {
    fail(ErrorCode::BadFileName, "a file name cannot hold CHR$(0)");
  }
  if (path.size() >= PATH_MAX) {
    fail(ErrorCode::BadFileName, "a file name cannot be {} bytes long", path.size());
  }
}

std::string resolve_links(std::string_view path) {
  std::string rest = path.starts_with('/') ? "" : working_folder() + '/';
  rest += path;
  std::string resolved;
  for (int links = 0; !rest.empty();) {
    const std::size_t slash = std::min(rest.find('/'), rest.size());
    const std::string name = rest.substr(0, slash);
    rest.erase(0, slash + 1);
    if (name.empty() || name == ".") {
      continue;
    }
    if (name == "..") {
      resolved.resize(resolved.empty() ? 0 : resolved.rfind('/'));
      continue;
    }
    const std::size_t folder_size = resolved.size();
    resolved.append("/").append(name);
    char target[PATH_MAX];
    const ssize_t size = ::readlink(resolved.c_str(), target, sizeof target);
    if (size > 0) {
      if (++links > max_links_followed) {
        fail_on_file("open", path, ELOOP);
      }
      resolved.resize(target[0] == '/' ? 0 : folder_size);
      rest.insert(0, std::string(target, size) + '/');
    } else if (errno == ENAMETOOLONG) {
      // It could not be examined, so it may be a link that `..` later brings within reach.
      fail_on_file("open", path, errno);
    }
  }
  return resolved.empty() ? "/" : resolved;
}

std::string folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  if (slash == std::string_view::npos) {
    return ".";
  }
  return std::string(path.substr(0, std::max<std::size_t>(slash, 1)));
}

std::string path_beside(std::string_view file, std::string_view relative) {
  std::string slashed(relative);
  std::ranges::replace(slashed, '\\', '/');
  return (std::filesystem::path(file).parent_path() / slashed).lexically_normal();
}

int standard_stream_to(const struct stat& file) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat open{};
    if (::fstat(stream, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino) {
      return stream;
    }
  }
  return -1;
}

} // namespace ant
