#include "base/file.hpp"

#include "base/bundle.hpp"
#include "base/text.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>
#include <utility>

namespace ant {

namespace {

constexpr int max_links_followed = 40;

ErrorCode code_for(int error) {
  switch (error) {
  case ENOENT: return ErrorCode::FileNotFound;
  case ENOTDIR: return ErrorCode::PathNotFound;
  case EACCES:
  case EPERM:
  case EROFS: return ErrorCode::PermissionDenied;
  case EEXIST: return ErrorCode::FileAlreadyExists;
  case ENOSPC:
  case EDQUOT:
  case EFBIG: return ErrorCode::DiskFull;
  case ENAMETOOLONG: return ErrorCode::BadFileName;
  case EMFILE:
  case ENFILE: return ErrorCode::TooManyFiles;
  case EIO:
  case EPIPE: return ErrorCode::DeviceIo;
  default: return ErrorCode::PathFileAccess;
  }
}

/// The system would stop reading at a zero byte, and so open some other file.
void check_name(std::string_view path) {
  if (path.empty()) {
    fail(ErrorCode::BadFileName, "the file name is empty");
  }
  if (path.find('\0') != std::string_view::npos) {
    fail(ErrorCode::BadFileName, "a file name cannot hold CHR$(0)");
  }
  if (path.size() >= PATH_MAX) {
    fail(ErrorCode::BadFileName, "a file name cannot be {} bytes long", path.size());
  }
}

struct Closer {
  int descriptor;
  ~Closer() { ::close(descriptor); }
};

std::string read_all(int descriptor, std::string_view path, std::size_t limit) {
  const auto check_size = [&](std::size_t size) {
    if (size > limit) {
      const bool large = limit >= (1U << 20U);
      fail(ErrorCode::OutOfMemory, "cannot read \"{}\": it is larger than the limit of {} {}", path,
           large ? limit >> 20U : limit, large ? "MiB" : "bytes");
    }
  };
  struct stat status {};
  const bool sized = ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
  const std::size_t expected = sized ? status.st_size : 0;
  check_size(expected);

  // The spare byte lets the read that finds the end do so without growing the buffer.
  std::string bytes(expected + 1, '\0');
  std::size_t size = 0;
  while (true) {
    if (size == bytes.size()) {
      bytes.resize(size + std::min(std::max<std::size_t>(size, 4096), limit - size) + 1);
    }
    const ssize_t count = ::read(descriptor, bytes.data() + size, bytes.size() - size);
    if (count == 0) {
      bytes.resize(size);
      return bytes;
    }
    if (count < 0) {
      fail_on_file("read", path, errno);
    }
    size += count;
    check_size(size);
  }
}

std::string working_folder() {
  char buffer[PATH_MAX];
  if (::getcwd(buffer, sizeof buffer) == nullptr) {
    fail_on_file("find", ".", errno);
  }
  return buffer;
}

/// Follows the links and `..` in a path as the system would. Unlike realpath() it goes on where
/// names do not exist, a link that points at nothing included, since writing would create them.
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

/// The descriptor of standard output or error if it goes to this file, or else -1.
int standard_stream_to(const struct stat& file) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat open {};
    if (::fstat(stream, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino) {
      return stream;
    }
  }
  return -1;
}

std::string with_slash(std::string folder) {
  if (!folder.ends_with('/')) {
    folder += '/';
  }
  return folder;
}

} // namespace

void fail_on_file(std::string_view verb, std::string_view path, int error) {
  std::string reason = std::strerror(error);
  reason.front() = to_lower(reason.front());
  fail(code_for(error), "cannot {} \"{}\": {}", verb, path, reason);
}

std::string read_file(const std::string& path, std::size_t limit) {
  check_name(path);
  if (is_bundled(path)) {
    return std::string(read_bundled(path));
  }
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) {
    fail_on_file("read", path, errno);
  }
  const Closer closer{descriptor};
  return read_all(descriptor, path, limit);
}

