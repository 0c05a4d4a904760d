// ON ERROR and RESUME. None of it runs, or costs anything, until an instruction asks for it.
#include "core.hpp"

#include <algorithm>

namespace ant::vm {
namespace {

using bytecode::Op;
using bytecode::Operand;

Slot* local_handler(Core& core, const Frame& frame) {
  const std::optional<std::uint32_t> slot = core.routine_at(frame.step).handler_slot;
  return slot ? core.heap.at<Slot>(frame.slots + *slot) : nullptr;
}

std::optional<ResumePoint> resume_point_of(const Core& core, const Frame& frame) {
  const std::vector<ResumePoint>& points = core.routine_at(frame.step).resume_points;
  const auto after = std::partition_point(
      points.begin(), points.end(), [&](const ResumePoint& at) { return at.start <= frame.step; });
  return after == points.begin() ? std::nullopt : std::optional(*std::prev(after));
}

/// Whether a frame is still copying its arguments, and so has no statement to go back to.
bool is_entering(const Core& core, const Frame& frame) {
  return frame.step < core.routine_at(frame.step).block_steps.front();
}

void end_error(Trap& trap) {
  trap.active.reset();
  trap.line_number = 0;
}

Trap& active_trap(Core& core) {
  Trap& trap = trap_of(core);
  if (!trap.active) {
    fail(ErrorCode::ResumeWithoutError, "RESUME without error");
  }
  return trap;
}

void resume(Core& core, bool next) {
  Trap& trap = active_trap(core);
  if (!trap.resume_point) {
    fail(ErrorCode::ResumeWithoutError, "RESUME has no statement to go back to");
  }
  Frame frame = unwind(core, core.frame(), core.script().stack + trap.failed_depth);
  frame.step = next ? core.routine_at(frame.step).block_steps[trap.resume_point->next]
                    : trap.resume_point->start;
  core.go_to(frame);
  end_error(trap);
}

/// A called handler becomes the script's outermost frame.
void resume_here(Core& core) {
  Trap& trap = active_trap(core);
  const Frame frame = core.frame();
  const Offset stack = core.script().stack;
  const Routine& routine = core.routine_at(frame.step);
  if (trap.called && frame.top == stack + trap.handler_depth) {
    unwind(core, core.caller_of(frame), 0);
    std::byte* const bottom = core.heap.base() + stack;
    std::copy(core.cursor.top - routine.stack_bytes(), core.cursor.top, bottom);
    *core.heap.at<Link>(stack) = {};
    core.go_to({frame.step, stack + sizeof(Link), stack + routine.stack_bytes()});
  } else if (trap.called) {
    fail(ErrorCode::ResumeWithoutError, "RESUME to a label works only in the error handler itself");
  }
  end_error(trap);
}

[[noreturn]] void raise(Core& core, const bytecode::Instruction& instruction) {
  const Frame frame = core.frame();
  const auto value = [&](Operand operand) {
    return *core.heap.at<Slot>(
        core.program.offset_of(core.program.origins[frame.step].function, operand) +
        (operand.is(Operand::Kind::Local) ? frame.slots : 0));
  };
  const std::int64_t number = value(instruction.operands[0]).integer;
  const Text message(core.heap, value(instruction.operands[1]).bits);
  if (number < 1 || number > UINT8_MAX) {
    fail(ErrorCode::IllegalFunctionCall,
         "illegal function call: error numbers go from 1 to 255, not {}", number);
  }
  const auto code = static_cast<ErrorCode>(number);
  if (message.empty()) {
    fail(code, "{} (error {})", describe(code), number);
  }
  throw RuntimeError(code, message.utf8());
}

} // namespace

Trap& trap_of(Core& core) {
  if (core.state.traps.size() <= core.current.slot) {
    core.state.traps.resize(core.current.slot + 1);
  }
  return core.state.traps[core.current.slot];
}

bool catch_failure(Core& core) {
  Trap& trap = trap_of(core);
  if (core.failure.code == ErrorCode::Fatal || trap.active) {
    return false;
  }
  // The nearest frame with a handler of its own takes the error. Failing that, the script's handler
  // is called from the nearest frame that has a statement to go back to.
  Frame frame = core.frame();
  std::optional<Frame> in_statement;
  const Slot* local = nullptr;
  for (; frame.step != 0; frame = core.caller_of(frame)) {
    if (is_entering(core, frame)) {
      continue;
    }
    if (!in_statement && resume_point_of(core, frame)) {
      in_statement = frame;
    }
    local = local_handler(core, frame);
    if (local != nullptr && local->bits != 0) {
      break;
    }
  }
  trap.called = frame.step == 0;
  if (trap.called && (!trap.handler || !in_statement)) {
    return false;
  }
  trap.line_number = in_statement ? resume_point_of(core, *in_statement)->line_number : 0;
  frame = unwind(core, core.frame(), trap.called ? in_statement->top : frame.top);
  trap.resume_point = resume_point_of(core, frame);
  trap.failed_depth = frame.top - core.script().stack;
  trap.active = std::make_shared<const Failure>(core.failure);
  if (trap.called) {
    core.go_to(frame);
    const Slot selector{trap.selector};
    push_frame(core, *trap.handler, &selector);
  } else {
    core.go_to({static_cast<StepIndex>(local->bits), frame.slots, frame.top});
  }
  trap.handler_depth = core.frame().top - core.script().stack;
  return true;
}

void run_control(Core& core) {
  const Frame frame = core.frame();
  const bytecode::Instruction& instruction = core.program.instruction(frame.step);
  Trap& trap = trap_of(core);
  Slot* const local = local_handler(core, frame);
  const bool had_local = local != nullptr && local->bits != 0;
  switch (instruction.op) {
  case Op::Raise: raise(core, instruction);
  case Op::Resume: return resume(core, false);
  case Op::ResumeNext: return resume(core, true);
  case Op::ResumeHere: resume_here(core); break;
  case Op::OnErrorJump:
    local->bits = core.routine_at(frame.step).block_steps[instruction.operands[0].index()];
    break;
  case Op::OnErrorCall:
    trap.handler = instruction.operands[0].index();
    trap.selector = instruction.operands[1].index();
    break;
  default:
    if (trap.active) {
      core.failure = *trap.active;
      throw Unhandled();
    }
    trap.handler = had_local ? trap.handler : std::nullopt;
  }
  if (had_local && (instruction.op == Op::OnErrorCall || instruction.op == Op::OnErrorOff)) {
    local->bits = 0;
  }
  ++core.cursor.step;
}

void leave_error_handler(Core& core) {
  Trap& trap = trap_of(core);
  if (trap.active && core.frame().top == core.script().stack + trap.handler_depth) {
    if (trap.called) {
      fail(ErrorCode::NoResume, "no RESUME: the program ended while handling this error: {}",
           trap.active->message);
    }
    end_error(trap);
  }
}

} // namespace ant::vm
