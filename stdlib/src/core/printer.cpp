#include "core/printer.hpp"

#include <algorithm>

namespace ant::stdlib::core {
namespace {

constexpr std::int64_t zone_width = 14;
constexpr std::int64_t farthest_column = 32767;

void check_distance(std::string_view function, std::int64_t distance) {
  if (distance > farthest_column) {
    fail(ErrorCode::Overflow, "overflow: {}({}) is over {}", function, distance, farthest_column);
  }
}

} // namespace

OpenFile& Printer::writable(Devices& devices, std::int64_t number) {
  OpenFile& file = devices.files.get(number);
  if (file.mode == FileMode::Input) {
    fail_on_mode(file, "PRINT #");
  }
  return file;
}

void Printer::encode(const vm::Text& text) {
  const CodePage page = devices_.state.code_page;
  if (text.width() == 1 && is_ascii(text.narrow())) {
    devices_.scratch += text.narrow();
  } else if (!file_->is_sequential_output() || page == CodePage::Cp437) {
    append_bytes(devices_.scratch, text, page);
  } else {
    text.append_utf8_to(devices_.scratch);
  }
}

void Printer::put_in_file(const vm::Text& text) {
  if (carriage_.width == 0) {
    encode(text);
    std::size_t start = text.size();
    while (start > 0 && text[start - 1] != '\n' && text[start - 1] != '\r') {
      --start;
    }
    carriage_.column =
        (start > 0 ? 0 : carriage_.column) + static_cast<std::int64_t>(text.size() - start);
    return;
  }
  for (std::size_t index = 0; index < text.size(); ++index) {
    const bool ends_line = text[index] == '\n' || text[index] == '\r';
    if (!ends_line && carriage_.column >= carriage_.width) {
      end_line();
    }
    encode(text.slice(index, 1));
    carriage_.column = ends_line ? 0 : carriage_.column + 1;
  }
}

void Printer::put_unbroken(std::string_view plain_text) {
  if ((file_ != nullptr || devices_.state.screen.width_is_set) && carriage_.width != 0 &&
      carriage_.column > 0 &&
      carriage_.column + static_cast<std::int64_t>(plain_text.size()) > carriage_.width) {
    end_line();
  }
  put_plain(plain_text);
}

void Printer::pad(std::int64_t count) {
  constexpr std::string_view spaces = "                                ";
  for (; count > 0; count -= static_cast<std::int64_t>(spaces.size())) {
    put_plain(spaces.substr(0, count));
  }
}

void Printer::next_zone() {
  const std::int64_t start = (carriage_.column / zone_width + 1) * zone_width;
  if (carriage_.width != 0 && start + zone_width > carriage_.width) {
    end_line();
  } else {
    pad(start - carriage_.column);
  }
}

void Printer::tab(std::int64_t column) {
  check_distance("TAB", column);
  std::int64_t wanted = std::max<std::int64_t>(column, 1) - 1;
  wanted = carriage_.width == 0 ? wanted : wanted % carriage_.width;
  if (wanted < carriage_.column) {
    end_line();
  }
  pad(wanted - carriage_.column);
}

void Printer::space(std::int64_t count) {
  check_distance("SPC", count);
  pad(carriage_.width != 0 && count > carriage_.width ? count % carriage_.width : count);
}

} // namespace ant::stdlib::core
