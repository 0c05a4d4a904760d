// All that the compiler knows of one program, or of a REPL session.
#pragma once

#include "base/error.hpp"
#include "builtins.hpp"
#include "bytecode/builder.hpp"
#include "compiler/compile.hpp"
#include "io/state.hpp"
#include "scope.hpp"
#include "stage/state.hpp"

namespace ant::compiler {

class Routine;

struct RecordField {
  Name name;
  DataType type; ///< A fixed array is a Vector, nested for more ranks.
};

struct Record {
  std::vector<RecordField> fields;
  std::unordered_map<Symbol, std::uint32_t> index;
  std::uint64_t values = 0;              ///< How many scalars it holds in all.
  std::optional<std::uint64_t> size = 0; ///< As `stored_size` gives it.
  std::size_t depth = 0;                 ///< Of the records and arrays in it.
  Span span;
  std::uint32_t piece = 0;
};

/// A SUB, FUNCTION, DEF FN or SCENE.
struct Procedure {
  struct Parameter {
    const parser::Declarator* declarator;
    DataType type;
    bool by_reference;
    bool assigned; ///< The body assigns it.
  };

  const parser::Signature* signature = nullptr;
  const Stmt* definition = nullptr; ///< Null if it is only declared.
  Site site;
  Suffix suffix = Suffix::None;
  std::vector<Parameter> parameters;
  std::optional<DataType> result; ///< Settled on first use: see `result_of`.
  std::uint32_t function = 0;     ///< Reserved in the module before any body is lowered.
  std::uint32_t piece = 0;
  Variable* result_variable = nullptr; ///< Only while its own piece is compiled.
  /// In the REPL, the function of the definition that this one supersedes.
  std::optional<std::uint32_t> superseded;

  [[nodiscard]] parser::BlockKind kind() const { return signature->block; }
};

/// The part of `Definitions` that stays small, so a faulty entry is undone by copying it back.
struct SmallDefinitions {
  std::unordered_map<Symbol, TypeId> record_names;
  std::unordered_map<TypeId, Record> records;
  DefaultTypes defaults; ///< As the main program's text leaves them.
  std::int64_t array_base = 0;
  bool explicit_names = false;
  /// Counts the entries accepted: 0 for a whole program, and for a session's first.
  std::uint32_t piece = 0;
  io::State io;
  stage::State stage;
};

/// What lasts from one REPL entry to the next.
struct Definitions : SmallDefinitions {
  Scope scope{Scope::Kind::Module};
  std::unordered_multimap<Symbol, Procedure> procedures;
};

/// What lasts for one tree.
struct Piece {
  parser::Block tree;
  Routine* main = nullptr;
  /// The surveyed scope of each procedure, scene and handler.
  std::unordered_map<const Stmt*, Scope> scopes;
  std::vector<Procedure*> procedures; ///< Those that it declares or defines, in order.
  /// Each procedure of an earlier entry that it defines again, and how that was.
  std::unordered_map<const Procedure*, Procedure> replaced;
  /// The first read of each variable that nothing had written by then.
  std::vector<std::pair<const Variable*, Span>> early_reads;
  int suggestions_left = 100; ///< Each one looks at every name.
  bool traps_errors = false;  ///< It has an ON ERROR.
  bool uses_stage = false;
  /// By symbol id: whether some statement names this label. Others need no block.
  std::vector<bool> is_jump_target;
  /// Labels of the main program that ON ERROR names, and the function that enters at each.
  std::vector<Operand> error_handlers;
  std::optional<std::uint32_t> error_function;
  /// Holds ERR after `ON ERROR RESUME NEXT` has passed over an error.
  std::optional<Value> ignored_error;
  std::optional<std::uint32_t> ignoring_function;
  std::optional<std::uint32_t> clearing_function; ///< For CLEAR and RUN.
  int inference_depth = 0;
};

struct Program {
  Program(parser::Context& source, const Library& offered, const Options& chosen);

  parser::Context& context;
  const Library library;
  const Options options;
  bytecode::Module module;
  bytecode::ModuleBuilder builder{module};
  Builtins builtins;
  lexer::Diagnostics* diagnostics = nullptr;
  Definitions definitions;
  Piece piece;

  /// A new global. Only named ones count in a state hash.
  Value global(TypeId type, std::string name = {});
  /// The index of a function that `Routine::finish` will fill in.
  std::uint32_t reserve_function();

  /// Null unless the value is a constant. It lasts until the next constant is made.
  [[nodiscard]] const bytecode::Constant* constant(Value value) const;
  /// Set if the value is a constant of either numeric type.
  [[nodiscard]] std::optional<double> constant_number(Value value) const;

  [[nodiscard]] bool is_record(TypeId type) const;
  /// An array, or a record's fixed array.
  [[nodiscard]] bool is_array(TypeId type) const;
  [[nodiscard]] const std::vector<RecordField>& fields(TypeId record) const;
  /// A record, a target or a timeline.
  [[nodiscard]] bool has_members(TypeId type) const;
  /// What is left of a type after all its subscripts.
  [[nodiscard]] TypeId element_type(TypeId type) const;
  /// What follows AS in a declaration of it, or of an array of it. Empty for `error_type`.
  [[nodiscard]] std::string type_name(TypeId type) const;
  /// With its article, for messages: "a string", "a 'Point'", "an array of numbers".
  [[nodiscard]] std::string describe(TypeId type) const;
  /// As the user wrote it.
  [[nodiscard]] std::string_view text(Span span) const { return context.sources.text(span); }
  bytecode::Position position(Span span);

private:
  struct Located {
    std::uint32_t offset = 0;
    bytecode::Position position;
    std::string_view line;
    std::uint32_t line_start = 0;
    bool is_ascii = true;
  };

  Located located_;
};

} // namespace ant::compiler
