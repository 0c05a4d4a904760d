// What the lowering of the stage keeps from one REPL entry to the next. It is copyable.
#pragma once

#include "base/property.hpp"
#include "value.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ant::compiler::stage {

struct OwnProperty {
  std::string name; ///< In lower case, without a suffix.
  TypeId type;
  Span span;
};

/// A scene without parameters.
struct NamedScene {
  Symbol name;
  Value timeline;         ///< A global, which is NOTHING until the first use.
  std::uint32_t function; ///< Lays it out.
};

/// A handler's number at run time is its index.
struct HandlerHeader {
  std::string text; ///< Without case or spaces.
  std::uint32_t piece;
};

struct State {
  std::vector<OwnProperty> properties;
  std::vector<NamedScene> scenes;
  std::vector<HandlerHeader> handlers;
  /// The function that lays out whichever named scene its argument is, once a PLAY needs it.
  std::optional<std::uint32_t> refresh;
  /// STAGE, MOUSE and so on, found in the builtin table when first asked for.
  std::vector<std::string_view> groups;

  std::size_t checked_functions = 0; ///< Those of earlier entries.
  bool reads_stage = false;          ///< One of those does.

  /// Forgotten after each entry.
  struct Latest {
    std::vector<std::uint32_t> layouts;
    bool adds_scene = false;
    bool needs_refresh_body = false;
  } latest;
};

} // namespace ant::compiler::stage
