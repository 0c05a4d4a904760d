#include "names/names.hpp"

namespace ant::compiler {

void for_each_inner_block(const Stmt& stmt, const std::function<void(parser::Block)>& visit) {
  if (const auto* choice = stmt.get_if<parser::IfStmt>()) {
    for (const auto& branch : choice->branches) {
      visit(branch.body);
    }
    visit(choice->otherwise);
  } else if (const auto* select = stmt.get_if<parser::SelectStmt>()) {
    for (const auto& option : select->cases) {
      visit(option.body);
    }
  } else if (const auto* loop = stmt.get_if<parser::LoopStmt>()) {
    visit(loop->body);
  } else if (const auto* chain = stmt.get_if<parser::ChainStmt>()) {
    for (const auto& link : chain->links) {
      visit({&link.step, 1});
    }
  }
}

void for_each_own_stmt(parser::Block block, const std::function<void(const Stmt&)>& visit) {
  for (const Stmt* stmt : block) {
    visit(*stmt);
    for_each_inner_block(*stmt, [&](parser::Block inner) { for_each_own_stmt(inner, visit); });
  }
}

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
