// From a syntax tree to a module: names, types, lowering and optimisation.
#pragma once

#include "base/property.hpp"
#include "bytecode/declaration.hpp"
#include "parser/parse.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace ant::compiler {

/// What the runtime offers a program. The tables must outlive the compiler.
struct Library {
  std::span<const bytecode::Declaration* const> builtins;
  std::span<const PropertyInfo> properties;
};

struct Options {
  bool optimise = true;
  bool cp437 = false; ///< CHR$ and ASC use code page 437 from 128 to 255.
};

/// Checks the whole tree, even one that the parser found faults in. Gives nothing if
/// `diagnostics` then holds an error. Files hash as `hash_bytes(lexer::SourceFile::text)`.
std::optional<bytecode::Module> compile(parser::Context& context, parser::Block tree,
                                        const Library& library, const Options& options,
                                        lexer::Diagnostics& diagnostics);

struct Program;

/// Compiles piece after piece onto one open module, as a REPL needs. A piece sees what earlier
/// ones declared, and may redefine it.
class Session {
public:
  Session(parser::Context& context, const Library& library, const Options& options = {});
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Makes the piece the module's entry. After an error it returns false and nothing has changed.
  bool add(parser::Block piece, lexer::Diagnostics& diagnostics);

  /// Stays at the same address.
  [[nodiscard]] const bytecode::Module& module() const;
  /// Set if the session has a procedure or a scene of that name.
  [[nodiscard]] std::optional<parser::BlockKind> procedure_kind(parser::Symbol name) const;
  /// The session's own variables, constants, types and procedures, as written and sorted.
  [[nodiscard]] std::vector<std::string> names() const;

private:
  std::unique_ptr<Program> program_;
};

} // namespace ant::compiler
