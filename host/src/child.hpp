// Another program, run without a shell, that reads what this one sends it.
#pragma once

#include "base/descriptor.hpp"
#include "host/owned.hpp"

#include <sys/types.h>

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace ant::host {

class Child {
public:
  /// The first argument is looked for on the PATH. Throws a RuntimeError if it cannot start:
  /// ErrorCode::FileNotFound if there is no such program.
  explicit Child(std::vector<std::string> arguments);
  /// Kills it, unless it has been waited for.
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// False if it has stopped reading.
  [[nodiscard]] bool send(std::string_view bytes) const;
  /// Ends its input, and says whether it then succeeded.
  bool wait();
  /// After wait(): the start of what it printed.
  [[nodiscard]] std::string output() const;

private:
  Owned<std::FILE, std::fclose> output_{std::tmpfile()};
  Descriptor input_;
  pid_t process_ = 0;
};

} // namespace ant::host
