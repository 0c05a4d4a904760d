// ON ERROR and RESUME. A program without ON ERROR gets none of this.
//
// A handler in the main program must run on top of whatever call failed, so that RESUME can go back
// into it. It therefore runs in a second function, a copy of the main program that starts with a
// jump to the handler's label. The two share all their state, which is in globals.

#include "flow/flow.hpp"

#include <algorithm>

namespace ant::compiler {
namespace {

void call_main_handler(Routine& routine, Operand handler) {
  Program& program = routine.program;
  Piece& piece = program.piece;
  const std::uint32_t function =
      piece.error_function ? *piece.error_function : program.reserve_function();
  piece.error_function = function;
  std::vector<Operand>& handlers = piece.error_handlers;
  const auto index = static_cast<std::uint32_t>(
      std::find(handlers.begin(), handlers.end(), handler) - handlers.begin());
  if (index == handlers.size()) {
    handlers.push_back(handler);
  }
  routine.emit(Op::OnErrorCall, {Operand::immediate(function), Operand::immediate(index)});
}

/// The handler that `ON ERROR RESUME NEXT` stands for. It keeps the number for ERR.
std::uint32_t ignoring_function(Program& program, Value ignored) {
  if (!program.piece.ignoring_function) {
    Routine handler(program, Routine::Kind::Glue, {});
    handler.parameter(TypeId::Integer);
    handler.emit(Op::ErrorNumber, {ignored.operand});
    handler.emit(Op::ResumeNext, {});
    program.piece.ignoring_function = handler.finish();
  }
  return *program.piece.ignoring_function;
}

} // namespace

void mark_statement(Routine& routine, Span span, Operand next) {
  routine.at(span);
  if (routine.program.piece.traps_errors) {
    routine.emit(Op::Statement, {next, Operand::immediate(routine.flow->line_number)});
  }
}

void lower_on_error(Routine& routine, const parser::OnErrorStmt& stmt) {
  using Action = parser::OnErrorStmt::Action;
  Program& program = routine.program;
  const std::optional<Value> ignored = program.piece.ignored_error;
  if (ignored) {
    routine.emit(Op::Move, {ignored->operand, routine.integer(0).operand});
  }
  if (stmt.action == Action::Disable) {
    routine.emit(Op::OnErrorOff, {});
    return;
  }
  if (stmt.action == Action::ResumeNext && ignored) {
    routine.emit(Op::OnErrorCall,
                 {Operand::immediate(ignoring_function(program, *ignored)), Operand::immediate(0)});
    return;
  }
  const auto own = routine.flow->labels.find(stmt.label.symbol);
  const auto& main_labels = program.piece.main->flow->labels;
  const auto in_main = main_labels.find(stmt.label.symbol);
  if (own != routine.flow->labels.end() && routine.kind != Routine::Kind::Main) {
    routine.emit(Op::OnErrorJump, {own->second.block});
  } else if (in_main != main_labels.end()) {
    call_main_handler(routine, in_main->second.block);
  } else {
    routine.jump(jump_target(routine, stmt.label));
  }
}

void lower_resume(Routine& routine, const parser::ResumeStmt& stmt) {
  using Where = parser::ResumeStmt::Where;
  if (stmt.where != Where::Label) {
    routine.emit(stmt.where == Where::Same ? Op::Resume : Op::ResumeNext, {});
    return;
  }
  const Operand target = jump_target(routine, stmt.label);
  routine.emit(Op::ResumeHere, {});
  routine.jump(target);
}

void finish_main(Routine& main, std::uint32_t index, Value handler_number) {
  const Piece& piece = main.program.piece;
  if (!piece.error_function) {
    main.finish(index);
    return;
  }
  // Nothing in the main program reaches this block. In the copy it replaces the prologue.
  Operands operands{handler_number.operand, piece.error_handlers.front()};
  operands.insert(operands.end(), piece.error_handlers.begin(), piece.error_handlers.end());
  main.start(main.label());
  main.emit(Op::Switch, std::move(operands));
  main.finish(index);

  auto& functions = main.program.module.functions;
  bytecode::Function& copy = functions[*piece.error_function] = functions[index];
  copy.name = "the error handler";
  copy.parameter_count = 1;
  copy.blocks.front() =
      *std::find_if(copy.blocks.rbegin(), copy.blocks.rend(),
                    [](const auto& block) { return block.code.back().op == Op::Switch; });
}

} // namespace ant::compiler
