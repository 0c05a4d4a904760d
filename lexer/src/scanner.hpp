// Cuts one file's text into lexemes. It knows no keywords, and copying it is a cheap look ahead.
#pragma once

#include "lexer/token.hpp"

namespace ant::lexer {

/// Every word comes out as a Name without a symbol, and a line's end as an EndOfStatement, which
/// only `next_line` passes. A comment is skipped, unless it is a Metacommand.
class Scanner {
public:
  explicit Scanner(const SourceFile& file);

  Token next();
  /// As `next`, but digits are a Label whatever follows: `10D1=5` does not start with 10D1.
  Token first_of_line();
  /// What follows REM: a Metacommand, or else the line's end.
  Token rest_of_remark();
  /// The next value of a DATA statement, which may be empty, without the comma after it.
  Token data_item();

  /// Shortens the token just scanned to a word of `length` bytes, and goes on from there.
  void cut(Token& token, std::size_t length);
  void next_line();

  [[nodiscard]] bool at_end() const { return cursor_ == end_; }
  [[nodiscard]] const SourceFile& file() const { return *file_; }

private:
  Token next_in_code();
  Token next_in_text();
  [[nodiscard]] Token token(TokenKind kind, const char* start) const;
  [[nodiscard]] Token invalid(Flaw flaw, const char* start) const;
  [[nodiscard]] Token word(TokenKind kind, const char* start) const;

  const SourceFile* file_;
  const char* cursor_;
  const char* end_;
  int open_texts_ = 0;   ///< How many `$"` are open.
  bool in_text_ = false; ///< In the innermost one, and not between its braces.
};

} // namespace ant::lexer
