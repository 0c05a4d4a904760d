// The last stage of compiling: improves the new functions of a module and allocates their locals.
#pragma once

#include "bytecode/builder.hpp"
#include "bytecode/declaration.hpp"

#include <span>

namespace ant::compiler {

/// Works on the functions past `known`. Unless `full`, it only drops unreachable blocks and shares
/// locals. Either way the program prints, fails and hashes exactly as it would have.
void optimise(bytecode::ModuleBuilder& builder, const bytecode::Extent& known,
              std::span<const bytecode::Declaration* const> builtins, bool full);

} // namespace ant::compiler
