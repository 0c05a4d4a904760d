#include "lexer/diagnostics.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace ant::lexer {
namespace {

constexpr std::size_t max_errors_shown = 50;
constexpr std::size_t max_warnings_shown = 20;
/// Of a longer line, only the part around the caret is shown.
constexpr std::size_t max_excerpt = 200;

constexpr std::string_view bold = "1";
constexpr std::string_view green = "1;32";

std::string painted(std::string_view text, std::string_view color, Style style) {
  return style == Style::Colored ? fmt::format("\x1b[{}m{}\x1b[0m", color, text)
                                 : std::string(text);
}

std::string label(Severity severity, Style style) {
  switch (severity) {
  case Severity::Error: return painted("error:", "1;31", style);
  case Severity::Warning: return painted("warning:", "1;35", style);
  case Severity::Note: return painted("note:", "1;36", style);
  }
  return {};
}

/// Control characters would let a source file drive the terminal.
std::u32string printable(std::string_view text, bool keep_line_ends) {
  std::u32string codes = decode_utf8(text);
  for (char32_t& code : codes) {
    const bool is_layout = code == '\t' || (keep_line_ends && code == '\n');
    if ((code < ' ' && !is_layout) || (code >= 0x7F && code < 0xA0)) {
      code = 0xFFFD;
    }
  }
  return codes;
}

/// Terminal cells: none for a combining accent, two for East Asian characters and emoji.
std::size_t width_of(char32_t code) {
  if (code >= 0x300 && code <= 0x36F) {
    return 0;
  }
  const bool is_wide = (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60) ||
                       (code >= 0x1F300 && code <= 0x1FAFF);
  return is_wide ? 2 : 1;
}

std::string excerpt(const Message& message, Style style) {
  std::u32string line = printable(message.source_line, false);
  std::size_t caret = std::min<std::size_t>(std::max(message.column, 1U) - 1, line.size());
  if (line.size() > max_excerpt && caret > max_excerpt / 2) {
    line.replace(0, caret - max_excerpt / 2 + 3, U"...");
    caret = max_excerpt / 2;
  }
  if (line.size() > max_excerpt) {
    line.replace(max_excerpt - 3, std::u32string::npos, U"...");
  }
  std::string text = fmt::format("{:>5} | {}\n", message.line, encode_utf8(line));
  if (message.column == 0) {
    return text;
  }
  std::string indent;
  for (std::size_t i = 0; i < caret; ++i) {
    indent.append(width_of(line[i]), line[i] == '\t' ? '\t' : ' ');
  }
  std::size_t width = 0;
  for (std::size_t i = caret; i < std::min<std::size_t>(caret + message.length, line.size()); ++i) {
    width += width_of(line[i]);
  }
  const std::string mark = "^" + std::string(std::max<std::size_t>(width, 1) - 1, '~');
  const std::size_t margin = std::max<std::size_t>(5, std::to_string(message.line).size());
  return fmt::format("{}{:{}} | {}{}\n", text, "", margin, indent, painted(mark, green, style));
}

Message message_at(Span span, Severity severity, std::string_view text, const Sources& sources) {
  const Location place = sources.locate(span);
  if (place.file == nullptr) {
    return {.severity = severity, .text = text};
  }
  return {.severity = severity,
          .text = text,
          .path = place.file->path,
          .line = place.line,
          .column = place.column,
          .length = static_cast<std::uint32_t>(count_code_points(sources.text(span))),
          .source_line = place.file->line(place.line)};
}

} // namespace

Diagnostic& Diagnostic::hint(std::string text) {
  fix = std::move(text);
  return *this;
}

Diagnostic& Diagnostic::note(Span where, std::string text) {
  notes.push_back({where, std::move(text)});
  return *this;
}

Diagnostic& Diagnostics::report(Severity severity, Span span, std::string message) {
  error_count_ += severity == Severity::Error ? 1 : 0;
  return all_.emplace_back(Diagnostic{severity, span, std::move(message)});
}

std::string render(const Message& message, Style style) {
  std::string place(message.path.empty() ? "antbasic" : message.path);
  for (const std::uint32_t number : {message.line, message.column}) {
    place += number != 0 ? fmt::format(":{}", number) : "";
  }
  std::string text =
      fmt::format("{} {} {}\n", painted(place + ":", bold, style), label(message.severity, style),
                  painted(encode_utf8(printable(message.text, true)), bold, style));
  if (!message.source_line.empty()) {
    text += excerpt(message, style);
  }
  if (!message.fix.empty()) {
    text += fmt::format("      {} {}\n", painted("fix:", green, style), message.fix);
  }
  return text;
}

std::string render(const Diagnostics& diagnostics, const Sources& sources, Style style) {
  std::vector<const Diagnostic*> order;
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    order.push_back(&diagnostic);
  }
  std::stable_sort(order.begin(), order.end(),
                   [](const auto* a, const auto* b) { return a->span.begin < b->span.begin; });
  const auto is_repeat = [](const auto* a, const auto* b) {
    return a->span == b->span && a->message == b->message;
  };
  order.erase(std::unique(order.begin(), order.end(), is_repeat), order.end());

  std::string text;
  std::size_t errors = 0;
  std::size_t warnings = 0;
  std::size_t left_out = 0;
  for (const Diagnostic* diagnostic : order) {
    if (diagnostic->severity == Severity::Error ? ++errors > max_errors_shown
                                                : ++warnings > max_warnings_shown) {
      ++left_out;
      continue;
    }
    Message message =
        message_at(diagnostic->span, diagnostic->severity, diagnostic->message, sources);
    message.fix = diagnostic->fix;
    text += render(message, style);
    for (const Diagnostic::Note& note : diagnostic->notes) {
      text += render(message_at(note.span, Severity::Note, note.message, sources), style);
    }
  }
  if (left_out > 0) {
    const std::string summary = fmt::format("at least {} more are not shown", left_out);
    text += render({.severity = Severity::Note, .text = summary}, style);
  }
  return text;
}

} // namespace ant::lexer
