// What the grammar makes of one statement. It sees no blocks: Blocks fits the pieces together.
#pragma once

#include "parser/ast.hpp"

#include <vector>

namespace ant::parser {

enum class Construct : std::uint8_t {
  If,
  Select,
  Do,
  While,
  Type,
  Sub,
  Function,
  Def,
  Scene,
  Handler,
};

struct Piece {
  enum class Role : std::uint8_t { Statements, Open, Close, ElseIf, Else, Case, Field, Include };

  Role role = Role::Statements;
  Construct construct = Construct::If; ///< For Open and Close.
  Span span;
  std::vector<const Stmt*> statements;
  Stmt* header = nullptr;          ///< For Open: the node that the block completes.
  const Expr* condition = nullptr; ///< Of IF, ELSEIF or LOOP.
  bool until = false;
  bool doubtful = false; ///< A faulty Open, which may not have been meant to open anything.
  List<SelectStmt::Test> tests;
  Declarator field;
};

} // namespace ant::parser
