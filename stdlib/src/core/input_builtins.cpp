// What INPUT and LINE INPUT compile to, and the functions that read keys.

#include "builtin_tables.hpp"
#include "core/text_reader.hpp"

namespace ant::stdlib {
namespace core {
namespace {

// ---- Typed lines ----

struct Item {
  std::string_view text;
  bool quoted = false;
};

/// Nothing if more text follows a closing quote.
std::optional<std::vector<Item>> split_reply(std::string_view line) {
  constexpr std::size_t none = std::string_view::npos;
  std::vector<Item> items;
  while (true) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const bool quoted = line.starts_with('"');
    const std::size_t close = quoted ? line.find('"', 1) : 0;
    const std::size_t comma = close == none ? none : line.find(',', close);
    if (quoted && close != none && trim(line.substr(0, comma)).size() != close + 1) {
      return std::nullopt;
    }
    items.push_back({quoted ? line.substr(1, close - 1) : trim(line.substr(0, comma)), quoted});
    if (comma == none) {
      return items;
    }
    line.remove_prefix(comma + 1);
  }
}

/// `types` has a character for each variable: `$`, `%` or `#`.
bool fits(std::string_view line, vm::Text types) {
  const std::optional<std::vector<Item>> items = split_reply(line);
  if (!items || items->size() != types.size()) {
    return false;
  }
  for (std::size_t index = 0; index < types.size(); ++index) {
    const Item& item = (*items)[index];
    const std::optional<Numeral> number = item.quoted ? std::nullopt : sole_number(item.text);
    if (types[index] != '$' && (!number || (types[index] == '%' && !number->integer()))) {
      return false;
    }
  }
  return true;
}

std::string_view prompt_for_line(Devices& devices, const vm::Text& prompt, bool stay) {
  devices.screen.put(prompt);
  devices.screen.commit();
  return devices.keyboard.read_line(stay);
}

vm::String line_input(vm::Heap& heap, Devices& devices, vm::Text prompt, bool stay) {
  return vm::string_from_utf8(heap, prompt_for_line(devices, prompt, stay));
}

/// Asks until the reply has a value for each variable, so that none is set by a faulty one.
vm::String input(vm::Heap& heap, Devices& devices, vm::Text prompt, bool stay, vm::Text types) {
  while (true) {
    const std::string_view line = prompt_for_line(devices, prompt, stay);
    if (fits(line, types)) {
      return vm::string_from_utf8(heap, line);
    }
    if (stay) {
      devices.screen.end_line();
    }
    devices.screen.put_plain("Redo from start");
    devices.screen.end_line();
  }
}

std::string reply_text(vm::Text reply, std::int64_t index) {
  const std::string line = reply.utf8();
  const std::optional<std::vector<Item>> items = split_reply(line);
  return items && static_cast<std::size_t>(index) < items->size()
             ? std::string((*items)[index].text)
             : "";
}

Numeral reply_numeral(vm::Text reply, std::int64_t index) {
  return sole_number(reply_text(reply, index)).value_or(Numeral());
}

double reply_number(vm::Text reply, std::int64_t index) {
  return reply_numeral(reply, index).value;
}

std::int64_t reply_integer(vm::Text reply, std::int64_t index) {
  return reply_numeral(reply, index).integer().value_or(0);
}

// ---- Keys ----

vm::String inkey(vm::Heap& heap, Devices& devices) {
  return vm::string_from_utf8(heap, devices.keyboard.poll_key());
}

void check_count(std::int64_t count) {
  if (count < 0 || count > vm::max_string_length) {
    fail(ErrorCode::IllegalFunctionCall, "INPUT$ cannot read {} characters", count);
  }
}

std::string read_keys(Devices& devices, std::int64_t count) {
  check_count(count);
  std::string keys;
  for (; count > 0; --count) {
    const std::string_view key = devices.keyboard.read_key();
    keys += key.starts_with('\0') ? key.substr(0, 1) : key;
  }
  return keys;
}

// ---- Files ----

vm::String read_characters(vm::Heap& heap, Devices& devices, std::int64_t count,
                           std::int64_t number) {
  check_count(count);
  OpenFile& file = devices.files.get(number);
  if (file.mode != FileMode::Binary && file.mode != FileMode::Random) {
    return TextReader(devices, number, "INPUT$").characters(heap, count);
  }
  file.last_read = OpenFile::LastRead::Text;
  return string_from_bytes(heap, devices.files.read(file, count), devices.state.code_page);
}

vm::String file_line(vm::Heap& heap, Devices& devices, std::int64_t file) {
  return TextReader(devices, file, "LINE INPUT #").line(heap);
}

vm::String file_text(vm::Heap& heap, Devices& devices, std::int64_t file) {
  return TextReader(devices, file, "INPUT #").string_item(heap);
}

double file_number(Devices& devices, std::int64_t file) {
  return TextReader(devices, file, "INPUT #").number_item();
}

std::int64_t file_integer(Devices& devices, std::int64_t file) {
  return TextReader(devices, file, "INPUT #").integer_item();
}

constexpr std::string_view input_topic = "Terminal";

constexpr vm::Builtin input_table[] = {
    outside<inkey>(
        "FUNCTION INKEY$()", input_topic,
        "The next key, unechoed, or \"\" if none is waiting. Enter is CHR$(13). An arrow "
        "or function key is CHR$(0) and its PC scan code: up 72, left 75, right 77, "
        "down 80.",
        "IF INKEY$ = CHR$(27) THEN END"),
    outside<read_keys>("FUNCTION INPUT$(count%)", input_topic,
                       "Waits for that many keys, unechoed, or reads that many characters from a "
                       "file. A binary file gives fewer at its end.",
                       "OPEN \"note.txt\" FOR OUTPUT AS #1: PRINT #1, \"hello\": CLOSE #1\n"
                       "OPEN \"note.txt\" FOR INPUT AS #1\nPRINT INPUT$(4, #1)"),
    outside<read_characters>("FUNCTION INPUT$(count%, file%)"),

    outside<line_input>("FUNCTION @LINE_INPUT$(prompt$, stay%)"),
    outside<input>("FUNCTION @INPUT$(prompt$, stay%, types$)"),
    pure<reply_text>("FUNCTION @REPLY_STRING$(reply$, index%)"),
    pure<reply_number>("FUNCTION @REPLY_DOUBLE(reply$, index%)"),
    pure<reply_integer>("FUNCTION @REPLY_INTEGER(reply$, index%) AS INTEGER"),
    outside<file_line>("FUNCTION @FILE_LINE$(file%)"),
    outside<file_text>("FUNCTION @FILE_STRING$(file%)"),
    outside<file_number>("FUNCTION @FILE_DOUBLE(file%)"),
    outside<file_integer>("FUNCTION @FILE_INTEGER(file%) AS INTEGER"),
};

} // namespace
} // namespace core

BuiltinTable input_builtins() {
  return core::input_table;
}

} // namespace ant::stdlib
