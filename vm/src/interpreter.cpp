// Dispatch: a function for each step and each superinstruction, joined by tail calls.
#include "execute.hpp"
#include "step_counts.hpp"
#include "superinstructions.hpp"
#include "tiering.hpp"

#include <algorithm>

namespace ant::vm {
namespace execute {

template <Code> Flow perform(Registers& r);

#define ANT_PERFORM(name, ...)                                                                     \
  template <> ANT_STEP perform<Code::name>(Registers & r) {                                        \
    const Flow flow = __VA_ARGS__(r);                                                              \
    if constexpr (holding_of(Code::name) == Holding::Lost) {                                       \
      r.held = 0; /* So that nothing saves it across a call. */                                    \
    }                                                                                              \
    return flow;                                                                                   \
  }
ANT_STEPS(ANT_PERFORM)
#undef ANT_PERFORM

} // namespace execute

namespace {

using execute::Flow;

/// A pair ends in Finish.
using Sequence = std::array<Code, 3>;

#define ANT_PAIR(a, b) Sequence{Code::a, Code::b, Code::Finish},
#define ANT_TRIPLE(a, b, c) Sequence{Code::a, Code::b, Code::c},
constexpr Sequence sequences[] = {ANT_SUPERINSTRUCTIONS(ANT_PAIR, ANT_TRIPLE)};
#undef ANT_PAIR
#undef ANT_TRIPLE

/// A hash table of `sequences`, filled at compile time.
class SequenceIndex {
public:
  static constexpr std::size_t absent = UINT16_MAX;

  constexpr SequenceIndex() {
    entries_.fill(absent);
    for (std::size_t index = 0; index < std::size(sequences); ++index) {
      entries_[place_of(sequences[index])] = static_cast<std::uint16_t>(index);
    }
  }

  [[nodiscard]] constexpr std::size_t find(const Sequence& wanted) const {
    return entries_[place_of(wanted)];
  }

private:
  [[nodiscard]] constexpr std::size_t place_of(const Sequence& wanted) const {
    std::uint32_t hash = 0;
    for (const Code code : wanted) {
      hash = (std::rotl(hash, 13) + static_cast<std::uint32_t>(code)) * 0x9e3779b1U;
    }
    std::size_t place = hash >> 20U;
    while (entries_[place] != absent && sequences[entries_[place]] != wanted) {
      place = (place + 1) % entries_.size();
    }
    return place;
  }

