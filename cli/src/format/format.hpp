// Lays source out in the standard style, which docs/editors.md describes.
//
// Only blanks and the case of the language's own words change, and no line is added or removed. The
// result is read again, and a line whose tokens would then differ is left as it was.
#pragma once

#include "compiler/compile.hpp"

namespace ant::cli {

struct Formatted {
  std::optional<std::string> text; ///< Unset if the source has a syntax error.
  lexer::Diagnostics diagnostics;
  lexer::Sources sources; ///< What the diagnostics point into.
};

/// Takes UTF-8 as it was saved. Its line ends, and any BOM or Ctrl-Z, stay.
Formatted format_source(const std::string& path, const std::string& text,
                        const parser::ParseOptions& options, const compiler::Library& library);

} // namespace ant::cli
