// Keeps a program's files inside its folders. Every failure is a RuntimeError, as in file.hpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ant {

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
