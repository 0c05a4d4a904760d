#include "lexer/arena.hpp"

#include <algorithm>

namespace ant::lexer {

void Arena::grow(std::size_t at_least) {
  // Blocks double from 4 KiB to 1 MiB, so that a one-line program touches one page.
  room_ = std::max(at_least, std::size_t{4096} << std::min<std::size_t>(blocks_.size(), 8));
  next_ = blocks_.emplace_back(new std::byte[room_]).get();
}

} // namespace ant::lexer
