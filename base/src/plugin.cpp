#include "base/plugin.hpp"

#include "base/error.hpp"

#include <dlfcn.h>

#include <filesystem>

namespace ant {

std::string plugin_file(std::string_view name) {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path() / "plugins" / name;
}

void* load_plugin_entry(std::string_view name) {
  const std::string path = plugin_file(fmt::format("{}.so", name));
  void* library = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
  void* entry = library != nullptr ? dlsym(library, "antbasic_plugin") : nullptr;
  if (entry == nullptr) {
    fail(ErrorCode::Fatal, "cannot load the {} plug-in: {}", name, dlerror());
  }
  return entry;
}

} // namespace ant
