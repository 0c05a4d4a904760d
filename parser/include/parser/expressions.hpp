// The syntax tree's expressions. ast.hpp has the statements and describes the whole.
#pragma once

#include "lexer/symbols.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace ant::parser {

using lexer::Name;
using lexer::Span;
using lexer::Suffix;
using lexer::Symbol;

template <typename T> using List = std::span<const T>;

/// Switch on `kind` and call `as`, or test with `get_if`.
template <typename Kind> struct Node {
  Kind kind;
  Span span;

  template <typename T> [[nodiscard]] bool is() const { return kind == T::node_kind; }
  template <typename T> [[nodiscard]] const T& as() const { return static_cast<const T&>(*this); }
  template <typename T> [[nodiscard]] const T* get_if() const {
    return is<T>() ? &as<T>() : nullptr;
  }
};

template <auto Tag> struct NodeOf : Node<decltype(Tag)> {
  static constexpr auto node_kind = Tag;
};

enum class ExprKind : std::uint8_t {
  Error,
  Number,
  String,
  Interpolation,
  Name,
  Member,
  Call,
  Paren,
  Unary,
  Binary,
  Omitted,
  FileNumber,
  Ticks,
  Range,
};

using Expr = Node<ExprKind>;
using Exprs = List<const Expr*>;

/// Stands for a mistake that has been reported. Say nothing more about it.
struct ErrorExpr : NodeOf<ExprKind::Error> {};

/// Never negative, but for `&H` and `&O` numbers that fill 64 bits.
struct NumberExpr : NodeOf<ExprKind::Number> {
  double value;
  std::int64_t integer; ///< The exact value, if `is_integer`.
  bool is_integer;      ///< It fits 64 bits, and has no point, exponent, `!` or `#`.
  Suffix suffix;
};

/// There are no escapes, so byte i of a plain literal's value is at `span.begin + 1 + i`.
struct StringExpr : NodeOf<ExprKind::String> {
  std::string_view value; ///< UTF-8.
};

/// `$"Score {score}"`. The text between the braces' expressions is StringExprs.
struct InterpolationExpr : NodeOf<ExprKind::Interpolation> {
  Exprs parts;
};

/// A variable, a constant or a function without arguments: `x`, `PI`, `RND`, `SELF`, `STAGE`.
struct NameExpr : NodeOf<ExprKind::Name> {
  Name name;
};

/// `object.member`: a field, a property, or part of an old plain name that has dots in it.
struct MemberExpr : NodeOf<ExprKind::Member> {
  const Expr* object;
  Name member;
  /// All of `a.b.c` as one name, which is the meaning when `a` has no members. Unset after `)`.
  Name dotted;
};

/// `callee(arguments)`: a call, an array element, or with no arguments perhaps a whole array.
struct CallExpr : NodeOf<ExprKind::Call> {
  const Expr* callee; ///< A NameExpr or a MemberExpr.
  Exprs arguments;
};

/// Kept because `(x)` passes a copy of `x`.
struct ParenExpr : NodeOf<ExprKind::Paren> {
  const Expr* inner;
};

enum class UnaryOp : std::uint8_t { Negate, Plus, Not };

struct UnaryExpr : NodeOf<ExprKind::Unary> {
  UnaryOp op;
  const Expr* operand;
};

enum class BinaryOp : std::uint8_t {
  Power,
  Multiply,
  Divide,
  IntegerDivide,
  Mod,
  Add,
  Subtract,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  And,
  AndAlso,
  Or,
  OrElse,
  Xor,
  Eqv,
  Imp,
};

/// `a + b + c + ...` leans left, up to `max_operator_run` deep: follow `left` with a loop.
struct BinaryExpr : NodeOf<ExprKind::Binary> {
  BinaryOp op;
  Span op_span;
  const Expr* left;
  const Expr* right;
};

/// The gap in `LOCATE , 5`. Only a command's argument.
struct OmittedExpr : NodeOf<ExprKind::Omitted> {};

/// `#n`. Only an argument of a command or a call.
struct FileNumberExpr : NodeOf<ExprKind::FileNumber> {
  const Expr* number;
};

/// `n TICKS`. Only a command's argument, or the duration of WAIT, FOR or AT.
struct TicksExpr : NodeOf<ExprKind::Ticks> {
  const Expr* count;
};

/// `a TO b`. Only a command's argument, as in `LOCK #1, 2 TO 5`.
struct RangeExpr : NodeOf<ExprKind::Range> {
  const Expr* first;
  const Expr* last;
};

} // namespace ant::parser
