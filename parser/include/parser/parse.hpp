// From source text to a syntax tree.
#pragma once

#include "lexer/diagnostics.hpp"
#include "lexer/token.hpp"
#include "parser/ast.hpp"

#include <functional>
#include <string>

namespace ant::parser {

/// Owns the text, the names and the trees of one program, or of a whole REPL session.
struct Context {
  lexer::Sources sources;
  lexer::SymbolTable symbols;
  lexer::Arena arena;
};

/// A statement, a label, an ELSE or an `IF ... THEN`, as it was fitted into the blocks around it.
struct ReadStatement {
  std::span<const lexer::Token> tokens; ///< The last is an EndOfStatement.
  bool starts_line = false;
  bool is_conditional = false; ///< It is within a single-line IF.
  /// How many blocks hold it, and what came just before it. A CASE is one, and a FOR is not.
  int depth = 0;
  int depth_before = 0;
};

struct ParseOptions {
  /// Returns a file's text in UTF-8 for INCLUDE, or throws a RuntimeError that says why not.
  /// The path already starts from the including file's folder. If unset, INCLUDE is an error.
  std::function<std::string(const std::string& path)> read_include;
  /// Tells the procedures of earlier REPL entries. Like the file's own, they win over new words.
  std::function<bool(Symbol)> is_known_procedure;

  /// For a formatter: sees each statement in turn.
  std::function<void(const ReadStatement&)> observe;
  /// For an editor: gets all that could be read, even if it is too faulty to be worth checking.
  Block* salvage = nullptr;
};

/// Parses a file of `context.sources`, with included files spliced in. It always gives a tree:
/// each mistake is reported once and leaves an ErrorStmt or ErrorExpr, and open blocks are closed.
Block parse(Context& context, const lexer::SourceFile& file, lexer::Diagnostics& diagnostics,
            const ParseOptions& options = {});

/// Parses a file that is one bare expression, as the statement that prints it.
Block parse_as_print(Context& context, const lexer::SourceFile& file,
                     lexer::Diagnostics& diagnostics);

/// Whether `text` leaves a block or a FOR open, or ends in `_`, so that more lines must follow.
bool is_unfinished(std::string text);

} // namespace ant::parser
