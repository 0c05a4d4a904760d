// Visits to the parts of a tree, for questions that need no case for each kind of node.
#pragma once

#include "parser/ast.hpp"

#include <functional>

namespace ant::parser {

using ExprVisitor = std::function<void(const Expr&)>;
using StmtVisitor = std::function<void(const Stmt&)>;

/// Visits `root` and everything in it, parents first and left to right, without recursion.
void for_each_expr(const Expr& root, const ExprVisitor& visit);

/// Visits the outermost expressions of one statement, but not those in its blocks or links.
void for_each_operand(const Stmt& stmt, const ExprVisitor& visit);

/// Visits every statement in source order, parents first, with those in blocks and links.
void for_each_stmt(Block block, const StmtVisitor& visit);

} // namespace ant::parser
