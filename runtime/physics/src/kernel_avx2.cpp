// The kernel for CPUs with AVX2, which this file alone is compiled for.
#ifdef __x86_64__

#include "kernel_lanes.hpp"

namespace ant::physics {

void solve_with_avx2(const Problem& problem) {
  LaneSolver<float __attribute__((vector_size(32)))>(problem).solve();
}

} // namespace ant::physics

#endif
