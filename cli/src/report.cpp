#include "report.hpp"

#include "base/file.hpp"
#include "vm/call_chain.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace ant::cli {
namespace {

lexer::Style style() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  const bool colors =
      isatty(STDERR_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  return colors ? lexer::Style::Colored : lexer::Style::Plain;
}

} // namespace

void print(std::string_view text) {
  write_all(STDOUT_FILENO, text, "standard output");
}

void say(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void report_error(std::string_view message, std::string_view fix) {
  say(lexer::render({.text = message, .fix = fix}, style()));
}

void report(const lexer::Diagnostics& diagnostics, const lexer::Sources& sources) {
  if (!diagnostics.all().empty()) {
    say(lexer::render(diagnostics, sources, style()));
  }
}

void report(const vm::Failure& failure, const FileFinder& find_file, lexer::Severity severity) {
  if (failure.calls.empty()) {
    say(lexer::render({.severity = severity, .text = failure.message}, style()));
    return;
  }
  const bytecode::Position& place = failure.calls[0].position;
  const FileView file = find_file(place.file);
  std::string text =
      lexer::render({.severity = severity,
                     .text = failure.message,
                     .path = file.path,
                     .line = place.line,
                     .column = place.column,
                     .source_line = file.text != nullptr ? file.text->line(place.line) : ""},
                    style());
  if (failure.calls.size() > 1) {
    text += vm::describe_calls(failure, [&](std::uint32_t index) { return find_file(index).path; });
  }
  say(text);
}

} // namespace ant::cli
