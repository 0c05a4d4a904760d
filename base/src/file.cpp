#include "base/file.hpp"

#include "base/bundle.hpp"
#include "base/temporaries.hpp"
#include "base/text.hpp"
#include "file_names.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

namespace ant {

namespace {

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

std::string read_all(int descriptor, std::string_view path, std::size_t limit) {
  const auto check_size = [&](std::size_t size) {
    if (size > limit) {
      const bool large = limit >= (1U << 20U);
      fail(ErrorCode::OutOfMemory, "cannot read \"{}\": it is larger than the limit of {} {}", path,
           large ? limit >> 20U : limit, large ? "MiB" : "bytes");
    }
  };
  struct stat status{};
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
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) {
    fail_on_file("read", path, errno);
  }
  return read_all(file.get(), path, limit);
}

std::string read_standard_input(std::size_t limit) {
  return read_all(STDIN_FILENO, "-", limit);
}

int try_write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd room{descriptor, POLLOUT, 0};
      ::poll(&room, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

void write_all(int descriptor, std::string_view bytes, std::string_view path) {
  if (const int error = try_write_all(descriptor, bytes); error != 0) {
    fail_on_file("write", path, error);
  }
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)) {
  check_name(path_);
  struct stat old{};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  const int stream = exists ? standard_stream_to(old) : -1;
  if (exists && !S_ISREG(old.st_mode)) {
    destination_ = temporary_ = path_;
    descriptor_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
  } else if (stream >= 0) {
    // Replacing it would lose all that the stream has written there, and all that it will.
    destination_ = temporary_ = path_;
    descriptor_ = Descriptor(::fcntl(stream, F_DUPFD_CLOEXEC, 0));
  } else if (!exists || ::access(path_.c_str(), W_OK) == 0) {
    destination_ = resolve_links(path_);
    descriptor_ = make_temporary(AT_FDCWD, destination_, temporary_);
    if (descriptor_ && exists) {
      ::fchmod(descriptor_.get(), old.st_mode & 0777U);
    }
  }
  if (!descriptor_) {
    fail_on_file("write", path_, errno);
  }
}

AtomicFile::~AtomicFile() {
  if (temporary_ != destination_) {
    remove_temporary(AT_FDCWD, temporary_);
  }
}

void AtomicFile::close() {
  if (descriptor_ && ::close(descriptor_.release()) != 0) {
    fail_on_file("write", path_, errno);
  }
}

void AtomicFile::commit() {
  close();
  if (temporary_ == destination_) {
    return;
  }
  if (::rename(temporary_.c_str(), destination_.c_str()) != 0) {
    fail_on_file("write", path_, errno);
  }
  forget_temporary(AT_FDCWD, std::exchange(temporary_, destination_));
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

} // namespace ant
