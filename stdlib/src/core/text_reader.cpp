#include "core/text_reader.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace ant::stdlib::core {
namespace {

constexpr std::size_t longest_item = std::size_t{1} << 28U;

bool is_blank_byte(int byte) {
  return byte == ' ' || byte == '\t';
}

bool is_line_end(int byte) {
  return byte == '\n' || byte == '\r';
}

} // namespace

TextReader::TextReader(Devices& devices, std::int64_t number, std::string_view statement)
    : devices_(devices), file_(devices.files.get(number)) {
  if (file_.is_sequential_output()) {
    fail_on_mode(file_, statement);
  }
  if (file_.mode == FileMode::Random) {
    file_.ahead = file_.record;
    file_.taken = file_.record_used;
  }
  if (file_.position == 0 && file_.mode == FileMode::Input && peek(0) == 0xEF && peek(1) == 0xBB &&
      peek(2) == 0xBF) {
    take(3);
  }
}

bool TextReader::look_further() {
  if (file_.ahead.size() - file_.taken > longest_item) {
    fail(ErrorCode::OutOfStringSpace, "{} is over {} MiB long", place(file_.line),
         longest_item >> 20U);
  }
  return file_.mode != FileMode::Random && devices_.files.read_ahead(file_);
}

std::string_view TextReader::take(std::size_t count) {
  const std::string_view bytes(file_.ahead.data() + file_.taken, count);
  file_.taken += count;
  if (file_.mode == FileMode::Random) {
    file_.record_used += count;
  } else {
    file_.position += static_cast<std::int64_t>(count);
  }
  return bytes;
}

template <char... Stops> std::size_t TextReader::distance() {
  for (std::size_t count = 0;; ++count) {
    // The bytes that are at hand and cannot be special need no second look.
    const std::string_view at_hand = std::string_view(file_.ahead).substr(file_.taken);
    while (count < at_hand.size() && static_cast<unsigned char>(at_hand[count]) >= ' ' &&
           ((at_hand[count] != Stops) && ...)) {
      ++count;
    }
    const int byte = peek(count);
    if (byte == end || is_line_end(byte) || ((byte == Stops) || ...)) {
      return count;
    }
  }
}

void TextReader::require_more() {
  if (peek() == end) {
    fail_past_end(file_);
  }
  note_read(OpenFile::LastRead::Text);
  file_.after_comma = false;
}

/// In a random file, EOF goes on telling of the last GET.
void TextReader::note_read(OpenFile::LastRead kind) {
  if (file_.mode != FileMode::Random) {
    file_.last_read = kind;
  }
}

void TextReader::skip_blanks() {
  while (is_blank_byte(peek())) {
    take(1);
  }
}

bool TextReader::take_line_end() {
  const int byte = peek();
  if (!is_line_end(byte)) {
    return false;
  }
  take(byte == '\r' && peek(1) == '\n' ? 2 : 1);
  ++file_.line;
  return true;
}

void TextReader::take_separator() {
  skip_blanks();
  file_.after_comma = peek() == ',';
  if (file_.after_comma) {
    take(1);
  } else {
    take_line_end();
  }
}

std::string TextReader::place(std::int64_t line) const {
  // After a SEEK or a GET, lines have gone by uncounted.
  return file_.sought || file_.mode != FileMode::Input
             ? fmt::format("the text near byte {} of \"{}\"", file_.position, file_.name)
             : fmt::format("line {} of \"{}\"", line, file_.name);
}

vm::String TextReader::decode(vm::Heap& heap, std::string_view bytes, std::int64_t line) const {
  const CodePage page = devices_.state.code_page;
  if (is_ascii(bytes)) {
    return vm::make_string(heap, vm::Text::latin1(bytes));
  }
  if (file_.mode != FileMode::Input || page == CodePage::Cp437) {
    return string_from_bytes(heap, bytes, page);
  }
  if (!is_valid_utf8(bytes)) {
    fail(ErrorCode::DeviceIo,
         "{} is not UTF-8; save the file as UTF-8, open it FOR BINARY, or use --encoding cp437",
         place(line));
  }
  return vm::string_from_utf8(heap, bytes);
}

