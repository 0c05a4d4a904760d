#include "lexer/line_reader.hpp"

#include "base/text.hpp"
#include "crunch.hpp"
#include "lexer/shapes.hpp"
#include "scanner.hpp"

namespace ant::lexer {
namespace {

using K = TokenKind;

bool starts_with_word(const Token& token, std::string_view key) {
  return token.kind == K::Name && equal_ignoring_case(token.text.substr(0, key.size()), key);
}

} // namespace

LineReader::LineReader(const SourceFile& file, Lexicon& lexicon)
    : scanner_(std::make_unique<Scanner>(file)), lexicon_(&lexicon) {}

LineReader::~LineReader() = default;

bool LineReader::read(std::vector<Token>& line) {
  line.clear();
  if (scanner_->at_end()) {
    return false;
  }
  previous_ = K::Colon;
  read_from(scanner_->first_of_line(), line);
  return true;
}

void LineReader::read_expression(std::vector<Token>& line) {
  statement_ = previous_ = K::Print;
  read_from(scanner_->next(), line);
}

void LineReader::read_from(Token token, std::vector<Token>& line) {
  old_line_ = token.kind == K::Label;
  for (;; token = scanner_->next()) {
    if (token.kind != K::EndOfStatement) {
      add(token, line);
      continue;
    }
    scanner_->next_line();
    if (line.empty() || !skip_to_leading_then()) {
      break;
    }
  }
  // A message about what is missing points just past the last token, not past a comment.
  if (!line.empty()) {
    token.span = {line.back().span.end, line.back().span.end};
  }
  line.push_back(token);
}

void LineReader::add(Token token, std::vector<Token>& line) {
  const bool starts_statement = previous_ == K::Colon;
  if (token.kind == K::Name) {
    settle_word(token, line.empty() || line.back().kind == K::Label);
  } else if (token.kind == K::Print) {
    token.word = K::Print;
  } else if (token.flaw == Flaw::OpenString && old_line_) {
    // Old interpreters let the end of the line close a string.
    token.kind = K::String;
    token.text.remove_prefix(1);
  } else if (token.flaw == Flaw::Character && old_line_ &&
             (token.text == "[" || token.text == "]")) {
    // They take square brackets for subscripts, too.
    token.kind = token.text == "[" ? K::LeftParen : K::RightParen;
  } else if (token.flaw == Flaw::Character && old_line_ && token.text == "**") {
    token.kind = K::Caret;
  }

  previous_ = precedes_statement(token.kind) ? K::Colon : token.kind;
  if (starts_statement) {
    statement_ = token.word;
    in_type_ = token.word == K::Type ? Scanner(*scanner_).next().kind == K::Name
                                     : in_type_ && token.kind != K::End;
  }
  // A first word is no operand, and nor is a word such as SHARED or UNTIL, whatever it proves to
  // be.
  if (token.kind == K::Name && (starts_statement || token.word != K::Name)) {
    previous_ = token.word != K::Name ? token.word : K::Command;
  }
  line.push_back(token);

  if (token.kind == K::Rem) {
    if (const Token rest = scanner_->rest_of_remark(); rest.kind == K::Metacommand) {
      line.back() = rest;
    }
  } else if (token.kind == K::Data && starts_statement) {
    add_data_items(line);
  }
}

void LineReader::settle_word(Token& word, bool starts_line) {
  lexicon_->identify(word);
  const Lexicon::Entry entry = (*lexicon_)[word.symbol];
  const bool starts_statement = previous_ == K::Colon;
  if (in_type_ && starts_statement && next_word_is("AS")) {
    word.kind = K::Name;
    word.word = K::Name;
    return;
  }

  std::size_t length = owns_suffix(word, entry.keyword) ? 0 : word.text.size() - 1;
  if (entry.may_be_crunched && !in_type_) {
    const WordPlace place{statement_, previous_, starts_line, old_line_};
    const std::size_t cut = find_cut(word, place, *scanner_, *lexicon_);
    old_line_ = old_line_ || cut != 0;
    length = cut != 0 ? cut : length;
  }
  if (length != 0) {
    scanner_->cut(word, length);
    lexicon_->identify(word);
  }
  if (word.text.size() == 2 && word.suffix == Suffix::None) {
    join_spaced_word(word);
  }
}

/// In PRINT#1, CLOSE#1, AS#1, AND&HFF and REM!!! the sign belongs to what follows.
bool LineReader::owns_suffix(const Token& word, TokenKind keyword) const {
  if (keyword == K::Rem && word.suffix != Suffix::None && previous_ == K::Colon) {
    return is_any(Scanner(*scanner_).next().kind, K::Equal, K::LeftParen);
  }
  if (word.suffix != Suffix::Double && word.suffix != Suffix::Long) {
    return true;
  }
  const bool may_be_keyword =
      previous_ == K::Colon || is_reserved(keyword) || is_any(keyword, K::As, K::Input);
  if (!may_be_keyword) {
    return true;
  }
  const Token next = Scanner(*scanner_).next();
  return !is_any(next.kind, K::Number, K::Name) || equal_ignoring_case(next.text, "AS");
}

/// GO TO, GO SUB and FN A are each one word.
void LineReader::join_spaced_word(Token& word) {
  const bool is_go = word.symbol->key == "GO";
  if (!is_go && word.symbol->key != "FN") {
    return;
  }
  Scanner ahead = *scanner_;
  Token second = ahead.next();
  if (is_go) {
    const bool is_sub = starts_with_word(second, "SUB");
    const bool is_jump = is_sub || starts_with_word(second, "TO");
    const std::size_t length = is_sub ? 3 : 2;
    const bool may_start = previous_ == K::Colon || is_any(statement_, K::If, K::On);
    if (!is_jump || !may_start || (second.text.size() > length && second.text[length] > '9')) {
      return;
    }
    ahead.cut(second, length);
    word.kind = word.word = is_sub ? K::Gosub : K::Goto;
  } else {
    if (second.kind != K::Name || (*lexicon_)[word.symbol].is_variable) {
      return;
    }
    lexicon_->identify(second);
    if (second.word != K::Name) {
      return;
    }
    word.symbol =
        lexicon_->symbols().intern(std::string(word.text).append(second.symbol->spelling));
    word.suffix = second.suffix;
  }
  word.span.end = second.span.end;
  *scanner_ = ahead;
}

void LineReader::add_data_items(std::vector<Token>& line) {
  for (;;) {
    line.push_back(scanner_->data_item());
    Scanner ahead = *scanner_;
    Token after = ahead.next();
    if (is_any(after.kind, K::Colon, K::EndOfStatement)) {
      return;
    }
    *scanner_ = ahead;
    if (after.kind != K::Comma) {
      after.kind = K::Invalid;
      after.flaw = Flaw::DataItem;
    }
    line.push_back(after);
  }
}

bool LineReader::next_word_is(std::string_view key) const {
  return equal_ignoring_case(Scanner(*scanner_).next().text, key);
}

/// A line that starts with THEN continues the last one that has anything on it.
bool LineReader::skip_to_leading_then() {
  for (Scanner start = *scanner_; !start.at_end(); start.next_line()) {
    const Token first = Scanner(start).first_of_line();
    if (first.kind == K::Name && equal_ignoring_case(first.text, "THEN")) {
      *scanner_ = start;
      return true;
    }
    if (first.kind != K::EndOfStatement) {
      break;
    }
  }
  return false;
}

} // namespace ant::lexer
