#include "vm/heap.hpp"

#include "base/error.hpp"

#include <sys/mman.h>

#ifdef ANT_GUARDED_HEAP
#include <sanitizer/asan_interface.h>
#endif

#include <algorithm>
#include <bit>
#include <cstring>

namespace ant::vm {
namespace {

/// With more, a string could have more owners than its header can count.
constexpr std::uint64_t largest_heap = std::uint64_t{31} << 30U;

/// Sizes go up by 16 to 128, and then in four steps to each doubling.
std::size_t class_of(std::uint64_t size) {
  if (size <= Heap::largest_small) {
    return size / Heap::granule;
  }
  const auto log = static_cast<std::uint64_t>(std::bit_width(size - 1)) - 1;
  return 4 * (log - 6) + ((size - 1) >> (log - 2)) + 1;
}

/// Whole pages, at any page size in use.
constexpr std::uint64_t margin = 65536;

/// How far past the last block ASan objects.
constexpr std::uint64_t guard_bytes = 4096;

} // namespace

Heap::Heap(std::uint64_t limit_bytes) : limit_(std::min(limit_bytes, largest_heap)) {
  void* block = mmap(nullptr, margin + static_limit + limit_, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (block == MAP_FAILED) {
    fail(ErrorCode::Fatal, "cannot reserve {} MiB of address space; try a smaller --max-memory",
         (static_limit + limit_) >> 20U);
  }
  base_ = static_cast<std::byte*>(block) + margin;
  // Large pages speed up large arrays. Small programs stay below them, and start sooner.
  constexpr std::uint64_t small_program = std::uint64_t{1} << 20U;
  if (limit_ > small_program) {
    madvise(base_ + static_limit + small_program, limit_ - small_program, MADV_HUGEPAGE);
  }
}

void Heap::mark([[maybe_unused]] Offset start, [[maybe_unused]] std::uint64_t bytes,
                [[maybe_unused]] bool usable) const {
#ifdef ANT_GUARDED_HEAP
  bytes = std::min(bytes, static_limit + limit_ - start);
  (usable ? __asan_unpoison_memory_region : __asan_poison_memory_region)(base_ + start, bytes);
#endif
}

Heap::Unguarded::Unguarded(const Heap& whole) : heap(whole) {
  heap.mark(static_limit, heap.untouched_ - static_limit + guard_bytes, true);
}

Heap::Unguarded::~Unguarded() {
  heap.mark(heap.ledger_.top, heap.untouched_ - heap.ledger_.top + guard_bytes, false);
#ifdef ANT_GUARDED_HEAP
  for (std::uint64_t size = granule; size <= largest_heap; size = rounded(size + 1)) {
    for (Offset block = heap.ledger_.free_lists[class_of(size)]; block != 0;) {
      heap.mark(std::exchange(block, *heap.at<Offset>(block)), size, false);
    }
  }
#endif
}

Heap::~Heap() {
  mark(static_limit, untouched_ - static_limit + guard_bytes, true);
  munmap(base_ - margin, margin + static_limit + limit_);
}

std::uint64_t Heap::rounded(std::uint64_t bytes) {
  const std::uint64_t step = bytes <= largest_small ? granule : std::bit_floor(bytes - 1) / 4;
  return (std::max(bytes, granule) + step - 1) & ~(step - 1);
}

Offset Heap::allocate(std::uint64_t bytes) {
  const std::uint64_t size = rounded(std::min(bytes, 2 * largest_heap));
  Offset& free_list = ledger_.free_lists[class_of(size)];
  if (free_list != 0) {
    const Offset block = free_list;
    mark(block, size, true);
    free_list = *at<Offset>(block);
    return block;
  }
  if (extent() + size > limit_) {
    fail(ErrorCode::OutOfMemory, "out of memory: the limit is {} MiB (see --max-memory)",
         limit_ >> 20U);
  }
  const Offset block = ledger_.top;
  ledger_.top += size;
  untouched_ = std::max(untouched_, ledger_.top);
  mark(block, size, true);
  mark(ledger_.top, guard_bytes, false);
  return block;
}

Offset Heap::allocate_zeroed(std::uint64_t bytes) {
  const Offset clean = untouched_;
  const Offset block = allocate(bytes);
  if (block < clean) {
    std::memset(at<std::byte>(block), 0, std::min(bytes, clean - block));
  }
  return block;
}

void Heap::free(Offset block, std::uint64_t bytes) {
  const std::uint64_t size = rounded(bytes);
  if (size > largest_small && block + size == ledger_.top) {
    ledger_.top = block;
  } else {
    *at<Offset>(block) = std::exchange(ledger_.free_lists[class_of(size)], block);
  }
  mark(block, size, false);
}

void Heap::restore(const Ledger& ledger) {
  ledger_ = ledger;
  untouched_ = std::max(untouched_, ledger.top);
}

} // namespace ant::vm
