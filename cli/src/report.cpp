#include "report.hpp"

#include "base/file.hpp"
#include "vm/machine.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace ant::cli {
namespace {

constexpr std::size_t max_calls_shown = 24;

lexer::Style style() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  const bool colors =
      isatty(STDERR_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  return colors ? lexer::Style::Colored : lexer::Style::Plain;
}

/// One line for each call, innermost first. A recursion takes one line.
std::string describe_calls(const vm::Failure& failure, const FileFinder& find_file) {
  std::vector<std::string> lines;
  for (auto call = failure.calls.begin(); call != failure.calls.end();) {
    const auto next = std::find_if(call, failure.calls.end(), [&](const vm::CallFrame& other) {
      return other.position != call->position || other.function != call->function;
    });
    lines.push_back(fmt::format("  {} {} at {}:{}{}\n", lines.empty() ? "in" : "called from",
                                call->function, find_file(call->position.file).path,
                                call->position.line,
                                next - call > 1 ? fmt::format(" ({} times)", next - call) : ""));
    call = next;
  }
  if (lines.size() > max_calls_shown) {
    lines.erase(lines.begin() + max_calls_shown / 2, lines.end() - max_calls_shown / 2);
    lines.insert(lines.begin() + max_calls_shown / 2, "  ...\n");
  }
  std::string text;
  for (const std::string& line : lines) {
    text += line;
  }
  if (failure.calls_left_out > 0) {
    text += fmt::format("  ({} more calls are not shown)\n", failure.calls_left_out);
  }
  return text;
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
    text += describe_calls(failure, find_file);
  }
  say(text);
}

} // namespace ant::cli
