#include "lexer/lexicon.hpp"

#include "crunch.hpp"
#include "lexer/shapes.hpp"

namespace ant::lexer {

void Lexicon::classify(Symbol symbol) {
  entries_.resize(symbols_->size());
  const TokenKind keyword = find_keyword(symbol->key);
  entries_[symbol->id] = {keyword, keyword == TokenKind::Name && contains_old_keyword(symbol->key),
                          true};
  entries_[symbol->id].is_procedure = is_known_procedure_ && is_known_procedure_(symbol);
}

void Lexicon::identify(Token& word) {
  const bool suffixed = word.suffix != Suffix::None;
  word.symbol = symbols_->intern(word.text.substr(0, word.text.size() - (suffixed ? 1 : 0)));
  word.word = suffixed ? TokenKind::Name : (*this)[word.symbol].keyword;
  if (is_reserved(word.word)) {
    word.kind = word.word;
  }
}

bool Lexicon::owns(std::string_view spelling) {
  const Symbol symbol = symbols_->find(spelling);
  return symbol != nullptr && ((*this)[symbol].is_variable || (*this)[symbol].is_procedure);
}

void Lexicon::survey(std::span<const Token> line) {
  std::size_t start = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (precedes_statement(line[i].kind)) {
      if (i > start) {
        survey_statement(line.subspan(start, i - start));
      }
      start = i + 1;
    }
  }
}

void Lexicon::survey_statement(std::span<const Token> statement) {
  const Token& first = statement[0];
  const bool assigns = first.kind == TokenKind::Name && is_assignment(statement);
  const TokenKind word = assigns ? TokenKind::Name : first.word;
  if (assigns) {
    (*this)[first.symbol].is_variable = true;
  }
  const bool has_signature = is_any(word, TokenKind::Sub, TokenKind::Function, TokenKind::Declare,
                                    TokenKind::Def, TokenKind::Scene);
  const bool lists_variables = is_any(word, TokenKind::Dim, TokenKind::Redim, TokenKind::Read,
                                      TokenKind::Input, TokenKind::Line, TokenKind::Const,
                                      TokenKind::Common, TokenKind::Shared, TokenKind::Static);
  const bool sets_second = is_any(word, TokenKind::Let, TokenKind::For, TokenKind::Target,
                                  TokenKind::Template, TokenKind::Def, TokenKind::Scene);
  bool jumps = is_any(word, TokenKind::Goto, TokenKind::Gosub, TokenKind::Restore,
                      TokenKind::Resume, TokenKind::Return);

  for (std::size_t i = 1; i < statement.size(); ++i) {
    jumps = jumps || is_any(statement[i].kind, TokenKind::Goto, TokenKind::Gosub);
    if (statement[i].kind != TokenKind::Name) {
      continue;
    }
    const Token& before = statement[i - 1];
    const bool starts_item =
        i == 1 || is_any(before.kind, TokenKind::Comma, TokenKind::Semicolon) ||
        is_any(before.word, TokenKind::Shared, TokenKind::Input, TokenKind::ByVal);
    Entry& entry = (*this)[statement[i].symbol];
    entry.is_mentioned = true;
    entry.is_jump_target |= jumps;
    entry.is_procedure |=
        has_signature && i <= 2 && is_any(before.word, TokenKind::Sub, TokenKind::Function);
    entry.is_variable |=
        (lists_variables && starts_item) || (sets_second && i == 1) ||
        (has_signature && i > 2 && (starts_item || before.kind == TokenKind::LeftParen));
  }
}

} // namespace ant::lexer
