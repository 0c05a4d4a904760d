// The kernel for any CPU.
#include "kernel_lanes.hpp"

namespace ant::physics {

void solve_by_fours(const Problem& problem) {
  LaneSolver<float __attribute__((vector_size(16)))>(problem).solve();
}

} // namespace ant::physics
