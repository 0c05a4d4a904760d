#include "explain.hpp"

#include "base/text.hpp"
#include "parser/habits.hpp"

#include <algorithm>
#include <array>

namespace ant::parser {
namespace {

using lexer::Diagnostic;
using lexer::Flaw;
using lexer::Token;
using K = lexer::TokenKind;

struct Advice {
  std::string_view written;
  std::string_view fix;
};

constexpr std::array foreign_spellings{
    Advice{"==", "compare with a single '='"},
    Advice{"!=", "write '<>' for not equal"},
    Advice{"&&", "write AND or ANDALSO"},
    Advice{"||", "write OR or ORELSE"},
    Advice{"|", "write OR"},
    Advice{"!", "write NOT"},
    Advice{"&", "join strings with '+'"},
    Advice{"%", "write MOD for a remainder"},
    Advice{"**", "write '^' for a power"},
    Advice{"//", "a comment starts with an apostrophe, and '\\' divides whole numbers"},
    Advice{"[", "subscripts go in parentheses"},
    Advice{"]", "subscripts go in parentheses"},
    Advice{"{", "a block needs no braces; text with values in it is written $\"...{value}...\""},
    Advice{"\u201c", "write strings with straight quotes: \""},
    Advice{"\u201d", "write strings with straight quotes: \""},
    Advice{"\u2018", "start a comment with a straight apostrophe: '"},
    Advice{"\u2019", "start a comment with a straight apostrophe: '"},
    Advice{"\u2212", "write a minus sign with a hyphen: -"},
    Advice{"\u2013", "write a minus sign with a hyphen: -"},
};

/// How the statements that are easy to get wrong are written.
std::string_view usage(K statement) {
  switch (statement) {
  case K::For: return "FOR i = first TO last [STEP size], or FOR EACH e IN \"tag\"";
  case K::Select: return "SELECT CASE value";
  case K::Dim: return "DIM name[(size)] [AS type] [= value]";
  case K::Const: return "CONST name = value";
  case K::Def: return "DEF FNname(parameters) = value";
  case K::Sub: return "SUB name [(parameter [AS type], ...)]";
  case K::Function: return "FUNCTION name [(parameter [AS type], ...)] [AS type]";
  case K::FieldName: return "name [(size)] AS type";
  case K::Call: return "CALL name(arguments)";
  case K::Start: return "START name(arguments)";
  case K::Input: return "INPUT [\"prompt\";] variable, ...";
  case K::Line: return "LINE INPUT [\"prompt\";] variable$";
  case K::Open: return "OPEN path$ FOR mode AS #n";
  case K::Swap: return "SWAP a, b";
  case K::Include: return "INCLUDE \"file.bas\"";
  case K::Target: return "TARGET name = shape, property = value, ...";
  case K::Template: return "TEMPLATE name = shape, property = value, ...";
  case K::Stage: return "STAGE property = value, ...";
  case K::Tween: return "TWEEN target, property = value, ... FOR duration";
  case K::Draw: return "DRAW target, path$ [FOR duration | SPEED s]";
  case K::Wait: return "WAIT [duration], WAIT n TICKS, WAIT FOR something or WAIT UNTIL condition";
  default: return {};
  }
}

/// Keywords that could have come next but that the grammar no longer lists, as they are optional.
std::vector<std::string_view> optional_words(K statement) {
  switch (statement) {
  case K::For: return {"STEP"};
  case K::Do:
  case K::Loop: return {"WHILE", "UNTIL"};
  case K::Draw:
  case K::Tween:
  case K::Play:
    return {"FOR", "SPEED", "EASE", "LOOP", "YOYO", "ONWARD", "FACING", "TICKS", "THEN", "WITH"};
  case K::Wait: return {"TICKS", "THEN", "WITH"};
  default: return {};
  }
}

bool is_operator(K kind) {
  return (kind >= K::Plus && kind <= K::GreaterEqual) || kind == K::And || kind == K::AndAlso ||
         kind == K::Or || kind == K::OrElse || kind == K::Xor || kind == K::Eqv || kind == K::Imp ||
         kind == K::Mod;
}

/// The reserved words that people pick for variables.
bool is_tempting_name(K kind) {
  return kind == K::Data || kind == K::End || kind == K::Next || kind == K::Step;
}

class Explainer {
public:
  Explainer(std::span<const Token> statement, std::size_t at, std::span<const K> expected,
            const lexer::Sources& sources, lexer::Diagnostics& diagnostics)
      : statement_(statement), at_(at), found_(statement[at]), expected_(expected),
        sources_(sources), diagnostics_(diagnostics) {}

