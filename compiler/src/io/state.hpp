// What the lowering of input and output keeps from one REPL entry to the next. It is copyable.
#pragma once

#include "scope.hpp"

#include <string>

namespace ant::compiler::io {

/// A string variable, or an array of them, that some FIELD statement names.
struct FieldName {
  Name name;
  Shape shape;
  const parser::Signature* procedure = nullptr; ///< Where the FIELD stands; null for the module.
};

/// One variable of such a name.
struct FieldVariable {
  Symbol symbol;
  Shape shape;
  const Scope* scope; ///< Only ever compared. Null for the module's.

  friend bool operator==(const FieldVariable&, const FieldVariable&) = default;
};

struct State {
  /// Every DATA item so far, in the form that the library's READ takes.
  std::string data;
  std::int64_t data_length = 0; ///< In characters.
  /// The global that holds `data`, once something needs it.
  std::optional<Value> data_variable;
  /// Where in `data` the first item after each label starts.
  std::unordered_map<Symbol, std::int64_t> data_labels;

  std::vector<FieldName> field_names;
  /// A variable's index here is its number at run time.
  std::vector<FieldVariable> field_variables;
};

} // namespace ant::compiler::io
