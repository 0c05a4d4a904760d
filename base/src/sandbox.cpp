#include "base/sandbox.hpp"

#include "base/bundle.hpp"
#include "base/file.hpp"
#include "file_names.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace ant {
namespace {

std::string with_slash(std::string folder) {
  if (!folder.ends_with('/')) {
    folder += '/';
  }
  return folder;
}

} // namespace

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
