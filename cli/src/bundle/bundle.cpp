#include "bundle/bundle.hpp"

#include "base/bundle.hpp"
#include "base/plugin.hpp"
#include "bundle/assets.hpp"
#include "bundle/libraries.hpp"
#include "bytecode/file.hpp"
#include "commands.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

namespace ant::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view bytecode_name = "program.abc";

/// A bundle's copy starts with '+'. The plain command then need not look at its own file, and a
/// bundle that has lost its end does not pass for the plain command.
volatile char bundle_mark[] = "-a bundle, if this starts with a plus";

std::string marked_executable() {
  std::string bytes = read_file("/proc/self/exe");
  // Read from the mark itself: a second copy of the text might be the one that is found.
  std::string mark;
  for (const char c : bundle_mark) {
    mark += c;
  }
  const std::size_t at = bytes.find(mark);
  if (at == std::string::npos) {
    fail(ErrorCode::Fatal, "this copy of antbasic has been packed, and cannot make bundles");
  }
  bytes[at] = '+';
  drop_start_up_library(bytes);
  return bytes;
}

/// In order, so that the same inputs give the same bytes.
std::set<fs::path> plugin_files(const BundleOptions& options) {
  std::set<fs::path> files;
  std::error_code no_plugins;
  for (const fs::path& path : fs::directory_iterator(plugin_file(""), no_plugins)) {
    const fs::path name = path.filename();
    if (is_regular_file(path) && name != "editor.so" && (name != "jit.so" || options.jit)) {
      files.insert(path);
    }
  }
  return files;
}

void make_executable(const fs::path& path) {
  if (is_regular_file(path)) {
    const auto readers = static_cast<unsigned>(status(path).permissions()) & 0444U;
    permissions(path, static_cast<fs::perms>(readers >> 2U), fs::perm_options::add);
  }
}

} // namespace

std::optional<std::string> bundled_program() {
  if (bundle_mark[0] != '+') {
    return std::nullopt;
  }
  std::optional<std::string> path = find_bundled(Shelf::Program, bytecode_name);
  if (!path) {
    fail(ErrorCode::Fatal, "this executable has lost its program: it is cut short or stripped");
  }
  load_bundled_library(start_up_library);
  return path;
}

int bundle_program(const Options& options) {
  const std::string& path = options.files[0];
  const std::string output =
      options.output.empty() ? fs::path(path).replace_extension().string() : options.output;
  if (output == "-") {
    fail(ErrorCode::Fatal, "a bundle is a file; name it with -o");
  }
  const Sandbox sandbox = make_sandbox(options, path);
  const Toolchain toolchain(options, sandbox);
  Program program(path, toolchain);
  if (!program.is_valid()) {
    return exit_refused;
  }
  protect_sources(program, path, output);
  const Assets assets = find_assets(program, path, sandbox, options.bundle, output);

  AtomicFile file(output);
  BundleWriter bundle(file, marked_executable());
  bundle.add(Shelf::Program, bytecode_name, bytecode::write_module(program.module()));
  for (const auto& [name, source] : assets) {
    bundle.add(Shelf::Assets, name, read_file(source));
  }
  const std::set<fs::path> plugins = plugin_files(options.bundle);
  for (const fs::path& plugin : plugins) {
    bundle.add(Shelf::Plugins, plugin.filename().string(), read_file(plugin));
  }
  for (const auto& [name, source] : libraries_of(plugins)) {
    bundle.add(Shelf::Libraries, name, read_file(source));
  }
  bundle.finish();
  make_executable(file.temporary_path());
  file.commit();
  for (const auto& [name, source] : assets) {
    print(name + '\n');
  }
  return exit_done;
}

} // namespace ant::cli
