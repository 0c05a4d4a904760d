// What a property or an event can carry.
#pragma once

#include "base/handle.hpp"

#include <atomic>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace ant::stage {

/// Immutable UTF-8, so that copies of targets and of the stage share it. Every target has a name,
/// so it is one pointer to one allocation: half the memory of a shared_ptr to a string.
class SharedText {
public:
  SharedText() = default;
  explicit SharedText(std::string_view utf8);
  SharedText(const SharedText& other) noexcept : block_(other.block_) {
    if (block_ != nullptr) {
      ++block_->shares;
    }
  }
  SharedText(SharedText&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
  SharedText& operator=(SharedText other) noexcept {
    std::swap(block_, other.block_);
    return *this;
  }
  ~SharedText() {
    if (block_ != nullptr) {
      release();
    }
  }

  [[nodiscard]] std::string_view view() const {
    return block_ != nullptr
               ? std::string_view(reinterpret_cast<const char*>(block_ + 1), block_->size)
               : std::string_view("");
  }
  friend bool operator==(const SharedText& a, const SharedText& b) { return a.view() == b.view(); }

private:
  /// The text follows it.
  struct Block {
    std::atomic<std::uint32_t> shares;
    std::uint32_t size;
  };

  void release() noexcept;

  Block* block_ = nullptr;
};

using Value = std::variant<std::monostate, double, SharedText, TargetId>;

} // namespace ant::stage