  void explain() {
    if (found_.kind == K::Invalid) {
      explain_flaw(found_);
      return;
    }
    // An open string swallows the rest of its line, which is the likelier cause.
    const Token& last = statement_[statement_.size() - 2];
    if (last.flaw == Flaw::OpenString && last.kind == K::Invalid) {
      explain_flaw(last);
    } else if (!explain_reserved_word() && !explain_start() && !explain_bracket()) {
      explain_expectation();
    }
  }

private:
  [[nodiscard]] bool expects(K kind) const { return std::ranges::contains(expected_, kind); }

  [[nodiscard]] std::string shown(const Token& token) const {
    if (token.kind == K::String || token.kind == K::TextBegin) {
      return "a string";
    }
    const std::string_view text = sources_.text(token.span);
    return lexer::is_keyword(token.kind)
               ? std::string(lexer::describe(token.kind))
               : fmt::format("'{}'", text.substr(0, lexer::max_name_bytes));
  }

  void explain_flaw(const Token& token) {
    switch (token.flaw) {
    case Flaw::OpenString:
      diagnostics_.error(token.span, "this string has no closing quote")
          .hint("end it with \" on the same line; CHR$(34) puts a quote inside a string");
      return;
    case Flaw::LongName:
      diagnostics_.error(token.span, "this name is longer than {} bytes", lexer::max_name_bytes);
      return;
    case Flaw::DataItem:
      diagnostics_.error(token.span, "expected ',' after the closing quote of a DATA value");
      return;
    case Flaw::Hardware: explain_hardware(token); return;
    default: explain_character(token);
    }
  }

  void explain_hardware(const Token& token) {
    std::string what(token.symbol->key);
    if (token.word == K::Def || token.word == K::On) {
      what += " " + to_upper(statement_[at_ + 1].text);
    }
    const bool draws = token.word == K::Line || token.word == K::Get || token.word == K::Put ||
                       token.word == K::View || what == "CIRCLE" || what == "PSET" ||
                       what == "PRESET" || what == "PAINT" || what == "WINDOW";
    Diagnostic& error = diagnostics_.error(token.span, "{} is not supported: it {}", what,
                                           draws             ? "needs a pixel SCREEN mode here"
                                           : what == "SHELL" ? "would run another program"
                                                             : "needs the hardware of a DOS PC");
    if (draws) {
      error.hint("draw on the stage instead, with TARGET ball = CIRCLE(10) or DRAW \"R50 D50\"");
    } else if (token.word == K::On) {
      error.hint("use a handler instead: ON KEY \"space\" or ON TICK, up to END ON");
    }
  }

  void explain_character(const Token& token) {
    const auto first = static_cast<unsigned char>(token.text[0]);
    if (first < ' ' || first == 0x7f) {
      diagnostics_.error(token.span, "the control character {} cannot stand outside a string",
                         first);
      return;
    }
    Diagnostic& error = diagnostics_.error(token.span, "'{}' has no meaning here", token.text);
    for (const Advice& advice : foreign_spellings) {
      if (advice.written == token.text) {
        error.hint(std::string(advice.fix));
      }
    }
  }

