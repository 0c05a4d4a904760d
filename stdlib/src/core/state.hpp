// All of the core library's state that a program can observe. A snapshot is a copy of it.
//
// It depends on the program and the journal's answers alone: never on whether output is a terminal
// or is muted. No statement keeps its progress here, as a function called in the middle of a PRINT
// may itself print, or wait.
#pragma once

#include "core/encoding.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace ant::stdlib {
namespace core {

/// Where PRINT stands on a line.
struct Carriage {
  std::int64_t column = 0; ///< From 0. It rests at `width` until another character comes.
  std::int64_t width = 0;  ///< 0 for lines without end.
};

struct Cell {
  char32_t character = ' ';
  std::uint8_t attribute = 7; ///< As on a PC: foreground, background times 16, and 128 to blink.
};

struct ScreenState {
  Carriage carriage{0, 80};
  bool width_is_set = false; ///< By WIDTH: long lines are then broken, even in a pipe.
  bool laid_out = false;     ///< By CLS or LOCATE: long lines are then broken on a terminal.
  int row = 1;
  int height = 25;
  int top = 1; ///< Of the rows that scroll. As in QBasic, the last is left out until VIEW PRINT.
  int bottom = 24;
  bool has_view = false;
  bool anchored = false;      ///< `row` is known to be the terminal's row too.
  bool row_was_asked = false; ///< By CSRLIN.
  std::uint8_t attribute = 7;
  bool keeps_cells = false; ///< Only for a program that calls SCREEN().
  std::vector<std::vector<Cell>> cells;
};

enum class FileMode : std::uint8_t { Random, Input, Output, Append, Binary };

struct OpenFile {
  /// What the last read was, on which EOF depends.
  enum class LastRead : std::uint8_t { Text, Number, WholeRecord, ShortRecord };

  std::int64_t number = 0;
  std::string name; ///< From the working folder, whatever CHDIR does later.
  FileMode mode = FileMode::Input;
  bool is_screen = false;    ///< Opened as "SCRN:".
  bool sought = false;       ///< Until SEEK, sequential output goes to the end of the file.
  std::int64_t position = 0; ///< Of the next byte, from 0.
  std::int64_t unsaved = 0;  ///< Bytes written since the disk was last asked how that went.
  Carriage carriage;
  LastRead last_read = LastRead::Text;
  bool after_comma = false; ///< INPUT # stopped at one, so an item follows, if only an empty one.
  std::string ahead;        ///< From `taken` on, the bytes at `position`.
  std::size_t taken = 0;
  std::int64_t line = 1;
  std::string record;          ///< A random file's buffer, one record long.
  std::size_t record_used = 0; ///< By PRINT # or INPUT #, since the last GET or PUT.

  /// The bytes that SEEK counts as one.
  [[nodiscard]] std::int64_t unit() const { return record.empty() ? 1 : std::ssize(record); }
  [[nodiscard]] bool is_sequential_output() const {
    return mode == FileMode::Output || mode == FileMode::Append;
  }
};

/// The part of a record that FIELD gave to a variable.
struct FieldBinding {
  std::int64_t variable = 0; ///< The compiler's number for it.
  std::int64_t subscript = 0;
  std::int64_t file = 0;
  std::size_t offset = 0;
  std::size_t width = 0;
  std::string known; ///< The bytes that the variable was last given, so that PUT sees a change.
};

} // namespace core

struct IoState {
  core::ScreenState screen;
  core::CodePage code_page = core::CodePage::Latin1;
  std::vector<core::OpenFile> files;
  std::vector<core::FieldBinding> fields;
  std::string folder; ///< Where CHDIR went: empty, or ending in a slash.
  std::map<std::string, std::string> environment; ///< What ENVIRON set.
  std::size_t data_position = 0;
  double last_random = 0;
};

} // namespace ant::stdlib
