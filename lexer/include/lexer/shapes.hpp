// Questions about the shape of a run of tokens.
#pragma once

#include "lexer/token.hpp"

#include <span>

namespace ant::lexer {

template <typename... Kinds> constexpr bool is_any(TokenKind kind, Kinds... kinds) {
  return ((kind == kinds) || ...);
}

constexpr bool ends_operand(TokenKind kind) {
  using K = TokenKind;
  return is_any(kind, K::Name, K::Member, K::Number, K::String, K::TextEnd, K::RightParen);
}

/// Leaves out the signs, which can also go on with an expression.
constexpr bool starts_operand(TokenKind kind) {
  using K = TokenKind;
  return is_any(kind, K::Name, K::Number, K::String, K::TextBegin, K::LeftParen, K::Not);
}

constexpr bool is_assignment_operator(TokenKind kind) {
  return kind == TokenKind::Equal ||
         (kind >= TokenKind::PlusEqual && kind <= TokenKind::SlashEqual);
}

/// Whether a new statement starts after a token of this kind, before the filter has run.
constexpr bool precedes_statement(TokenKind kind) {
  using K = TokenKind;
  return is_any(kind, K::EndOfStatement, K::Label, K::Colon, K::Then, K::Else);
}

/// Whether an assignment follows a name: any subscripts and members, then `=` or its kin.
/// `next` yields the kinds of the tokens after the name, up to an EndOfStatement.
template <typename Next> bool assignment_follows(Next next) {
  int depth = 0;
  for (TokenKind kind = next(); !precedes_statement(kind); kind = next()) {
    if (kind == TokenKind::LeftParen) {
      ++depth;
    } else if (kind == TokenKind::RightParen) {
      --depth;
    } else if (depth <= 0 && kind != TokenKind::Member) {
      return is_assignment_operator(kind);
    }
  }
  return false;
}

/// The same for the name that starts `tokens`.
inline bool is_assignment(std::span<const Token> tokens) {
  std::size_t at = 0;
  return assignment_follows(
      [&] { return ++at < tokens.size() ? tokens[at].kind : TokenKind::EndOfStatement; });
}

} // namespace ant::lexer