  bool explain_reserved_word() {
    const Token* word = nullptr;
    const K next = statement_[std::min(at_ + 1, statement_.size() - 1)].kind;
    const bool used_as_name = next == K::Equal || next == K::As || next == K::Comma ||
                              next == K::RightParen ||
                              (!expects(K::Number) && !expects(K::Command)) ||
                              (is_tempting_name(found_.kind) && !expects(K::Command) &&
                               next != K::Number && next != K::Name && next != K::Minus);
    // A PRINT is complete without its next item, so the grammar lists no name there.
    const bool name_fits =
        expects(K::Name) ||
        (at_ > 0 && is_tempting_name(found_.kind) &&
         (statement_[at_ - 1].kind == K::Print || statement_[at_ - 1].kind == K::Semicolon));
    if (lexer::is_reserved(found_.kind) && name_fits && used_as_name && found_.kind != K::For) {
      word = &found_;
    } else if (at_ == 1 && lexer::is_reserved(statement_[0].kind) && found_.kind == K::Equal) {
      word = statement_.data();
    }
    if (word != nullptr) {
      diagnostics_
          .error(word->span, "'{}' is a reserved word and cannot be a name",
                 sources_.text(word->span))
          .hint("choose another name");
    }
    return word != nullptr;
  }

  bool explain_start() {
    const bool follows_end = at_ == 1 && statement_[0].kind == K::End;
    if (follows_end && (found_.word == K::While || found_.word == K::For || found_.word == K::Do)) {
      const char* right = found_.word == K::While ? "WEND"
                          : found_.word == K::For ? "NEXT"
                                                  : "LOOP";
      diagnostics_
          .error(lexer::join(statement_[0].span, found_.span), "a {} loop ends with {}",
                 found_.symbol->key, right)
          .hint(fmt::format("write {}", right));
      return true;
    }
    if (!expects(K::Command)) {
      return false;
    }
    if (statement_[0].kind == K::Command && found_.kind == K::EndOfStatement) {
      constexpr std::array<std::string_view, 2> conditions{"IF", "ELSEIF"};
      if (const auto word = closest_match(statement_[0].symbol->key, conditions)) {
        diagnostics_
            .error(statement_[0].span, "there is no statement named {}", shown(statement_[0]))
            .hint(fmt::format("did you mean {}?", *word));
        return true;
      }
    }
    if (at_ == 0) {
      Diagnostic& error =
          diagnostics_.error(found_.span, "a statement cannot start with {}", shown(found_));
      if (found_.kind == K::Hash || found_.kind == K::Semicolon || found_.kind == K::Slash) {
        error.hint("a comment starts with an apostrophe or REM");
      } else if (found_.kind == K::Then) {
        error.hint("THEN goes on from a step above it; in the REPL, end that line with _");
      }
    } else if (lexer::is_keyword(found_.kind)) {
      diagnostics_.error(found_.span, "{} cannot be a step of a chain", shown(found_))
          .hint("put it in a SUB, and call that");
    } else {
      diagnostics_.error(found_.span, "expected a step after {}", shown(statement_[at_ - 1]));
    }
    return true;
  }

  bool explain_bracket() {
    std::vector<const Token*> open;
    for (const Token& token : statement_.first(at_)) {
      if (token.kind == K::LeftParen || token.kind == K::LeftBrace || token.kind == K::TextBegin) {
        open.push_back(&token);
      } else if (token.kind == K::RightParen || token.kind == K::RightBrace ||
                 token.kind == K::TextEnd) {
        open.pop_back();
      }
    }
    if (open.empty()) {
      if (found_.kind == K::RightParen && !expects(K::Name)) {
        diagnostics_.error(found_.span, "this ')' has no '(' to close");
        return true;
      }
      return false;
    }
    const Token& opener = *open.back();
    if (opener.kind == K::TextBegin) {
      diagnostics_.error({opener.span.begin, found_.span.end}, "this string has no closing quote");
      return true;
    }
    const bool runs_out = found_.kind == K::EndOfStatement || lexer::is_keyword(found_.kind);
    if (!runs_out || !(expects(K::RightParen) || expects(K::RightBrace))) {
      return false;
    }
    diagnostics_.error(found_.span, "expected '{}' here", opener.kind == K::LeftParen ? ')' : '}')
        .note(opener.span, fmt::format("to close this '{}'", opener.text));
    return true;
  }

