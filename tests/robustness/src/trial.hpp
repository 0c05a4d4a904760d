// A short run of a program that nobody has vouched for, in a scratch folder.
#pragma once

#include "bytecode/module.hpp"
#include "stdlib/run.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ant::fuzz {

/// Nothing if the source has errors.
std::optional<bytecode::Module> compile(std::string_view text);
/// For a target's own program.
bytecode::Module must_compile(std::string_view text);

struct Trial {
  vm::JitMode jit = vm::JitMode::Off;
  std::string command; ///< What COMMAND$ gives.
  std::vector<std::pair<std::string, std::string_view>> files;
  std::string replay_file;
};

struct Result {
  stdlib::Status status;
  std::string output;
  std::uint64_t hash;
  /// It met no limit and read no clock, so another run must give the same.
  bool repeatable;
};

/// Steps a few ticks, then draws, mixes and rewinds the run. The first call moves the process
/// into the scratch folder. Throws bytecode::InvalidModule.
Result run_briefly(const bytecode::Module& module, const Trial& trial = {});

} // namespace ant::fuzz
