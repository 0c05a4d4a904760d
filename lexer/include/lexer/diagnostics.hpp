// Errors and warnings about source text, and how they are shown.
#pragma once

#include "lexer/source.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ant::lexer {

enum class Severity : std::uint8_t { Error, Warning, Note };

struct Diagnostic {
  struct Note {
    Span span;
    std::string message;
  };

  Severity severity = Severity::Error;
  Span span;
  std::string message; ///< Starts in lower case, has no full stop, and quotes names as 'name'.
  std::string fix;     ///< What to do about it, such as "did you mean 'alpha'?". May be empty.
  std::vector<Note> notes;

  Diagnostic& hint(std::string text);
  /// Points at a second place, such as an earlier declaration.
  Diagnostic& note(Span where, std::string text);
};

/// Collects the diagnostics of one pass. A reference that it returns lasts until the next report.
class Diagnostics {
public:
  template <typename... Args>
  Diagnostic& error(Span span, fmt::format_string<Args...> format, Args&&... args) {
    return report(Severity::Error, span, fmt::vformat(format, fmt::make_format_args(args...)));
  }

  template <typename... Args>
  Diagnostic& warning(Span span, fmt::format_string<Args...> format, Args&&... args) {
    return report(Severity::Warning, span, fmt::vformat(format, fmt::make_format_args(args...)));
  }

  Diagnostic& report(Severity severity, Span span, std::string message);

  [[nodiscard]] bool has_errors() const { return error_count_ > 0; }
  [[nodiscard]] std::size_t error_count() const { return error_count_; }
  /// In the order reported.
  [[nodiscard]] const std::vector<Diagnostic>& all() const { return all_; }

private:
  std::vector<Diagnostic> all_;
  std::size_t error_count_ = 0;
};

enum class Style : std::uint8_t { Plain, Colored };

/// One message about one place, which need not be in a Sources.
struct Message {
  Severity severity = Severity::Error;
  std::string_view text;
  std::string_view path;        ///< Empty if the message is about no file.
  std::uint32_t line = 0;       ///< 0 if unknown.
  std::uint32_t column = 0;     ///< 0 if unknown.
  std::uint32_t length = 1;     ///< How many code points to mark.
  std::string_view source_line; ///< Empty if it is not at hand.
  std::string_view fix;
};

/// `file:line:column: error: text`, then the source line, a caret and the fix.
std::string render(const Message& message, Style style = Style::Plain);

/// Every diagnostic with its notes, in source order. Repeats are shown once, and a flood is cut.
std::string render(const Diagnostics& diagnostics, const Sources& sources,
                   Style style = Style::Plain);

} // namespace ant::lexer
