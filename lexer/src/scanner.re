// The scanner's rules, for re2c. Every line ends in '\n' and no rule looks past one, so the rules
// need no test for the end of the text.
#include "scanner.hpp"

namespace ant::lexer {
namespace {

using enum TokenKind;

/*!re2c
  re2c:yyfill:enable = 0;
  re2c:api = custom;
  re2c:api:style = free-form;
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYPEEK = "static_cast<unsigned char>(*cursor_)";
  re2c:define:YYSKIP = "++cursor_;";
  re2c:define:YYBACKUP = "marker = cursor_;";
  re2c:define:YYRESTORE = "cursor_ = marker;";

  blank   = [ \t\f\v\u00a0\ufeff];
  digit   = [0-9];
  letter  = [A-Za-z_\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\ud7ff];
  word    = letter (letter | digit | ".")* [%&!#$]?;
  decimal = (digit+ "."? digit* | "." digit+) ([EeDd] [+-]? digit+)? [%&!#]?;
  radix   = ('&H' [0-9A-Fa-f]+ | "&" 'O'? [0-7]+) [%&]?;
  rest    = [^\n]*;
*/

bool is_blank(char c) {
  return c == ' ' || c == '\t';
}

} // namespace

Scanner::Scanner(const SourceFile& file)
    : file_(&file), cursor_(file.text.data()), end_(cursor_ + file.text.size()) {
  if (file.text.starts_with("#!")) {
    next_line();
  }
}

Token Scanner::token(TokenKind kind, const char* start) const {
  const std::string_view text(start, cursor_);
  const auto begin = static_cast<std::uint32_t>(file_->base + (start - file_->text.data()));
  return {.kind = kind, .span = {begin, static_cast<std::uint32_t>(begin + text.size())}, .text = text};
}

Token Scanner::invalid(Flaw flaw, const char* start) const {
  Token result = token(Invalid, start);
  result.flaw = flaw;
  return result;
}

Token Scanner::word(TokenKind kind, const char* start) const {
  Token result = token(kind, start);
  if (result.text.size() > max_name_bytes) {
    return invalid(Flaw::LongName, start);
  }
  const char last = result.text.back();
  if (last == '$' || last == '%' || last == '&' || last == '!' || last == '#') {
    result.suffix = static_cast<Suffix>(last);
  }
  return result;
}

void Scanner::cut(Token& token, std::size_t length) {
  cursor_ = token.text.data() + length;
  token = word(TokenKind::Name, token.text.data());
}

void Scanner::next_line() {
  while (cursor_ != end_ && *cursor_++ != '\n') {
  }
  open_texts_ = 0;
  in_text_ = false;
}

Token Scanner::next() {
  return in_text_ ? next_in_text() : next_in_code();
}

Token Scanner::first_of_line() {
  for (;;) {
    const char* const start = cursor_;
    const char* marker = cursor_;
    /*!re2c
      blank+ { continue; }
      digit+ { return token(Label, start); }
      *      { cursor_ = start; return next_in_code(); }
    */
  }
}

Token Scanner::rest_of_remark() {
  const char* const start = cursor_;
  const char* marker = cursor_;
  /*!re2c
    blank* "$" ('DYNAMIC' | 'STATIC' | 'INCLUDE' blank* ":") rest { return token(Metacommand, start); }
    rest { return token(EndOfStatement, cursor_); }
  */
}

Token Scanner::next_in_code() {
  for (;;) {
    const char* const start = cursor_;
    const char* marker = cursor_;
    /*!re2c
      blank+ { continue; }
      "\n"   { --cursor_; return token(EndOfStatement, start); }
      "'"    { return rest_of_remark(); }
      "_" blank* ("'" rest)? "\n" {
        // The last line has nothing to join, and keeps its end.
        cursor_ -= at_end() ? 1 : 0;
        continue;
      }

      word            { return word(TokenKind::Name, start); }
      "." word        { return word(Member, start); }
      decimal | radix { return token(Number, start); }
      ["] [^"\n]* ["] {
        Token result = token(String, start);
        result.text = result.text.substr(1, result.text.size() - 2);
        return result;
      }
      ["] [^"\n]* { return invalid(Flaw::OpenString, start); }
      "$" ["] {
        ++open_texts_;
        in_text_ = true;
        return token(TextBegin, start);
      }
      "}" {
        in_text_ = open_texts_ > 0;
        return token(RightBrace, start);
      }

      "?"  { return token(Print, start); }
      "("  { return token(LeftParen, start); }
      ")"  { return token(RightParen, start); }
      ","  { return token(Comma, start); }
      ";"  { return token(Semicolon, start); }
      ":"  { return token(Colon, start); }
      "#"  { return token(Hash, start); }
      "+"  { return token(Plus, start); }
      "-"  { return token(Minus, start); }
      "*"  { return token(Star, start); }
      "/"  { return token(Slash, start); }
      "\\" { return token(Backslash, start); }
      "^"  { return token(Caret, start); }
      "="  { return token(Equal, start); }
      "<"  { return token(Less, start); }
      ">"  { return token(Greater, start); }
      "+=" { return token(PlusEqual, start); }
      "-=" { return token(MinusEqual, start); }
      "*=" { return token(StarEqual, start); }
      "/=" { return token(SlashEqual, start); }
      "<" " "* ">" | ">" " "* "<" { return token(NotEqual, start); }
      "<" " "* "=" | "=" " "* "<" { return token(LessEqual, start); }
      ">" " "* "=" | "=" " "* ">" { return token(GreaterEqual, start); }

      // Other languages' operators are taken whole, so that a message can name the right one.
      "==" | "!=" | "&&" | "||" | "//" | "**" | [^] { return invalid(Flaw::Character, start); }
      * { return invalid(Flaw::Character, start); }
    */
  }
}

Token Scanner::next_in_text() {
  const char* const start = cursor_;
  const char* marker = cursor_;
  /*!re2c
    [^"{}\n]+ { return token(TextPart, start); }
    "{{" | "}}" | "}" {
      Token result = token(TextPart, start);
      result.text = result.text.substr(0, 1);
      return result;
    }
    "{" {
      in_text_ = false;
      return token(LeftBrace, start);
    }
    ["] {
      --open_texts_;
      in_text_ = false;
      return token(TextEnd, start);
    }
    * {
      cursor_ = start;
      in_text_ = false;
      return next_in_code();
    }
  */
}

Token Scanner::data_item() {
  while (is_blank(*cursor_)) {
    ++cursor_;
  }
  const char* const start = cursor_;
  if (*start == '"') {
    Token item = next_in_code();
    if (item.kind == Invalid) {
      item.text.remove_prefix(1);
    }
    item.kind = QuotedDataItem;
    return item;
  }
  // An apostrophe starts a comment after a number or between blanks, but not in ROCK 'N' ROLL.
  bool numeric = true;
  for (; *cursor_ != ',' && *cursor_ != ':' && *cursor_ != '\n'; ++cursor_) {
    if (*cursor_ == '\'' && cursor_ != start &&
        (numeric || (is_blank(cursor_[-1]) && is_blank(cursor_[1])))) {
      break;
    }
    numeric = numeric && std::string_view("0123456789+-. \t").contains(*cursor_);
  }
  while (cursor_ != start && is_blank(cursor_[-1])) {
    --cursor_;
  }
  return token(DataItem, start);
}

} // namespace ant::lexer
