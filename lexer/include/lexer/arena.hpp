// Memory that is handed out in order and freed all at once.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ant::lexer {

class Arena {
public:
  /// Uninitialised room for `count` objects, whose destructors never run.
  template <typename T> T* allocate(std::size_t count = 1) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    const std::size_t size = (sizeof(T[1]) * count + alignment - 1) & ~(alignment - 1);
    if (size > room_) {
      grow(size);
    }
    room_ -= size;
    next_ += size;
    return reinterpret_cast<T*>(next_ - size);
  }

  template <typename T> std::span<const T> copy(std::span<const T> items) {
    T* first = allocate<T>(items.size());
    std::uninitialized_copy(items.begin(), items.end(), first);
    return {first, items.size()};
  }

  std::string_view copy(std::string_view text) {
    return {copy(std::span<const char>(text)).data(), text.size()};
  }

private:
  static constexpr std::size_t alignment = 8;

  void grow(std::size_t at_least);

  std::vector<std::unique_ptr<std::byte[]>> blocks_;
  std::byte* next_ = nullptr;
  std::size_t room_ = 0;
};

} // namespace ant::lexer
