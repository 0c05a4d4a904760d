// The command line.
#pragma once

#include "network_options.hpp"
#include "presenter.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ant::cli {

constexpr int exit_done = 0;
constexpr int exit_failed = 1;  ///< A run-time error, a limit or a diverged replay.
constexpr int exit_refused = 2; ///< A compile error, an unreadable file or bad usage.

enum class Command : std::uint8_t {
  Repl,
  Run,
  Compile,
  Bundle,
  Check,
  Disassemble,
  Format,
  Serve,
  Help
};

struct BundleOptions {
  std::vector<std::string> added;
  std::vector<std::string> excluded;
  bool jit = true;
};

struct Options {
  Command command = Command::Repl;
  std::vector<std::string> files; ///< One, but for `check` and `fmt`.
  std::string output;
  BundleOptions bundle;

  std::string encoding;
  std::vector<std::string> allowed_folders;
  bool optimise = true;

  /// What the command line says of a run. The console, the sandbox and the assets come later.
  stdlib::RunOptions run;
  DisplayOptions display;
  NetworkOptions network;
  double timeout = 0; ///< Seconds; 0 for none.
  bool print_hash = false;
  bool watch = false;
  bool check_only = false; ///< Of `fmt`.

  std::string subject;
  bool markdown = false;
  bool man_page = false;
  std::string shell; ///< Whose completion to print.
};

/// Gives an exit status if there is nothing left to do: after --help, --version or bad usage.
std::optional<int> parse_options(std::vector<std::string> words, Options& options);
/// The same for a bundle, which was started as `path` and can only run its `program`.
std::optional<int> parse_bundle_options(const std::string& path, const std::string& program,
                                        std::vector<std::string> words, Options& options);

} // namespace ant::cli
