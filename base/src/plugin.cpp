#include "base/plugin.hpp"

#include "base/bundle.hpp"
#include "base/error.hpp"

#include <dlfcn.h>
#include <link.h>

#include <climits>
#include <filesystem>
#include <map>
#include <mutex>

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

} // namespace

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
  const std::string path = plugin_file(fmt::format("{}.so", name));
  void* library =
      dlopen((is_bundled(path) ? loadable_copy(path) : path).c_str(), RTLD_LAZY | RTLD_LOCAL);
  void* entry = library != nullptr ? dlsym(library, "antbasic_plugin") : nullptr;
  if (entry == nullptr) {
    fail(ErrorCode::Fatal, "cannot load the {} plug-in: {}", name, dlerror());
  }
  return entry;
}

} // namespace ant
