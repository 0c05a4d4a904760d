// Fits statements into blocks. It keeps its own stack, so depth and length cost no recursion, and
// it can say which block was left open and go on as if it had been closed.
#pragma once

#include "builder.hpp"

namespace ant::parser {

class Blocks {
public:
  Blocks(Context& context, Builder& builder, lexer::Diagnostics& diagnostics);

  /// `line_goes_on` tells a single-line IF from a block.
  void add(const Piece& piece, bool line_goes_on);
  void end_line();
  /// Reports and closes whatever is open, and returns the program.
  Block finish();

  [[nodiscard]] bool is_too_deep() const { return frames_.size() > max_nesting; }
  /// Whether a block or a FOR is open.
  [[nodiscard]] bool is_open() const { return !frames_.empty() || open_fors_ > 0; }
  /// Those of ReadStatement.
  [[nodiscard]] int depth() const;
  [[nodiscard]] bool is_conditional() const;
  /// Whether a mistake leaves it in doubt which procedure some statements belong to.
  [[nodiscard]] bool lost_structure() const { return lost_structure_; }

private:
  struct Frame {
    Construct construct;
    Span span;
    Stmt* header;
    Mark statements; ///< Where the body, or its current branch, starts.
    Mark parts;      ///< Where its branches, cases or fields start.
    bool single_line = false;
    bool doubtful = false;
    bool holds_definition = false;
    Span last_part; ///< Its ELSE or CASE ELSE, once there is one.
    Span suspect;   ///< An inner block that, going by the indentation, took this one's end.
    Span else_if;   ///< An ELSE IF in it, whose IF opened a block of its own.
  };

  void add_statement(const Stmt* statement);
  void open(const Piece& piece, bool line_goes_on);
  void close(const Piece& piece);
  void add_branch(const Piece& piece);
  void add_case(const Piece& piece);
  void end_part(Frame& frame);
  bool unwind_to(Construct construct, const Piece& piece);
  void note_indentation(Span end);
  void abandon(Span noticed_at);
  void complete(Span end);

  Context& context_;
  Builder& builder_;
  lexer::Diagnostics& diagnostics_;
  std::vector<Frame> frames_;
  Pile<const Stmt*> statements_;
  Pile<IfStmt::Branch> branches_;
  Pile<SelectStmt::Case> cases_;
  Pile<Declarator> fields_;
  int open_fors_ = 0;
  bool lost_structure_ = false;
};

} // namespace ant::parser
