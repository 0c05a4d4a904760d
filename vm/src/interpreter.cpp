// The dispatch loop. A computed goto skips destructors, so nothing here has one.
#include "execute.hpp"
#include "superinstructions.hpp"
#include "tiering.hpp"

#include <algorithm>

namespace ant::vm {
namespace execute {

template <Code> Flow perform(Registers& r);

#define ANT_PERFORM(name, ...)                                                                     \
  template <> ANT_STEP perform<Code::name>(Registers & r) {                                        \
    return __VA_ARGS__(r);                                                                         \
  }
ANT_STEPS(ANT_PERFORM)
#undef ANT_PERFORM

} // namespace execute

namespace {

using execute::Flow;

struct Sequence {
  std::array<Code, 3> codes;
  std::size_t size;
};

#define ANT_PAIR(a, b) Sequence{{Code::a, Code::b}, 2},
#define ANT_TRIPLE(a, b, c) Sequence{{Code::a, Code::b, Code::c}, 3},
constexpr Sequence sequences[] = {ANT_SUPERINSTRUCTIONS(ANT_PAIR, ANT_TRIPLE)};
#undef ANT_PAIR
#undef ANT_TRIPLE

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
  return core.tiering->sample();
}

/// Grows the stack for the call at the cursor. Addresses among its arguments may then be stale, so
/// its instruction starts again.
[[gnu::noinline]] void make_room_for_call(Core& core) {
  const StepIndex call = core.frame().step;
  const Routine& named = core.program.routines[core.program.instruction(call).operands[0].index()];
  grow_stack(core, core.program.routines[named.current].stack_bytes());
  core.cursor.step = &core.program.steps[core.program.first_step_of(call)];
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define ANT_DISPATCH goto* r.step->handler
#define ANT_RUN(name)                                                                              \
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
  if (core == nullptr) {
    return {single, sequence, &&native_entry};
  }
  execute::Registers r{.base = core->heap.base(), .fuel = core->cursor.fuel, .core = core};
  r.load();
  ANT_DISPATCH;

  ANT_STEPS(ANT_SINGLE)
  ANT_SUPERINSTRUCTIONS(ANT_PAIR, ANT_TRIPLE)

tired:
  r.save();
  r.fuel = refuel(*r.core);
  ANT_DISPATCH;

native_entry:
  r.save();
  switch (r.core->tiering->enter()) {
  case Tiering::Exit::Returned: r.load(); ANT_DISPATCH;
  case Tiering::Exit::Stopped: r.load(); goto stop;
  case Tiering::Exit::GaveUp: r.load();
  }
  // Entries count as work, so that a loop around a short native one is noticed too.
  r.fuel = r.cursor().attention.load(std::memory_order_relaxed)
               ? 1
               : std::max<std::int64_t>(r.fuel - 8, 1);
  goto* single[static_cast<std::size_t>(
      r.core->program.origins[r.step - r.cursor().first_step].code)];

no_stack:
  r.save();
  make_room_for_call(*r.core);
  r.load();
  ANT_DISPATCH;

fault:
  r.save();
  raise_fault(*r.core);

stop:
  r.save();
  r.core->cursor.fuel = r.fuel;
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
    const Code code = program.origins[step].code;
    const void*& handler = program.steps[step].handler;
    handler = handlers.single[static_cast<std::size_t>(code)];
    // The list is sorted, with a triple after the pair that it starts with.
    const auto* candidate =
        std::partition_point(std::begin(sequences), std::end(sequences),
                             [&](const Sequence& each) { return each.codes[0] < code; });
    for (; candidate != std::end(sequences) && candidate->codes[0] == code; ++candidate) {
      const auto matches = [&](std::size_t at) {
        return at >= candidate->size || (step + at < program.steps.size() &&
                                         program.origins[step + at].code == candidate->codes[at]);
      };
      if (matches(1) && matches(2)) {
        handler = handlers.sequence[candidate - std::begin(sequences)];
      }
    }
  }
}

} // namespace ant::vm
