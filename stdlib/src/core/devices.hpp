// What an Io is made of, and what the core's builtins take.
#pragma once

#include "core/files.hpp"
#include "core/keyboard.hpp"
#include "core/screen.hpp"

namespace ant::stdlib::core {

struct Devices {
  explicit Devices(IoOptions chosen) : options(std::move(chosen)) {}

  static Devices& of(vm::Machine& machine) { return Io::of(machine).devices(); }

  /// The whole of a file that comes with the program. It lasts until the journal is next asked.
  std::string_view read_asset(std::string_view name);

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
