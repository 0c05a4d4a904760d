// From a file name to a module, whether the file holds source or bytecode.
#pragma once

#include "base/file.hpp"
#include "base/sandbox.hpp"
#include "compiler/compile.hpp"
#include "options.hpp"
#include "report.hpp"

#include <map>

namespace ant::cli {

/// The working folder, the program's own and those of --allow.
Sandbox make_sandbox(const Options& options, const std::string& program_path);

/// What compiling needs, as the command line has set it.
class Toolchain {
public:
  /// Both must outlive this.
  Toolchain(const Options& options, const Sandbox& sandbox);

  /// Converts from the source encoding.
  [[nodiscard]] std::string decode(std::string bytes) const;
  /// Reads a source file that lies in the allowed folders.
  [[nodiscard]] std::string read_source(const std::string& path) const;

  [[nodiscard]] parser::ParseOptions parse_options() const;
  [[nodiscard]] compiler::Options compiler_options() const;
  [[nodiscard]] compiler::Library library() const;

private:
  const Options& options_;
  const Sandbox& sandbox_;
  std::vector<const bytecode::Declaration*> declarations_;
  std::vector<PropertyInfo> properties_;
};

class Program {
public:
  /// Reads the file, or standard input for "-", and reports whatever is wrong with it.
  Program(const std::string& path, const Toolchain& toolchain);

  [[nodiscard]] bool is_valid() const { return module_.has_value(); }
  /// Only if it is valid. It may be moved away.
  [[nodiscard]] bytecode::Module& module() { return module_.value(); } // NOLINT(*optional-access)
  /// The source files that were read.
  [[nodiscard]] const lexer::Sources& sources() const { return context_.sources; }

  /// For bytecode, this looks for the very text that was compiled, beside it and in the working
  /// folder.
  FileView find_file(std::uint32_t index);

private:
  void compile(std::string text);
  const lexer::SourceFile* search_for(const bytecode::SourceFile& wanted);

  std::string path_;
  const Toolchain& toolchain_;
  parser::Context context_;
  std::optional<bytecode::Module> module_;
  std::vector<bytecode::SourceFile> compiled_files_; ///< Only for bytecode.
  std::map<std::uint32_t, const lexer::SourceFile*> found_files_;
};

} // namespace ant::cli
