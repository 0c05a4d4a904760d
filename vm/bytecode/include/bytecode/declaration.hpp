// What the compiler, HELP, completion and the reference know of a builtin.
#pragma once

#include "bytecode/module.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace ant::bytecode {

/// What a builtin may do besides fail. The optimiser and the check for loops that never wait rely
/// on it, so when in doubt take the later one. No builtin touches a script's variables.
enum class Effect : std::uint8_t {
  None,       ///< The result depends on the arguments alone.
  ReadsStage, ///< Reads what changes only between ticks or by a ChangesStage builtin.
  Outside,    ///< Prints, reads input or draws a random number.
  ChangesStage,
  Waits, ///< May suspend the script.
};

struct Declaration {
  /// One of
  ///   FUNCTION MID$(s$, start%, count% = -1)     FUNCTION CIRCLE(radius) AS TARGET
  ///   SUB SHAKE(amount, d AS DURATION)           ON COLLIDE(a AS SELECTOR, b AS SELECTOR)
  /// A name without suffix or AS is a DOUBLE, and `x()` is an array. A parameter with a default
  /// (a number or a quoted string) may be left out. Records that share a name are overloads.
  /// A name that starts with `@` is one that only the compiler calls, and has no help.
  std::string_view signature;
  std::string_view topic;
  std::string_view help;
  std::string_view example; ///< A whole program, which the tests run.
  Effect effect = Effect::None;
  /// Set if a call compiles to this one instruction: the result, then the arguments.
  std::optional<Op> instruction;

  /// In capitals, with any suffix. Cheap: it does not parse the rest.
  [[nodiscard]] std::string_view name() const;
};

struct Parameter {
  std::string_view name;
  TypeId type = TypeId::Float;
  bool is_array = false; ///< Of `type`.
  /// The word after AS when it is not a type: it asks the compiler for a check or a conversion.
  /// DURATION, CALL and PROPERTY are passed as INTEGER; any other, such as PATH, as STRING.
  std::string_view role;
  std::optional<std::string_view> default_value; ///< As written, with its quotes.
};

struct Signature {
  enum class Kind : std::uint8_t { Function, Command, Handler };
  Kind kind = Kind::Command;
  std::string_view name;
  std::vector<Parameter> parameters;
  std::optional<TypeId> result;
};

/// The views point into `text`. Throws std::logic_error if it is malformed.
Signature parse_signature(std::string_view text);

} // namespace ant::bytecode
