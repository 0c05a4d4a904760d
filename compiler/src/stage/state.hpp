// What the lowering of the stage keeps from one REPL entry to the next. It is copyable.
#pragma once

namespace ant::compiler::stage {

struct State {};

} // namespace ant::compiler::stage
