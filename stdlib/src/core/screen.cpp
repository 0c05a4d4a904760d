#include "core/screen.hpp"

#include "base/text.hpp"
#include "stdlib/console.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace ant::stdlib::core {
namespace {

/// A PC numbers its colours blue, green, red from the lowest bit; ANSI has red first.
int ansi_colour(int colour) {
  constexpr int order[] = {0, 4, 2, 6, 1, 5, 3, 7};
  return order[colour & 7] + ((colour & 8) != 0 ? 60 : 0);
}

/// Whether every byte is from 32 to 127, tested eight at a time.
bool is_plain(std::string_view text) {
  constexpr std::uint64_t ones = 0x0101'0101'0101'0101;
  std::uint64_t word = 0;
  std::uint64_t seen = 0;
  if (text.size() < sizeof word) {
    return std::all_of(text.begin(), text.end(),
                       [](char c) { return static_cast<signed char>(c) >= ' '; });
  }
  for (std::size_t at = 0; at < text.size(); at += sizeof word) {
    std::memcpy(&word, text.data() + std::min(at, text.size() - sizeof word), sizeof word);
    seen |= word | (word - ones * ' ');
  }
  return (seen & ones * 0x80) == 0;
}

} // namespace

Screen::Screen(Console& console, IoState& state, const Outside& outside)
    : console_(console), state_(state.screen), code_page_(state.code_page), outside_(outside),
      has_screen_(console.has_screen()) {}

void Screen::put(const vm::Text& text) {
  if (text.width() == 1 && is_plain(text.narrow())) {
    put_plain(text.narrow());
    return;
  }
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char32_t character = text[index];
    if (character >= ' ') {
      put_visible(character);
    } else if (character == '\r' && index + 1 < text.size() && text[index + 1] == '\n') {
      pending_ += '\r';
    } else {
      put_control(character);
    }
  }
}

void Screen::put_across_lines(std::string_view text) {
  Carriage& carriage = state_.carriage;
  if (state_.keeps_cells) {
    for (const char c : text) {
      put_visible(static_cast<char32_t>(c));
    }
    return;
  }
  while (!text.empty()) {
    wrap_if_full(true);
    const std::string_view part = text.substr(0, carriage.width - carriage.column);
    pending_ += part;
    carriage.column += static_cast<std::int64_t>(part.size());
    text.remove_prefix(part.size());
  }
}

void Screen::put_visible(char32_t character) {
  wrap_if_full(true);
  append_utf8(pending_, character);
  advance(character);
}

void Screen::put_control(char32_t character) {
  std::int64_t& column = state_.carriage.column;
  switch (character) {
  case '\n': end_line(); return;
  case '\r':
    pending_ += has_screen_ ? '\n' : '\r';
    next_row();
    return;
  case '\f':
    pending_ += has_screen_ ? "" : "\f";
    clear();
    return;
  case '\t': column = (column / 8 + 1) * 8; break;
  case '\b': column = std::max<std::int64_t>(column - 1, 0); break;
  case '\a':
  case '\x1b': break;
  default:
    if (code_page_ == CodePage::Cp437 || character == 0) {
      put_visible(has_screen_ ? control_glyph(character) : character);
      return;
    }
  }
  pending_ += static_cast<char>(character);
}

void Screen::advance(char32_t character) {
  const auto column = static_cast<std::size_t>(state_.carriage.column++);
  if (state_.keeps_cells && column < 255) {
    state_.cells.resize(std::max<std::size_t>(state_.cells.size(), state_.row));
    std::vector<Cell>& cells = state_.cells[state_.row - 1];
    cells.resize(std::max(cells.size(), column + 1));
    cells[column] = {character, state_.attribute};
  }
}

void Screen::wrap_if_full(bool may_break) {
  if (state_.carriage.width == 0 || state_.carriage.column < state_.carriage.width) {
    return;
  }
  if (may_break && (state_.width_is_set || (has_screen_ && state_.laid_out))) {
    pending_ += '\n';
  }
  next_row();
}

void Screen::scroll_cells() {
  auto& rows = state_.cells;
  rows.resize(std::max<std::size_t>(rows.size(), state_.row));
  const auto first = rows.begin() + std::min(state_.top, state_.row) - 1;
  std::rotate(first, first + 1, rows.begin() + state_.row);
  rows[state_.row - 1].clear();
}

void Screen::blank_rows(int first, int last) {
  for (int row = first; row <= std::min(last, static_cast<int>(state_.cells.size())); ++row) {
    state_.cells[row - 1].clear();
  }
}

void Screen::clear() {
  if (state_.has_view) {
    blank_rows(state_.top, state_.bottom);
    for (int row = state_.top; draws() && row <= state_.bottom; ++row) {
      pending_ += fmt::format("\x1b[{};1H\x1b[2K", row);
    }
    pending_ += draws() ? fmt::format("\x1b[{};1H", state_.top) : "";
  } else {
    state_.cells.clear();
    pending_ += draws() ? "\x1b[2J\x1b[H" : "";
  }
  state_.row = state_.top;
  state_.carriage.column = 0;
  state_.laid_out = state_.anchored = true;
}

