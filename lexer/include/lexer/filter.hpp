// Cuts a line into statements, and decides which of its words are keywords. No word that the
// language has added to Microsoft's is reserved, and this is what keeps the grammar unambiguous.
#pragma once

#include "lexer/lexicon.hpp"

#include <span>
#include <vector>

namespace ant::lexer {

/// `IF condition THEN`, `ELSE` and a label each count as a statement of their own.
class Filter {
public:
  explicit Filter(Lexicon& lexicon) : lexicon_(&lexicon) {}

  /// Takes a line from a LineReader. It must outlive the calls to `next`.
  void start(std::span<const Token> line);
  /// Replaces `statement` with the next one's tokens and an EndOfStatement. False past the last.
  bool next(std::vector<Token>& statement);
  /// Whether anything follows on the line, which is what makes an IF a single-line one.
  [[nodiscard]] bool has_more() const;

private:
  [[nodiscard]] const Token& peek(std::size_t distance = 0) const;
  Token& take();
  void take_as(TokenKind kind);
  bool take_if(TokenKind word);
  [[nodiscard]] bool ends_step(std::size_t distance) const;

  bool is_label();
  bool is_field();
  void take_condition();
  void take_step();
  void take_time();
  TokenKind classify_first_word();
  [[nodiscard]] TokenKind jump_ahead() const;
  bool is_hardware();
  [[nodiscard]] bool wraps_arguments() const;
  void take_second_words(TokenKind statement);
  void take_operands(TokenKind statement);
  [[nodiscard]] bool is_inner_keyword(TokenKind statement) const;
  [[nodiscard]] bool joins_with() const;

  Lexicon* lexicon_;
  std::span<const Token> line_;
  std::size_t at_ = 0;
  std::vector<Token>* out_ = nullptr;
  bool in_type_ = false;
};

} // namespace ant::lexer
