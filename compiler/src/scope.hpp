// The names of a module or a procedure. A survey of the text enters them before any is lowered, so
// a use may come before the declaration or the first assignment.
#pragma once

#include "value.hpp"

#include <optional>
#include <unordered_map>

namespace ant::compiler {

class Scope;

/// The type that DEFINT and its kin give to each first letter.
class DefaultTypes {
public:
  void apply(const parser::DefTypeStmt& stmt);
  [[nodiscard]] Suffix of(Symbol symbol) const;

private:
  Suffix by_letter_[26] = {};
};

/// `A`, `A$` and `A(1)` are three variables.
enum class Shape : std::uint8_t { Scalar, Array };

/// Where an expression stands, which is enough to tell its type without lowering it.
struct Site {
  Scope* scope = nullptr;
  DefaultTypes defaults;
};

struct Variable {
  enum class Role : std::uint8_t { Implicit, Declared, Parameter, Constant, Result };

  Name name;                    ///< As first written.
  Suffix suffix = Suffix::None; ///< Written or by default. None if it answers to any that fits.
  Shape shape = Shape::Scalar;
  Role role = Role::Implicit;
  Site site;

  // What the survey saw.
  const parser::Declarator* declarator = nullptr;
  parser::TypeRef declared_type;
  const Expr* first_value = nullptr; ///< Of the first assignment, if that gives its type.
  Site first_value_site;
  bool assigned = false;
  bool shared = false; ///< Procedures see it.
  bool is_static = false;
  bool resized = false; ///< A REDIM or a second DIM names it.
  bool erased = false;
  bool dynamic = false; ///< `$DYNAMIC` is in force at its DIM.

  // Settled on first use.
  std::optional<DataType> type;
  std::optional<Operand> home; ///< A variable of the module or its function, or a constant.
  bool resolving = false;
  bool allocated_once = false; ///< An array whose DIM is a declaration.
  bool written = false;        ///< Code that may write it has been lowered.
  std::uint32_t rank = 0;      ///< 0 if unknown.
  std::uint32_t piece = 0;     ///< The REPL entry that declared it last.
};

class Scope {
public:
  enum class Kind : std::uint8_t {
    Module,
    Procedure, ///< Other names are new locals, unless the module shares them.
    Block,     ///< SCENE, ON and DEF FN: other names are the module's.
  };

  explicit Scope(Kind scope_kind) : kind(scope_kind) {}

  /// Looks in this scope only.
  Variable* find(const Name& name, Shape shape, const DefaultTypes& defaults);
  /// Replaces any variable with the same symbol, suffix and shape.
  Variable& add(const Variable& variable);
  /// Makes a module variable visible here, as `SHARED` does.
  void share(Variable& variable);
  /// In no fixed order.
  [[nodiscard]] std::vector<Variable*> variables();

  Kind kind;
  bool is_static = false;

private:
  Variable* find_exactly(Symbol symbol, Suffix suffix, Shape shape);

  std::unordered_map<std::uint64_t, Variable> own_;
  std::unordered_map<std::uint64_t, Variable*> shared_;
};

} // namespace ant::compiler
