// The inner loop of a batch. Every path multiplies, then adds, so all give the same bits.
#include "batches.hpp"

#include <cstring>

namespace ant::timeline {

namespace {

[[gnu::always_inline]] inline void blend_between(double* out, const double* from, const double* to,
                                                 std::size_t count, double progress) {
  using Four = double __attribute__((vector_size(4 * sizeof(double))));
  std::size_t at = 0;
  for (; at + 4 <= count; at += 4) {
    Four a;
    Four b;
    std::memcpy(&a, from + at, sizeof a);
    std::memcpy(&b, to + at, sizeof b);
    const Four blended = a + (b - a) * progress;
    std::memcpy(out + at, &blended, sizeof blended);
  }
  for (; at < count; ++at) {
    out[at] = stage::blend(from[at], to[at], progress);
  }
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void blend_with_avx2(double* out, const double* from, const double* to,
                                             std::size_t count, double progress) {
  blend_between(out, from, to, count, progress);
}
#endif

} // namespace

void blend_rows(double* out, const double* from, const double* to, std::size_t count,
                double progress) {
  if (progress == 0 || progress == 1) {
    std::copy_n(progress == 0 ? from : to, count, out);
    return;
  }
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    blend_with_avx2(out, from, to, count, progress);
    return;
  }
#endif
  blend_between(out, from, to, count, progress);
}

} // namespace ant::timeline
