// Compiles BASIC text and runs it with a console that tests can read and type into.
#pragma once

#include "stdlib/console.hpp"
#include "stdlib/run.hpp"

#include <deque>
#include <string>
#include <vector>

namespace ant::testing {

/// Throws the diagnostics if there is an error.
bytecode::Module compiled(std::string source);

class FakeConsole final : public stdlib::Console {
public:
  void write(std::string_view text) override { output += text; }
  void report(std::string_view line) override { reports.emplace_back(line); }
  stdlib::Arrival read_line(std::string& line, Patience patience) override;

  std::string output;
  std::vector<std::string> reports;
  std::deque<std::string> lines;
};

/// A loaded run that has not stepped yet.
struct Rig {
  explicit Rig(const std::string& source, stdlib::RunOptions options = {});

  /// Steps until that tick has run, or the run stops.
  stdlib::Status run_to(std::int64_t tick);

  FakeConsole console;
  stdlib::Run run;
};

/// Taps keys at ticks that follow from the seed. Call it before each step.
void feed_keys(stdlib::Run& run, std::uint64_t seed);

/// A program that keeps scripts, timelines, handlers and collisions busy for ever.
std::string random_program(std::uint64_t seed);

} // namespace ant::testing
