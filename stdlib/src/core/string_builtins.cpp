// QBasic's string functions. Positions count characters from 1.

#include "base/text.hpp"
#include "builtin_tables.hpp"
#include "core/devices.hpp"
#include "core/strings.hpp"

#include <algorithm>
#include <clocale>
#include <cstring>
#include <cwctype>
#include <utility>

namespace ant::stdlib {
namespace core {
namespace {

using bytecode::Op;
using vm::Heap;
using vm::String;
using vm::Text;

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t checked_count(std::string_view function, std::int64_t count) {
  if (count < 0) {
    fail(ErrorCode::IllegalFunctionCall, "{} needs a count of 0 or more, not {}", function, count);
  }
  return static_cast<std::size_t>(count);
}

/// A string whose character at each index is `make(index)`, which must fit in `width` bytes.
template <typename Make>
String generate(Heap& heap, std::size_t length, std::uint32_t width, Make make) {
  if (length == 0) {
    return {};
  }
  const String result = vm::blank_string(heap, static_cast<std::int64_t>(length), width);
  const auto fill = [&]<typename Character>(Character* out) {
    for (std::size_t index = 0; index < length; ++index) {
      out[index] = static_cast<Character>(make(index));
    }
  };
  unsigned char* out = vm::characters(heap, result);
  if (width == 1) {
    fill(out);
  } else if (width == 2) {
    fill(reinterpret_cast<char16_t*>(out));
  } else {
    fill(reinterpret_cast<char32_t*>(out));
  }
  return result;
}

std::uint32_t width_of(char32_t character) {
  return character < 0x100 ? 1 : character < 0x10000 ? 2 : 4;
}

// ---- Parts ----

String left(Heap& heap, Text text, std::int64_t count) {
  return vm::make_string(heap, text.slice(0, checked_count("LEFT$", count)));
}

String right(Heap& heap, Text text, std::int64_t count) {
  const std::size_t kept = std::min(checked_count("RIGHT$", count), text.size());
  return vm::make_string(heap, text.slice(text.size() - kept));
}

template <bool Start, bool End> String trim(Heap& heap, Text text) {
  std::size_t first = 0;
  std::size_t end = text.size();
  while (Start && first < end && text[first] == ' ') {
    ++first;
  }
  while (End && first < end && text[end - 1] == ' ') {
    --end;
  }
  return vm::make_string(heap, text.slice(first, end - first));
}

// ---- Searching ----

/// No match in UTF-8 can start inside a character.
std::size_t find_as_utf8(Text text, Text wanted) {
  const std::string whole = text.utf8();
  const std::string part = wanted.utf8();
  const auto* at =
      static_cast<const char*>(::memmem(whole.data(), whole.size(), part.data(), part.size()));
  return at == nullptr ? nowhere : count_code_points({whole.data(), at});
}

/// Both have the same width. The C library's search takes linear time whatever the text.
std::size_t find_same_width(Text text, Text wanted) {
  const std::size_t width = text.width();
  const unsigned char* const end = text.data() + text.size() * width;
  std::size_t wasted = 0;
  for (const unsigned char* at = text.data();; ++at) {
    at = static_cast<const unsigned char*>(
        ::memmem(at, end - at, wanted.data(), wanted.size() * width));
    if (at == nullptr) {
      return nowhere;
    }
    if (const std::size_t offset = at - text.data(); offset % width == 0) {
      return offset / width;
    }
    // Matches that start inside a character could otherwise take quadratic time.
    wasted += wanted.size();
    if (wasted > text.size()) {
      return find_as_utf8(text, wanted);
    }
  }
}

template <typename Character> std::size_t find_at_width(Text text, Text wanted) {
  std::vector<Character> converted(wanted.size());
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    if (width_of(wanted[index]) > sizeof(Character)) {
      return nowhere;
    }
    converted[index] = static_cast<Character>(wanted[index]);
  }
  return find_same_width(text, Text(converted.data(), converted.size(), sizeof(Character)));
}

std::size_t find(Text text, Text wanted) {
  if (wanted.empty()) {
    return 0;
  }
  if (text.width() == 1 && wanted.width() == 1 && wanted.size() <= 16) {
    return wanted.size() == 1 ? text.narrow().find(wanted.narrow()[0])
                              : text.narrow().find(wanted.narrow());
  }
  if (text.width() == wanted.width()) {
    return find_same_width(text, wanted);
  }
  return text.width() == 1   ? find_at_width<unsigned char>(text, wanted)
         : text.width() == 2 ? find_at_width<char16_t>(text, wanted)
                             : find_at_width<char32_t>(text, wanted);
}

std::int64_t instr_from(std::int64_t start, Text text, Text wanted) {
  if (start < 1) {
    fail(ErrorCode::IllegalFunctionCall, "INSTR needs a start of 1 or more, not {}", start);
  }
  if (static_cast<std::size_t>(start) > text.size()) {
    return 0;
  }
  const std::size_t index = find(text.slice(start - 1), wanted);
  return index == nowhere ? 0 : start + static_cast<std::int64_t>(index);
}

std::int64_t instr(Text text, Text wanted) {
  return instr_from(1, text, wanted);
}

// ---- Letter case ----

/// Unicode's one-to-one mappings, whatever the user's locale.
template <bool Upper> char32_t unicode_case(char32_t character) {
  static const locale_t unicode = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (unicode == nullptr) {
    fail(ErrorCode::FeatureUnavailable, "letters beyond ASCII need the system's C.UTF-8 locale");
  }
  return Upper ? ::towupper_l(character, unicode) : ::towlower_l(character, unicode);
}

template <bool Upper> String change_case(Heap& heap, Text text) {
  if (text.width() == 1 && is_ascii(text.narrow())) {
    return generate(heap, text.size(), 1, [letters = text.data()](std::size_t index) {
      const unsigned char c = letters[index];
      return static_cast<unsigned char>(c - (Upper ? 'a' : 'A')) < 26 ? c ^ 0x20U : c;
    });
  }
  std::u32string changed(text.size(), U'\0');
  char32_t widest = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    changed[index] = unicode_case<Upper>(text[index]);
    widest = std::max(widest, changed[index]);
  }
  return generate(heap, changed.size(), width_of(widest),
                  [&](std::size_t index) { return changed[index]; });
}

// ---- Building ----

char32_t checked_character(std::string_view function, std::int64_t code, CodePage page) {
  if (!std::in_range<std::uint32_t>(code) || !is_code_point(static_cast<char32_t>(code))) {
    fail(ErrorCode::IllegalFunctionCall, "{} needs the code of a character, not {}", function,
         code);
  }
  return code < 256 ? character_of(static_cast<unsigned char>(code), page)
                    : static_cast<char32_t>(code);
}

char32_t first_character(std::string_view function, Text text) {
  if (text.empty()) {
    fail(ErrorCode::IllegalFunctionCall, "{} needs a character, but the string is empty", function);
  }
  return text[0];
}

String repeat(Heap& heap, std::size_t count, char32_t character) {
  if (character >= 0x100 || count == 0) {
    return generate(heap, count, width_of(character), [=](std::size_t) { return character; });
  }
  const String result = vm::blank_string(heap, static_cast<std::int64_t>(count), 1);
  std::memset(vm::characters(heap, result), static_cast<int>(character), count);
  return result;
}

String space(Heap& heap, std::int64_t count) {
  return repeat(heap, checked_count("SPACE$", count), ' ');
}

String repeat_text(Heap& heap, std::int64_t count, Text text) {
  return repeat(heap, checked_count("STRING$", count), first_character("STRING$", text));
}

String repeat_code(Heap& heap, const Devices& devices, std::int64_t count, std::int64_t code) {
  return repeat(heap, checked_count("STRING$", count),
                checked_character("STRING$", code, devices.state.code_page));
}

String fit(Heap& heap, Text text, std::int64_t width) {
  return justified(heap, text, width, false);
}

String justify(Heap& heap, Text old, Text text, bool to_right) {
  return justified(heap, text, static_cast<std::int64_t>(old.size()), to_right);
}

// ---- Code page 437 ----

void use_cp437(Devices& devices) {
  devices.state.code_page = CodePage::Cp437;
}

String chr_437(Heap& heap, std::int64_t code) {
  return repeat(heap, 1, checked_character("CHR$", code, CodePage::Cp437));
}

std::int64_t asc_437(Text text) {
  const char32_t character = first_character("ASC", text);
  const std::optional<unsigned char> byte = byte_of(character, CodePage::Cp437);
  return byte ? *byte : character;
}

constexpr std::string_view string_topic = "Strings";

constexpr vm::Builtin string_table[] = {
    vm::instruction(Op::Length, {"FUNCTION LEN(s$) AS INTEGER", string_topic,
                                 "The number of characters. Of any other variable, the bytes that "
                                 "PUT writes for it.",
                                 "PRINT LEN(\"naïve\")"}),
    pure<left>("FUNCTION LEFT$(s$, count%)", string_topic,
               "The first characters: all of them, if there are fewer than the count.",
               "PRINT LEFT$(\"anthill\", 3)"),
    pure<right>("FUNCTION RIGHT$(s$, count%)", string_topic,
                "The last characters: all of them, if there are fewer than the count.",
                "PRINT RIGHT$(\"anthill\", 4)"),
    vm::instruction(Op::Mid, {"FUNCTION MID$(s$, start%, count% = 1073741823)", string_topic,
                              "The characters from a position on, counted from 1; \"\" past the "
                              "end. As the left side of an assignment it overwrites them, and the "
                              "length stays the same.",
                              "s$ = \"anthill\"\nMID$(s$, 4, 1) = \"m\"\nPRINT MID$(s$, 4)"}),
    pure<instr>("FUNCTION INSTR(s$, wanted$) AS INTEGER", string_topic,
                "The position of the first match, at or after any start; 0 if there is none. "
                "\"\" is found at the start, if that is within the string.",
                "PRINT INSTR(\"banana\", \"an\"); INSTR(3, \"banana\", \"an\")"),
    pure<instr_from>("FUNCTION INSTR(start%, s$, wanted$) AS INTEGER"),
    pure<change_case<true>>("FUNCTION UCASE$(s$)", string_topic,
                            "In capitals, in any alphabet. The length stays the same.",
                            "PRINT UCASE$(\"Zoë\")"),
    pure<change_case<false>>("FUNCTION LCASE$(s$)", string_topic,
                             "In small letters, in any alphabet. The length stays the same.",
                             "PRINT LCASE$(\"ÉCOLE\")"),
    pure<trim<true, false>>("FUNCTION LTRIM$(s$)", string_topic, "Without the spaces at its start.",
                            "PRINT \"#\" + LTRIM$(STR$(7))"),
    pure<trim<false, true>>("FUNCTION RTRIM$(s$)", string_topic, "Without the spaces at its end.",
                            "PRINT RTRIM$(\"ant   \"); \"hill\""),
    pure<trim<true, true>>("FUNCTION TRIM$(s$)", string_topic, "Without the spaces at either end.",
                           "PRINT \"[\"; TRIM$(\"  ant  \"); \"]\""),
    pure<space>("FUNCTION SPACE$(count%)", string_topic, "That many spaces.",
                "PRINT \"[\"; SPACE$(3); \"]\""),
    pure<repeat_text>("FUNCTION STRING$(count%, s$)", string_topic,
                      "That many of a string's first character, or of the one with a code.",
                      "PRINT STRING$(5, \"=\"); STRING$(3, 42)"),
    pure<repeat_code>("FUNCTION STRING$(count%, code%)"),
    vm::instruction(Op::Asc, {"FUNCTION ASC(s$) AS INTEGER", string_topic,
                              "The Unicode code point of the first character. \"\" is an error.",
                              "PRINT ASC(\"A\"); ASC(\"€\")"}),
    vm::instruction(Op::Chr, {"FUNCTION CHR$(code%)", string_topic,
                              "The character with that Unicode code point. Under --encoding cp437, "
                              "128 to 255 are the IBM PC's characters, here and in ASC.",
                              "PRINT CHR$(65); CHR$(&H2665)"}),

    pure<fit>("FUNCTION @FIT$(s$, width%)"),
    pure<justify>("FUNCTION @JUSTIFY$(old$, s$, right%)"),
    outside<use_cp437>("SUB @CP437()"),
    pure<chr_437>("FUNCTION @CHR437$(code%)"),
    pure<asc_437>("FUNCTION @ASC437(s$) AS INTEGER"),
};

} // namespace

String justified(Heap& heap, Text text, std::int64_t width, bool to_right) {
  const std::size_t length = checked_count("a fixed string", width);
  if (length <= text.size()) {
    return vm::make_string(heap, text.slice(0, length));
  }
  const std::size_t start = to_right ? length - text.size() : 0;
  return generate(heap, length, text.width(), [&](std::size_t index) {
    return index - start < text.size() ? text[index - start] : U' ';
  });
}

} // namespace core

BuiltinTable string_builtins() {
  return core::string_table;
}

} // namespace ant::stdlib
