// Maps that are typed: a character to a cell, or numbers as a spreadsheet saves them.
#include "base/error.hpp"
#include "base/text.hpp"
#include "readers.hpp"
#include "record.hpp"

#include <algorithm>

namespace ant::tilemap {

namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Without the blanks at the end of each, or the blank lines at the end of all.
std::vector<std::string_view> lines_of(std::string_view name, std::string_view text) {
  const auto trim_end = [](std::string_view part) {
    return part.substr(0, part.find_last_not_of(" \t\r\n") + 1);
  };
  std::vector<std::string_view> lines;
  for (text = trim_end(text); !text.empty();) {
    lines.push_back(trim_end(take_line(text)));
    if (lines.size() > max_side) {
      fail(ErrorCode::IllegalFunctionCall, "{} has more than {} rows", name, max_side);
    }
  }
  return lines;
}

bool is_numeric(std::string_view line) {
  return line.find_first_not_of("0123456789,;\t \"-") == npos &&
         line.find_first_of("0123456789") != npos;
}

/// What parts the numbers of a grid of numbers, or 0 for a grid of characters. A few lines that do
/// not fit are mistakes, to be reported: they do not make characters of all the rest.
char separator_of(std::string_view name, const std::vector<std::string_view>& lines) {
  const auto count = [&](auto test) { return std::ranges::count_if(lines, test); };
  const auto filled = count([](auto line) { return !line.empty(); });
  const bool named = to_lower(name).ends_with(".csv") || to_lower(name).ends_with(".tsv");
  for (const char separator : {',', ';', '\t'}) {
    const auto fitting =
        count([&](auto line) { return line.contains(separator) && is_numeric(line); });
    if (2 * fitting > filled || (named && fitting > 0)) {
      return separator;
    }
  }
  if (named) {
    return ',';
  }
  // Where 0 marks the empty cells, a space cannot mean one too.
  const bool spaced = count(is_numeric) == filled &&
                      count([](auto line) { return line.contains('0'); }) > 0 &&
                      count([](auto line) { return trim(line).contains(' '); }) > 0;
  return spaced ? ' ' : 0;
}

class RowReader {
public:
  RowReader(std::string_view name, char separator) : name_(name), separator_(separator) {}

  /// It lasts until the next call.
  const std::vector<Tile>& read(std::string_view line, std::size_t row) {
    row_ = row;
    tiles_.clear();
    for (std::size_t at = 0; at < line.size() && tiles_.size() <= max_side;) {
      if (separator_ == 0) {
        add_character(next_code_point(line, at));
        continue;
      }
      const std::size_t end = std::min(line.find(separator_, at), line.size());
      if (separator_ != ' ' || end > at) {
        add_number(trim(line.substr(at, end - at)));
      }
      at = end + 1;
    }
    return tiles_;
  }

private:
  [[noreturn]] void refuse(std::string_view reason) const {
    fail(ErrorCode::IllegalFunctionCall, "{}, line {}, cell {}: {}", name_, row_ + 1,
         tiles_.size() + 1, reason);
  }

  void add_character(char32_t character) {
    if (character < ' ') {
      refuse(character == '\t' ? "a tab has no one width; use spaces or dots"
                               : "a control character cannot be a tile");
    }
    tiles_.push_back(tile_of_character(character));
  }

  void add_number(std::string_view field) {
    if (field.size() >= 2 && field.starts_with('"') && field.ends_with('"')) {
      field = trim(field.substr(1, field.size() - 2));
    }
    if (field.starts_with('-')) {
      refuse("a tile's number cannot be negative: 0 is an empty cell. Save a Tiled map as JSON or "
             "TMX, not as CSV");
    }
    const double tile = field.empty() ? 0 : parse_finite(field).value_or(-1);
    if (tile < 0 || tile > max_tile_number || tile != std::floor(tile)) {
      refuse(fmt::format("\"{:.20}\" is not a whole number from 0 to {}", field, max_tile_number));
    }
    tiles_.push_back(static_cast<Tile>(tile));
  }

  std::string_view name_;
  char separator_;
  std::size_t row_ = 0;
  std::vector<Tile> tiles_;
};

} // namespace

Tile tile_of_character(char32_t character) {
  constexpr char32_t no_break_space = 0xa0;
  if (character == ' ' || character == '.' || character == no_break_space) {
    return 0;
  }
  return character >= '0' && character <= '9' ? character - '0' : character;
}

MapFile blank_map(std::int64_t columns, std::int64_t rows, const GridStyle& style) {
  check_size("a map", columns, rows, 1);
  for (const double side : {style.cell.width, style.cell.height}) {
    if (!(side >= 1 && side <= max_side && side == std::floor(side))) {
      fail(ErrorCode::IllegalFunctionCall,
           "a tile's side must be a whole number of pixels, from 1 to {}, not {}", max_side, side);
    }
  }
  MapFile map{.area = {0, 0, static_cast<int>(columns), static_cast<int>(rows)},
              .cell = style.cell};
  map.layers.push_back({.cells = {map.area.columns(), map.area.rows()}});
  if (!style.sheet.empty()) {
    map.images.push_back(style.sheet);
    map.tilesets.push_back({.sheet = {.image = 0, .size = style.cell}});
    for (const char32_t character : decode_utf8(style.legend)) {
      map.legend.push_back(tile_of_character(character));
    }
  }
  return map;
}

MapFile read_text_grid(const std::string& name, std::string_view text, const GridStyle& style) {
  const std::vector<std::string_view> lines = lines_of(name, text);
  if (lines.empty()) {
    fail(ErrorCode::IllegalFunctionCall, "{} is empty", name);
  }
  const char separator = separator_of(name, lines);
  RowReader reader(name, separator);
  // A blank line is a row of empty cells among characters, but nothing among numbers.
  std::vector<std::size_t> rows;
  std::int64_t columns = 0;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (separator == 0 || !lines[line].empty()) {
      rows.push_back(line);
      columns = std::max(columns, std::ssize(reader.read(lines[line], line)));
    }
  }
  check_size(name, columns, std::ssize(rows), 1);
  MapFile map = blank_map(columns, std::ssize(rows), style);
  map.name = name;
  for (int row = 0; row < std::ssize(rows); ++row) {
    int column = 0;
    for (const Tile tile : reader.read(lines[rows[row]], rows[row])) {
      map.layers.front().cells.set(column++, row, tile);
    }
  }
  return map;
}

} // namespace ant::tilemap
