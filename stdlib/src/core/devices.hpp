// What an Io is made of, and what the core's builtins take.
#pragma once

#include "core/files.hpp"
#include "core/keyboard.hpp"
#include "core/screen.hpp"

namespace ant::stdlib::core {

struct Devices {
  explicit Devices(IoOptions chosen) : options(std::move(chosen)) {}

  static Devices& of(vm::Machine& machine) { return Io::of(machine).devices(); }

  /// Fails if the program may use no files.
  [[nodiscard]] const Sandbox& sandbox() const {
    if (options.sandbox == nullptr) {
      fail(ErrorCode::PermissionDenied, "this program may not use files");
    }
    return *options.sandbox;
  }

  const IoOptions options;
  IoState state;
  Outside outside;
  Screen screen{*options.console, state, outside};
  Keyboard keyboard{options, outside, screen};
  Files files{state, outside, options.sandbox};
  /// For a builtin to assemble text in without allocating. It holds nothing between calls.
  std::string scratch;
};

} // namespace ant::stdlib::core
