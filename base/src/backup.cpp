#include "base/backup.hpp"

#include "base/file.hpp"
#include "base/temporaries.hpp"
#include "file_names.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <utility>

namespace ant {

std::unique_ptr<Backup> Backup::take(const std::string& path) {
  struct stat old{};
  if (::stat(path.c_str(), &old) != 0 || !S_ISREG(old.st_mode) || old.st_size == 0 ||
      old.st_nlink != 1 || ::access(path.c_str(), W_OK) != 0 || standard_stream_to(old) >= 0) {
    return nullptr;
  }
  std::error_code ignored;
  const std::filesystem::path real_path = std::filesystem::canonical(path, ignored);
  std::unique_ptr<Backup> backup(new Backup());
  backup->folder_ =
      Descriptor(::open(real_path.parent_path().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
  backup->name_ = real_path.filename();
  const int folder = backup->folder_.get();
  const char* name = backup->name_.c_str();
  const auto give_up = [&] {
    const int error = errno;
    backup->restore();
    if (error == ENOSPC || error == EDQUOT) {
      fail_on_file("write", path, error);
    }
    return nullptr;
  };

  std::string hidden_name;
  if (!make_temporary(folder, name, hidden_name)) {
    return give_up();
  }
  if (::renameat(folder, name, folder, hidden_name.c_str()) != 0) {
    remove_temporary(folder, hidden_name);
    return nullptr;
  }
  backup->hidden_name_ = hidden_name;

  const Descriptor successor{::openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)};
  struct stat made{};
  if (!successor || ::fstat(successor.get(), &made) != 0) {
    return give_up();
  }
  backup->successor_ = made.st_ino;
  if ((made.st_uid != old.st_uid || made.st_gid != old.st_gid) &&
      ::fchown(successor.get(), old.st_uid, old.st_gid) != 0) {
    return give_up();
  }
  ::fchmod(successor.get(), old.st_mode & 0777U);
  return backup;
}

Backup::~Backup() {
  if (!hidden_name_.empty()) {
    remove_temporary(folder_.get(), hidden_name_);
  }
}

void Backup::restore() {
  struct stat now{};
  if (hidden_name_.empty() ||
      (::fstatat(folder_.get(), name_.c_str(), &now, AT_SYMLINK_NOFOLLOW) == 0 &&
       now.st_ino != successor_)) {
    return;
  }
  // Should it fail to move, it is better left where it is than deleted.
  const std::string hidden_name = std::exchange(hidden_name_, "");
  forget_temporary(folder_.get(), hidden_name);
  ::renameat(folder_.get(), hidden_name.c_str(), folder_.get(), name_.c_str());
}

} // namespace ant
