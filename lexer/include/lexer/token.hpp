// Tokens, and the one list of the language's words.
#pragma once

#include "lexer/symbols.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

// clang-format off

/// Tokens that are not words of the language, each with what a message calls it.
#define ANT_PLAIN_TOKENS(X)                                                                        \
  X(EndOfStatement, "the end of the statement") X(Invalid, "a mistake")                            \
  X(Name, "a name") X(Member, "a field") X(Number, "a number") X(String, "a string")               \
  X(TextBegin, "'$\"'") X(TextPart, "text") X(TextEnd, "a closing quote")                          \
  X(DataItem, "a value") X(QuotedDataItem, "a quoted value")                                       \
  X(Label, "a label") X(JumpNumber, "a line number") X(Command, "a command")                       \
  X(CallName, "a procedure's name") X(FieldName, "a field's name") X(Metacommand, "a comment")     \
  X(Handled, "what to handle, such as TICK") X(Event, "an event's name in quotes")                 \
  X(LeftParen, "'('") X(RightParen, "')'") X(LeftBrace, "'{'") X(RightBrace, "'}'")                \
  X(Comma, "','") X(Semicolon, "';'") X(Colon, "':'") X(Hash, "'#'")                               \
  X(Plus, "'+'") X(Minus, "'-'") X(Star, "'*'") X(Slash, "'/'") X(Backslash, "'\\'")               \
  X(Caret, "'^'") X(Equal, "'='") X(NotEqual, "'<>'") X(Less, "'<'") X(LessEqual, "'<='")          \
  X(Greater, "'>'") X(GreaterEqual, "'>='")                                                        \
  X(PlusEqual, "'+='") X(MinusEqual, "'-='") X(StarEqual, "'*='") X(SlashEqual, "'/='")

/// Words that can never be names. Every Microsoft BASIC reserves them.
#define ANT_RESERVED_WORDS(X)                                                                      \
  X(And, "AND") X(Data, "DATA") X(Dim, "DIM") X(Else, "ELSE") X(ElseIf, "ELSEIF") X(End, "END")    \
  X(Eqv, "EQV") X(For, "FOR") X(Gosub, "GOSUB") X(Goto, "GOTO") X(If, "IF") X(Imp, "IMP")          \
  X(Let, "LET") X(Mod, "MOD") X(Next, "NEXT") X(Not, "NOT") X(On, "ON") X(Or, "OR")                \
  X(Print, "PRINT") X(Rem, "REM") X(Return, "RETURN") X(Step, "STEP") X(Then, "THEN") X(To, "TO")  \
  X(Using, "USING") X(Wend, "WEND") X(While, "WHILE") X(Xor, "XOR")

/// Words that are keywords only where a statement starts, and is not an assignment.
#define ANT_STATEMENT_WORDS(X)                                                                     \
  X(At, "AT") X(Call, "CALL") X(Case, "CASE") X(Common, "COMMON") X(Const, "CONST")                \
  X(Continue, "CONTINUE") X(Declare, "DECLARE") X(Def, "DEF") X(DefDbl, "DEFDBL")                  \
  X(DefInt, "DEFINT") X(DefLng, "DEFLNG") X(DefSng, "DEFSNG") X(DefStr, "DEFSTR") X(Do, "DO")      \
  X(Draw, "DRAW") X(EndIf, "ENDIF") X(Erase, "ERASE") X(Exit, "EXIT") X(Field, "FIELD")            \
  X(Function, "FUNCTION") X(Get, "GET") X(Include, "INCLUDE") X(Input, "INPUT") X(Line, "LINE")    \
  X(Loop, "LOOP") X(Lset, "LSET") X(Rename, "NAME") X(Open, "OPEN") X(Option, "OPTION")            \
  X(Play, "PLAY") X(Property, "PROPERTY") X(Put, "PUT") X(Read, "READ") X(Redim, "REDIM")          \
  X(Restore, "RESTORE") X(Resume, "RESUME") X(Rset, "RSET") X(Scene, "SCENE") X(Select, "SELECT")  \
  X(Shared, "SHARED") X(Stage, "STAGE") X(Start, "START") X(Static, "STATIC") X(Stop, "STOP")      \
  X(Sub, "SUB") X(Swap, "SWAP") X(System, "SYSTEM") X(Target, "TARGET") X(Template, "TEMPLATE")    \
  X(Tween, "TWEEN") X(Type, "TYPE") X(View, "VIEW") X(Wait, "WAIT") X(With, "WITH")                \
  X(Write, "WRITE")

/// Words that are keywords only at certain places inside a statement.
#define ANT_INNER_WORDS(X)                                                                         \
  X(AndAlso, "ANDALSO") X(As, "AS") X(ByVal, "BYVAL") X(Each, "EACH") X(Ease, "EASE")              \
  X(Error, "ERROR") X(Facing, "FACING") X(In, "IN") X(Is, "IS") X(Key, "KEY") X(Onward, "ONWARD")  \
  X(OrElse, "ORELSE") X(Preserve, "PRESERVE") X(Speed, "SPEED") X(Ticks, "TICKS")                  \
  X(Until, "UNTIL") X(Yoyo, "YOYO")

#define ANT_TOKENS(X)                                                                              \
  ANT_PLAIN_TOKENS(X) ANT_RESERVED_WORDS(X) ANT_STATEMENT_WORDS(X) ANT_INNER_WORDS(X)

// clang-format on

namespace ant::lexer {

enum class TokenKind : std::uint8_t {
#define ANT_ENUMERATOR(kind, text) kind,
  ANT_TOKENS(ANT_ENUMERATOR)
#undef ANT_ENUMERATOR
};

constexpr bool is_keyword(TokenKind kind) {
  return kind >= TokenKind::And;
}

constexpr bool is_reserved(TokenKind kind) {
  return kind >= TokenKind::And && kind < TokenKind::At;
}

constexpr bool is_statement_word(TokenKind kind) {
  return kind >= TokenKind::At && kind < TokenKind::AndAlso;
}

/// Why a token is Invalid.
enum class Flaw : std::uint8_t { None, Character, OpenString, LongName, DataItem, Hardware };

constexpr std::size_t max_name_bytes = 255;

struct Token {
  TokenKind kind = TokenKind::EndOfStatement;
  /// The keyword that this token spells, whether or not it is one here; otherwise Name.
  TokenKind word = TokenKind::Name;
  Suffix suffix = Suffix::None;
  Flaw flaw = Flaw::None;
  Span span;
  Symbol symbol = nullptr; ///< Set for every word.
  std::string_view text;   ///< As written; for a string or a DATA item, without quotes.

  [[nodiscard]] Name name() const { return {symbol, span, suffix}; }
};

/// "THEN", "'('" or "a name".
std::string_view describe(TokenKind kind);

/// Every keyword, for completion and spelling suggestions.
std::vector<std::string_view> keywords();

/// The keyword that an upper-case word spells; otherwise Name.
TokenKind find_keyword(std::string_view key);

} // namespace ant::lexer
