#include "crunch.hpp"

#include "base/text.hpp"
#include "lexer/shapes.hpp"

#include <algorithm>
#include <array>

namespace ant::lexer {
namespace {

using K = TokenKind;
using Words = std::span<const std::string_view>;
using namespace std::string_view_literals;

// Where one word starts another, the longer comes first.
constexpr std::array statement_words{
    "CLEAR"sv,   "CLOSE"sv,  "COLOR"sv,  "DATA"sv,  "DEFDBL"sv,    "DEFINT"sv, "DEFSNG"sv,
    "DEFSTR"sv,  "DEF"sv,    "DIM"sv,    "ELSE"sv,  "END"sv,       "ERASE"sv,  "ERROR"sv,
    "FIELD"sv,   "FOR"sv,    "GET"sv,    "GOSUB"sv, "GOTO"sv,      "IF"sv,     "INPUT"sv,
    "LET"sv,     "LINE"sv,   "LOCATE"sv, "LSET"sv,  "NEXT"sv,      "ON"sv,     "OPEN"sv,
    "OPTION"sv,  "POKE"sv,   "PRINT"sv,  "PUT"sv,   "RANDOMIZE"sv, "READ"sv,   "REM"sv,
    "RESTORE"sv, "RESUME"sv, "RETURN"sv, "RSET"sv,  "STOP"sv,      "SWAP"sv,   "WHILE"sv,
    "WIDTH"sv,   "WRITE"sv};
constexpr std::array operator_words{"AND"sv, "XOR"sv, "OR"sv, "MOD"sv, "ELSE"sv};
constexpr std::array if_words{"THEN"sv, "GOTO"sv};
constexpr std::array for_words{"TO"sv, "STEP"sv};
constexpr std::array on_words{"GOTO"sv, "GOSUB"sv};
constexpr std::array open_words{"FOR"sv, "AS"sv};
constexpr std::array prefix_words{"NOT"sv, "USING"sv, "BASE"sv};
constexpr std::array old_functions{
    "ABS"sv, "ASC"sv, "ATN"sv, "CHR"sv,    "CINT"sv,  "COS"sv, "EOF"sv,   "ERL"sv,
    "ERR"sv, "EXP"sv, "FIX"sv, "INKEY"sv,  "INSTR"sv, "INT"sv, "LEFT"sv,  "LEN"sv,
    "LOG"sv, "MID"sv, "POS"sv, "RIGHT"sv,  "RND"sv,   "SGN"sv, "SIN"sv,   "SPACE"sv,
    "SPC"sv, "SQR"sv, "STR"sv, "STRING"sv, "TAB"sv,   "TAN"sv, "TIMER"sv, "VAL"sv};

/// How far a look along a statement goes, which keeps the work linear.
constexpr int max_lookahead = 200;

/// The keyword that has a fixed place after another, as in ONERRORGOTO0 and LINEINPUTA$.
std::string_view word_after(K previous) {
  switch (previous) {
  case K::On: return "ERROR";
  case K::Error: return "GOTO";
  case K::Line: return "INPUT";
  default: return {};
  }
}

bool is_capital(char c) {
  return c >= 'A' && c <= 'Z';
}

std::size_t prefix_length(std::string_view key, Words words) {
  const auto found = std::find_if(words.begin(), words.end(),
                                  [key](std::string_view word) { return key.starts_with(word); });
  return found == words.end() ? 0 : found->size();
}

/// The keywords, besides the operators, that can follow an operand in a statement.
Words joining_words(K statement) {
  switch (statement) {
  case K::If:
  case K::ElseIf: return if_words;
  case K::For: return for_words;
  case K::On: return on_words;
  case K::Open: return open_words;
  default: return {};
  }
}

/// A, A1, FNA or one of the old functions.
bool is_old_name(std::string_view key) {
  if (key.size() > 2 && key.starts_with("FN")) {
    return key.size() <= 4;
  }
  const bool is_short = key.size() == 1 || (key.size() == 2 && is_digit(key[1]));
  return (is_short && is_capital(key[0])) || std::ranges::contains(old_functions, key);
}

bool starts_number(std::string_view key) {
  return !key.empty() && (is_digit(key[0]) || key[0] == '.');
}

class Cutter {
public:
  Cutter(const WordPlace& place, const Scanner& ahead, Lexicon& lexicon)
      : place_(place), ahead_(ahead), lexicon_(lexicon) {}

