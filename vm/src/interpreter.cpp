// The dispatch loop. A computed goto skips destructors, so nothing here has one.
#include "execute.hpp"
#include "step_counts.hpp"
#include "superinstructions.hpp"
#include "tiering.hpp"

#include <algorithm>

// With the sanitizers' checks all in one function, clang takes a quarter of an hour. So there the
// steps are called, and not joined in superinstructions.
#ifdef ANT_SANITIZED
#undef ANT_SUPERINSTRUCTIONS
#define ANT_SUPERINSTRUCTIONS(PAIR, TRIPLE) PAIR(Move, Move) TRIPLE(Move, Move, Move)
#endif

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

struct Handlers {
  const void* const* single;   ///< By Code.
  const void* const* sequence; ///< As `sequences` lists them.
  const void* native_entry;
};

/// Looks up from the work: at interrupts, and at where the time is going.
[[gnu::noinline]] std::int64_t refuel(Core& core) {
  core.cursor.fuel = 1;
  if (core.cursor.attention.load(std::memory_order_relaxed)) {
    core.cursor.attention = false;
    core.machine.environment().attend();
  }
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

// NOLINTBEGIN(bugprone-macro-parentheses)
#define ANT_DISPATCH goto* r.step->handler
#define ANT_RUN(name)                                                                              \
  count_step(r.core(), r.step);                                                                    \
  switch (execute::perform<Code::name>(r)) {                                                       \
  case Flow::Next: break;                                                                          \
  case Flow::Jumped: ANT_DISPATCH;                                                                 \
  case Flow::Fault: goto fault;                                                                    \
  case Flow::Tired: goto tired;                                                                    \
  case Flow::NoStack: goto no_stack;                                                               \
  case Flow::Stop: goto stop;                                                                      \
  }
#define ANT_SINGLE(name, ...)                                                                      \
  name:                                                                                            \
  ANT_RUN(name) ANT_DISPATCH;
#define ANT_PAIR(a, b) a##_##b : ANT_RUN(a) ANT_RUN(b) ANT_DISPATCH;
#define ANT_TRIPLE(a, b, c) a##_##b##_##c : ANT_RUN(a) ANT_RUN(b) ANT_RUN(c) ANT_DISPATCH;
#define ANT_SINGLE_LABEL(name, ...) &&name,
#define ANT_PAIR_LABEL(a, b) &&a##_##b,
#define ANT_TRIPLE_LABEL(a, b, c) &&a##_##b##_##c,
// NOLINTEND(bugprone-macro-parentheses)

/// Without a core, it only gives out the addresses of its labels.
[[gnu::noinline]] Handlers dispatch(Core* core) {
  static const void* const single[] = {ANT_STEPS(ANT_SINGLE_LABEL)};
  static const void* const sequence[] = {ANT_SUPERINSTRUCTIONS(ANT_PAIR_LABEL, ANT_TRIPLE_LABEL)};
  static const void* const native = &&native_entry;
  if (core == nullptr) {
    return {single, sequence, native};
  }
  execute::Registers r{.base = core->heap.base(), .fuel = core->cursor.fuel};
  r.load();
  ANT_DISPATCH;

  ANT_STEPS(ANT_SINGLE)
  ANT_SUPERINSTRUCTIONS(ANT_PAIR, ANT_TRIPLE)

tired:
  r.save();
  r.fuel = refuel(r.core());
  r.held = 0;
  ANT_DISPATCH;

native_entry:
  r.save();
  switch (r.core().tiering->enter()) {
  case Tiering::Exit::Returned:
    r.load();
    r.held = 0;
    ANT_DISPATCH;
  case Tiering::Exit::Stopped: r.load(); goto stop;
  case Tiering::Exit::GaveUp: r.load();
  }
  // Entries count as work, so that a loop around a short native one is noticed too.
  r.fuel = r.cursor().attention.load(std::memory_order_relaxed)
               ? 1
               : std::max<std::int64_t>(r.fuel - 8, 1);
  goto* single[static_cast<std::size_t>(take_up(r))];

no_stack:
  r.save();
  make_room_for_call(r.core());
  r.load();
  take_up(r);
  ANT_DISPATCH;

fault:
  r.save();
  raise_fault(r.core());

stop:
  if (r.cursor().stop == Stop::Switch) {
    r.cursor().stop = Stop::None;
    r.load();
    ANT_DISPATCH;
  }
  r.save();
  print_step_counts(r.core());
  r.core().cursor.fuel = r.fuel;
  return {};
}

} // namespace

void interpret(Core& core) {
  dispatch(&core);
}

const void* native_entry_handler() {
  return dispatch(nullptr).native_entry;
}

void bind_handlers(Program& program, StepIndex first) {
  const Handlers handlers = dispatch(nullptr);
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
                                      ? handlers.single[static_cast<std::size_t>(code)]
                                      : handlers.sequence[found];
  }
}

} // namespace ant::vm
