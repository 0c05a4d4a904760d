// Runs an instruction at compile time.
#pragma once

#include "bytecode/builder.hpp"

#include <optional>
#include <span>

namespace ant::compiler {

/// The constant that `op` gives for these sources. Nothing if one is not a constant, if the
/// instruction would fail, or if it is not of a kind that folds.
std::optional<bytecode::Operand> fold(bytecode::ModuleBuilder& builder, bytecode::Op op,
                                      std::span<const bytecode::Operand> arguments);

} // namespace ant::compiler
