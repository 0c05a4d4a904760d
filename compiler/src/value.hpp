// What lowering an expression yields: a value to read, or a place to read and write.
#pragma once

#include "bytecode/module.hpp"
#include "parser/ast.hpp"

#include <vector>

namespace ant::compiler {

using bytecode::Op;
using bytecode::Operand;
using bytecode::Operands;
using bytecode::TypeId;
using lexer::Name;
using lexer::Span;
using lexer::Suffix;
using lexer::Symbol;
using parser::Expr;
using parser::Stmt;

/// The type of whatever has had an error reported. Everything accepts it and says nothing more.
constexpr auto error_type = TypeId{0xFFFF'FFFF};

constexpr bool is_number(TypeId type) {
  return type == TypeId::Integer || type == TypeId::Float;
}

/// A type as it was declared.
struct DataType {
  TypeId id = error_type;
  /// A number's bytes in a binary file, or the length of a `STRING * n`; otherwise 0. An array
  /// has its elements' width.
  std::uint32_t width = 0;

  [[nodiscard]] bool is_fixed_string() const { return id == TypeId::String && width != 0; }
  friend bool operator==(DataType, DataType) = default;
};

/// A scalar in a constant or a variable. The variable may be one of the program's own: see
/// `stable`.
struct Value {
  Operand operand;
  TypeId type = error_type;

  [[nodiscard]] bool ok() const { return type != error_type; }
  [[nodiscard]] bool is_constant() const { return ok() && operand.is(Operand::Kind::Constant); }
};

struct Place {
  /// A variable and its steps, as instructions take them; for a member, just the object.
  Operands path;
  DataType type;
  Span span;
  /// Set if this is a property of the TARGET or TIMELINE in `path`, whose type is `owner`.
  Name member;
  TypeId owner = error_type;
  Name group;             ///< Set, with `member`, for the likes of `STAGE.width`.
  bool temporary = false; ///< It holds a result, so writing to it would be lost.

  [[nodiscard]] bool ok() const { return type.id != error_type; }
};

/// An argument of a builtin, before it is converted to its parameter's type.
struct Argument {
  Value value;
  const Expr* expr = nullptr; ///< Null if the compiler made it up: then no role applies.
  bool in_ticks = false;      ///< It was written `n TICKS`, and `value` is n.
};

} // namespace ant::compiler
