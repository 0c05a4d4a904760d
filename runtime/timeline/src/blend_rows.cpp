// The inner loops of a batch. Every path multiplies, then adds, so all give the same bits.
#include "batches.hpp"

#include <cstring>

namespace ant::timeline {

namespace {

using Four = double __attribute__((vector_size(4 * sizeof(double))));

struct BlendRun {
  double* out;
  const double* from;
  const double* to;
  std::size_t count;
  double progress; ///< Neither 0 nor 1.

  [[gnu::always_inline]] void operator()() const {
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
};

struct BlendScattered {
  double* out;
  const stage::Slot* slots;
  const double* from;
  const double* to;
  std::size_t count;
  const double* progress;

  [[gnu::always_inline]] void operator()() const {
    std::size_t at = 0;
    for (; at + 4 <= count; at += 4) {
      Four a;
      Four b;
      Four p;
      std::memcpy(&a, from + at, sizeof a);
      std::memcpy(&b, to + at, sizeof b);
      std::memcpy(&p, progress + at, sizeof p);
      const Four blended = p == 1 ? b : (p == 0 ? a : a + (b - a) * p);
      out[slots[at]] = blended[0];
      out[slots[at + 1]] = blended[1];
      out[slots[at + 2]] = blended[2];
      out[slots[at + 3]] = blended[3];
    }
    for (; at < count; ++at) {
      out[slots[at]] = stage::blend(from[at], to[at], progress[at]);
    }
  }
};

#ifdef __x86_64__
template <typename Loop> [[gnu::target("avx2")]] void run_with_avx2(Loop loop) {
  loop();
}
#endif

template <typename Loop> void run_widest(Loop loop) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    run_with_avx2(loop);
    return;
  }
#endif
  loop();
}

} // namespace

void blend_rows(double* out, const double* from, const double* to, std::size_t count,
                double progress) {
  if (progress == 0 || progress == 1) {
    std::copy_n(progress == 0 ? from : to, count, out);
  } else {
    run_widest(BlendRun{out, from, to, count, progress});
  }
}

void scatter_rows(double* out, const stage::Slot* slots, const double* from, const double* to,
                  std::size_t count, const double* progress) {
  run_widest(BlendScattered{out, slots, from, to, count, progress});
}

} // namespace ant::timeline
