// String building that several tables share.
#pragma once

#include "vm/string.hpp"

namespace ant::stdlib::core {

/// The text cut or padded with spaces to `width`, on its right unless `to_right`.
vm::String justified(vm::Heap& heap, vm::Text text, std::int64_t width, bool to_right);

} // namespace ant::stdlib::core
