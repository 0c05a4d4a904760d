// Reads a file as lines of tokens: joins continued lines, parts crunched words and takes DATA and
// REM as they stand. Only reserved words are keywords yet; filter.hpp decides the rest.
#pragma once

#include "lexer/lexicon.hpp"

#include <memory>
#include <vector>

namespace ant::lexer {

class Scanner;

class LineReader {
public:
  /// The file must be valid UTF-8.
  LineReader(const SourceFile& file, Lexicon& lexicon);
  ~LineReader();
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  /// Replaces `line` with the next line's tokens and an EndOfStatement. False past the last.
  bool read(std::vector<Token>& line);
  /// Reads a line that is an expression, so that its first number is no label.
  void read_expression(std::vector<Token>& line);

private:
  void read_from(Token token, std::vector<Token>& line);
  void add(Token token, std::vector<Token>& line);
  void settle_word(Token& word, bool starts_line);
  void join_spaced_word(Token& word);
  void add_data_items(std::vector<Token>& line);
  [[nodiscard]] bool owns_suffix(const Token& word, TokenKind keyword) const;
  [[nodiscard]] bool next_word_is(std::string_view key) const;
  bool skip_to_leading_then();

  std::unique_ptr<Scanner> scanner_;
  Lexicon* lexicon_;
  TokenKind statement_ = TokenKind::Name; ///< The first word of the statement being read.
  TokenKind previous_ = TokenKind::Colon; ///< As in WordPlace.
  bool old_line_ = false;
  bool in_type_ = false;
};

} // namespace ant::lexer
