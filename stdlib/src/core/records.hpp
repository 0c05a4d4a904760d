// Short forms for the core's builtin records. A record without help is one that only the compiler
// calls, or another overload of the one before it.
#pragma once

#include "vm/builtin.hpp"

namespace ant::stdlib::core {

/// The default of an argument whose absence means "leave it as it is". Help does not show it.
inline constexpr std::int64_t left_out = -32768;

template <auto Function>
constexpr vm::Builtin pure(std::string_view signature, std::string_view topic = {},
                           std::string_view help = {}, std::string_view example = {}) {
  return vm::builtin<Function>({signature, topic, help, example});
}

template <auto Function>
constexpr vm::Builtin outside(std::string_view signature, std::string_view topic = {},
                              std::string_view help = {}, std::string_view example = {}) {
  return vm::builtin<Function>({signature, topic, help, example, bytecode::Effect::Outside});
}

} // namespace ant::stdlib::core
