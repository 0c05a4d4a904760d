#include "program.hpp"

#include "base/hasher.hpp"
#include "base/text.hpp"
#include "bytecode/file.hpp"
#include "lexer/encoding.hpp"
#include "stdlib/builtins.hpp"

#include <sys/stat.h>

namespace ant::cli {

Sandbox make_sandbox(const Options& options, const std::string& program_path) {
  Sandbox sandbox;
  sandbox.allow(".");
  struct stat status{};
  // A program that comes from a pipe or a device, as /dev/stdin, has no folder of its own.
  const bool has_folder = stat(program_path.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
                          !program_path.starts_with("/dev/");
  sandbox.set_home(has_folder ? folder_of(program_path) : ".");
  for (const std::string& folder : options.allowed_folders) {
    sandbox.allow(folder);
  }
  return sandbox;
}

Toolchain::Toolchain(const Options& options, const Sandbox& sandbox)
    : options_(options), sandbox_(sandbox), declarations_(stdlib::all_declarations()),
      properties_(stdlib::all_properties()) {}

std::string Toolchain::decode(std::string bytes) const {
  if (options_.encoding.empty()) {
    return bytes;
  }
  return lexer::decode(std::move(bytes), options_.encoding);
}

std::string Toolchain::read_source(const std::string& path) const {
  return decode(read_file(sandbox_.resolve(path), lexer::Sources::max_bytes));
}

parser::ParseOptions Toolchain::parse_options() const {
  return {.read_include = [this](const std::string& path) { return read_source(path); }};
}

compiler::Options Toolchain::compiler_options() const {
  // iconv also knows this code page as 437 and IBM437.
  return {.optimise = options_.optimise, .cp437 = options_.encoding.ends_with("437")};
}

compiler::Library Toolchain::library() const {
  return {declarations_, properties_};
}

Program::Program(const std::string& path, const Toolchain& toolchain)
    : path_(path == "-" ? "<stdin>" : path), toolchain_(toolchain) {
  std::string bytes;
  try {
    bytes = path == "-" ? read_standard_input() : read_file(path);
  } catch (const RuntimeError& error) {
    report_error(error.what());
    return;
  }
  try {
    if (bytecode::is_bytecode(bytes) || to_lower(path).ends_with(".abc")) {
      module_ = bytecode::read_module(bytes);
      compiled_files_ = module_->files;
    } else {
      compile(toolchain.decode(std::move(bytes)));
    }
  } catch (const std::runtime_error& error) {
    report_error(fmt::format("cannot load \"{}\": {}", path_, error.what()));
  }
}

void Program::compile(std::string text) {
  lexer::Diagnostics diagnostics;
  const lexer::SourceFile& file = context_.sources.add(path_, std::move(text));
  const parser::Block tree = parser::parse(context_, file, diagnostics, toolchain_.parse_options());
  module_ = compiler::compile(context_, tree, toolchain_.library(), toolchain_.compiler_options(),
                              diagnostics);
  report(diagnostics, context_.sources);
}

FileView Program::find_file(std::uint32_t index) {
  if (index < compiled_files_.size()) {
    const auto [entry, is_new] = found_files_.try_emplace(index);
    if (is_new) {
      entry->second = search_for(compiled_files_[index]);
    }
    return {entry->second != nullptr ? entry->second->path : compiled_files_[index].name,
            entry->second};
  }
  if (index < context_.sources.file_count()) {
    return {context_.sources.file(index).path, &context_.sources.file(index)};
  }
  return {path_};
}

const lexer::SourceFile* Program::search_for(const bytecode::SourceFile& wanted) {
  const std::string beside = path_.substr(0, path_.rfind('/') + 1) + wanted.name;
  for (const std::string& path : {beside, wanted.name}) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
      continue;
    }
    try {
      const lexer::SourceFile& file = context_.sources.add(path, toolchain_.read_source(path));
      if (hash_bytes(file.text) == wanted.hash) {
        return &file;
      }
    } catch (const RuntimeError&) {
      continue; // A message can do without its source line.
    }
  }
  return nullptr;
}

} // namespace ant::cli
