// Where the core hands over to the lowering of the terminal, DATA and files.
#pragma once

#include "routine.hpp"

namespace ant::compiler::io {

/// Before any statement of `program.piece.tree`. Code goes to the main routine's prologue.
void begin(Routine& main);

/// Is offered each input or output statement, and each command that is not the program's own.
/// Returns false to leave a command to the builtin table.
bool lower_statement(Routine& routine, const Stmt& stmt);

} // namespace ant::compiler::io
