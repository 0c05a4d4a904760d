// The commands. Each returns the exit status.
#pragma once

#include "options.hpp"
#include "report.hpp"

namespace ant::cli {

class Program;

int run_program(const Options& options);
int run_network_game(const Options& options, Program& program, const Sandbox& sandbox);
int watch_program(const Options& options);
int run_repl(const Options& options);
int compile_program(const Options& options);
int bundle_program(const Options& options);
int check_programs(const Options& options);
int disassemble_program(const Options& options);
int format_programs(const Options& options);
int serve_editor(const Options& options);
int show_help(const Options& options);

/// Fails if `output` is the program: a mistyped option must not cost anyone that.
void protect_sources(const Program& program, const std::string& path, const std::string& output);

/// The command line's options for a run, joined to the world that it runs in.
stdlib::RunOptions run_options(const Options& options, stdlib::Console& console,
                               const Sandbox& sandbox, Presenter& presenter);

/// Closes a run that has stopped, reports how it went, and returns the exit status.
int conclude(stdlib::Run& run, stdlib::Status status, const Options& options,
             const FileFinder& find_file);

struct Outcome {
  stdlib::Status status;
  int exit_status;
};

/// Calls `play`, which plays the run and concludes it, and then completes the exports. If all went
/// well the process exits; otherwise this returns the exit status.
int see_through(stdlib::Run& run, Presenter& presenter, const std::function<Outcome()>& play);

} // namespace ant::cli
