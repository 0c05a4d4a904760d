#include "names/names.hpp"

namespace ant::compiler {

Name plain_name(const Expr& expr) {
  if (const auto* name = expr.get_if<parser::NameExpr>()) {
    return name->name;
  }
  const auto* member = expr.get_if<parser::MemberExpr>();
  return member != nullptr ? member->dotted : Name{};
}

std::string_view keyword_of(parser::BlockKind kind) {
  constexpr std::string_view keywords[] = {"FOR",      "DO",  "WHILE", "SELECT", "SUB",
                                           "FUNCTION", "DEF", "SCENE", "ON"};
  return keywords[static_cast<std::size_t>(kind)];
}

} // namespace ant::compiler
