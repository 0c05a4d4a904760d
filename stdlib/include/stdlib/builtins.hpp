// Every builtin of the standard library, for the compiler, the VM, HELP and the reference.
#pragma once

#include <span>
#include <vector>

namespace ant::bytecode {
struct Declaration;
}
namespace ant::vm {
struct Builtin;
}

namespace ant::stdlib {

/// The builtins of one subject: constant data, named by one line in src/builtin_tables.hpp.
using BuiltinTable = std::span<const vm::Builtin>;

/// What a vm::Machine takes. The records last as long as the process.
std::vector<const vm::Builtin*> all_builtins();

/// What the compiler takes.
std::vector<const bytecode::Declaration*> all_declarations();

} // namespace ant::stdlib
