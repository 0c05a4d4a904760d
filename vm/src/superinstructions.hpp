// Runs of steps that share one dispatch. Each step keeps its place and its operands, so a jump into
// the middle of a run, or an error there, needs nothing special.
#pragma once

// clang-format off
#define ANT_SUPERINSTRUCTIONS(X2, X3) \
  X2(MultiplyFloat, AddFloat)
// clang-format on
