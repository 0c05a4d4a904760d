// What a REPL remembers from entry to entry: its names, its code and its running stage.
#pragma once

#include "completion.hpp"
#include "program.hpp"
#include "stdlib/run.hpp"

namespace ant::cli {

class Workspace {
public:
  /// The toolchain must outlive this.
  Workspace(const Toolchain& toolchain, const stdlib::RunOptions& options);

  /// Compiles and loads what was typed: statements, or an expression to print. After a mistake,
  /// which it reports, it returns false and nothing has changed.
  bool enter(std::string text);
  /// The same for a whole program.
  bool enter_program(std::string path, std::string text);

  [[nodiscard]] stdlib::Run& run() { return run_; }
  [[nodiscard]] FileView find_file(std::uint32_t index) const;

  /// Its variables, constants, types and procedures.
  [[nodiscard]] std::vector<std::string> names() const { return session_.names(); }
  [[nodiscard]] bool has_name(std::string_view name) const;
  /// Its names, every property and the fields of its records, and the language's words.
  [[nodiscard]] Vocabulary vocabulary() const;

private:
  bool add_statements(const lexer::SourceFile& file, lexer::Diagnostics& diagnostics);
  [[nodiscard]] bool is_repeatable(const parser::Expr& expr) const;
  bool describe_handle(std::string_view name);
  [[nodiscard]] bool is_unknown_word(const parser::Stmt& print) const;
  void load(const lexer::Diagnostics& diagnostics);

  const Toolchain& toolchain_;
  parser::Context context_;
  compiler::Session session_;
  stdlib::Run run_;
};

} // namespace ant::cli
