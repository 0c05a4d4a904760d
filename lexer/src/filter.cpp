#include "lexer/filter.hpp"

#include "lexer/shapes.hpp"

#include <algorithm>
#include <array>

namespace ant::lexer {
namespace {

using K = TokenKind;
using namespace std::string_view_literals;

/// Builtin commands that are complete without arguments, so that `CLS: PRINT` has no label.
constexpr std::array bare_commands{"BEEP"sv,  "CLEAR"sv,  "CLOSE"sv,     "CLS"sv,   "COLOR"sv,
                                   "FILES"sv, "LOCATE"sv, "RANDOMIZE"sv, "RESET"sv, "SLEEP"sv};

constexpr std::array hardware_commands{"BLOAD"sv,  "BSAVE"sv, "CIRCLE"sv, "COM"sv,     "IOCTL"sv,
                                       "LPRINT"sv, "OUT"sv,   "PAINT"sv,  "PALETTE"sv, "PCOPY"sv,
                                       "PEN"sv,    "POKE"sv,  "PRESET"sv, "PSET"sv,    "SHELL"sv,
                                       "STRIG"sv,  "TIMER"sv, "WINDOW"sv};

/// What `ON ... GOSUB` can trap in QBasic.
constexpr std::array hardware_events{"COM"sv, "KEY"sv, "PEN"sv, "PLAY"sv, "STRIG"sv, "TIMER"sv};

bool is_among(const Token& token, std::span<const std::string_view> keys) {
  return token.kind == K::Name && token.suffix == Suffix::None &&
         std::ranges::contains(keys, token.symbol->key);
}

bool ends_statement(const Token& token) {
  return is_any(token.kind, K::EndOfStatement, K::Colon, K::Else, K::Rem, K::Metacommand);
}

bool takes_clauses(K statement) {
  return is_any(statement, K::Draw, K::Tween, K::Play);
}

bool has_signature(K statement) {
  return is_any(statement, K::Sub, K::Function, K::Declare, K::Def, K::Scene);
}

} // namespace

void Filter::start(std::span<const Token> line) {
  line_ = line;
  at_ = 0;
}

const Token& Filter::peek(std::size_t distance) const {
  return line_[std::min(at_ + distance, line_.size() - 1)];
}

Token& Filter::take() {
  return out_->emplace_back(line_[at_++]);
}

void Filter::take_as(K kind) {
  take().kind = kind;
}

bool Filter::take_if(K word) {
  const bool found = peek().word == word;
  if (found) {
    take_as(word);
  }
  return found;
}

bool Filter::has_more() const {
  return !is_any(peek().kind, K::EndOfStatement, K::Metacommand);
}

bool Filter::ends_step(std::size_t distance) const {
  const Token& token = peek(distance);
  return ends_statement(token) || token.kind == K::Then ||
         (token.word == K::With && peek(distance + 1).symbol != nullptr);
}

bool Filter::next(std::vector<Token>& statement) {
  out_ = &statement;
  statement.clear();
  while (is_any(peek().kind, K::Colon, K::Rem)) {
    ++at_;
  }
  const K kind = peek().kind;
  if (kind == K::EndOfStatement) {
    return false;
  }

  if (is_any(kind, K::Label, K::Else, K::Metacommand)) {
    take();
  } else if (is_label()) {
    take_as(K::Label);
  } else if (is_field()) {
    take_as(K::FieldName);
    take_operands(K::FieldName);
  } else if (is_any(kind, K::If, K::ElseIf)) {
    take_condition();
  } else {
    do {
      take_step();
    } while (take_if(K::Then) || take_if(K::With));
  }
  const std::uint32_t end = statement.back().span.end;
  statement.push_back({.span = {end, end}});
  return true;
}

bool Filter::is_label() {
  const Token& word = peek();
  const bool starts_line = at_ == 0 || (at_ == 1 && line_[0].kind == K::Label);
  if (!starts_line || word.kind != K::Name || word.suffix != Suffix::None ||
      peek(1).kind != K::Colon) {
    return false;
  }
  const Lexicon::Entry& entry = (*lexicon_)[word.symbol];
  const bool is_complete_statement =
      entry.is_procedure || is_among(word, bare_commands) ||
      is_any(word.word, K::Continue, K::Do, K::EndIf, K::Loop, K::Restore, K::Resume, K::Stop,
             K::System, K::Wait, K::Write);
  return entry.is_jump_target || !is_complete_statement;
}

/// Anything but a field ends a TYPE, so that a missing END TYPE is one mistake and no more.
bool Filter::is_field() {
  const bool starts_field =
      peek(1).word == K::As || peek(1).kind == K::LeftParen || ends_statement(peek(1));
  in_type_ = in_type_ && peek().kind == K::Name && starts_field;
  return in_type_;
}

void Filter::take_condition() {
  take();
  take_operands(K::If);
  if (peek().kind == K::Goto) {
    out_->push_back({.kind = K::Then, .span = peek().span});
  } else {
    take_if(K::Then);
  }
}

void Filter::take_step() {
  while (!ends_statement(peek())) {
    if (peek().kind == K::Number && at_ > 0 && is_any(line_[at_ - 1].kind, K::Then, K::Else)) {
      take_as(K::JumpNumber);
      take_operands(K::Goto);
      return;
    }
    const K statement = classify_first_word();
    Token& first = take();
    if (statement == K::Invalid && first.kind != K::Invalid) {
      first.flaw = Flaw::Hardware;
    }
    first.kind = statement;
    if (statement == K::At) {
      take_time();
    } else if (statement != K::With) {
      take_second_words(statement);
      take_operands(statement);
      return;
    }
  }
}

/// The time after AT runs until a word follows a complete operand.
void Filter::take_time() {
  while (!ends_statement(peek())) {
    if (ends_operand(out_->back().kind) && peek().symbol != nullptr && peek().kind != K::Mod) {
      take_if(K::Ticks);
      return;
    }
    take();
  }
}

TokenKind Filter::classify_first_word() {
  const Token& word = peek();
  if (word.kind == K::On) {
    const bool traps = is_among(peek(1), hardware_events) && !lexicon_->owns(peek(1).text);
    return traps && jump_ahead() == K::Gosub ? K::Invalid : K::On;
  }
  if (word.kind != K::Name) {
    return word.kind;
  }
  const Lexicon::Entry entry = (*lexicon_)[word.symbol];
  // ASSERT (a + b) = c has the shape of an assignment to an array.
  const bool asserts = peek(1).kind == K::LeftParen && word.symbol->key == "ASSERT";
  if (!asserts && is_assignment(line_.subspan(at_))) {
    return K::Name;
  }
  if (!entry.is_procedure) {
    if (is_hardware()) {
      return K::Invalid;
    }
    if (word.word == K::Key) {
      return K::Key;
    }
    if (is_statement_word(word.word) && (word.word != K::Stop || ends_step(1))) {
      return word.word;
    }
  }
  return wraps_arguments() ? K::CallName : K::Command;
}

/// The GOTO or GOSUB in the rest of the statement, or else EndOfStatement.
TokenKind Filter::jump_ahead() const {
  for (std::size_t distance = 0; !ends_step(distance); ++distance) {
    if (is_any(peek(distance).kind, K::Goto, K::Gosub)) {
      return peek(distance).kind;
    }
  }
  return K::EndOfStatement;
}

bool Filter::is_hardware() {
  const Token& second = peek(1);
  switch (peek().word) {
  case K::Line: return is_any(second.kind, K::LeftParen, K::Minus, K::Step);
  case K::Wait: return second.kind == K::Number && peek(2).kind == K::Comma;
  case K::View: return second.kind != K::Print;
  case K::Def: return second.name().is("SEG");
  case K::Key: return second.kind == K::LeftParen;
  case K::Get:
  case K::Put:
    return second.kind == K::Step || (second.kind == K::LeftParen && peek(3).kind != K::RightParen);
  case K::Name: return is_among(peek(), hardware_commands);
  default: return false;
  }
}

/// Whether the command is `Word()` or `Word(a, b)`. In `Word (a)` they belong to the argument.
bool Filter::wraps_arguments() const {
  if (peek(1).kind != K::LeftParen) {
    return false;
  }
  bool is_list = peek(2).kind == K::RightParen;
  int depth = 1;
  std::size_t distance = 2;
  for (; depth > 0 && !ends_statement(peek(distance)); ++distance) {
    const K kind = peek(distance).kind;
    depth += kind == K::LeftParen ? 1 : kind == K::RightParen ? -1 : 0;
    is_list = is_list || (depth == 1 && kind == K::Comma);
  }
  return is_list;
}

/// Takes the words that are keywords only straight after a statement's first.
void Filter::take_second_words(K statement) {
  const bool name_follows = peek(1).kind == K::Name && peek(1).word != K::As;
  switch (statement) {
  case K::Redim:
  case K::Dim:
    while (peek(1).kind == K::Name && peek(1).word != K::As &&
           (take_if(K::Shared) || (statement == K::Redim && take_if(K::Preserve)))) {
    }
    break;
  case K::End:
  case K::Exit:
  case K::Continue:
  case K::Declare:
    if (is_any(peek().word, K::Do, K::Sub, K::Function, K::Def, K::Select, K::Type, K::Scene)) {
      take_as(peek().word);
    }
    break;
  case K::Common: take_if(K::Shared); break;
  case K::Select: take_if(K::Case); break;
  case K::Case: take_if(K::Else); break;
  case K::Line: take_if(K::Input); break;
  case K::Do:
  case K::Loop: take_if(K::Until); break;
  case K::Type: in_type_ = true; break;
  case K::For:
    if (name_follows) {
      take_if(K::Each);
    }
    break;
  case K::On:
    if (is_any(peek(1).word, K::Goto, K::Resume) && take_if(K::Error)) {
      take_if(K::Resume);
    } else if (is_any(peek().kind, K::Name, K::String) && jump_ahead() == K::EndOfStatement) {
      take_as(peek().kind == K::Name ? K::Handled : K::Event);
    }
    break;
  case K::Wait:
    if (take_if(K::For)) {
      const bool is_key =
          peek(1).kind == K::LeftParen ? !lexicon_->owns("KEY") : starts_operand(peek(1).kind);
      if (is_key && !ends_step(1)) {
        take_if(K::Key);
      }
    } else if (!ends_step(1)) {
      take_if(K::Until);
    }
    break;
  default: break;
  }
}

void Filter::take_operands(K statement) {
  while (!ends_statement(peek()) && peek().kind != K::Then && !joins_with() &&
         (statement != K::If || peek().kind != K::Goto)) {
    const Token& token = peek();
    if (token.kind == K::Name && token.word != K::Name && is_inner_keyword(statement)) {
      take_as(token.word);
      continue;
    }
    const K previous = out_->back().kind;
    const bool subscripts = token.kind == K::LeftParen && is_any(previous, K::Name, K::Member);
    if (statement == K::Print && ends_operand(previous) && !subscripts &&
        (starts_operand(token.kind) || token.kind == K::Using)) {
      out_->push_back({.kind = K::Semicolon, .span = {token.span.begin, token.span.begin}});
    }
    take();
  }
}

bool Filter::joins_with() const {
  if (peek().word != K::With || peek(1).symbol == nullptr) {
    return false;
  }
  // After a variable named `with` comes an operator; after the keyword, a statement's first word.
  const Token& next = peek(1);
  const bool starts_step = is_reserved(next.kind)
                               ? is_any(next.kind, K::Print, K::Let, K::End, K::Goto, K::Gosub)
                               : next.word < K::AndAlso;
  return starts_step || (ends_operand(out_->back().kind) && next.kind == K::Name);
}

bool Filter::is_inner_keyword(K statement) const {
  const K previous = out_->back().kind;
  const K next = peek(1).kind;
  const bool follows_operand = ends_operand(previous) || previous == K::FieldName;
  const bool follows_clause =
      follows_operand || is_any(previous, K::Ticks, K::Yoyo, K::Onward, K::Facing, K::Loop);
  switch (peek().word) {
  case K::AndAlso:
  case K::OrElse: return follows_operand;
  case K::As:
  case K::Ticks: return follows_operand && statement != K::Print;
  case K::In: return follows_operand && statement == K::For;
  case K::Static: return follows_operand && has_signature(statement);
  case K::ByVal: return has_signature(statement) && next == K::Name && peek(1).word != K::As;
  case K::Is: return statement == K::Case && next >= K::Equal && next <= K::GreaterEqual;
  case K::Loop:
  case K::Yoyo:
  case K::Onward:
  case K::Facing: return takes_clauses(statement) && follows_clause;
  case K::Ease:
  case K::Speed:
    // In `LOOP speed`, with nothing after it, the word is the number of passes.
    return takes_clauses(statement) && follows_clause && (previous != K::Loop || !ends_step(1));
  default: return false;
  }
}

} // namespace ant::lexer
