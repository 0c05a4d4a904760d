// For the benchmarks that time parts of themselves.
#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace ant::bench {

template <typename Work> double seconds_for(Work work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

inline double median(std::vector<double> times) {
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

} // namespace ant::bench
