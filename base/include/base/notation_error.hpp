// A mistake in a string that is a small language of its own, such as a path or music.
#pragma once

#include "base/error.hpp"

#include <string_view>

namespace ant {

class NotationError : public RuntimeError {
public:
  /// what() adds the character's number to the reason, for when no caret can point at it.
  NotationError(std::string_view notation, std::size_t offset, std::string_view reason)
      : RuntimeError(ErrorCode::IllegalFunctionCall,
                     fmt::format("{} (at character {} of the {})", reason, offset + 1, notation)),
        offset_(offset), reason_size_(reason.size()) {}

  /// Bytes from the start of the string.
  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::string_view reason() const { return {what(), reason_size_}; }

private:
  std::size_t offset_;
  std::size_t reason_size_;
};

} // namespace ant
