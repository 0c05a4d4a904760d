// The text screen: QBasic's cursor and colours, drawn with ANSI escapes where a terminal shows
// them.
#pragma once

#include "core/outside.hpp"
#include "core/state.hpp"
#include "vm/string.hpp"

#include <optional>

namespace ant::stdlib::core {

class Screen {
public:
  Screen(Console& console, IoState& state, const Outside& outside);

  // These add to the output, which commit() then deals with.
  void put(const vm::Text& text);
  /// Only characters from 32 to 126.
  void put_plain(std::string_view text) {
    Carriage& carriage = state_.carriage;
    const auto size = static_cast<std::int64_t>(text.size());
    if (state_.keeps_cells || (carriage.width != 0 && carriage.column + size > carriage.width)) {
      put_across_lines(text);
      return;
    }
    pending_ += text;
    carriage.column += size;
  }
  void end_line() {
    pending_ += '\n';
    next_row();
  }
  void clear();
  /// From 1. Nothing leaves one as it is.
  void locate(std::optional<int> row, std::optional<int> column);
  void show_cursor(bool shown);
  void set_foreground(int colour);
  void set_background(int colour);
  /// The rows that scroll, or 0 and 0 for all of them.
  void set_view(int top, int bottom);
  void ring();
  /// Moves past a line that the user typed. `echoed` says that the terminal has shown it.
  void pass_typed_line(const vm::Text& line, bool echoed, bool stay);

  /// Ends a piece of output: drops it if muted, and sends it if a person is watching.
  void commit() {
    if (has_screen_ || pending_.size() >= buffer_size || outside_.muting() == Muting::All) {
      flush();
    }
  }
  void flush();
  /// Undoes whatever the program did to the terminal's colours, cursor and scrolling.
  void restore_terminal();

  [[nodiscard]] Cell cell(int row, int column) const;
  [[nodiscard]] bool is_terminal() const { return has_screen_; }

private:
  static constexpr std::size_t buffer_size = 1U << 16U;

  void put_across_lines(std::string_view text);
  void put_visible(char32_t character);
  void put_control(char32_t character);
  void advance(char32_t character);
  void wrap_if_full(bool may_break);
  void next_row() {
    state_.carriage.column = 0;
    if (state_.row < state_.bottom) {
      ++state_.row;
      return;
    }
    state_.anchored = state_.has_view;
    if (state_.keeps_cells) {
      scroll_cells();
    }
  }
  void scroll_cells();
  void blank_rows(int first, int last);
  [[nodiscard]] bool draws() const { return has_screen_ && outside_.muting() != Muting::All; }

  Console& console_;
  ScreenState& state_;
  const CodePage& code_page_;
  const Outside& outside_;
  bool has_screen_;
  std::string pending_;
  bool colours_changed_ = false;
  bool cursor_hidden_ = false;
  bool view_changed_ = false;
};

} // namespace ant::stdlib::core
