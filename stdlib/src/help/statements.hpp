// Help on the words that the grammar or the compiler deals with, and so have no builtin record.
#pragma once

#include <span>
#include <string_view>

namespace ant::stdlib {

struct StatementHelp {
  std::string_view name;
  std::string_view other_names; ///< With commas between them.
  std::string_view topic;
  std::string_view syntax;
  std::string_view help;
  std::string_view example; ///< A whole program, which the tests run.
};

std::span<const StatementHelp> core_statements();
std::span<const StatementHelp> stage_statements();

} // namespace ant::stdlib
