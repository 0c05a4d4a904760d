// Reads a file's text, for INPUT #, LINE INPUT #, INPUT$ and EOF. One lasts for one builtin's call.
//
// A line ends with LF, CR LF or CR. In a file open FOR INPUT, a byte order mark at the start is
// passed over and a Ctrl-Z is the end. The text of a random file is that of its record.
#pragma once

#include "core/devices.hpp"
#include "core/number_text.hpp"

namespace ant::stdlib::core {

class TextReader {
public:
  /// `statement` is for the error if the file cannot be read so.
  TextReader(Devices& devices, std::int64_t number, std::string_view statement);

  vm::String line(vm::Heap& heap);
  vm::String string_item(vm::Heap& heap);
  double number_item() { return numeral().value; }
  std::int64_t integer_item();
  vm::String characters(vm::Heap& heap, std::int64_t count);
  bool at_end();

private:
  static constexpr int end = -1;

  /// Any byte of the file, or `end`.
  int peek_byte(std::size_t ahead) {
    while (file_.taken + ahead >= file_.ahead.size()) {
      if (!look_further()) {
        return end;
      }
    }
    return static_cast<unsigned char>(file_.ahead[file_.taken + ahead]);
  }
  int peek(std::size_t ahead = 0) {
    const int byte = peek_byte(ahead);
    return byte == 0x1A && file_.mode == FileMode::Input ? end : byte;
  }
  bool look_further();
  /// The bytes last until more are read.
  std::string_view take(std::size_t count);
  /// How far it is to a line end, the end, or one of the `Stops`.
  template <char... Stops> std::size_t distance();
  void require_more();
  void note_read(OpenFile::LastRead kind);
  void skip_blanks();
  bool take_line_end();
  void take_separator();
  void take_quoted(std::string& text);
  /// Quoted text, or else all up to one of the `Stops`. It is left in the scratch string.
  template <char... Stops> const std::string& take_item();
  Numeral numeral();
  vm::String decode(vm::Heap& heap, std::string_view bytes, std::int64_t line) const;
  [[nodiscard]] std::string place(std::int64_t line) const;

  Devices& devices_;
  OpenFile& file_;
};

} // namespace ant::stdlib::core
