// Turns the place where the grammar gave up into a message about what the author meant.
#pragma once

#include "lexer/diagnostics.hpp"
#include "lexer/token.hpp"

#include <span>

namespace ant::parser {

/// Reports that `statement[at]` stands where one of `expected` should.
void explain_syntax_error(std::span<const lexer::Token> statement, std::size_t at,
                          std::span<const lexer::TokenKind> expected, const lexer::Sources& sources,
                          lexer::Diagnostics& diagnostics);

} // namespace ant::parser
