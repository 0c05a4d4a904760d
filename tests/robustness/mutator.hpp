// Changes to a module that no compiler would make, but that the verifier accepts.
#pragma once

#include "bytecode/module.hpp"

namespace ant::fuzz {

/// The module must be valid. A change that the verifier refuses is dropped.
void mutate(bytecode::Module& module, unsigned seed);

} // namespace ant::fuzz