vm::String TextReader::line(vm::Heap& heap) {
  require_more();
  const std::size_t length = distance();
  // The line is passed before it is decoded, so that RESUME NEXT gets beyond a faulty one.
  const int ending = peek(length);
  const std::size_t ending_size = ending == end                                ? 0
                                  : ending == '\r' && peek(length + 1) == '\n' ? 2
                                                                               : 1;
  const std::int64_t number = file_.line++;
  return decode(heap, take(length + ending_size).substr(0, length), number);
}

/// A doubled quote is a quote, and the text may run over several lines.
void TextReader::take_quoted(std::string& text) {
  const std::int64_t first_line = file_.line;
  take(1);
  while (true) {
    text += take(distance<'"'>());
    if (take_line_end()) {
      text += '\n';
    } else if (peek() == end || text.size() > longest_item) {
      fail(ErrorCode::InputPastEnd, "input past the end: a quote in {} is never closed",
           place(first_line));
    } else if (take(1); peek() == '"') {
      text += take(1);
    } else {
      return;
    }
  }
}

template <char... Stops> const std::string& TextReader::take_item() {
  std::string& text = devices_.scratch;
  text.clear();
  if (peek() == '"') {
    take_quoted(text);
  } else {
    text = take(distance<Stops...>());
    while (!text.empty() && is_blank_byte(text.back())) {
      text.pop_back();
    }
  }
  return text;
}

vm::String TextReader::string_item(vm::Heap& heap) {
  require_more();
  skip_blanks();
  const std::string& text = take_item<','>();
  const std::int64_t line = file_.line;
  take_separator();
  return decode(heap, text, line);
}

Numeral TextReader::numeral() {
  do {
    skip_blanks();
  } while (!file_.after_comma && take_line_end());
  require_more();
  const std::string& text = take_item<',', ' ', '\t'>();
  take_separator();
  note_read(OpenFile::LastRead::Number);
  return leading_number(text);
}

std::int64_t TextReader::integer_item() {
  const std::optional<std::int64_t> value = numeral().integer();
  if (!value) {
    fail(ErrorCode::Overflow, "overflow: {} in \"{}\" does not fit an INTEGER", devices_.scratch,
         file_.name);
  }
  return *value;
}

vm::String TextReader::characters(vm::Heap& heap, std::int64_t count) {
  const bool is_utf8 = devices_.state.code_page != CodePage::Cp437;
  const std::int64_t start = file_.position == 3 ? 0 : file_.position; // A mark counts in LOF.
  std::size_t size = 0;
  std::int64_t found = 0;
  for (int lead = 0; found < count && (lead = peek_byte(size)) != end; ++found) {
    ++size;
    while (is_utf8 && lead >= 0xC0 && (peek_byte(size) & 0xC0) == 0x80) {
      ++size;
    }
  }
  // INPUT$(LOF(n), n) reads the whole file, though LOF counts bytes.
  if (found < count && file_.position + static_cast<std::int64_t>(size) - start < count) {
    fail_past_end(file_);
  }
  const std::string_view bytes = take(size);
  const vm::String text = decode(heap, bytes, file_.line);
  file_.line += std::count(bytes.begin(), bytes.end(), '\n');
  file_.last_read = OpenFile::LastRead::Text;
  return text;
}

bool TextReader::at_end() {
  // Blank lines at the end of a list of numbers are not one number more.
  std::size_t ahead = 0;
  while (file_.last_read == OpenFile::LastRead::Number &&
         (is_blank_byte(peek(ahead)) || is_line_end(peek(ahead)))) {
    ++ahead;
  }
  return peek(ahead) == end;
}

} // namespace ant::stdlib::core