void Screen::locate(std::optional<int> row, std::optional<int> column) {
  // A program that goes by CSRLIN means the row where that text is, however far down the terminal
  // it started or has scrolled.
  const bool relative = !state_.anchored && state_.row_was_asked;
  const int down = row.value_or(state_.row) - state_.row;
  state_.row += down;
  state_.carriage.column = column ? *column - 1 : state_.carriage.column;
  state_.laid_out = true;
  state_.anchored = state_.anchored || (row && !relative);
  if (!draws()) {
    return;
  }
  if (row && !relative) {
    pending_ += fmt::format("\x1b[{};{}H", *row, state_.carriage.column + 1);
    return;
  }
  if (down != 0) {
    pending_ += fmt::format("\x1b[{}{}", std::abs(down), down < 0 ? 'A' : 'B');
  }
  pending_ += fmt::format("\x1b[{}G", state_.carriage.column + 1);
}

void Screen::show_cursor(bool shown) {
  if (draws()) {
    pending_ += shown ? "\x1b[?25h" : "\x1b[?25l";
    cursor_hidden_ = !shown;
  }
}

void Screen::set_foreground(int colour) {
  const bool blinks = colour >= 16;
  const bool blinked = (state_.attribute & 0x80U) != 0;
  state_.attribute =
      static_cast<std::uint8_t>((state_.attribute & 0x70) | (colour & 15) | (blinks ? 0x80 : 0));
  if (draws()) {
    pending_ += fmt::format("\x1b[{}m", 30 + ansi_colour(colour));
    pending_ += blinks ? "\x1b[5m" : blinked ? "\x1b[25m" : "";
    colours_changed_ = true;
  }
}

void Screen::set_background(int colour) {
  state_.attribute = static_cast<std::uint8_t>((state_.attribute & 0x8F) | (colour & 7) << 4);
  if (draws()) {
    pending_ += fmt::format("\x1b[{}m", 40 + ansi_colour(colour & 7));
    colours_changed_ = true;
  }
}

void Screen::set_view(int top, int bottom) {
  state_.has_view = top != 0;
  state_.top = state_.has_view ? top : 1;
  state_.bottom = state_.has_view ? bottom : state_.height;
  if (draws()) {
    pending_ += state_.has_view ? fmt::format("\x1b[{};{}r", top, bottom) : "\x1b[r";
    view_changed_ = state_.has_view;
  }
  state_.anchored = true;
  locate(state_.top, 1);
}

void Screen::ring() {
  pending_ += draws() ? "\a" : "";
}

void Screen::pass_typed_line(const vm::Text& line, bool echoed, bool stay) {
  const bool line_is_open = state_.carriage.column != 0;
  Carriage& carriage = state_.carriage;
  for (std::size_t index = 0; index < line.size();) {
    wrap_if_full(false);
    if (state_.keeps_cells) {
      advance(line[index++]);
      continue;
    }
    const std::size_t room = carriage.width == 0 ? line.size() : carriage.width - carriage.column;
    const std::size_t count = std::min(room, line.size() - index);
    carriage.column += static_cast<std::int64_t>(count);
    index += count;
  }
  if (stay) {
    if (echoed && draws()) {
      pending_ += fmt::format("\x1b[A\x1b[{}G", state_.carriage.column + 1);
    }
    return;
  }
  // Piped input is not echoed, but what follows a prompt still starts on a line of its own.
  if (!echoed && line_is_open) {
    pending_ += '\n';
  }
  next_row();
}

void Screen::flush() {
  if (!pending_.empty() && outside_.muting() != Muting::All) {
    try {
      console_.write(pending_);
    } catch (const RuntimeError&) {
      pending_.clear(); // So that the loss is reported once.
      throw;
    }
  }
  pending_.clear();
}

void Screen::restore_terminal() {
  pending_ += std::exchange(colours_changed_, false) ? "\x1b[0m" : "";
  pending_ += std::exchange(cursor_hidden_, false) ? "\x1b[?25h" : "";
  // Resetting the scrolling region sends the cursor home, so it is saved around that.
  pending_ += std::exchange(view_changed_, false) ? "\x1b\x37\x1b[r\x1b\x38" : "";
  if (draws() && state_.carriage.column != 0) {
    end_line();
  }
  flush();
}

Cell Screen::cell(int row, int column) const {
  const auto& rows = state_.cells;
  if (static_cast<std::size_t>(row) > rows.size() ||
      static_cast<std::size_t>(column) > rows[row - 1].size()) {
    return {};
  }
  return rows[row - 1][column - 1];
}

} // namespace ant::stdlib::core
