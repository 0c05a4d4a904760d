// The list of builtin tables, in the order of the reference page. To add one, add its line here and
// define `BuiltinTable name_builtins()` over a constexpr array of records.
//
// A record without help is one that only the compiler calls, or another overload of the one before
// it. The names and signatures of all of them stand in users' bytecode files, and so never change.
#pragma once

#include "stdlib/builtins.hpp"
#include "vm/builtin.hpp"

// clang-format off
#define ANT_BUILTIN_TABLES(X) \
  /* The core. */             \
  X(number)                   \
  X(random)                   \
  X(string)                   \
  X(conversion)               \
  X(byte)                     \
  X(print)                    \
  X(input)                    \
  X(data)                     \
  X(screen)                   \
  X(file)                     \
  X(record)                   \
  X(folder)                   \
  X(system)                   \
  /* The stage. */            \
  X(stage)                    \
  X(target)                   \
  X(script)                   \
  X(layout)                   \
  X(timeline)                 \
  X(collision)                \
  X(physics)                  \
  X(particle)                 \
  X(camera)                   \
  X(state)                    \
  X(tilemap)                  \
  X(path)                     \
  X(control)                  \
  X(audio)                    \
  /* The end of the list. */
// clang-format on

namespace ant::stdlib {

#define ANT_DECLARE_TABLE(name) BuiltinTable name##_builtins();
ANT_BUILTIN_TABLES(ANT_DECLARE_TABLE)
#undef ANT_DECLARE_TABLE

/// `pure<f>(signature, topic, help, example)`, and so on for each bytecode::Effect.
template <bytecode::Effect TheEffect, auto Function>
constexpr vm::Builtin record(std::string_view signature, std::string_view topic = {},
                             std::string_view help = {}, std::string_view example = {}) {
  return vm::builtin<Function>({signature, topic, help, example, TheEffect});
}

template <auto Function, typename... Texts> constexpr vm::Builtin pure(Texts... texts) {
  return record<bytecode::Effect::None, Function>(texts...);
}
template <auto Function, typename... Texts> constexpr vm::Builtin outside(Texts... texts) {
  return record<bytecode::Effect::Outside, Function>(texts...);
}
template <auto Function, typename... Texts> constexpr vm::Builtin reads(Texts... texts) {
  return record<bytecode::Effect::ReadsStage, Function>(texts...);
}
template <auto Function, typename... Texts> constexpr vm::Builtin changes(Texts... texts) {
  return record<bytecode::Effect::ChangesStage, Function>(texts...);
}
template <auto Function, typename... Texts> constexpr vm::Builtin waits(Texts... texts) {
  return record<bytecode::Effect::Waits, Function>(texts...);
}

} // namespace ant::stdlib
