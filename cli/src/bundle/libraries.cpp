#include "bundle/libraries.hpp"

#include "base/error.hpp"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <vector>

namespace ant::cli {
namespace {

/// Every Linux has these, and they must match its loader.
bool is_runtime(std::string_view name) {
  constexpr std::array runtimes{"ld-linux", "libc.",    "libm.",      "libpthread.", "libdl.",
                                "librt.",   "libmvec.", "libresolv.", "libgcc_s.",   "libstdc++."};
  return std::ranges::any_of(runtimes, [&](const char* start) { return name.starts_with(start); });
}

/// A null path means the executable.
const link_map& loaded(const char* path) {
  link_map* object = nullptr;
  void* const handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
  if (handle == nullptr || dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&object)) != 0) {
    fail(ErrorCode::Fatal, "cannot find the libraries for a bundle: {}", dlerror());
  }
  return *object;
}

std::vector<std::string> needed_by(const link_map& object) {
  const char* strings = nullptr;
  std::vector<std::size_t> offsets;
  for (const ElfW(Dyn)* entry = object.l_ld; entry->d_tag != DT_NULL; ++entry) {
    if (entry->d_tag == DT_STRTAB) {
      // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader has made it an address.
      strings = reinterpret_cast<const char*>(entry->d_un.d_ptr);
    } else if (entry->d_tag == DT_NEEDED) {
      offsets.push_back(entry->d_un.d_val);
    }
  }
  std::vector<std::string> names;
  for (const std::size_t offset : offsets) {
    if (strings != nullptr && !is_runtime(strings + offset)) {
      names.emplace_back(strings + offset);
    }
  }
  return names;
}

void gather(const link_map& object, std::map<std::string, std::string>& files) {
  for (const std::string& name : needed_by(object)) {
    const link_map& library = loaded(name.c_str());
    if (files.emplace(name.starts_with(start_up_library) ? start_up_library : name, library.l_name)
            .second) {
      gather(library, files);
    }
  }
}

} // namespace

std::map<std::string, std::string> libraries_of(const std::set<std::filesystem::path>& plugins) {
  std::map<std::string, std::string> files;
  gather(loaded(nullptr), files);
  for (const std::filesystem::path& plugin : plugins) {
    if (plugin.extension() == ".so") {
      gather(loaded(plugin.c_str()), files);
    }
  }
  return files;
}

void drop_start_up_library(std::string& executable) {
  for (const std::string& name : needed_by(loaded(nullptr))) {
    if (name.starts_with(start_up_library)) {
      // The loader's names come first in the file. This gives way to one that is needed anyway.
      std::string other = LIBM_SO;
      other.resize(name.size());
      executable.replace(executable.find(name + '\0'), name.size(), other);
    }
  }
}

} // namespace ant::cli