  std::array<std::uint16_t, 4096> entries_{};
};

constexpr SequenceIndex sequence_index;

/// Looks up from the work: at interrupts, and at where the time is going.
[[gnu::noinline]] std::int64_t refuel(Core& core) {
  core.cursor.fuel = 1;
  attend_if_asked(core);
  // A call starts again, and must not use up the new fuel before it has been made.
  return core.tiering->sample() + (is_call(core.program.origins[core.frame().step].code) ? 1 : 0);
}

/// Grows the stack for the call at the cursor. Addresses among its arguments may then be stale, so
/// its instruction starts again.
[[gnu::noinline]] void make_room_for_call(Core& core) {
  const StepIndex call = core.frame().step;
  const Routine& named = core.program.routines[core.program.instruction(call).operands[0].index()];
  grow_stack(core, core.program.routines[named.current].stack_bytes());
  core.cursor.step = &core.program.steps[core.program.first_step_of(call)];
}

/// Readies the registers for a step that control has come to by neither a jump nor the step before.
ANT_INLINE Code take_up(execute::Registers& r) {
  const Origin& origin = r.core().program.origins[r.step - r.cursor().first_step];
  r.held = origin.held == no_slot ? 0 : r.at<double>(origin.held);
  return origin.code;
}

#define ANT_TAKE_REGISTERS                                                                         \
  execute::Registers r {                                                                           \
    step, slots, base, top, fuel, held                                                             \
  }
#define ANT_GO(handler)                                                                            \
  __attribute__((musttail)) return (handler)(r.step, r.slots, r.base, r.fuel, r.top, r.held)
#define ANT_DISPATCH ANT_GO(r.step->handler)

[[gnu::noinline]] ANT_HANDLER(tired) {
  ANT_TAKE_REGISTERS;
  r.save();
  r.fuel = refuel(r.core());
  r.held = 0;
  ANT_DISPATCH;
}

[[gnu::noinline]] ANT_HANDLER(no_stack) {
  ANT_TAKE_REGISTERS;
  r.save();
  make_room_for_call(r.core());
  r.load();
  take_up(r);
  ANT_DISPATCH;
}

[[gnu::noinline]] ANT_HANDLER(fault) {
  ANT_TAKE_REGISTERS;
  r.save();
  raise_fault(r.core());
}

[[gnu::noinline]] ANT_HANDLER(stop) {
  ANT_TAKE_REGISTERS;
  if (r.cursor().stop == Stop::Switch) {
    r.cursor().stop = Stop::None;
    r.load();
    ANT_DISPATCH;
  }
  r.save();
  print_step_counts(r.core());
  r.cursor().fuel = r.fuel;
}

#define ANT_RUN(code)                                                                              \
  count_step(r.core(), r.step);                                                                    \
  switch (execute::perform<code>(r)) {                                                             \
  case Flow::Next: break;                                                                          \
  case Flow::Jumped: ANT_DISPATCH;                                                                 \
  case Flow::Fault: ANT_GO(fault);                                                                 \
  case Flow::Tired: ANT_GO(tired);                                                                 \
  case Flow::NoStack: ANT_GO(no_stack);                                                            \
  case Flow::Stop: ANT_GO(stop);                                                                   \
  }

/// Finish stands for no step, in the second place and the third.
template <Code First, Code Second = Code::Finish, Code Third = Code::Finish> ANT_HANDLER(run) {
  ANT_TAKE_REGISTERS;
  ANT_RUN(First)
  if constexpr (Second != Code::Finish) {
    ANT_RUN(Second)
  }
  if constexpr (Third != Code::Finish) {
    ANT_RUN(Third)
  }
  ANT_DISPATCH;
}

#define ANT_SINGLE(name, ...) run<Code::name>,
#define ANT_PAIR(a, b) run<Code::a, Code::b>,
#define ANT_TRIPLE(a, b, c) run<Code::a, Code::b, Code::c>,
/// By Code.
constexpr Handler* single_handlers[] = {ANT_STEPS(ANT_SINGLE)};
/// As `sequences` lists them.
constexpr Handler* sequence_handlers[] = {ANT_SUPERINSTRUCTIONS(ANT_PAIR, ANT_TRIPLE)};

} // namespace

ANT_HANDLER(native_entry) {
  ANT_TAKE_REGISTERS;
  r.save();
  switch (r.core().tiering->enter()) {
  case Tiering::Exit::Returned:
    r.load();
    r.held = 0;
    ANT_DISPATCH;
  case Tiering::Exit::Stopped: r.load(); ANT_GO(stop);
  case Tiering::Exit::GaveUp: r.load();
  }
  // Entries count as work, so that a loop around a short native one is noticed too.
  r.fuel = r.cursor().attention.load(std::memory_order_relaxed)
               ? 1
               : std::max<std::int64_t>(r.fuel - 8, 1);
  Handler* const plain = single_handlers[static_cast<std::size_t>(take_up(r))];
  ANT_GO(plain);
}

void attend_if_asked(Core& core) {
  if (core.cursor.attention.load(std::memory_order_relaxed)) {
    core.cursor.attention = false;
    core.machine.environment().attend();
  }
}

void interpret(Core& core) {
  const Cursor& at = core.cursor;
  at.step->handler(at.step, at.slots, core.heap.base(), at.fuel, at.top, 0);
}

void bind_handlers(Program& program, StepIndex first) {
  for (StepIndex step = first; step < program.steps.size(); ++step) {
    const auto code_at = [&](std::size_t at) {
      return at < program.steps.size() ? program.origins[at].code : Code::Finish;
    };
    const Code code = code_at(step);
    std::size_t found = sequence_index.find({code, code_at(step + 1), code_at(step + 2)});
    if (found == SequenceIndex::absent) {
      found = sequence_index.find({code, code_at(step + 1), Code::Finish});
    }
    program.steps[step].handler = found == SequenceIndex::absent
                                      ? single_handlers[static_cast<std::size_t>(code)]
                                      : sequence_handlers[found];
  }
}

} // namespace ant::vm