  /// What could have come next, leaving out the ways in which an operand could have gone on.
  [[nodiscard]] std::vector<std::string_view> wanted() const {
    if (expects(K::Number) && expects(K::String)) {
      return {"a value"};
    }
    if (expects(K::Number) && expects(K::Name)) {
      return {"a line number or a label"};
    }
    if (expects(K::Name) && statement_[at_ - 1].kind == K::As) {
      return {"a type"};
    }
    std::vector<std::string_view> words;
    const bool follows_value = expects(K::Caret);
    const bool follows_place = expects(K::Member);
    for (const K kind : expected_) {
      const bool goes_on = (follows_value && is_operator(kind)) ||
                           (follows_place && (kind == K::Member || kind == K::LeftParen)) ||
                           (kind >= K::PlusEqual && kind <= K::SlashEqual);
      if (!goes_on && kind != K::EndOfStatement && kind != K::TextBegin) {
        words.push_back(lexer::describe(kind));
      }
    }
    return words;
  }

  void explain_expectation() {
    const std::vector<std::string_view> words = wanted();
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
      list += i == 0 ? "" : i + 1 == words.size() ? " or " : ", ";
      list += words[i];
    }
    const Token& before = statement_[at_ - 1];
    std::string message;
    if (words.empty() || expects(K::EndOfStatement)) {
      message = fmt::format("{} cannot follow {} here", shown(found_), shown(before));
    } else if (found_.kind == K::EndOfStatement) {
      message = fmt::format("expected {} after {}", list, shown(before));
    } else {
      message = fmt::format("expected {} here, not {}", list, shown(found_));
    }
    diagnostics_.error(found_.span, "{}", message).hint(advise(words));
  }

  /// The first word of the step that went wrong.
  [[nodiscard]] const Token& step() const {
    std::size_t start = at_;
    while (start > 0 && statement_[start - 1].kind != K::Then &&
           statement_[start - 1].kind != K::With) {
      --start;
    }
    return statement_[start];
  }

  [[nodiscard]] std::string advise(std::vector<std::string_view> words) const {
    const Token& first = step();
    const Token& before = statement_[at_ - 1];
    if (found_.kind == K::Name) {
      const std::vector<std::string_view> optional = optional_words(first.kind);
      words.append_range(optional);
      std::erase_if(words, [](std::string_view word) { return word[0] < 'A' || word[0] > 'Z'; });
      if (const auto word = closest_match(found_.symbol->key, words)) {
        return fmt::format("did you mean {}?", *word);
      }
    }
    if (first.kind == K::Command || first.kind == K::CallName) {
      if (const std::string_view advice = advice_for_statement(first.symbol->key);
          !advice.empty()) {
        return std::string(advice);
      }
      const auto word = closest_match(first.symbol->key, lexer::keywords());
      if (word && *word != first.symbol->key && word->size() > 2) {
        return fmt::format("did you mean {} for '{}'?", *word, first.text);
      }
    }
    if (found_.kind == K::Semicolon && at_ + 2 == statement_.size()) {
      return "a statement needs no ';' at its end";
    }
    if (before.kind == K::Plus && at_ >= 2 && statement_[at_ - 2].kind == K::Plus) {
      return "add one with += 1";
    }
    if (before.kind == K::Number && before.span.end == found_.span.begin &&
        (found_.kind == K::Name || found_.kind == K::LeftParen)) {
      return "a product needs '*', and a name cannot start with a digit";
    }
    if (first.kind == K::While && found_.word == K::Do) {
      return "write WHILE condition ... WEND, or DO WHILE condition ... LOOP";
    }
    if (before.kind == K::String && found_.kind == K::String) {
      return "join strings with '+'; CHR$(34) is a quote";
    }
    if (const std::string_view form = usage(first.kind); !form.empty()) {
      return fmt::format("write {}", form);
    }
    if (expects(K::EndOfStatement) && (found_.symbol != nullptr || found_.kind == K::Number)) {
      return "an operator or a ',' may be missing, or the ':' between two statements";
    }
    return {};
  }

  std::span<const Token> statement_;
  std::size_t at_;
  const Token& found_;
  std::span<const K> expected_;
  const lexer::Sources& sources_;
  lexer::Diagnostics& diagnostics_;
};

} // namespace

void explain_syntax_error(std::span<const Token> statement, std::size_t at,
                          std::span<const K> expected, const lexer::Sources& sources,
                          lexer::Diagnostics& diagnostics) {
  Explainer(statement, at, expected, sources, diagnostics).explain();
}

} // namespace ant::parser
