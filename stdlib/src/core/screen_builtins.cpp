// The statements and functions of QBasic's text screen.

#include "builtin_tables.hpp"
#include "core/devices.hpp"

namespace ant::stdlib {
namespace core {
namespace {

/// The default of an argument whose absence means "leave it as it is". Help does not show it.
constexpr std::int64_t left_out = -32768;
/// Rows and columns go past QBasic's 25 and 80, as terminals do.
constexpr int farthest = 255;

std::optional<int> checked(std::string_view what, std::int64_t value, int low, int high) {
  if (value == left_out) {
    return std::nullopt;
  }
  if (value < low || value > high) {
    fail(ErrorCode::IllegalFunctionCall, "{} must be from {} to {}, not {}", what, low, high,
         value);
  }
  return static_cast<int>(value);
}

void clear(Devices& devices, std::int64_t part) {
  // 1 is the graphics viewport, and there is none.
  if (checked("what CLS clears", part, 0, 2) != 1) {
    devices.screen.clear();
    devices.screen.commit();
  }
}

void locate(Devices& devices, std::int64_t row, std::int64_t column, std::int64_t cursor,
            std::int64_t /*start*/, std::int64_t /*stop*/) {
  const std::optional<int> new_row = checked("LOCATE's row", row, 1, farthest);
  const std::optional<int> new_column = checked("LOCATE's column", column, 1, farthest);
  const std::optional<int> shown = checked("LOCATE's cursor", cursor, 0, 255);
  if (new_row || new_column) {
    devices.screen.locate(new_row, new_column);
  }
  if (shown) {
    devices.screen.show_cursor(*shown != 0);
  }
  devices.screen.commit();
}

void color(Devices& devices, std::int64_t foreground, std::int64_t background,
           std::int64_t /*border*/) {
  const std::optional<int> ink = checked("COLOR's foreground", foreground, 0, 31);
  const std::optional<int> paper = checked("COLOR's background", background, 0, 255);
  if (ink) {
    devices.screen.set_foreground(*ink);
  }
  if (paper) {
    devices.screen.set_background(*paper);
  }
  devices.screen.commit();
}

std::int64_t line_width(int columns) {
  return columns == 255 ? 0 : columns;
}

void width(Devices& devices, std::int64_t columns, std::int64_t rows) {
  ScreenState& screen = devices.state.screen;
  const std::optional<int> new_width = checked("WIDTH", columns, 1, 255);
  if (const std::optional<int> height = checked("WIDTH's rows", rows, 2, farthest)) {
    screen.height = *height;
    screen.bottom = screen.has_view ? screen.bottom : *height - 1;
  }
  if (new_width) {
    screen.carriage.width = line_width(*new_width);
    screen.width_is_set = true;
  }
}

void file_width(Devices& devices, std::int64_t number, std::int64_t columns) {
  OpenFile& file = devices.files.get(number);
  if (file.is_screen) {
    width(devices, columns, left_out);
  } else {
    file.carriage.width = line_width(checked("WIDTH", columns, 0, 255).value_or(0));
  }
}

void view_all(Devices& devices) {
  devices.screen.set_view(0, 0);
  devices.screen.commit();
}

void view_rows(Devices& devices, std::int64_t top, std::int64_t bottom) {
  const int first = checked("VIEW PRINT's first row", top, 1, farthest).value_or(1);
  devices.screen.set_view(
      first, checked("VIEW PRINT's last row", bottom, first, farthest).value_or(first));
  devices.screen.commit();
}

void set_mode(std::int64_t mode, std::int64_t /*colour*/, std::int64_t /*page*/,
              std::int64_t /*shown*/) {
  if (mode != 0 && mode != left_out) {
    fail(ErrorCode::IllegalFunctionCall, "SCREEN {} is not supported: there are no pixel modes",
         mode);
  }
}

std::int64_t cursor_row(Devices& devices) {
  devices.state.screen.row_was_asked = true;
  return devices.state.screen.row;
}

std::int64_t cursor_column(const Devices& devices, double /*ignored*/) {
  return devices.state.screen.carriage.column + 1;
}

void keep_screen(Devices& devices) {
  devices.state.screen.keeps_cells = true;
}

std::int64_t read_screen(const Devices& devices, std::int64_t row, std::int64_t column,
                         bool colours) {
  const Cell cell =
      devices.screen.cell(checked("SCREEN's row", row, 1, farthest).value_or(1),
                          checked("SCREEN's column", column, 1, farthest).value_or(1));
  const std::optional<unsigned char> byte = byte_of(cell.character, devices.state.code_page);
  return colours ? cell.attribute : byte ? *byte : cell.character;
}

constexpr std::string_view screen_topic = "Terminal";

constexpr vm::Builtin screen_table[] = {
    outside<clear>("SUB CLS(part% = -32768)", screen_topic,
                   "Clears the terminal, or the rows that VIEW PRINT chose, and moves to the top.",
                   "CLS\nPRINT \"A clean slate\""),
    outside<locate>(
        "SUB LOCATE(row% = -32768, column% = -32768, cursor% = -32768, start% = -32768, "
        "stop% = -32768)",
        screen_topic,
        "Moves the cursor; the top left is 1, 1. A cursor of 0 hides it and 1 shows it. "
        "What is left out stays as it is, and the scan lines are ignored.",
        "LOCATE 5, 10\nPRINT \"Here\""),
    outside<color>("SUB COLOR(foreground% = -32768, background% = -32768, border% = -32768)",
                   screen_topic,
                   "Sets the colours of text: 0 black, 1 blue, 2 green, 3 cyan, 4 red, 5 magenta, "
                   "6 brown, 7 white. Add 8 to a foreground for bright, and 16 to blink.",
                   "COLOR 14, 1\nPRINT \"Yellow on blue\""),
    outside<width>("SUB WIDTH(columns% = -32768, rows% = -32768)", screen_topic,
                   "Breaks printed lines at that many columns; 255 means never. WIDTH #file, "
                   "columns does the same for a file.",
                   "WIDTH 40\nPRINT STRING$(50, \"*\")"),
    outside<cursor_row>("FUNCTION CSRLIN() AS INTEGER", screen_topic, "The cursor's row, from 1.",
                        "LOCATE 7\nPRINT CSRLIN"),
    outside<cursor_column>("FUNCTION POS(ignored = 0) AS INTEGER", screen_topic,
                           "The cursor's column, from 1.", "PRINT \"abc\"; POS(0)"),
    outside<set_mode>(
        "SUB SCREEN(mode% = -32768, colour% = -32768, page% = -32768, shown% = -32768)",
        screen_topic,
        "SCREEN 0, the text mode, does nothing, and no other mode is supported. The function gives "
        "the code of the character at a place, or its colours as foreground + 16 * background.",
        "SCREEN 0: CLS\nPRINT \"A\"\nPRINT SCREEN(1, 1)"),
    outside<read_screen>("FUNCTION SCREEN(row%, column%, colours% = 0) AS INTEGER"),

    outside<file_width>("SUB @FILE_WIDTH(file%, columns%)"),
    outside<view_all>("SUB @VIEW_PRINT()"),
    outside<view_rows>("SUB @VIEW_PRINT(top%, bottom%)"),
    outside<keep_screen>("SUB @KEEP_SCREEN()"),
};

} // namespace
} // namespace core

BuiltinTable screen_builtins() {
  return core::screen_table;
}

} // namespace ant::stdlib
