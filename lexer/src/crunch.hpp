// Old listings run their words together: FORI=1TO9. This finds where such a word must be cut.
//
// A cut is made only where the grammar wants that keyword, and never in a name that the program
// itself declares or assigns, so `total`, `format` and `NextLevel` stay whole.
#pragma once

#include "lexer/lexicon.hpp"
#include "scanner.hpp"

namespace ant::lexer {

/// A cheap first test: whether any cut of this upper-case word is conceivable.
bool contains_old_keyword(std::string_view key);

/// Where a word stands.
struct WordPlace {
  TokenKind statement; ///< The first word of its statement.
  TokenKind previous;  ///< The token before it, or a Colon if it starts a statement.
  bool starts_line;
  bool old_line; ///< The line has a number, or has needed a cut already.
};

/// The length of the first word in `word`, or 0 if it is one word. `ahead` stands just past it.
std::size_t find_cut(const Token& word, const WordPlace& place, const Scanner& ahead,
                     Lexicon& lexicon);

} // namespace ant::lexer
