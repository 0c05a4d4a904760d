#include "commands.hpp"

#include "bytecode/file.hpp"
#include "help.hpp"
#include "manual.hpp"
#include "profiler.hpp"
#include "program.hpp"
#include "signals.hpp"
#include "stdlib/console.hpp"
#include "stdlib/help.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace ant::cli {
namespace {

using stdlib::Status;

std::string default_output(const std::string& source) {
  if (source == "-") {
    return source;
  }
  const std::size_t dot = source.find_last_of("./");
  return source.substr(0, dot != std::string::npos && source[dot] == '.' ? dot : source.size()) +
         ".abc";
}

bool ended_well(Status status) {
  return status != Status::Failed && status != Status::Interrupted;
}

} // namespace

void protect_sources(const Program& program, const std::string& path, const std::string& output) {
  const auto is_output = [&output](const std::string& input) {
    struct stat a{};
    struct stat b{};
    return stat(output.c_str(), &a) == 0 && stat(input.c_str(), &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
  };
  bool clashes = is_output(path) || is_output("/proc/self/exe");
  for (std::size_t i = 0; i < program.sources().file_count(); ++i) {
    clashes = clashes || is_output(program.sources().file(i).path);
  }
  if (clashes) {
    fail(ErrorCode::Fatal, "\"{}\" is the program itself; write to another file", output);
  }
}

stdlib::RunOptions run_options(const Options& options, stdlib::Console& console,
                               const Sandbox& sandbox, Presenter& presenter) {
  stdlib::RunOptions run = options.run;
  run.io.console = &console;
  run.io.sandbox = &sandbox;
  presenter.prepare(run);
  return run;
}

int conclude(stdlib::Run& run, Status status, const Options& options, const FileFinder& find_file) {
  int exit_status = status == Status::Ended ? run.exit_code() : exit_done;
  std::string loss;
  try {
    run.finish();
  } catch (const RuntimeError& error) {
    loss = error.what();
    exit_status = exit_failed;
  }
  if (status == Status::Stalled) {
    report(run.failure(), find_file, lexer::Severity::Note);
  } else if (!ended_well(status)) {
    report(run.failure(), find_file);
    exit_status = std::max(signals::pending_status(), exit_failed);
  }
  if (!loss.empty() && (ended_well(status) || loss != run.failure().message)) {
    report_error(loss);
  }
  if (options.print_hash) {
    say(fmt::format("tick {} hash {:016x}\n", run.tick(), run.hash()));
  }
  return exit_status;
}

int see_through(stdlib::Run& run, Presenter& presenter, const std::function<Outcome()>& play) {
  try {
    const auto [status, exit_status] = play();
    if (ended_well(status)) {
      presenter.finish(run);
      // All is saved. Freeing the run would only wait for the JIT to finish code nobody needs.
      std::_Exit(exit_status);
    }
    return exit_status;
  } catch (const RuntimeError& error) {
    run.finish();
    report_error(error.what());
    return std::max(signals::pending_status(), exit_failed);
  }
}

int run_program(const Options& options) {
  const std::string& path = options.files[0];
  const Sandbox sandbox = make_sandbox(options, path);
  const Toolchain toolchain(options, sandbox);
  Program program(path, toolchain);
  if (!program.is_valid()) {
    return exit_refused;
  }
  const host::ExportOptions& exports = options.display.exports;
  for (const std::string& output : {options.run.record_file, options.run.trace_file, exports.png,
                                    exports.gif, exports.video, exports.wav}) {
    if (!output.empty()) {
      protect_sources(program, path, output);
    }
  }
  if (options.network.any()) {
    return run_network_game(options, program, sandbox);
  }

  const auto console = stdlib::standard_console();
  Presenter presenter(options.display, sandbox);
  stdlib::Run run(run_options(options, *console, sandbox, presenter));
  run.load(std::move(program.module()));
  const signals::Target target(run);
  return see_through(run, presenter, [&] {
    const FileFinder find_file = [&](std::uint32_t index) { return program.find_file(index); };
    const auto profiler =
        options.run.machine.marks_lines ? std::make_unique<Profiler>(run) : nullptr;
    const Status status = presenter.play(run);
    const std::string profile = profiler ? profiler->finish(find_file) : "";
    const Outcome outcome{status, conclude(run, status, options, find_file)};
    say(profile);
    return outcome;
  });
}

int compile_program(const Options& options) {
  const std::string& path = options.files[0];
  const Sandbox sandbox = make_sandbox(options, path);
  const Toolchain toolchain(options, sandbox);
  Program program(path, toolchain);
  if (!program.is_valid()) {
    return exit_refused;
  }
  const std::string output = options.output.empty() ? default_output(path) : options.output;
  const std::string bytes = bytecode::write_module(program.module());
  if (output != "-") {
    protect_sources(program, path, output);
    write_file(output, bytes);
  } else if (isatty(STDOUT_FILENO) == 0) {
    print(bytes);
  } else {
    fail(ErrorCode::Fatal, "bytecode is not for a terminal; name a file with -o");
  }
  std::_Exit(exit_done); // Freeing a large module piece by piece would be wasted time.
}

int check_programs(const Options& options) {
  int status = exit_done;
  for (const std::string& path : options.files) {
    const Sandbox sandbox = make_sandbox(options, path);
    if (!Program(path, Toolchain(options, sandbox)).is_valid()) {
      status = exit_refused;
    }
  }
  return status;
}

int disassemble_program(const Options& options) {
  const Sandbox sandbox = make_sandbox(options, options.files[0]);
  const Toolchain toolchain(options, sandbox);
  Program program(options.files[0], toolchain);
  if (!program.is_valid()) {
    return exit_refused;
  }
  print(bytecode::disassemble(program.module(), [&](std::uint32_t index, std::uint32_t line) {
    const lexer::SourceFile* text = program.find_file(index).text;
    return std::string(text != nullptr ? text->line(line) : "");
  }));
  return exit_done;
}

int show_help(const Options& options) {
  if (options.man_page) {
    print(man_page());
  } else if (!options.shell.empty()) {
    print(completion_script(options.shell));
  } else {
    print(options.markdown ? stdlib::reference_page() : help_on(options.subject));
  }
  return exit_done;
}

} // namespace ant::cli
