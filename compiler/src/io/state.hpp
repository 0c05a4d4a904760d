// What the lowering of input and output keeps from one REPL entry to the next. It is copyable.
#pragma once

namespace ant::compiler::io {

struct State {};

} // namespace ant::compiler::io
