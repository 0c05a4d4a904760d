// Parses text and writes the tree on one line, for tests to compare.
#pragma once

#include "parser/parse.hpp"

#include <string>

namespace ant::parser::test {

/// Each statement as `Kind(operands)`, parents before children. Operations get brackets.
std::string outline(Block program, const lexer::Sources& sources);

struct Parsed {
  std::string outline;
  std::string messages; ///< As the command shows them.
  std::size_t errors = 0;
};

Parsed parse_text(std::string text, const ParseOptions& options = {});

} // namespace ant::parser::test
