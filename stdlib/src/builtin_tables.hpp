// The list of builtin tables, in the order of the reference page. To add one, add its line here and
// define `BuiltinTable name_builtins()` over a constexpr array of records.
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
  X(print)                    \
  X(input)                    \
  X(screen)                   \
  X(file)                     \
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

} // namespace ant::stdlib
