// The grammar's actions: they make nodes, and leave each statement in a Piece.
#pragma once

#include "lexer/token.hpp"
#include "parser/parse.hpp"
#include "piece.hpp"

#include <span>
#include <vector>

namespace ant::parser {

using lexer::Token;
using lexer::TokenKind;

/// Where a list starts on its Pile.
using Mark = std::uint32_t;

/// The items of the lists being parsed. Lists nest, so the newest is always taken first.
template <typename T> class Pile {
public:
  explicit Pile(lexer::Arena& arena) : arena_(&arena) {}

  [[nodiscard]] Mark mark() const { return static_cast<Mark>(items_.size()); }
  Mark add(const T& item) {
    items_.push_back(item);
    return mark() - 1;
  }
  T& operator[](Mark at) { return items_[at]; }
  T& top() { return items_.back(); }
  T pop() {
    const T item = items_.back();
    items_.pop_back();
    return item;
  }
  List<T> take(Mark start) {
    const List<T> list = arena_->copy(List<T>(items_).subspan(start));
    items_.resize(start);
    return list;
  }
  void clear() { items_.clear(); }

private:
  lexer::Arena* arena_;
  std::vector<T> items_;
};

class Builder {
public:
  Builder(Context& context, lexer::Diagnostics& diagnostics);

  /// Parses one statement from the Filter into `piece`. After a mistake, which it reports, `piece`
  /// is the best guess at what was meant, and the result is false.
  bool parse(std::span<const Token> statement);

  template <typename T, typename... Fields> T* make(Span span, Fields... fields) {
    return new (context_.arena.allocate<T>()) T{{{T::node_kind, span}}, fields...};
  }

  // For the generated parser.
  const Token& next_token() { return tokens_[std::min(next_++, tokens_.size() - 1)]; }
  [[nodiscard]] bool is_exhausted() const { return next_ >= tokens_.size(); }
  void reject(std::span<const TokenKind> expected);
  void reject_depth();

  // Expressions: builder_expressions.cpp.
  const Expr* number(const Token& token);
  const Expr* variable(const Token& name);
  const Expr* member(const Expr* object, const Token& names);
  const Expr* call(Span span, const Expr* callee, Mark arguments);
  const Expr* binary(const Expr* left, BinaryOp op, Span op_span, const Expr* right);
  const Expr* unary(Span span, UnaryOp op, const Expr* operand);

  // Parts and statements: builder_statements.cpp.
  Label label(const Token& token);
  void set_type(const Token& name, const Expr* length);
  void add_clause(Mark list, Clause::Kind kind, Span span, const Expr* value);
  void set_open_word(const Token& word, bool follows_for);
  void require_word(const Token& word, std::string_view key);
  std::uint32_t letters(const Token& first, const Token& last);
  const Stmt* command(Span span, const Token& word, Mark arguments);
  const Stmt* print(Span span, const Expr* file, const Expr* format, Mark items);
  const Stmt* input(Span span, bool whole_line, bool stay, const Expr* prompt, bool comma,
                    Mark places);
  const Stmt* returning(Span span, const Expr* value);
  const Stmt* option(Span span, const Token& word, const Token* number);
  const Stmt* chain(Span span, const Expr* at, bool leads_with, Mark links);
  const Stmt* loop(Span span, BlockKind block, const Expr* condition, bool until);
  const Stmt* single_line_def(Span span, const Expr* value);
  const Stmt* handler(Span span, const Token* word, Mark arguments, const Expr* guard);
  /// Takes the declarator that holds a procedure's name and type, and the parameters above it.
  Signature signature(BlockKind block);
  void metacommand(const Token& comment);

  void add(const Stmt* statement) { piece.statements.push_back(statement); }
  void open(Construct construct, const Stmt* header);
  void close(Construct construct);

  // NOLINTBEGIN: the grammar's actions fill these in.
  Piece piece;
  Pile<const Expr*> exprs;
  Pile<Name> names;
  Pile<Label> labels;
  Pile<Bounds> bounds;
  Pile<Declarator> declarators;
  Pile<Setting> settings;
  Pile<Clause> clauses;
  Pile<SelectStmt::Test> tests;
  Pile<PrintStmt::Item> print_items;
  Pile<DataStmt::Item> data_items;
  Pile<FieldStmt::Item> field_items;
  Pile<ChainStmt::Link> links;
  Mark current_declarator = 0; ///< The one that `set_type` completes.
  OpenStmt::Mode open_mode = OpenStmt::Mode::Random;
  // NOLINTEND

  /// Whether a mistake has hidden a declaration, so that checking the rest would only mislead.
  [[nodiscard]] bool lost_declaration() const { return lost_declaration_; }

private:
  bool is_within_limits();
  void recover();
  void recover_definition(Construct construct);
  Exprs take_arguments(Mark first);
  const Expr* members(const Expr* object, std::string_view text, Span span, Suffix suffix,
                      bool is_plain);

  Context& context_;
  lexer::Diagnostics& diagnostics_;
  std::span<const Token> tokens_;
  std::size_t next_ = 0;
  bool lost_declaration_ = false;
};

/// The file that the comment `$INCLUDE: 'file'` names. Empty for any other comment.
std::string_view metacommand_path(std::string_view comment);

/// Bison's parser. Returns false after a call to `reject` or `reject_depth`.
bool run_grammar(Builder& builder);

} // namespace ant::parser
