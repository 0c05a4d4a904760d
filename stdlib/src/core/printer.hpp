// PRINT's columns and zones, on the screen or in a file. One lasts for one builtin's call.
#pragma once

#include "core/devices.hpp"

namespace ant::stdlib::core {

/// Where PRINT goes: a file's number, or this for the screen.
inline constexpr std::int64_t screen_channel = 0;

class Printer {
public:
  Printer(Devices& devices, std::int64_t channel)
      : devices_(devices), file_(channel == screen_channel ? nullptr : &writable(devices, channel)),
        carriage_(file_ == nullptr ? devices.state.screen.carriage : file_->carriage) {
    devices.scratch.clear();
  }

  /// Fails unless PRINT may write to that number.
  static OpenFile& writable(Devices& devices, std::int64_t number);

  void put(const vm::Text& text) {
    file_ == nullptr ? devices_.screen.put(text) : put_in_file(text);
  }
  /// Only characters from 32 to 126.
  void put_plain(std::string_view text) {
    file_ == nullptr ? devices_.screen.put_plain(text) : put_in_file(vm::Text::latin1(text));
  }
  /// Starts a line first if the text would otherwise be broken by a WIDTH.
  void put_unbroken(std::string_view plain_text);
  void end_line() {
    if (file_ == nullptr) {
      devices_.screen.end_line();
    } else {
      devices_.scratch += '\n';
      carriage_.column = 0;
    }
  }
  void next_zone();
  void tab(std::int64_t column);
  void space(std::int64_t count);

  /// Must end every use.
  void commit() {
    devices_.keyboard.note_activity();
    file_ == nullptr ? devices_.screen.commit() : devices_.files.print(*file_, devices_.scratch);
  }

private:
  void put_in_file(const vm::Text& text);
  void encode(const vm::Text& text);
  void pad(std::int64_t count);

  Devices& devices_;
  OpenFile* file_;
  Carriage& carriage_;
};

} // namespace ant::stdlib::core
