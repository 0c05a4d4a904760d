// The chain of calls that led to a failure, in words.
#pragma once

#include "vm/machine.hpp"

#include <functional>

namespace ant::vm {

/// Gives the path of one of Module::files.
using PathFinder = std::function<std::string(std::uint32_t file)>;

/// One line for each call, innermost first. A recursion takes one line.
std::string describe_calls(const Failure& failure, const PathFinder& path_of);

} // namespace ant::vm