std::string read_standard_input(std::size_t limit) {
  return read_all(STDIN_FILENO, "-", limit);
}

void write_all(int descriptor, std::string_view bytes, std::string_view path) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno != EINTR) {
      fail_on_file("write", path, errno);
    }
  }
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)) {
  check_name(path_);
  struct stat old {};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  const int stream = exists ? standard_stream_to(old) : -1;
  if (exists && !S_ISREG(old.st_mode)) {
    destination_ = temporary_ = path_;
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (stream >= 0) {
    // Replacing it would lose all that the stream has written there, and all that it will.
    destination_ = temporary_ = path_;
    descriptor_ = ::fcntl(stream, F_DUPFD_CLOEXEC, 0);
  } else if (!exists || ::access(path_.c_str(), W_OK) == 0) {
    destination_ = resolve_links(path_);
    // The end of the name keeps the extension, and leaves room for the prefix.
    constexpr std::size_t kept = 64;
    const std::size_t name_size = destination_.size() - destination_.rfind('/') - 1;
    const std::string ending = destination_.substr(destination_.size() - std::min(name_size, kept));
    int attempt = 0;
    do {
      temporary_ =
          fmt::format("{}/.{}-{}-{}", folder_of(destination_), ::getpid(), attempt++, ending);
      descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (descriptor_ < 0 && errno == EEXIST);
    if (descriptor_ >= 0 && exists) {
      ::fchmod(descriptor_, old.st_mode & 0777U);
    }
  }
  if (descriptor_ < 0) {
    fail_on_file("write", path_, errno);
  }
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) {
    ::close(descriptor_);
  }
  if (temporary_ != destination_) {
    ::unlink(temporary_.c_str());
  }
}

void AtomicFile::close() {
  if (descriptor_ >= 0 && ::close(std::exchange(descriptor_, -1)) != 0) {
    fail_on_file("write", path_, errno);
  }
}

void AtomicFile::commit() {
  close();
  if (temporary_ != destination_ && ::rename(temporary_.c_str(), destination_.c_str()) != 0) {
    fail_on_file("write", path_, errno);
  }
  temporary_ = destination_;
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

std::string folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  if (slash == std::string_view::npos) {
    return ".";
  }
  return std::string(path.substr(0, std::max<std::size_t>(slash, 1)));
}

void Sandbox::allow(const std::string& folder) {
  check_name(folder);
  if (::access(with_slash(folder).c_str(), F_OK) != 0) {
    fail_on_file("use the folder", folder, errno);
  }
  folders_.push_back(with_slash(resolve_links(folder)));
}

void Sandbox::set_home(const std::string& folder) {
  allow(folder);
  home_ = folders_.back();
}

std::string Sandbox::resolve(std::string_view path) const {
  check_name(path);
  const bool starts_at_first = hosted_ && !folders_.empty() && !path.starts_with('/');
  return confine((starts_at_first ? folders_.front() : "") + std::string(path), path);
}

std::string Sandbox::locate(std::string_view path) const {
  check_name(path);
  if (std::optional<std::string> bundled = find_bundled(Shelf::Assets, path)) {
    return std::move(*bundled);
  }
  if (!home_.empty() && !path.starts_with('/')) {
    const std::string beside = home_ + std::string(path);
    if (::access(resolve_links(beside).c_str(), F_OK) == 0) {
      return confine(beside, path);
    }
  }
  return resolve(path);
}

std::string Sandbox::confine(const std::string& path, std::string_view as_written) const {
  std::string resolved = resolve_links(path);
  const std::string as_folder = with_slash(resolved);
  if (std::none_of(folders_.begin(), folders_.end(),
                   [&](const std::string& folder) { return as_folder.starts_with(folder); })) {
    fail(ErrorCode::PermissionDenied, "\"{}\" is outside the folders that the program may use{}",
         as_written,
         hosted_ ? "" : fmt::format("; run it with --allow \"{}\"", folder_of(resolved)));
  }
  return resolved;
}

} // namespace ant