  std::size_t at_statement_start(const Token& word) {
    const std::string_view key = word.symbol->key;
    const Lexicon::Entry entry = lexicon_[word.symbol];
    const std::size_t length = prefix_length(key, statement_words);
    if (length == 0 || length == key.size() || entry.is_procedure || entry.is_jump_target) {
      return 0;
    }
    const K keyword = find_keyword(key.substr(0, length));
    const std::string_view rest = key.substr(length);
    Scanner scanner = ahead_;
    const bool cuts = assignment_follows([&] { return scanner.next().kind; })
                          ? hides_statement(keyword, rest, entry)
                          : is_crunched_command(keyword, rest);
    return cuts ? length : 0;
  }

  [[nodiscard]] std::size_t after_operand(std::string_view key) const {
    const std::size_t length = joiner_length(key, place_.statement);
    // A name can follow an operand too: PRINT "Total" order, or AT 1 orb.x = 0.
    const bool is_sure = place_.old_line && place_.statement != K::At &&
                         (place_.statement != K::Print || key.starts_with("ELSE"));
    const bool goes_on = !is_sure && length != 0 && !key.contains('.') &&
                         (length >= 4 || is_operand(key.substr(length), place_.statement));
    return is_sure || goes_on ? length : 0;
  }

  [[nodiscard]] std::size_t in_operand(std::string_view key) const {
    if (place_.statement == K::Print && key.starts_with("USING")) {
      return 5;
    }
    if (place_.statement == K::Option && key.starts_with("BASE")) {
      return 4;
    }
    if (key.starts_with("ELSE") && is_any(place_.previous, K::Print, K::Return, K::Next, K::End,
                                          K::Stop, K::Resume, K::Restore)) {
      return 4;
    }
    if (key.starts_with("NOT") && is_operand(key.substr(3), place_.statement)) {
      return 3;
    }
    return operand_length(key, place_.statement);
  }

private:
  static std::size_t joiner_length(std::string_view key, K statement) {
    const std::size_t length = prefix_length(key, joining_words(statement));
    return length != 0 ? length : prefix_length(key, operator_words);
  }

  /// The length of the name that starts `key`, if a keyword and something sensible follow it.
  [[nodiscard]] std::size_t operand_length(std::string_view key, K statement, int depth = 0) const {
    for (std::size_t at = 1; at + 1 < key.size() && depth < 8; ++at) {
      const std::string_view name = key.substr(0, at);
      const std::string_view tail = key.substr(at);
      const std::size_t length = joiner_length(tail, statement);
      if (length == 0) {
        continue;
      }
      // The long keywords are no accident after what could be a name of two letters.
      if (length >= 4 && !tail.starts_with("STEP") && (at <= 2 || is_name(name))) {
        return at;
      }
      const bool is_mode = statement == K::Open && (name.ends_with("PUT") || name == "APPEND");
      if ((is_mode || is_name(name)) && is_operand(tail.substr(length), statement, depth + 1)) {
        return at;
      }
    }
    return 0;
  }

  [[nodiscard]] bool is_name(std::string_view key) const {
    return is_old_name(key) || lexicon_.owns(key);
  }

  /// Whether the rest of a word, or what follows it if nothing is left, can start an operand.
  [[nodiscard]] bool is_operand(std::string_view key, K statement, int depth = 0) const {
    if (key.empty()) {
      const K next = Scanner(ahead_).next().kind;
      return starts_operand(next) || next == K::Minus;
    }
    return starts_number(key) || is_name(key) ||
           (key.starts_with("NOT") && is_operand(key.substr(3), statement, depth + 1)) ||
           operand_length(key, statement, depth) != 0;
  }

  /// `FORI=1TO9` and `IFA=BTHEN10` look like assignments until the second keyword shows.
  bool hides_statement(K keyword, std::string_view rest, const Lexicon::Entry& entry) {
    switch (keyword) {
    case K::For:
    case K::If: return has_joiner(keyword, rest);
    case K::Let: return place_.old_line && !entry.is_mentioned;
    case K::Rem: return place_.old_line && !entry.is_mentioned && ends_line();
    case K::Def: return rest.starts_with("FN");
    case K::Else: return place_.old_line && !entry.is_mentioned && !place_.starts_line;
    default: return false;
    }
  }

