#include "base/temporaries.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <set>
#include <thread>
#include <utility>

namespace ant {
namespace {

using List = std::set<std::pair<int, std::string>>;

// A signal handler can reach nothing but globals, and cannot use a mutex.
List* list;
std::atomic_flag list_in_use;

/// Gives one thread the list for as long as it lives.
struct Turn {
  Turn() {
    while (list_in_use.test_and_set()) {
      std::this_thread::yield();
    }
  }
  ~Turn() { list_in_use.clear(); }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
};

} // namespace

Descriptor make_temporary(int folder, std::string_view path, std::string& temporary) {
  // The end of the name keeps the extension, and leaves room for the prefix.
  constexpr std::size_t kept = 64;
  const std::size_t name_start = path.rfind('/') + 1;
  const std::string_view ending =
      path.substr(path.size() - std::min(path.size() - name_start, kept));
  for (int attempt = 0;; ++attempt) {
    temporary = fmt::format("{}.{}-{}-{}", path.substr(0, name_start), ::getpid(), attempt, ending);
    const int descriptor =
        ::openat(folder, temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0) {
      const Turn turn;
      list = list != nullptr ? list : new List();
      list->emplace(folder, temporary);
    }
    if (descriptor >= 0 || errno != EEXIST) {
      return Descriptor(descriptor);
    }
  }
}

void forget_temporary(int folder, const std::string& temporary) {
  const Turn turn;
  list->erase({folder, temporary});
}

void remove_temporary(int folder, const std::string& temporary) {
  ::unlinkat(folder, temporary.c_str(), 0);
  forget_temporary(folder, temporary);
}

void remove_all_temporaries() {
  // If the signal came while the list was changing, the files have to stay.
  if (!list_in_use.test_and_set() && list != nullptr) {
    for (const auto& [folder, temporary] : *list) {
      ::unlinkat(folder, temporary.c_str(), 0);
    }
  }
}

} // namespace ant
