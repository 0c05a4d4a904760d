// The memory of a run's scripts: one block, in which everything refers to everything else by
// offset. Copying its used part therefore copies every variable, string, array and stack.
//
// The block is reserved once and never moves, so a pointer into it is good until what it points
// at is freed. To ASan it is all one object, so under ASan the heap itself marks what is free.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define ANT_GUARDED_HEAP
#endif
#endif

namespace ant::vm {

/// A distance in bytes from the start of the heap.
using Offset = std::uint64_t;

/// Eight untagged bytes: the bytecode says what each slot holds.
union Slot {
  std::uint64_t bits;
  std::int64_t integer;
  double number;
};

class Heap {
public:
  /// Constants and module variables lie below this offset, and what is allocated lies above.
  static constexpr Offset static_limit = Offset{1} << 30U;
  static constexpr std::size_t size_classes = 176;

  /// The allocator's whole state.
  struct Ledger {
    Offset top = static_limit;
    std::array<Offset, size_classes> free_lists{};
  };

  explicit Heap(std::uint64_t limit_bytes);
  ~Heap();
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;

  [[nodiscard]] std::byte* base() const { return base_; }
  template <typename T> [[nodiscard]] T* at(Offset offset) const {
    return reinterpret_cast<T*>(base_ + offset);
  }

  /// The size that allocate(bytes) really gives.
  static std::uint64_t rounded(std::uint64_t bytes);
  /// The contents are arbitrary. Fails with "out of memory" past the limit.
  Offset allocate(std::uint64_t bytes);
  Offset allocate_zeroed(std::uint64_t bytes);
  void free(Offset block, std::uint64_t bytes);

  // Short cuts for most strings. Their sizes must be rounded.
  static constexpr std::uint64_t granule = 16;
  static constexpr std::uint64_t largest_small = 128;
  static std::uint64_t rounded_small(std::uint64_t bytes) {
    return (bytes + granule - 1) / granule * granule;
  }
#ifdef ANT_GUARDED_HEAP
  Offset allocate_small(std::uint64_t size) { return allocate(size); }
  void free_small(Offset block, std::uint64_t size) { free(block, size); }
#else
  Offset allocate_small(std::uint64_t size) {
    Offset& list = ledger_.free_lists[size / granule];
    return list != 0 ? std::exchange(list, *at<Offset>(list)) : allocate(size);
  }
  void free_small(Offset block, std::uint64_t size) {
    *at<Offset>(block) = std::exchange(ledger_.free_lists[size / granule], block);
  }
#endif

  [[nodiscard]] const Ledger& ledger() const { return ledger_; }
  void restore(const Ledger& ledger);
  /// Bytes from the first allocated block to the end of the last.
  [[nodiscard]] std::uint64_t extent() const { return ledger_.top - static_limit; }

  /// While it lives, ASan allows the whole heap to be read and written, free blocks too.
  struct Unguarded {
    explicit Unguarded(const Heap& whole);
    ~Unguarded();
    const Heap& heap;
  };

private:
  void mark(Offset start, std::uint64_t bytes, bool usable) const;

  std::byte* base_;
  std::uint64_t limit_;
  Ledger ledger_;
  Offset untouched_ = static_limit; ///< From here on, memory is still zero.
};

} // namespace ant::vm
