#include "base/error.hpp"
#include "bundle/bundle.hpp"
#include "commands.hpp"
#include "signals.hpp"

#include <new>

namespace ant::cli {
namespace {

int dispatch(const Options& options) {
  if (options.timeout > 0) {
    signals::start_timeout(options.timeout);
  }
  signals::start_watchman(options.run.machine.max_memory, options.command == Command::Repl);
  switch (options.command) {
  case Command::Repl: return run_repl(options);
  case Command::Run: return options.watch ? watch_program(options) : run_program(options);
  case Command::Compile: return compile_program(options);
  case Command::Bundle: return bundle_program(options);
  case Command::Check: return check_programs(options);
  case Command::Disassemble: return disassemble_program(options);
  case Command::Format: return format_programs(options);
  case Command::Serve: return serve_editor(options);
  case Command::Help: return show_help(options);
  }
  return exit_refused;
}

} // namespace
} // namespace ant::cli

int main(int argc, char** argv) {
  using namespace ant::cli;
  signals::install();
  try {
    Options options;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::optional<std::string> program = bundled_program();
    const std::optional<int> status = program
                                          ? parse_bundle_options(argv[0], *program, words, options)
                                          : parse_options(words, options);
    return status ? *status : dispatch(options);
  } catch (const std::bad_alloc&) {
    report_error("out of memory");
    return exit_failed;
  } catch (const std::exception& error) {
    // What goes wrong in a running program is reported where it runs, so nothing has run here.
    report_error(error.what());
    return exit_refused;
  }
}
