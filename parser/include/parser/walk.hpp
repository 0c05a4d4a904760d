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

/// Visits the blocks of an IF, a SELECT or a loop, and each link of a chain as a block. The body of
/// a procedure, a scene or a handler is a routine of its own, and is not among them.
void for_each_inner_block(const Stmt& stmt, const std::function<void(Block)>& visit);
/// Visits every statement of one routine in source order, parents first.
void for_each_own_stmt(Block block, const StmtVisitor& visit);
/// The same, and those of the routines that are defined in it.
void for_each_stmt(Block block, const StmtVisitor& visit);

} // namespace ant::parser
