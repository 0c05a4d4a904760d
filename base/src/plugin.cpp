#include "base/plugin.hpp"

#include "base/bundle.hpp"
#include "base/error.hpp"

#include <dlfcn.h>
#include <link.h>

#include <climits>
#include <filesystem>
#include <map>
#include <mutex>
#include <utility>

namespace ant {
namespace {

std::filesystem::path own_folder() {
  Dl_info symbol{};
  link_map* file = nullptr;
  char origin[PATH_MAX];
  // Only a shared library has a name here. Its origin is absolute, whatever chdir() has done since.
  if (dladdr1(reinterpret_cast<void*>(own_folder), &symbol, reinterpret_cast<void**>(&file),
              RTLD_DL_LINKMAP) != 0 &&
      file->l_name[0] != '\0' && dlinfo(file, RTLD_DI_ORIGIN, origin) == 0) {
    return origin;
  }
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

/// dlopen() knows a library by its path, so each copy is made once and keeps its descriptor.
std::string loadable_copy(const std::string& bundled) {
  static std::mutex mutex;
  static auto& descriptors = *new std::map<std::string, int>();
  const std::lock_guard lock(mutex);
  if (!descriptors.contains(bundled)) {
    descriptors.emplace(bundled, open_bundled(bundled).release());
  }
  return fmt::format("/proc/self/fd/{}", descriptors[bundled]);
}

/// A bundle stands in for the libraries that the system lacks, and only for those: the system's
/// drivers may need newer ones than it has. Throws the loader's reason.
void* open_library(const std::string& path, int scope) {
  const std::string loadable = is_bundled(path) ? loadable_copy(path) : path;
  for (std::string missing;;) {
    if (void* const library = dlopen(loadable.c_str(), RTLD_LAZY | scope)) {
      return library;
    }
    const std::string reason = dlerror();
    const std::string name = reason.substr(0, reason.find(':'));
    const std::optional<std::string> copy = find_bundled(Shelf::Libraries, name);
    if (!copy || std::exchange(missing, name) == name) {
      throw RuntimeError(ErrorCode::Fatal, reason);
    }
    open_library(*copy, RTLD_LOCAL);
  }
}

} // namespace

void load_bundled_library(std::string_view name) {
  if (const std::optional<std::string> copy = find_bundled(Shelf::Libraries, name)) {
    open_library(*copy, RTLD_GLOBAL);
  }
}

std::string plugin_file(std::string_view name) {
  if (std::optional<std::string> bundled = find_bundled(Shelf::Plugins, name)) {
    return std::move(*bundled);
  }
  const std::filesystem::path folder = own_folder();
  std::error_code ignored;
  if (folder.filename() == "plugins" && exists(folder / name, ignored)) {
    return folder / name;
  }
  // The installed library shares its folder with others, so its files lie one level down.
  const std::filesystem::path installed = folder / "antbasic" / "plugins";
  return (is_directory(installed, ignored) ? installed : folder / "plugins") / name;
}

void* load_plugin_entry(std::string_view name) {
  try {
    void* const entry =
        dlsym(open_library(plugin_file(fmt::format("{}.so", name)), RTLD_LOCAL), "antbasic_plugin");
    return entry != nullptr ? entry : throw RuntimeError(ErrorCode::Fatal, dlerror());
  } catch (const RuntimeError& error) {
    fail(ErrorCode::Fatal, "cannot load the {} plug-in: {}", name, error.what());
  }
}

} // namespace ant