  /// Whether no other statement follows, so that taking this one for a remark hides nothing.
  [[nodiscard]] bool ends_line() const {
    Scanner scanner = ahead_;
    K kind = K::Name;
    while (!is_any(kind, K::EndOfStatement, K::Colon)) {
      kind = scanner.next().kind;
    }
    return kind == K::EndOfStatement && place_.starts_line;
  }

  /// Whether the rest of the statement holds the TO of a FOR, or the THEN or GOTO of an IF.
  bool has_joiner(K statement, std::string_view rest) {
    const Words joiners = joining_words(statement).first(statement == K::For ? 1 : 2);
    const bool is_old = place_.old_line || is_old_name(rest);
    K previous = K::Name;
    Scanner scanner = ahead_;
    for (int count = 0; count < max_lookahead; ++count) {
      const Token token = scanner.next();
      if (is_any(token.kind, K::EndOfStatement, K::Colon)) {
        break;
      }
      if (token.kind == K::Name) {
        std::string key = to_upper(token.text);
        if (token.suffix != Suffix::None) {
          key.pop_back();
        }
        if (lexicon_.owns(key)) {
          previous = token.kind;
          continue;
        }
        const Cutter inner(place_, scanner, lexicon_);
        const bool joins = ends_operand(previous);
        const std::size_t at = joins || !is_old ? 0 : inner.operand_length(key, statement);
        if (joins && key.starts_with("ELSE")) {
          break;
        }
        const bool is_found =
            statement == K::If && is_old
                ? key.contains("THEN") || key.contains("GOTO")
                : (joins || at != 0) && prefix_length(key.substr(at), joiners) != 0;
        if (is_found) {
          return true;
        }
      }
      previous = token.kind;
    }
    return false;
  }

  /// Without a line number, `PrintScore` is more likely a missing SUB than PRINT Score.
  [[nodiscard]] bool is_crunched_command(K keyword, std::string_view rest) const {
    if (place_.old_line) {
      return true;
    }
    if (keyword == K::Rem) {
      return rest == "ARK" || rest == "ARKS" || rest[0] == '.';
    }
    const bool is_label = place_.starts_line && Scanner(ahead_).next().kind == K::Colon;
    if (is_label && !is_any(keyword, K::Next, K::Print, K::Gosub)) {
      return false;
    }
    if (keyword == K::If || keyword == K::On) {
      const std::size_t length = operand_length(rest, keyword);
      rest = length != 0 ? rest.substr(0, length) : rest;
    }
    return starts_number(rest) || is_old_name(rest) || rest.starts_with("USING");
  }

  const WordPlace& place_;
  const Scanner& ahead_;
  Lexicon& lexicon_;
};

} // namespace

bool contains_old_keyword(std::string_view key) {
  const auto holds_any = [key](Words words) {
    return std::any_of(words.begin(), words.end(),
                       [key](std::string_view word) { return key.contains(word); });
  };
  return key.size() > 2 && is_capital(key[0]) &&
         (prefix_length(key, statement_words) != 0 || prefix_length(key, prefix_words) != 0 ||
          prefix_length(key, open_words) != 0 || holds_any(operator_words) || holds_any(if_words) ||
          holds_any(for_words) || holds_any(on_words));
}

std::size_t find_cut(const Token& word, const WordPlace& place, const Scanner& ahead,
                     Lexicon& lexicon) {
  const std::string_view key = word.symbol->key;
  Cutter cutter(place, ahead, lexicon);
  if (place.previous == K::Colon) {
    return cutter.at_statement_start(word);
  }
  const bool is_own = lexicon.owns(key);
  if (ends_operand(place.previous)) {
    return is_own ? 0 : cutter.after_operand(key);
  }
  const std::string_view due = word_after(place.previous);
  if (place.old_line && !due.empty() && key.starts_with(due) &&
      (place.previous != K::On || key.substr(due.size()).starts_with("GOTO"))) {
    return due.size();
  }
  const bool is_read = is_any(place.statement, K::Read, K::Input, K::Line);
  const bool names_something =
      is_any(place.previous, K::Goto, K::Gosub, K::Let, K::As, K::With, K::Each, K::Call, K::Start,
             K::Target, K::Template) ||
      is_any(place.statement, K::Dim, K::Redim, K::Const, K::Sub, K::Function, K::Declare, K::Scene,
             K::Property, K::Common, K::Shared, K::Static) ||
      (is_read && !key.contains("ELSE"));
  return place.old_line && !is_own && !names_something ? cutter.in_operand(key) : 0;
}

} // namespace ant::lexer
