// Control flow within one routine: its labels, its loops and its GOSUBs.
#pragma once

#include "flow/pairing.hpp"
#include "lowering.hpp"

namespace ant::compiler {

struct Flow {
  struct Label {
    Operand block;
    const Stmt* definition;
  };

  /// A DO, WHILE or SELECT that is being lowered.
  struct Construct {
    parser::BlockKind kind;
    Operand next_pass;
    Operand exit;
  };

  struct ForLoop {
    Operand body;
    Operand next_pass;
    Operand exit;
    Place counter;
    Value limit;
    Value step;
    bool is_each = false;
    std::int64_t number = 0; ///< Among the loops of a tracked counter, from 1.
  };

  /// The state of whichever loop of a tracked counter began last, for another loop's NEXT.
  struct Tracker {
    Value number; ///< 0 once that loop has finished.
    Value limit;
    Value step;
    Operand dispatch; ///< Goes on to that loop's body.
    std::vector<Operand> bodies;
  };

  struct Gosubs {
    Value stack;
    Value popped;
    Operand dispatch; ///< Goes on after GOSUB number `popped`.
    std::vector<Operand> returns;
  };

  Operand start; ///< The first statement.
  std::unordered_map<Symbol, Label> labels;
  std::vector<Construct> constructs;
  Pairing pairing;
  std::vector<ForLoop> for_loops; ///< Beside `pairing.loops`.
  std::vector<Tracker> trackers;
  std::unordered_map<Symbol, std::size_t> tracker_of;
  std::optional<Gosubs> gosubs;
  std::uint32_t line_number = 0; ///< The latest in the text, for ERL.
  int depth = 0;                 ///< Of the block being lowered; the body is 1.
  bool has_gosub = false;
};

// ---- jumps.cpp ----

void find_jump_targets(Program& program);
void collect_labels(Routine& routine, parser::Block body);
/// The block to jump to. A missing line number gives one that raises the error when reached.
Operand jump_target(Routine& routine, const parser::Label& label);
void lower_label(Routine& routine, const parser::LabelStmt& stmt);
void lower_goto(Routine& routine, const parser::GotoStmt& stmt);
void lower_on_goto(Routine& routine, const parser::OnGotoStmt& stmt);
void lower_return(Routine& routine, const parser::ReturnStmt& stmt);
void lower_exit(Routine& routine, const parser::ExitStmt& stmt);
void lower_continue(Routine& routine, const parser::ContinueStmt& stmt);
/// Leaves the routine, with its result so far.
void emit_return(Routine& routine);
void emit_gosub_dispatch(Routine& routine);

// ---- for_loops.cpp ----

void prepare_for_loops(Routine& routine, parser::Block body);
void lower_for(Routine& routine, const parser::ForStmt& stmt);
void lower_for_each(Routine& routine, const parser::ForEachStmt& stmt);
void lower_next(Routine& routine, const parser::NextStmt& stmt);
void emit_loop_dispatch(Routine& routine);

// ---- select.cpp ----

void lower_select(Routine& routine, const parser::SelectStmt& stmt);

// ---- restart.cpp ----

/// Unset unless this is RUN with a line number.
parser::Label line_to_run(Program& program, const parser::CommandStmt& stmt);
void lower_clear(Routine& routine, const parser::CommandStmt& stmt);
void lower_run(Routine& routine, const parser::CommandStmt& stmt);
/// After all other code of the piece.
void finish_clearing(Program& program);

// ---- trapping.cpp ----

/// In a program with ON ERROR, says that RESUME comes back here and RESUME NEXT goes to `next`.
void mark_statement(Routine& routine, Span span, Operand next);
void lower_on_error(Routine& routine, const parser::OnErrorStmt& stmt);
void lower_resume(Routine& routine, const parser::ResumeStmt& stmt);
/// Stores the main program, and the copy of it that its error handlers run in. That copy takes
/// `handler_number`, the first local, as its parameter.
void finish_main(Routine& main, std::uint32_t index, Value handler_number);

} // namespace ant::compiler
