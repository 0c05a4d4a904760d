#include "stage/value.hpp"

#include "base/error.hpp"

namespace ant::stage {

SharedText::SharedText(std::string_view utf8) {
  if (utf8.empty()) {
    return;
  }
  if (utf8.size() > UINT32_MAX) {
    fail(ErrorCode::OutOfStringSpace, "a property or an event can hold at most 4 GiB of text");
  }
  block_ = new (::operator new(sizeof(Block) + utf8.size()))
      Block{{1}, static_cast<std::uint32_t>(utf8.size())};
  utf8.copy(reinterpret_cast<char*>(block_ + 1), utf8.size());
}

void SharedText::release() noexcept {
  if (--block_->shares == 0) {
    ::operator delete(block_);
  }
}

} // namespace ant::stage
