#include "blocks.hpp"

#include <algorithm>
#include <array>

namespace ant::parser {
namespace {

using Role = Piece::Role;

struct Words {
  std::string_view opener;
  std::string_view end;
};

/// In the order of Construct.
constexpr std::array construct_words{Words{"IF", "END IF"},
                                     Words{"SELECT CASE", "END SELECT"},
                                     Words{"DO", "LOOP"},
                                     Words{"WHILE", "WEND"},
                                     Words{"TYPE", "END TYPE"},
                                     Words{"SUB", "END SUB"},
                                     Words{"FUNCTION", "END FUNCTION"},
                                     Words{"DEF", "END DEF"},
                                     Words{"SCENE", "END SCENE"},
                                     Words{"ON", "END ON"}};

const Words& words_of(Construct construct) {
  return construct_words.at(static_cast<std::size_t>(construct));
}

bool is_definition(Construct construct) {
  return construct >= Construct::Sub;
}

bool is_loop(Construct construct) {
  return construct == Construct::Do || construct == Construct::While;
}

std::string_view name_of(const Piece& piece) {
  switch (piece.role) {
  case Role::ElseIf: return "ELSEIF";
  case Role::Else: return "ELSE";
  case Role::Case: return "CASE";
  default: return words_of(piece.construct).end;
  }
}

template <typename T> void set_body(Stmt* header, Block body, Span end) {
  if (header->is<T>()) {
    static_cast<T*>(header)->body = body;
    static_cast<T*>(header)->end = end;
  }
}

} // namespace

Blocks::Blocks(Context& context, Builder& builder, lexer::Diagnostics& diagnostics)
    : context_(context), builder_(builder), diagnostics_(diagnostics), statements_(context.arena),
      branches_(context.arena), cases_(context.arena), fields_(context.arena) {}

void Blocks::add(const Piece& piece, bool line_goes_on) {
  const bool in_type = !frames_.empty() && frames_.back().construct == Construct::Type;
  const bool is_label = piece.statements.size() == 1 && piece.statements[0]->is<LabelStmt>();
  if (in_type && piece.role != Role::Field && piece.role != Role::Close &&
      piece.role != Role::Include && !is_label) {
    abandon(piece.span);
  }
  switch (piece.role) {
  case Role::Statements:
    for (const Stmt* statement : piece.statements) {
      add_statement(statement);
    }
    break;
  case Role::Open: open(piece, line_goes_on); break;
  case Role::Close: close(piece); break;
  case Role::ElseIf:
  case Role::Else: add_branch(piece); break;
  case Role::Case: add_case(piece); break;
  case Role::Field:
    if (in_type && piece.field.name) {
      fields_.add(piece.field);
    }
    break;
  case Role::Include: break;
  }
}

void Blocks::add_statement(const Stmt* statement) {
  if (statement->is<ForStmt>() || statement->is<ForEachStmt>()) {
    ++open_fors_;
  } else if (statement->is<NextStmt>()) {
    --open_fors_;
  }
  const bool awaits_case = !frames_.empty() && frames_.back().construct == Construct::Select &&
                           cases_.mark() == frames_.back().parts;
  if (!awaits_case) {
    statements_.add(statement);
  } else if (!statement->is<LabelStmt>() && !statement->is<ErrorStmt>()) {
    diagnostics_.error(statement->span, "expected a CASE before the first statement of a SELECT");
  }
}

void Blocks::open(const Piece& piece, bool line_goes_on) {
  Frame frame{piece.construct, piece.span, piece.header, statements_.mark(), 0};
  frame.doubtful = piece.doubtful;
  if (piece.construct == Construct::If) {
    const bool within_line = !frames_.empty() && frames_.back().single_line;
    frame.single_line = line_goes_on || (within_line && piece.doubtful);
    frame.parts = branches_.add({piece.condition, {}});
    const Span last_else = frames_.empty() ? Span() : frames_.back().last_part;
    if (last_else && !frame.single_line && last_else.end + 1 == piece.span.begin &&
        context_.sources.text({last_else.end, piece.span.begin}) == " ") {
      frames_.back().else_if = lexer::join(last_else, piece.span);
    }
  } else {
    frame.parts = piece.construct == Construct::Select ? cases_.mark() : fields_.mark();
  }
  if (is_definition(piece.construct)) {
    for (Frame& outer : frames_) {
      outer.holds_definition = true;
    }
  }
  frames_.push_back(frame);
  if (is_too_deep()) {
    diagnostics_.error(piece.span, "blocks are nested more than {} deep here", max_nesting)
        .hint("move the inner ones into a SUB, or use ELSEIF in place of ELSE and IF");
  }
}

/// Makes a block of this kind the innermost, or else reports `piece` and returns false.
bool Blocks::unwind_to(Construct construct, const Piece& piece) {
  const auto fits = [&](const Frame& frame) {
    return frame.construct == construct && !frame.single_line;
  };
  const auto found = std::find_if(frames_.rbegin(), frames_.rend(), [&](const Frame& frame) {
    return fits(frame) || frame.single_line ||
           (is_definition(frame.construct) && !is_definition(construct) && !frame.doubtful);
  });
  if (found != frames_.rend() && fits(*found)) {
    for (auto inner = found - frames_.rbegin(); inner > 0; --inner) {
      abandon(piece.span);
    }
    return true;
  }

  if (found != frames_.rend() && found->single_line) {
    diagnostics_.error(piece.span, "{} cannot stand inside a single-line IF", name_of(piece))
        .hint(construct == Construct::If ? "a single-line IF ends with its line"
              : is_loop(construct)       ? "CONTINUE starts the loop's next pass"
                                         : "EXIT leaves a block early");
    return false;
  }
  const Words& words = words_of(construct);
  lexer::Diagnostic& error =
      diagnostics_.error(piece.span, "{} without {}", name_of(piece), words.opener);
  if (construct == Construct::If) {
    error.hint("an IF opens a block only if nothing follows THEN on its line");
  }
  lost_structure_ = lost_structure_ || is_definition(construct) || construct == Construct::Type;
  return false;
}

void Blocks::close(const Piece& piece) {
  const auto is_ended = [&](const Frame& frame) { return frame.construct == piece.construct; };
  if (!frames_.empty() && std::none_of(frames_.begin(), frames_.end(), is_ended)) {
    // END SUB for END FUNCTION, or WEND for LOOP, is one slip and not two.
    const Frame& frame = frames_.back();
    if ((is_definition(frame.construct) && is_definition(piece.construct)) ||
        (is_loop(frame.construct) && is_loop(piece.construct))) {
      const Words& words = words_of(frame.construct);
      diagnostics_.error(piece.span, "expected {} here, not {}", words.end, name_of(piece))
          .note(frame.span, fmt::format("to close this {}", words.opener));
      complete(piece.span);
      return;
    }
  }
  if (!unwind_to(piece.construct, piece)) {
    return;
  }
  if (piece.condition != nullptr) {
    auto& loop = static_cast<LoopStmt&>(*frames_.back().header);
    if (loop.condition != nullptr && !loop.condition->is<ErrorExpr>() &&
        !piece.condition->is<ErrorExpr>()) {
      diagnostics_.error(piece.span, "a loop has its condition after DO or after LOOP, not both")
          .note(loop.span, "the other is here");
    }
    loop.condition = piece.condition;
    loop.until = piece.until;
  }
  note_indentation(piece.span);
  complete(piece.span);
}

/// When an inner block lacks its end it takes the outer one's, and the outer one gets the blame.
void Blocks::note_indentation(Span end) {
  const Frame& inner = frames_.back();
  const auto outer = std::find_if(frames_.rbegin() + 1, frames_.rend(), [&](const Frame& frame) {
    return frame.construct == inner.construct;
  });
  if (outer == frames_.rend() || outer->suspect) {
    return;
  }
  // Only what stands at the start of a line has an indentation, and that is cheap to measure.
  const auto indentation = [this](Span span) {
    std::uint32_t width = 0;
    while (width < 256 && span.begin - width > 1 &&
           context_.sources.text({span.begin - width - 1, span.begin - width}) != "\n") {
      ++width;
    }
    return width;
  };
  if (inner.suspect) {
    outer->suspect = inner.suspect;
  } else if (indentation(end) < indentation(inner.span) &&
             indentation(end) <= indentation(outer->span)) {
    outer->suspect = inner.span;
  }
}

void Blocks::add_branch(const Piece& piece) {
  // ELSE belongs to the nearest single-line IF that has none yet.
  while (frames_.size() > 1 && frames_.back().single_line && frames_.back().last_part) {
    complete(piece.span);
  }
  const bool is_single_line = !frames_.empty() && frames_.back().single_line;
  if (!is_single_line && !unwind_to(Construct::If, piece)) {
    return;
  }
  Frame& frame = frames_.back();
  if (frame.last_part) {
    diagnostics_.error(piece.span, "{} cannot follow the ELSE of the same IF", name_of(piece))
        .note(frame.last_part, "that ELSE is here");
    return;
  }
  end_part(frame);
  if (piece.role == Role::Else) {
    frame.last_part = piece.span;
  } else {
    branches_.add({piece.condition, {}});
  }
}

void Blocks::add_case(const Piece& piece) {
  if (!unwind_to(Construct::Select, piece)) {
    return;
  }
  Frame& frame = frames_.back();
  if (frame.last_part) {
    diagnostics_.error(piece.span, "no CASE can follow CASE ELSE")
        .note(frame.last_part, "CASE ELSE is here");
    return;
  }
  end_part(frame);
  cases_.add({piece.span, piece.tests, {}});
  if (piece.tests.empty()) {
    frame.last_part = piece.span;
  }
}

void Blocks::end_part(Frame& frame) {
  if (frame.construct == Construct::If) {
    branches_.top().body = statements_.take(frame.statements);
  } else if (cases_.mark() > frame.parts) {
    cases_.top().body = statements_.take(frame.statements);
  }
}

void Blocks::end_line() {
  const auto first = std::find_if(frames_.begin(), frames_.end(),
                                  [](const Frame& frame) { return frame.single_line; });
  for (auto count = frames_.end() - first; count > 0; --count) {
    if (frames_.back().single_line) {
      complete({});
    } else if (frames_.back().construct == Construct::If) {
      // In `IF a THEN b ELSE IF c THEN` the second IF governs nothing.
      frames_.back().single_line = true;
      complete({});
    } else {
      abandon({});
    }
  }
}

void Blocks::abandon(Span noticed_at) {
  const Frame& frame = frames_.back();
  if (!frame.doubtful && frame.else_if) {
    diagnostics_.error(frame.span, "this IF has no END IF")
        .hint("write ELSEIF as one word")
        .note(frame.else_if, "ELSE IF opens a second IF, which needs an END IF of its own");
  } else if (!frame.doubtful) {
    const Words& words = words_of(frame.construct);
    lexer::Diagnostic& error = diagnostics_.error(frame.suspect ? frame.suspect : frame.span,
                                                  "this {} has no {}", words.opener, words.end);
    if (frame.suspect) {
      error.note(frame.span, fmt::format("going by the indentation, the next {} is for this {}",
                                         words.end, words.opener));
    } else if (noticed_at) {
      error.note(noticed_at, "it is still open here");
    }
  }
  lost_structure_ =
      lost_structure_ || frame.holds_definition || is_definition(frame.construct) || frame.doubtful;
  complete(noticed_at ? noticed_at : frame.span);
}

void Blocks::complete(Span end) {
  Frame frame = frames_.back();
  frames_.pop_back();
  if (frame.construct == Construct::If) {
    if (!frame.last_part) {
      end_part(frame);
    }
    const Block otherwise = statements_.take(frame.statements);
    frame.header = builder_.make<IfStmt>(frame.span, branches_.take(frame.parts), otherwise,
                                         frame.single_line);
  } else if (frame.construct == Construct::Select) {
    end_part(frame);
    static_cast<SelectStmt*>(frame.header)->cases = cases_.take(frame.parts);
  } else {
    const Block body = statements_.take(frame.statements);
    const List<Declarator> fields = fields_.take(frame.parts);
    if (frame.header->is<TypeStmt>()) {
      static_cast<TypeStmt*>(frame.header)->fields = fields;
    }
    set_body<LoopStmt>(frame.header, body, end);
    set_body<ProcedureStmt>(frame.header, body, end);
    set_body<SceneStmt>(frame.header, body, end);
    set_body<HandlerStmt>(frame.header, body, end);
  }
  add_statement(frame.header);
}

int Blocks::depth() const {
  int depth = 0;
  for (const Frame& frame : frames_) {
    const bool has_case = frame.construct == Construct::Select && cases_.mark() > frame.parts;
    depth += (frame.single_line ? 0 : 1) + (has_case ? 1 : 0);
  }
  return depth;
}

bool Blocks::is_conditional() const {
  return std::ranges::any_of(frames_, &Frame::single_line);
}

Block Blocks::finish() {
  while (!frames_.empty()) {
    abandon({});
  }
  return statements_.take(0);
}

} // namespace ant::parser
