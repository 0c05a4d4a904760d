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

inline Shape shape_of(const parser::Declarator& declarator) {
  return declarator.is_array ? Shape::Array : Shape::Scalar;
}

/// Where an expression stands, which is enough to tell its type without lowering it.
struct Site {
  Scope* scope = nullptr;
  DefaultTypes defaults;
};

struct Variable {
  enum class Role : std::uint8_t { Implicit, Declared, Parameter, Constant, Result };

  Name name;                    ///< As first written.
  Suffix suffix = Suffix::None; ///< Written or by default. None if the name alone means it.
  Suffix alias = Suffix::None;  ///< If `suffix` is None, one that may be written all the same.
  Shape shape = Shape::Scalar;
  Role role = Role::Implicit;
  Site site;

  // What the survey saw.
  const parser::Declarator* declarator = nullptr; ///< The one with bounds or a value, if any.
  parser::TypeRef declared_type;
  const Expr* first_value = nullptr; ///< Of the first assignment, if that gives its type.
  Site first_value_site;
  TypeId first_type = error_type; ///< What the first assignment gives, if its statement tells.
  bool assigned = false;
  bool shared = false; ///< Procedures see it.
  bool is_static = false;
  bool dimensioned = false;
  bool dynamic = false; ///< Its bounds are set when a DIM or REDIM runs, even constant ones.
  bool resized = false; ///< A REDIM names it.
  bool erased = false;
  std::uint32_t piece = 0;             ///< The REPL entry that declared it last.
  std::optional<Operand> earlier_home; ///< What the name meant before that entry.

  // Settled on first use.
  std::optional<DataType> type;
  std::optional<Operand> home; ///< A variable of the module or its function, or a constant.
  bool resolving = false;
  bool allocated_once = false; ///< An array that gets its bounds in a prologue.
  bool written = false;        ///< Code that may write it has been lowered.
  bool read = false;
  std::uint32_t rank = 0; ///< 0 if unknown.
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
  Variable* find(const Name& name, Shape shape, const DefaultTypes& types);
  /// Replaces any variable with the same symbol, suffix and shape.
  Variable& add(const Variable& variable);
  void remove(const Variable& variable);
  /// Makes a module variable visible here, as `SHARED` does.
  void share(Variable& variable);
  /// From now on, notes how each variable was before it is first found, added or removed.
  void begin_trial() { originals_.emplace(); }
  /// Ends a trial. Forgets the names that the survey entered but no code used.
  void accept_trial();
  /// Ends a trial, and puts every variable back as it was.
  void undo_trial();
  /// In no fixed order, and only to be read.
  [[nodiscard]] std::vector<Variable*> variables();

  Kind kind;
  bool is_static = false;
  DefaultTypes defaults; ///< At its start.

private:
  Variable* find_exactly(Symbol symbol, Suffix suffix, Shape shape);
  void note_original(std::uint64_t key);

  std::unordered_map<std::uint64_t, Variable> own_;
  std::optional<std::unordered_map<std::uint64_t, std::optional<Variable>>> originals_;
  std::unordered_map<std::uint64_t, Variable*> shared_;
};

} // namespace ant::compiler
