// The protocol's semantic tokens. No new word is reserved, so a grammar alone cannot tell a
// program's own `speed` or `count` from the language's.
#pragma once

#include "lsp/project.hpp"

#include <array>

namespace ant::cli::lsp {

constexpr std::array<std::string_view, 6> token_types{"variable", "parameter", "function",
                                                      "type",     "property",  "label"};
constexpr std::array<std::string_view, 1> token_modifiers{"readonly"};

/// Five numbers for each of the program's own names and each property in the document.
std::vector<std::uint32_t> semantic_tokens(const Project& project, const View& view);

} // namespace ant::cli::lsp
