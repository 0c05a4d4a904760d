// A temporary folder for a test.
#pragma once

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>

namespace ant {

/// It starts empty, and is removed with all that it holds.
class ScratchFolder {
public:
  ScratchFolder() {
    if (::mkdtemp(path_.data()) == nullptr) {
      throw std::system_error(errno, std::generic_category(), path_);
    }
  }
  ~ScratchFolder() { std::filesystem::remove_all(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  /// It has no symbolic link in it.
  [[nodiscard]] const std::string& path() const { return path_; }
  std::string operator/(const char* name) const { return path_ + "/" + name; }

private:
  std::string path_ = canonical(std::filesystem::temp_directory_path()) / "antbasic-test-XXXXXX";
};

} // namespace ant
