// What a program does with each of its words. Its own names win over the language's newer words,
// so a first pass over the whole text fills this in before any word is given a meaning.
#pragma once

#include "lexer/token.hpp"

#include <functional>
#include <span>
#include <vector>

namespace ant::lexer {

class Lexicon {
public:
  struct Entry {
    TokenKind keyword = TokenKind::Name; ///< The keyword that it spells, if any.
    bool may_be_crunched = false;        ///< An old keyword is part of it.
    bool is_classified = false;          ///< The two above have been worked out.
    bool is_procedure = false;
    bool is_variable = false;  ///< Something declares it or gives it a value.
    bool is_mentioned = false; ///< It appears other than at the start of a statement.
    bool is_jump_target = false;
  };

  /// `is_known_procedure` tells the procedures that are defined outside the text, if any are.
  explicit Lexicon(SymbolTable& symbols, std::function<bool(Symbol)> is_known_procedure = {})
      : symbols_(&symbols), is_known_procedure_(std::move(is_known_procedure)) {}

  /// Gives a scanned word its symbol, and makes a reserved word a keyword.
  void identify(Token& word);
  /// Learns from one line, as the LineReader gives it.
  void survey(std::span<const Token> line);

  Entry& operator[](Symbol symbol) {
    if (symbol->id >= entries_.size() || !entries_[symbol->id].is_classified) {
      classify(symbol);
    }
    return entries_[symbol->id];
  }

  /// Whether the program has a variable or a procedure that is spelled so.
  bool owns(std::string_view spelling);

  [[nodiscard]] SymbolTable& symbols() const { return *symbols_; }

private:
  void classify(Symbol symbol);
  void survey_statement(std::span<const Token> statement);

  SymbolTable* symbols_;
  std::function<bool(Symbol)> is_known_procedure_;
  std::vector<Entry> entries_;
};

} // namespace ant::lexer
