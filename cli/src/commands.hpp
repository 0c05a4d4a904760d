// The commands. Each returns the exit status.
#pragma once

#include "options.hpp"
#include "report.hpp"

namespace ant::cli {

int run_program(const Options& options);
int watch_program(const Options& options);
int run_repl(const Options& options);
int compile_program(const Options& options);
int check_programs(const Options& options);
int disassemble_program(const Options& options);
int show_help(const Options& options);

/// The command line's options for a run, joined to the world that it runs in.
stdlib::RunOptions run_options(const Options& options, stdlib::Console& console,
                               const Sandbox& sandbox, Presenter& presenter);

/// Closes a run that has stopped, reports how it went, and returns the exit status.
int conclude(stdlib::Run& run, stdlib::Status status, const Options& options,
             const FileFinder& find_file);

} // namespace ant::cli
