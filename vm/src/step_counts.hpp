// Counts for choosing superinstructions. They exist only in a build with ANTBASIC_COUNT_STEPS.
#pragma once

#include "core.hpp"

#include <cstdio>

namespace ant::vm {

#ifdef ANT_COUNT_STEPS

struct StepCount {
  std::uint64_t runs = 0;
  std::uint64_t in_turn = 0; ///< Straight after the step before it.
};
inline std::vector<StepCount> step_counts;
inline const Step* last_counted = nullptr;

[[gnu::noinline]] inline void count_step(const Core& core, const Step* step) {
  if (step_counts.empty()) {
    step_counts.resize(core.program.steps.size());
  }
  StepCount& count = step_counts[core.program.index_of(step)];
  ++count.runs;
  count.in_turn += std::exchange(last_counted, step) + 1 == step ? 1 : 0;
}

inline void print_step_counts(const Core& core) {
#define ANT_STEP_TEXT(name, ...) #name,
  constexpr const char* names[] = {ANT_STEPS(ANT_STEP_TEXT)};
#undef ANT_STEP_TEXT
  for (std::size_t step = 0; step < step_counts.size(); ++step) {
    fmt::print(stderr, "{} {} {}\n",
               names[static_cast<std::size_t>(core.program.origins[step].code)],
               step_counts[step].runs, step_counts[step].in_turn);
  }
}

#else

inline void count_step(const Core& /*core*/, const Step* /*step*/) {}
inline void print_step_counts(const Core& /*core*/) {}

#endif

} // namespace ant::vm
