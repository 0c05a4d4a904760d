#include "lsp/tokens.hpp"

#include <algorithm>

namespace ant::cli::lsp {
namespace {

using compiler::Mention;
using Kind = compiler::Definition::Kind;

std::string_view type_of(Kind kind) {
  switch (kind) {
  case Kind::Parameter: return "parameter";
  case Kind::Procedure:
  case Kind::Scene: return "function";
  case Kind::Type: return "type";
  case Kind::Field:
  case Kind::Property: return "property";
  case Kind::Label: return "label";
  default: return "variable";
  }
}

} // namespace

std::vector<std::uint32_t> semantic_tokens(const Project& project, const View& view) {
  const compiler::Index& index = view.analysis.index;
  std::vector<std::uint32_t> numbers;
  Position last;
  std::uint32_t reached = 0;
  for (const Mention& each : index.mentions) {
    if (each.kind == Mention::Kind::Word || !view.holds(each.span) || each.span.begin < reached) {
      continue;
    }
    const auto [start, end] = project.range_of(view, each.span);
    if (start.line != end.line) {
      continue;
    }
    const Kind kind =
        each.kind == Mention::Kind::Own ? index.definitions[each.definition].kind : Kind::Property;
    const auto type = std::ranges::find(token_types, type_of(kind)) - token_types.begin();
    numbers.insert(numbers.end(),
                   {start.line - last.line,
                    start.character - (start.line == last.line ? last.character : 0),
                    end.character - start.character, static_cast<std::uint32_t>(type),
                    kind == Kind::Constant ? 1U : 0U});
    last = start;
    reached = each.span.end;
  }
  return numbers;
}

} // namespace ant::cli::lsp
