// Runs the grammar over a statement, and makes the best of one that fails.
#include "builder.hpp"

#include "explain.hpp"

#include <algorithm>

namespace ant::parser {

using K = TokenKind;

Builder::Builder(Context& context, lexer::Diagnostics& diagnostics)
    : exprs(context.arena), names(context.arena), labels(context.arena), bounds(context.arena),
      declarators(context.arena), settings(context.arena), clauses(context.arena),
      tests(context.arena), print_items(context.arena), data_items(context.arena),
      field_items(context.arena), links(context.arena), context_(context),
      diagnostics_(diagnostics) {}

bool Builder::parse(std::span<const Token> statement) {
  tokens_ = statement;
  next_ = 0;
  const Span span = lexer::join(statement.front().span, statement.back().span);
  const auto start_afresh = [&] {
    piece.statements.clear();
    piece = {.span = span, .statements = std::move(piece.statements)};
    // A signature is found at the bottom of this pile. Leftovers on the others do no harm.
    declarators.clear();
  };
  start_afresh();
  if (is_within_limits() && run_grammar(*this)) {
    return true;
  }
  start_afresh();
  recover();
  return false;
}

bool Builder::is_within_limits() {
  if (tokens_.size() <= max_nesting) {
    return true;
  }
  int depth = 0;
  int members = 0;
  int operators = 0;
  for (const Token& token : tokens_) {
    depth += token.kind == K::LeftParen ? 1 : token.kind == K::RightParen ? -1 : 0;
    // Fields of fields deepen the tree without deepening the parser's stack.
    const bool separates = token.kind >= K::Comma;
    members =
        token.kind == K::Member
            ? members + static_cast<int>(std::count(token.text.begin(), token.text.end(), '.'))
            : (separates && depth == 0 ? 0 : members);
    operators += token.kind >= K::Plus ? 1 : 0;
    if (depth > max_nesting || members > 5 * max_nesting) {
      next_ = &token - tokens_.data() + 1;
      reject_depth();
      return false;
    }
    if (operators > max_operator_run) {
      diagnostics_.error(token.span, "this statement has more than {} operators", max_operator_run)
          .hint("split it into several statements");
      return false;
    }
  }
  return true;
}

void Builder::reject(std::span<const TokenKind> expected) {
  explain_syntax_error(tokens_, next_ - 1, expected, context_.sources, diagnostics_);
}

void Builder::reject_depth() {
  diagnostics_
      .error(tokens_[next_ - 1].span, "this expression is nested more than {} deep", max_nesting)
      .hint("keep some of its parts in variables");
}

void Builder::open(Construct construct, const Stmt* header) {
  piece.role = Piece::Role::Open;
  piece.construct = construct;
  // The node is still this parser's own: nothing else has seen it.
  piece.header = const_cast<Stmt*>(header);
}

void Builder::close(Construct construct) {
  piece.role = Piece::Role::Close;
  piece.construct = construct;
}

/// A faulty header still opens its block and a faulty end still closes one, so that the lines
/// around them draw no further errors.
void Builder::recover() {
  const Span span = piece.span;
  const Expr* unknown = make<ErrorExpr>(span);
  const auto has = [this](K kind) {
    return std::any_of(tokens_.begin(), tokens_.end(),
                       [kind](const Token& token) { return token.kind == kind; });
  };
  const Token& second = tokens_[1];
  // `next = 1` is an assignment to a reserved word, and ends no block.
  if (second.kind == K::Equal && (tokens_[0].kind == K::Next || tokens_[0].kind == K::While)) {
    add(make<ErrorStmt>(span));
    return;
  }
  switch (tokens_[0].kind) {
  case K::If:
    open(Construct::If, nullptr);
    piece.condition = unknown;
    piece.doubtful = !has(K::Then);
    return;
  case K::ElseIf:
    piece.role = Piece::Role::ElseIf;
    piece.condition = unknown;
    return;
  case K::Case:
    piece.role = Piece::Role::Case;
    piece.tests = tests.take(tests.add({BinaryOp::Equal, unknown, nullptr}));
    return;
  case K::Select: open(Construct::Select, make<SelectStmt>(span, unknown)); return;
  case K::While: open(Construct::While, loop(span, BlockKind::While, unknown, false)); return;
  case K::Do: open(Construct::Do, loop(span, BlockKind::Do, unknown, false)); return;
  case K::Loop:
    close(Construct::Do);
    piece.condition = unknown;
    return;
  case K::Wend: close(Construct::While); return;
  case K::EndIf: close(Construct::If); return;
  case K::For: add(make<ForStmt>(span, unknown, TypeRef{}, unknown, unknown)); return;
  case K::Next: add(make<NextStmt>(span)); return;
  case K::End:
    switch (second.word) {
    case K::For: add(make<NextStmt>(span)); return;
    case K::If: close(Construct::If); return;
    case K::While: close(Construct::While); return;
    case K::Do: close(Construct::Do); return;
    case K::Select: close(Construct::Select); return;
    case K::Type: close(Construct::Type); return;
    case K::Sub: close(Construct::Sub); return;
    case K::Function: close(Construct::Function); return;
    case K::Def: close(Construct::Def); return;
    case K::Scene: close(Construct::Scene); return;
    case K::On: close(Construct::Handler); return;
    default: break;
    }
    break;
  case K::On:
    if (second.kind == K::Handled || second.kind == K::Event) {
      open(Construct::Handler, handler(span, nullptr, exprs.add(unknown), nullptr));
      piece.doubtful = true;
      return;
    }
    break;
  case K::Name:
    if (second.kind == K::Equal) {
      add(make<AssignStmt>(span, variable(tokens_[0]), AssignOp::Set, unknown));
      return;
    }
    break;
  case K::Sub: recover_definition(Construct::Sub); return;
  case K::Function: recover_definition(Construct::Function); return;
  case K::Scene: recover_definition(Construct::Scene); return;
  case K::Type: recover_definition(Construct::Type); return;
  case K::Def:
    if (!has(K::Equal)) {
      recover_definition(Construct::Def);
      return;
    }
    [[fallthrough]];
  case K::Dim:
  case K::Redim:
  case K::Common:
  case K::Static:
  case K::Shared:
  case K::Const:
  case K::Property:
  case K::Target:
  case K::Template:
  case K::Include: lost_declaration_ = true; break;
  case K::FieldName:
    lost_declaration_ = true;
    piece.role = Piece::Role::Field;
    return;
  default: break;
  }
  add(make<ErrorStmt>(span));
}

void Builder::recover_definition(Construct construct) {
  lost_declaration_ = true;
  open(construct, make<ErrorStmt>(piece.span));
  piece.doubtful = true;
}

} // namespace ant::parser
