// Declarations, and what a name means where it stands.
#pragma once

#include "lowering.hpp"

namespace ant::compiler {

/// Bounds chains of names whose types or values depend on one another.
constexpr int max_inference_depth = 100;

// ---- The tree ----

/// What `a`, or `a.b.c` read as one plain name, is called. Unset for anything else.
Name plain_name(const Expr& expr);

// ---- The survey ----

/// Enters every name of `program.piece.tree`, and declares its types and procedures.
void survey(Program& program);

/// Makes variables of the stage's words that are passed to parameters which get assigned.
void enter_outputs(Program& program, parser::Block block, Site site);

/// Enters a name that a declaration introduces, or reports that it is there already.
Variable& declare(Program& program, const Site& site, const parser::Declarator& declarator,
                  Variable::Role role);
Variable& add_implicit(const Site& site, const Name& name, Shape shape);
/// The scope that gets a name which `site` does not declare.
Site implicit_site(Program& program, const Site& site);

void declare_record(Program& program, const Site& site, const parser::TypeStmt& stmt);
/// `definition` is null for DECLARE.
void declare_procedure(Program& program, const Site& site, const parser::Signature& signature,
                       const Stmt* definition);
/// Gives the parameters and results of the piece's procedures their types.
void settle_signatures(Program& program);
void check_declaration(Routine& routine, const parser::Signature& declared);

// ---- Types ----

DataType suffix_type(Suffix suffix);
/// The suffix that says the same as `AS type`, if there is one.
Suffix suffix_for(const parser::TypeRef& type);
DataType type_of(Program& program, Variable& variable);
/// Of a FUNCTION, DEF FN or SCENE.
DataType result_of(Program& program, Procedure& procedure);

// ---- Meanings ----

enum class Access : std::uint8_t {
  Read,
  Write,
  Update, ///< `+=` and its kin.
  Pass,   ///< By reference, to a parameter that its procedure does not itself assign.
};

/// A function that the compiler lowers itself.
struct Intrinsic {
  std::string_view name;
  TypeId type;
  bool takes_arguments;
  bool is_constant;
  Value (*lower)(Routine& routine, parser::Exprs arguments, Span span);
};

const Intrinsic* find_intrinsic(const Name& name, bool has_arguments);

struct Meaning {
  enum class Kind : std::uint8_t {
    Invalid,
    Variable, ///< `variable` is null if nothing has mentioned it yet.
    Procedure,
    Builtin,
    Intrinsic,
    Member,      ///< Of `object`, whose type is `owner`.
    GroupMember, ///< Of `group`.
  };
  Kind kind = Kind::Invalid;
  Name name;
  parser::Exprs arguments;
  bool has_parentheses = false;
  Variable* variable = nullptr;
  Procedure* procedure = nullptr;
  std::span<const Overload> overloads;
  const Intrinsic* intrinsic = nullptr;
  const Expr* object = nullptr;
  TypeId owner = error_type;
  Name group;
};

/// For a NameExpr, MemberExpr or CallExpr; anything else is Invalid. It reports nothing.
Meaning meaning_of(Program& program, const Site& site, const Expr& expr,
                   Access access = Access::Read);
std::optional<std::uint32_t> find_field(const Program& program, TypeId record, const Name& name);

// ---- Constants ----

/// The first part of `expr` that could differ from one evaluation to the next, or null.
const Expr* find_varying_part(Program& program, const Site& site, const Expr& expr);
/// The value, if the compiler can work it out. It is not `ok()` after an error.
std::optional<Value> fold_constant(Program& program, const Site& site, const Expr& expr);
/// Reports an error if it cannot be worked out. `what` is such as "a string's length".
std::optional<std::int64_t> whole_constant(Program& program, const Site& site, const Expr& expr,
                                           std::string_view what);
/// Gives a CONST its type and home.
void evaluate_constant(Program& program, Variable& constant);

// ---- Variables ----

/// Declares the variable if this is its first mention, and warns of likely mistakes.
Variable& use_variable(Routine& routine, const Name& name, Shape shape, Access access);
/// The whole variable, which gets its storage now if it has none.
Place place_of(Routine& routine, Variable& variable, Span span);
/// Checks the number of subscripts. An array that has no DIM gets its default bounds.
bool check_rank(Routine& routine, Variable& array, std::size_t rank, Span span);
/// Emits Dim, or Redim if `keeps_elements` is set.
void allocate_array(Routine& routine, const Place& array, const parser::Declarator& declarator,
                    std::optional<bool> keeps_elements);
Value bind_parameter(Routine& routine, const parser::Declarator& declarator, bool by_reference);

/// Lowers in another place's scope for as long as it lives.
class BorrowedSite {
public:
  BorrowedSite(Routine& routine, const Site& site) : routine_(routine), own_(routine.site) {
    routine.site = site;
  }
  ~BorrowedSite() { routine_.site = own_; }
  BorrowedSite(const BorrowedSite&) = delete;
  BorrowedSite& operator=(const BorrowedSite&) = delete;

private:
  Routine& routine_;
  Site own_;
};

// ---- Likely mistakes ----

void check_use(Routine& routine, Variable& variable, const Name& name, Access access);
/// Reports the variables that are read and never written, and look like slips.
void report_unassigned(Program& program);
/// The closest name of this shape that `site` sees, functions too. Empty if none is close.
std::string similar_name(Program& program, const Site& site, const Name& name, Shape shape);
/// `similar` is what similar_name() gave.
void report_unknown_function(Program& program, const Name& name, std::string_view similar);
/// Warns of a builtin that a procedure reads, such as TIME, if the module has a variable so named.
void check_hidden_namesake(Routine& routine, const Name& name);
/// Warns of a function that does work but never gives a value. Its body has been lowered.
void check_result_is_set(Routine& routine, const Procedure& procedure);
/// Says how a procedure gets to see the module's variable.
void explain_scope(Program& program, lexer::Diagnostic& diagnostic, const Variable& outer);
/// Adds "did you mean ...?" unless `similar` is empty.
void hint_name(lexer::Diagnostic& diagnostic, std::string_view similar);

// ---- Statements that declare ----

void lower_dim(Routine& routine, const parser::DimStmt& stmt);
void lower_const(Routine& routine, const parser::ConstStmt& stmt);
void lower_erase(Routine& routine, const parser::EraseStmt& stmt);
void lower_procedure(Program& program, Procedure& procedure);
/// "SUB", "FUNCTION", "DO" and so on.
std::string_view keyword_of(parser::BlockKind kind);

} // namespace ant::compiler
