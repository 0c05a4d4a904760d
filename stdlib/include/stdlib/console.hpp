// Where PRINT goes and INPUT comes from. Tests and hosts supply their own.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace ant::stdlib {

/// What came of waiting for input.
enum class Arrival : std::uint8_t { Ready, NotYet, Ended };

/// All text is UTF-8. A console that overrides write() alone has no input.
class Console {
public:
  using Patience = std::chrono::milliseconds;

  virtual ~Console() = default;

  /// The program's output, at once: the caller buffers. Throws a RuntimeError if it is lost.
  virtual void write(std::string_view text) = 0;
  /// A line for the user that is not the program's output, without its line end.
  virtual void report(std::string_view /*line*/) {}

  /// Whether output is shown by something that obeys ANSI escapes.
  [[nodiscard]] virtual bool has_screen() const { return false; }
  /// Whether a person types the input, and sees each line echoed with its line end.
  [[nodiscard]] virtual bool has_keyboard() const { return false; }

  /// The next line, without its line end.
  virtual Arrival read_line(std::string& /*line*/, Patience /*patience*/) { return Arrival::Ended; }
  /// The next key, unechoed, as INKEY$ gives it: a character, or NUL and a PC scan code.
  virtual Arrival read_key(std::string& /*key*/, Patience /*patience*/) { return Arrival::Ended; }
  /// Whether a key is pressed in that time. It stays to be read.
  virtual Arrival await_key(Patience /*patience*/) { return Arrival::Ended; }

  /// Undoes what reading keys did to the terminal.
  virtual void release() {}
};

/// Standard input, output and error. It reads ahead, so a process has one, and whatever else wants
/// lines of standard input (a piped REPL) takes them from it.
std::unique_ptr<Console> standard_console();

} // namespace ant::stdlib
