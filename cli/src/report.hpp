// What the command itself says. Only a program's output and what was asked for go to standard
// output; all else goes to standard error, in colour if that is a terminal.
#pragma once

#include "lexer/diagnostics.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace ant::vm {
struct Failure;
}

namespace ant::cli {

/// To standard output. Throws a RuntimeError if it is lost.
void print(std::string_view text);
/// To standard error, as it is.
void say(std::string_view text);

void report_error(std::string_view message, std::string_view fix = {});
void report(const lexer::Diagnostics& diagnostics, const lexer::Sources& sources);

/// A file of a running program. Its text is null if only the bytecode is at hand.
struct FileView {
  std::string path;
  const lexer::SourceFile* text = nullptr;
};

using FileFinder = std::function<FileView(std::uint32_t index)>;

/// A run-time error, with its source line and the chain of calls that led there.
void report(const vm::Failure& failure, const FileFinder& find_file,
            lexer::Severity severity = lexer::Severity::Error);

} // namespace ant::cli
